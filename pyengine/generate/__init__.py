"""Seeded random stories: scenarios that are well formed under every edition, with nothing expected of them."""

from pyengine.generate.checkpoints import with_checkpoints
from pyengine.generate.story import stories, story

__all__ = ["stories", "story", "with_checkpoints"]
