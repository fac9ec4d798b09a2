"""From what a caller names (a path, a date, an example, plain data) to the scenario or edition that is meant."""
