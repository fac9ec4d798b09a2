"""A scenario as text and as a tree of keys: two views of one thing, even while it has faults."""
