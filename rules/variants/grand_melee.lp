% Grand Melee (807)
%
% Several turns go on at once. One of them is played in detail, with the one stack; the others are only their markers.

melee :- playing_variant(grand_melee).
caution(one_turn_followed, game) :- melee.
usual_range(Player, 1) :- melee, player(Player).
uses(attack_left) :- melee, not attack_option_given.

% There is a marker for each full four players, and at first every fourth player has one (807.4a, 807.4b).
markers_due(Players / 4) :- melee, Players = #count { Player : staying(Player) }, Players >= 4.
markers_due(1) :- melee, #count { Player : staying(Player) } < 4.
markers_at_start(Players / 4) :- melee, starting, Players = #count { Player : in_game(Player) }, Players >= 4.
markers_at_start(1) :- melee, starting, #count { Player : in_game(Player) } < 4.
one_to_three_seats_on(Player, Next) :- melee, next_in_game(Player, Next).
one_to_three_seats_on(Player, Next) :- melee, next_in_game(Player, Second), next_in_game(Second, Next).
one_to_three_seats_on(Player, Next) :- three_seats_on(Player, Next).
three_seats_on(Player, Next) :- melee, next_in_game(Player, Second), next_in_game(Second, Third), next_in_game(Third, Next).
dealt_marker(1, Player) :- melee, starting, not marker(_, _), turn(Player).
dealt_marker(Marker + 1, Next) :-
    dealt_marker(Marker, Player), markers_at_start(Markers), Marker < Markers, three_seats_on(Player, Third), next_in_game(Third, Next).
holds_marker(Marker, Player) :- marker(Marker, Player).
holds_marker(Marker, Player) :- dealt_marker(Marker, Player).

% To end another player's turn, that turn is followed from its main phase.
takes_turn(Player) :- holds_marker(Marker, Player), not marker_waits(Marker).
takes_turn(Player) :- in_turn(Player), not melee.
switches_to(Player) :- now(end_turn_of(Player)), melee, not turn(Player), not new_turn, not step(opening).
fault(not_their_turn, at(Event, Player)) :- playing(Event), now(end_turn_of(Player)), not new_turn, not takes_turn(Player).
goes_on :- switches_to(_).
followed(Player) :- switches_to(Player).
next(turn, Player) :- followed(Player).
next(step, main) :- followed(_).
next(priority_with, none) :- switches_to(_), priority_with(_).
happens(followed(Player), yes, turn_marker) :- followed(Player).

% As a turn ends its marker goes to the left, unless it is to be removed. A waiting marker does either at once (807.4c,
% 807.4g).
finishing(Marker) :- melee, act(pass_turn), turn(Player), holds_marker(Marker, Player), not marker_waits(Marker).
yet_to_begin(Marker) :- marker_waits(Marker).
yet_to_begin(Marker) :- step(opening), holds_marker(Marker, _).
unattended(Marker) :- yet_to_begin(Marker), removals(Marker, _).
unattended(Marker) :- yet_to_begin(Marker), holds_marker(Marker, Player), left(Player).
urgent :- unattended(_).
marker_moves(Marker) :- finishing(Marker).
marker_moves(Marker) :- unattended(Marker), stage(at_once).
marker_removed(Marker) :- marker_moves(Marker), removals(Marker, _).
marker_passed(Marker, Player) :- marker_moves(Marker), not marker_removed(Marker), holds_marker(Marker, Player).
marker_after(Marker, Next) :- marker_passed(Marker, Player), next_in_game(Player, Next).
marker_after(Marker, Player) :- holds_marker(Marker, Player), not marker_moves(Marker).
next(marker(Marker), Player) :- marker_after(Marker, Player), not marker(Marker, Player).
next(marker(Marker), none) :- marker_removed(Marker).
happens(marker_gone(Player), yes, marker_removed) :- marker_removed(Marker), holds_marker(Marker, Player).
happens(gets_marker(Next), yes, turn_marker) :- marker_passed(Marker, _), marker_after(Marker, Next).

% Its new holder waits while another marker is within three seats to the left (807.4d).
marker_due(Marker, Player) :- marker_passed(Marker, _), marker_after(Marker, Player).
marker_due(Marker, Player) :- marker_moves(_), marker_waits(Marker), marker_after(Marker, Player).
crowded(Marker) :- marker_due(Marker, Player), marker_after(Other, Near), Other != Marker, one_to_three_seats_on(Player, Near).
crowded(Marker) :- marker_due(Marker, Player), marker_after(Other, Player), not marker_due(Other, _).
crowded(Marker) :- marker_due(Marker, Player), marker_due(Other, Player), Other < Marker.
crowded(Marker) :- marker_due(Marker, _), marker_waits(Marker), designated(Marker, _).
next(marker_waits(Marker), yes) :- crowded(Marker), not marker_waits(Marker).
next(marker_waits(Marker), none) :- marker_waits(Marker), marker_moves(_), not crowded(Marker).
happens(waits(Player), yes, marker_waits) :- crowded(Marker), marker_passed(Marker, _), marker_after(Marker, Player).
would_begin(Player) :- marker_due(Marker, Player), not crowded(Marker), not step(opening).

% The departed players whom it passes would have had their turns here.
seat_passed(Next) :- marker_passed(_, Player), seat_after(Player, Next), left(Next).
seat_passed(Next) :- seat_passed(Player), seat_after(Player, Next), left(Next).
seat_passed(Player) :- marker_passed(Marker, Player), yet_to_begin(Marker).
would_begin(Player) :- seat_passed(Player).

% The turn that comes of this marker is followed. If none does, another is.
lead(Player) :- finishing(Marker), marker_due(Marker, Player), not crowded(Marker).
happens(begins_turn(Player), yes, turn_marker) :- melee, turn_begins(Player), not lead(Player).
busy_after(Player) :- finishing(_), marker_after(Marker, Player), not crowded(Marker).
followed(Player) :- busy_after(Player), not lead(_), not busy_before(Player).
busy_before(Player) :- busy_after(Player), busy_after(Other), Other < Player.
arrives :- finishing(_), followed(_).

% When a leaving makes a marker one too many, the nearest to the leaver's right is to be removed (807.4e, 807.4f).
rightwards(Player, Seat) :- melee, goes(Player), seat_after(Seat, Player).
rightwards(Player, Seat) :- marker_removed(Marker), holds_marker(Marker, Player), seat_after(Seat, Player).
rightwards(Player, Seat) :- rightwards(Player, Passed), not marker_after(_, Passed), seat_after(Seat, Passed).
marker_to_right(Marker) :- rightwards(_, Seat), marker_after(Marker, Seat).
later_marker(Marker) :- marker_to_right(Marker), marker_to_right(Other), Other < Marker.
surplus(Held - Marked - Due) :-
    goes(_), markers_due(Due), Held = #count { Marker : holds_marker(Marker, _) },
    Marked = #sum { Times, Marker : removals(Marker, Times) }.
surplus(Times - 1) :- marker_removed(Marker), removals(Marker, Times).
designated(Marker, Times) :- marker_to_right(Marker), not later_marker(Marker), Times = #max { More : surplus(More) }, Times > 0.
next(removals(Marker), Times) :- designated(Marker, Times), not removals(Marker, _).
next(removals(Marker), Before + Times) :- designated(Marker, Times), removals(Marker, Before).
next(removals(Marker), none) :- marker_removed(Marker).
happens(marker(Player), to_be_removed, marker_designated) :- designated(Marker, _), holds_marker(Marker, Player).

% What lasts through one player's turn does not end with another's.
lasts_elsewhere(Effect) :- melee, last_turn_of(Effect), named(Effect, through_turn, Player), not turn(Player).

% As the game starts, every turn that need not wait begins (807.4b). The first from the starting seat is followed.
would_begin(Player) :- melee, first_turn_due, takes_turn(Player).
from_starter(Seat) :- melee, first_turn_due, turn(Seat).
from_starter(Next) :- from_starter(Seat), not takes_turn(Seat), seat_after(Seat, Next).
lead(Player) :- from_starter(Player), takes_turn(Player).

fault(markers_outside_melee, game) :- starting, marker(_, _), not melee.
fault(turn_without_marker, Player) :- starting, marker(_, _), turn(Player), not marker(_, Player).
fault(too_many_markers, game) :- markers_at_start(Markers), marker(Markers + 1, _).
fault(extra_turn_in_melee, game) :- starting, melee, extra_turn(_, _).
