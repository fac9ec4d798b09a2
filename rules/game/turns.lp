% Steps and turns (500)
%
% Play moves straight to the next step in which something happens.

step_number(opening, 0). step_number(untap, 1). step_number(upkeep, 2). step_number(draw, 3). step_number(main, 4).
step_number(combat, 5). step_number(second_main, 6). step_number(end, 7). step_number(cleanup, 8).
earlier(Step, Later) :- step_number(Step, One), step_number(Later, Other), One < Other.

% Where play is heading, and whether a new turn must begin first
heading(Goal) :- now(advance_to(Goal)), step(Step), earlier(Step, Goal).
heading(main) :- ends_turn.
heading(Goal) :- all_passed, not stack_busy, step(Step), step_number(Step, Number), step_number(Goal, Number + 1), Goal != cleanup.
heading(upkeep) :- all_passed, not stack_busy, step(end).
heading(upkeep) :- now(pass), before_upkeep, not goal(_).
heading(Goal) :- now(pass), goal(Goal).
ends_turn :- now(end_turn).
ends_turn :- now(end_turn_of(_)), not switches_to(_).
fault(step_is_past, event(Event)) :- playing(Event), now(advance_to(Goal)), step(Step), earlier(Goal, Step).

under_way :- heading(_).
wraps :- ends_turn, not new_turn.
arrives :- heading(Goal), step_begins(Goal), not wraps.
arrives :- heading(untap), lead(_).
goes_on :- under_way, not arrives.
next(goal, Goal) :- now(pass), heading(Goal), not arrives.
next(goal, none) :- goal(_), arrives.
next(new_turn, yes) :- lead(_), not first_turn_due.
next(new_turn, none) :- new_turn, arrives.

% Before a step ends the stack is emptied, permanents phase in, and attackers deal their damage.
unhindered :- under_way, not stack_busy.
act(phase_in) :- unhindered, phases_in(_).
act(fight) :- unhindered, not phasing_now, damage_owed.
phasing_now :- phases_in(_).
moving_on :- unhindered, not phasing_now, not damage_owed, not first_turn_due.

stop(Goal) :- heading(Goal), not wraps.
stop(Step) :- due_in(_, Step).
stop(upkeep) :- between_turns, must_settle.
stop(upkeep) :- before_upkeep, must_settle.
stop(combat) :- yet_to_fight(_).
ahead(Stop) :- moving_on, stop(Stop), step(Step), earlier(Step, Stop).
ahead(cleanup) :- moving_on.
beyond(Step) :- ahead(Stop), earlier(Stop, Step).
first_stop(Stop) :- ahead(Stop), not beyond(Stop).
reaches(Step) :- moving_on, step(Present), earlier(Present, Step), not beyond(Step).

step_begins(Step) :- first_stop(Step), Step != cleanup.
happens(game(step), Step, play_moves_on) :- step_begins(Step).
next(step, Step) :- step_begins(Step).
next(between_turns, none) :- between_turns, step_begins(_).

% Cleanup ends what lasts until the end of the turn, as often as needed (514.2, 514.3a); then the turn passes.
act(expire) :- first_stop(cleanup), expiring(_).
act(expire) :- first_stop(cleanup), cleanup_work.
act(pass_turn) :- first_stop(cleanup), not expiring(_), not cleanup_work.
next(step, cleanup) :- first_stop(cleanup), not lead(_), not followed(_).
next(between_turns, yes) :- act(pass_turn), not followed(_).

% Extra turns come first (500.7).
next_extra(Place, Player) :- act(pass_turn), extra_turn(Place, Player), not extra_turn(Place - 1, _).
next_ordinary(Player) :- act(pass_turn), not extra_turn(_, _), rotation(Seat), after_partners(Seat, Player), not melee.
next(extra_turn(Place), none) :- next_extra(Place, _).
next(rotation, Player) :- next_ordinary(Player).

turn_due(Player) :- next_extra(_, Player).
turn_due(Player) :- next_ordinary(Player).
would_begin(Player) :- turn_due(Player).
turn_begins(Player) :- would_begin(Player), not skipped(Player, _).

% The first turn is the starting player's, or if they have left already, the next player's (103.8).
first_turn_due :- unhindered, step(opening).
turn_due(Player) :- first_turn_due, turn(Player), not melee.
next((turn; rotation), Next) :- first_turn_due, not lead(_), turn(Player), after_partners(Player, Next).

% Where it begins for several players at once, one of them is its `lead`.
lead(Player) :- turn_begins(Player), not follows_lead(Player), not melee.
happens(game(turn), Player, next_turn) :- lead(Player), called(Player, Player).
happens(game(turn), Team, shared_turns) :- lead(Player), called(Player, Team), Player != Team.
happens(skips_turn(Player), yes, Cause) :- skipped(Player, Cause), not partner_stays(Player).
next(turn, Player) :- lead(Player).
next(step, untap) :- lead(_).

% The place where a departed player's turn would have begun
would_have_begun(Player) :- would_begin(Player), left(Player).
next(turn_missed(Player), yes) :- would_have_begun(Player).

% What a player did in their own turn becomes their last turn.
turn_is_over :- lead(_), not first_turn_due.
turn_is_over :- finishing(_).
next(did(Player, Label), none) :- turn_is_over, did(Player, Label).
next(did_last_turn(Player, Label), yes) :- turn_is_over, in_turn(Player), did(Player, Label).
next(did_last_turn(Player, Label), none) :-
    turn_is_over, in_turn(Player), did_last_turn(Player, Label), not did(Player, Label).
