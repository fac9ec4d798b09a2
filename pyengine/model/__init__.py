"""Scenarios and results as plain typed data, and the vocabulary that declares every key."""
