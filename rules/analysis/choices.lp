% In a search the solver makes the players' choices itself.

{ chosen(Choice, Option) : option(Choice, Option) } = 1 :- option(Choice, _).
