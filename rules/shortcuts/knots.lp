% Knots that stand as they did a step ago come out as they did

knots_differ :- knot_input(Input), not earlier_input(Input).
knots_differ :- earlier_input(Input), not knot_input(Input).
same_knots :- earlier_input(_), not knots_differ.
knot_gives(Thing, Player) :- same_knots, earlier_result(Thing, Player).

reminder(earlier_input(Input)) :- knots_differ, knot_input(Input).
reminder(earlier_result(Thing, Player)) :- knots_differ, knot_gives(Thing, Player).
reminder(no_knots) :- knots_differ, not knot_input(_).
