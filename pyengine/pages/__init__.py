"""Whole pages. A page plays a scenario again for its steps, causes and graphs, so this stands above the solver."""
