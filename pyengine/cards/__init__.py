"""Real cards by name: the bundled index, and the files that users import."""
