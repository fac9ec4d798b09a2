"""The control-dependency graph, and a second opinion on every controller."""
