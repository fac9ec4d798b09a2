"""From what the user names to the columns of a survey."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pyengine import limits
from pyengine.errors import InputError
from pyengine.lookup.editions import EditionLike, find_edition, text_path
from pyengine.lookup.examples import text_file
from pyengine.surveying.report import SurveyedText
from pyengine.text.edition import edition_read
from pyengine.text.read import read


def surveyed(given: Sequence[EditionLike]) -> list[SurveyedText]:
    """A file goes by its stem, which is numbered if another has it too."""
    if not 1 <= len(given) <= limits.SURVEYED:
        raise InputError(f"a survey takes from 1 to {limits.SURVEYED} texts, not {len(given)}")
    texts, named = [], Counter[str]()
    for text in map(_one, given):
        named[text.name] += 1
        name = text.name if named[text.name] == 1 else f"{text.name} ({named[text.name]})"
        texts.append(replace(text, name=name))
    return texts


def _one(wanted: EditionLike) -> SurveyedText:
    if isinstance(wanted, str | os.PathLike) and (path := text_path(text_file(wanted))):
        reading = read(path)
        return SurveyedText(Path(path).stem, edition_read(reading) if reading.edition else None, reading)
    edition = find_edition(wanted)
    return SurveyedText(edition.name, edition)
