"""Scenario files, and the typed board that they become."""
