"""A plain-Python model of today's rule 800.4, under the default readings.

It is written from the rule text and docs/play.md, without sight of the encoding, and shares only the board types with
the engine. Keep it that way: settle a disagreement from the text, never by copying what `rules/` does.
"""

from tests.reference.model import TooManyBranches, play

__all__ = ["TooManyBranches", "play"]
