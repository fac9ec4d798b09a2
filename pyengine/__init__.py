"""Rule 800.4 of Magic: The Gathering, executable."""
