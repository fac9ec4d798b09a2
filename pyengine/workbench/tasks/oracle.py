"""The promised routes, which openapi.yaml describes. Each answers with the JSON of its command."""

from typing import Any

import pyengine
from pyengine.workbench.tasks.asked import Asked

_COMMON = ("scenario", "edition", "readings", "lang")


def _checked(asked: Asked, *more: str) -> None:
    asked.only((*_COMMON, *more))
    asked.text("edition", "")  # a name, so that these routes never run anybody's ASP


def run(asked: Asked) -> dict[str, Any]:
    _checked(asked)
    return pyengine.run(asked.scenario, asked.edition).to_json(asked.language.code)


def why(asked: Asked) -> dict[str, Any]:
    _checked(asked, "name", "instead")
    instead, lang = asked.text("instead", "") or None, asked.language.code
    found = pyengine.why(asked.scenario, asked.text("name"), instead=instead, edition=asked.edition, lang=lang)
    return found.to_json(lang)


def what_if(asked: Asked) -> dict[str, Any]:
    _checked(asked, "after")
    return pyengine.what_if(asked.scenario, asked.edition, after=asked.number("after")).to_json(asked.language.code)
