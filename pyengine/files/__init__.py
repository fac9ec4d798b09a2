"""Reading users' YAML and JSON: bytes, then text, then a tree that knows its lines, then checked values."""
