plays_part(nothing_happens) :- provision(nothing_happens), goes(_).
