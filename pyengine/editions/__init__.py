"""Editions: wordings of the rule as manifests over shared provisions."""
