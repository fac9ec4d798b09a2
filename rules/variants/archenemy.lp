% Archenemy (904), and the schemes and vanguards that work from the command zone (313, 314)

uses(shared_team_turns) :- playing_variant(archenemy).
archenemy(Player) :- playing_variant(archenemy), member(Team, 1, Player), not member(Team, 2, _).
fault(no_archenemy, game) :- starting, playing_variant(archenemy), not archenemy(_).

% A face-up scheme or vanguard is its owner's, and stays where it is.
owners_command(Card) :- type(Card, (scheme; vanguard)), zone(Card, command), not planar(Card).
commanding(Card) :- owners_command(Card), not face_down(Card).
default_controller(Card, Player) :- owners_command(Card), commanding(Card), belongs(Card, Player).
pinned(Card, stays_in_command) :- movable(Card), owners_command(Card).
takes_post(Card) :- type(Card, (scheme; vanguard)), created(Card), moves(Card, command), not now(face_down).

% The top scheme is set in motion as the archenemy's first main phase begins (904.9).
in_deck(schemes(Player), Card) :-
    archenemy(Player), in_turn(Player), in_game(Player), type(Card, scheme), face_down(Card), zone(Card, command),
    belongs(Card, Player).
stop(main) :- in_deck(schemes(_), _).
happens(face_up(Card), yes, scheme_in_motion) :- step_begins(main), top_of_deck(schemes(_), Card).

% It goes under the deck once no scheme has an ability waiting or on the stack, unless it is ongoing (904.10).
scheme_at_work :- at_work(Card), type(Card, scheme).
state_based(face_down(Card), yes, scheme_finished) :-
    playing_variant(archenemy), type(Card, scheme), commanding(Card), not type(Card, ongoing), not scheme_at_work.

% Supervillain Rumble (904.12), and a vanguard's hand modifier (103.5a, 313.6), are not played.
caution(schemes_stay_down, Player) :-
    reaches(main), in_turn(Player), type(Card, scheme), face_down(Card), zone(Card, command), belongs(Card, Player), not archenemy(Player).
has_vanguard(Player) :- type(Card, vanguard), zone(Card, command), belongs(Card, Player).
caution(hand_modifier, Player) :- has_vanguard(Player), hand_size(Player, _, _).
caution(hand_modifier, Player) :- has_vanguard(Player), now(mulligan(Player)).
