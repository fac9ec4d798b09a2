"""Reading, recognising, dating and aligning rule texts."""
