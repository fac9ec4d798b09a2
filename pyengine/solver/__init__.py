"""Board to facts to clingo to outcome. Nothing outside this package imports clingo."""
