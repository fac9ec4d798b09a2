"""`survey`: any number of texts or editions, side by side."""
