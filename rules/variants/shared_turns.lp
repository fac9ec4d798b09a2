% The shared team turns option (805). game/sides.lp says who shares a turn with whom.

% The turn is each member's, whether or not they are still there (805.4, 805.8).
would_begin(Other) :- turn_due(Player), partner(Player, Other).
follows_lead(Other) :- turn_begins(Player), listed_before(Player, Other).
plays_part(shared_turns) :- turn_begins(Player), partner(Player, _).
plays_part(shared_turns) :- goes(Player), in_turn(Player), partner_stays(Player).

% A team passes priority, and puts its triggers on the stack, as one (805.5b, 805.7).
passes(Other) :- passes(Player), partner(Player, Other), in_game(Other).
has_waiting(Other) :- has_waiting(Player), partner(Player, Other).
offered_stack(Other) :- offered_stack(Player), partner(Player, Other).

% Whoever controls one of its players controls the whole team (805.8). Only the one is followed.
caution(controls_whole_team, Player) :- given(Player), partner(Player, _).

% Each team sits together (805.1).
ends_row(Team, Player) :- starting, uses(shared_team_turns), member(Team, _, Player), seat_after(Player, Next), opponent(Player, Next).
fault(team_sits_apart, Team) :- ends_row(Team, Player), ends_row(Team, Other), Player < Other.

% It is teams that have a turn order (805.4), so "the next player" could be any of the next team. Seats are counted.
next_by_seat(Next) :- heir(Role, Next), not active_heir(Role, _).
next_by_seat(Next) :- decides(_, Next, next_player_chooses).
caution(next_of_a_team, Next) :- next_by_seat(Next), partner(Next, Other), staying(Other).
