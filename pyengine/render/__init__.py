"""Results as lines, plain data and parts of pages. Nothing here reaches the solver."""
