% What abilities add to the state
%
% A Holder is an item on the stack, a delayed trigger, or the `resolution` that is under way.

#defined noted/3.               % noted(Holder, Description, Thing)
#defined stale/2.               % stale(Holder, Object): it has become a new object since
#defined to_aim/2.              % to_aim(Item, Number of a slot, or `mode`)
#defined aims_by/2.             % aims_by(Item, Plan)
#defined trusted/1.             % it was on the stack at the start, so its targets were legal once
#defined cast_with/2.           % cast_with(Object, Plan)
#defined used/3.                % used(Plan, target | choice, Number)
#defined copies_made/2.
#defined picked/1.              % how many, for the `choose` at hand
#defined still_to_do/2.         % still_to_do(Event, Thing), for a `for_each`
#defined armed/2.               % armed(Trigger, Controller): a delayed trigger that has been created
#defined just_cast/1.
#defined was_cast/1.
#defined chosen_player/2.
#defined life_lost/2.           % in this turn
#defined life_before/2.         % as this turn began
#defined due_in/1.              % it is about to phase in
#defined flashed_back/1.
#defined just_aimed/2.          % just_aimed(Item, Object)
