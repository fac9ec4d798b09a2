% Triggered abilities (603)

% Whoever controls the source when it triggers controls the trigger (603.3a). A delayed trigger fires once (603.7b).
listening(Trigger, Player) :- trigger_source(Trigger, Source), permanent(Source), controller(Source, Player).
listening(Trigger, Player) :- trigger_source(Trigger, Source), commanding(Source), controller(Source, Player).
listening(Trigger, Player) :- trigger_controller(Trigger, Player), not trigger(Trigger, _), not lasting(Trigger).
listening(Trigger, Player) :- trigger_holder(Trigger, Role), role(Role, Player), not trigger_when(Trigger, role_taken(Role)).

% These look back in time, so they see the board as it was before the step (603.10a, 603.10f). Whether going out of the
% game counts as leaving the battlefield changed in July 2009.
exits(Object) :- moves(Object, Zone), permanent(Object), Zone != left_game.
exits(Object) :- provision(leaving_game_triggers), moves(Object, left_game), permanent(Object).
dies(Object) :- moves(Object, graveyard), permanent(Object).

watches(Trigger, Source) :- trigger_when(Trigger, leaves_battlefield), trigger_source(Trigger, Source), moves(Source, _).
watches(Trigger, Object) :-
    trigger_when(Trigger, another_leaves_battlefield), moves(Object, _), not trigger_source(Trigger, Object).
sets_off(Trigger, Object) :- watches(Trigger, Object), exits(Object).
sets_off(Trigger, Source) :- trigger_when(Trigger, dies), trigger_source(Trigger, Source), dies(Source).
sets_off(Trigger, Object) :- trigger_when(Trigger, another_dies), dies(Object), not trigger_source(Trigger, Object).
sets_off(Trigger, Player) :- trigger_when(Trigger, player_loses), goes(Player), not draws_out(Player).

seen_going :- watches(Trigger, Object), listening(Trigger, _), moves(Object, left_game), permanent(Object).
plays_part(leaving_game_triggers) :- provision(leaving_game_triggers), seen_going.
plays_part(only_zone_changes_trigger) :- provision(only_zone_changes_trigger), seen_going.
plays_part(losing_triggers) :- trigger_when(Trigger, player_loses), fires(Trigger, _).
plays_part(losing_looks_back) :-
    trigger_when(Trigger, player_loses), fires(Trigger, _), trigger_source(Trigger, Source), owner(Source, Owner), goes(Owner),
    controller(Source, Player), not goes(Player).

% An arrival is judged by the board just after it, when the newcomers' own effects already apply (603.6a, 611.3c).
next(just_entered(Object), yes) :- enters(Object), trigger_when(_, another_enters).
next(just_entered(Source), yes) :- enters(Source), trigger_when(Trigger, enters), trigger_source(Trigger, Source).
sets_off(Trigger, Source) :- trigger_when(Trigger, enters), trigger_source(Trigger, Source), seen_entering(Source).
urgent :- just_entered(_).
seen_entering(Object) :- just_entered(Object), stage(at_once).
next(just_entered(Object), none) :- seen_entering(Object), not enters(Object).
sets_off(Trigger, Object) :-
    trigger_when(Trigger, another_enters), seen_entering(Object), not trigger_source(Trigger, Object).

sets_off(Trigger, game) :- trigger_when(Trigger, happens(Label)), now(happen(Label)).
sets_off(Trigger, game) :- trigger_when(Trigger, role_taken(Role)), becomes(game(Role), Player), player(Player).
would_control(Trigger, Player) :- listening(Trigger, Player).
would_control(Trigger, Player) :-
    trigger_holder(Trigger, Role), trigger_when(Trigger, role_taken(Role)), becomes(game(Role), Player).

% At the beginning of a step. Whether an absent player's turn is an opponent's is a matter of reading.
due_in(Trigger, upkeep) :- trigger_when(Trigger, upkeep), listening(Trigger, _).
due_in(Trigger, end) :- trigger_when(Trigger, end_step), listening(Trigger, _).
others_turn(Trigger, Seat) :- trigger_when(Trigger, opponent_end_step), listening(Trigger, Player), turn(First), acts_for(First, Seat), opponent(Player, Seat).
due_in(Trigger, end) :- others_turn(Trigger, Seat), in_game(Seat).
due_in(Trigger, end) :- provision(absent_turn_is_opponents), others_turn(Trigger, _).
hinges_on(absent_players_turn) :- others_turn(_, Seat), left(Seat), reaches(end).
sets_off(Trigger, game) :- due_in(Trigger, Step), step_begins(Step), not once_for_each(Trigger).
sets_off(Trigger, Player) :- due_in(Trigger, Step), step_begins(Step), once_for_each(Trigger), has_the_step(Player).

% One firing for each thing that sets it off, numbered on from those still pending. No number is used again within
% the leaving procedure, so that the order of its steps leaves no trace in them.
notices(Trigger, Thing) :- sets_off(Trigger, Thing), not ignores(Trigger, Thing), not silenced(Trigger, Thing, _).
fires(Trigger, Player) :- notices(Trigger, _), would_control(Trigger, Player).
fires_once(Trigger) :- trigger_controller(Trigger, _), not lasting(Trigger).
times(Trigger, 1) :- fires(Trigger, _), fires_once(Trigger).
times(Trigger, Times) :-
    fires(Trigger, _), not fires_once(Trigger), Times = #count { Thing : notices(Trigger, Thing) }.
in_use(Trigger) :- firing(Trigger, _, _).
in_use(Trigger) :- latest(Trigger, _), leaving(_).
numbered_to(Trigger, Last) :- fires(Trigger, _), in_use(Trigger), latest(Trigger, Last).
numbered_to(Trigger, 0) :- fires(Trigger, _), not in_use(Trigger).
new_firing(Trigger, Last + 1 .. Last + Times) :- numbered_to(Trigger, Last), times(Trigger, Times).

follows(triggered(Trigger), Player, ability_triggers) :- fires(Trigger, Player).
next(firing(Trigger, Number), waiting) :- new_firing(Trigger, Number).
next(fired_for(Trigger, Number), Player) :- new_firing(Trigger, Number), fires(Trigger, Player).
next(latest(Trigger), Number) :- new_firing(Trigger, Number), not new_firing(Trigger, Number + 1).
next(trigger(Trigger), waiting) :- fires(Trigger, _).

% Waiting triggers go on the stack a player at a time, starting with the seat whose turn it is (603.3b).
has_waiting(Player) :- firing(Trigger, Number, waiting), fired_for(Trigger, Number, Player), in_game(Player).
offered_stack(Player) :- stage(stacking), turn(Player).
offered_stack(Next) :- offered_stack(Player), not has_waiting(Player), seat_after(Player, Next).
stacking(Trigger, Number) :-
    offered_stack(Player), in_game(Player), firing(Trigger, Number, waiting), fired_for(Trigger, Number, Player).

% One that needs a target and has none is removed again (603.3d).
can_aim(Trigger) :- stacking(Trigger, _), may_target(Trigger, Thing), not target_too_far(Trigger, Thing).
aimless(Trigger) :- stacking(Trigger, _), target(Trigger, _), not can_aim(Trigger).
happens(firing(Trigger, Number), on_stack, trigger_stacked) :- stacking(Trigger, Number), not aimless(Trigger).
happens(firing(Trigger, Number), ceased, no_target_to_choose) :- stacking(Trigger, Number), aimless(Trigger).
happens(firing(Trigger, Number), not_put_on_stack, game_has_ended) :- stage(game_over), firing(Trigger, Number, waiting).

finished(Trigger, Number) :- becomes(firing(Trigger, Number), Status), Status != on_stack.
next(firing(Trigger, Number), on_stack) :- becomes(firing(Trigger, Number), on_stack).
next(firing(Trigger, Number), none) :- finished(Trigger, Number).
next(fired_for(Trigger, Number), none) :- finished(Trigger, Number).

% The outcome follows the latest firing, and of those that went on the stack with it, the first to leave.
reported(Trigger, Number) :- latest(Trigger, Number), firing(Trigger, Number, waiting).
latest_height(Trigger, Height) :- trigger(Trigger, on_stack), latest(Trigger, Last), height(firing(Trigger, Last), Height).
latest_for(Trigger, Player) :- latest(Trigger, Last), fired_for(Trigger, Last, Player).
level_with_latest(Trigger, Number) :- latest_height(Trigger, Height), height(firing(Trigger, Number), Height).
reported(Trigger, Number) :- level_with_latest(Trigger, Number), latest_for(Trigger, Player), fired_for(Trigger, Number, Player).
next(trigger(Trigger), Status) :- becomes(firing(Trigger, Number), Status), reported(Trigger, Number), not fires(Trigger, _).
