% What a scenario with real cards, or with abilities written as cards have them, adds to the board
%
% The rules of this folder are loaded only for such a scenario. A filter, a test and a target's slot are numbers of their
% own kind, such as filter(3). A Card is an object or a trigger, and a Plan is a Card or cast(Event).

#defined printed/1.             % all of its types and traits are known
#defined namesake/2.            % namesake(Object, Number): objects with one number are copies of one card
#defined trait/2.
#defined mana_value/2.
#defined enters_under_opponent/1.
#defined chooses_on_entry/2.    % opponent or player
#defined copy_of/3.             % copy_of(Thing, Number, Copy): the first is the thing itself
#defined how_many/2.            % how_many(Token, Number) that its `create` makes
#defined wants_of/2.            % wants_of(Filter, Test or slot, Demand)
#defined speaks_of/2.           % speaks_of(Trigger or Test, Description)
#defined target_slot/3.         % target_slot(Card, Number, Slot)
#defined plan/4.                % plan(Plan, target | choice, Place, Answer)
#defined plan_mode/2.
#defined branch/3.              % branch(Event, Way, First event)
#defined about_object/2.        % about_object(Trigger, Filter)
#defined about_whom/2.
#defined provided/2.            % provided(Trigger, Test)
#defined once/1.                % it triggers once for all that happens at one moment
#defined single/1.              % it triggers once, though it has a duration
#defined works_from/2.
#defined lets_phase_in/1.       % as the effect ends, what it keeps out phases in
#defined about_attacked/2.      % about_attacked(Trigger, player | planeswalker)
