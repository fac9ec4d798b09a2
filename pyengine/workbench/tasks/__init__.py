"""What the workers do. Each task takes a request and gives plain data, and none decides an outcome."""
