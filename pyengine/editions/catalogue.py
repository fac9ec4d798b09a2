"""The catalogue of provisions: every cause that a change can carry."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pyengine.paths import RULES

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NAMESAKE = "'"  # ends the name of a user's provision if a bundled one, perhaps a later one, is called the same


@dataclass(frozen=True)
class Provision:
    """`kind` is sentence, reading, variant or supporting; `rules/provisions.yaml` explains the other fields."""

    name: str
    kind: str
    says: str = ""
    clause: str | None = None
    answers: tuple[str, ...] = ()
    step: str | None = None
    qualifies: str | None = None
    assumed_with: str | None = None
    gloss: str | None = None
    never_applies: str | None = None
    rule: str | None = None
    since: str | None = None
    until: str | None = None
    topic: str | None = None
    today: str | None = None
    reads: tuple[str, ...] = ()  # of a house rule: the topics that a search must cover to see it, and perhaps `teams`

    @property
    def as_written(self) -> str:
        return self.name.removesuffix(NAMESAKE)


def bundled_yaml(path: Path) -> Any:
    """One of the project's own data files, with every scalar as text."""
    return yaml.load(path.read_text("utf-8"), _LOADER)


@cache
def catalogue() -> dict[str, Provision]:
    """The bundled provisions by name, in the order of today's rule."""
    data = bundled_yaml(RULES / "provisions.yaml")
    found = {}
    for name, keys in data["sentences"].items():
        answers = (keys.pop("answers"),) if "answers" in keys else ()
        found[name] = Provision(name, "sentence", answers=answers, **keys)
    for kind in ("reading", "variant"):
        for question, pair in data[f"{kind}s"].items():
            found |= {name: Provision(name, kind, answers=(question,), **keys) for name, keys in pair.items()}
    return found | {name: Provision(name, "supporting", **keys) for name, keys in data["supporting"].items()}


@cache
def clause_names() -> tuple[str, ...]:
    """The clauses in the order of today's rule."""
    return tuple(dict.fromkeys(p.clause for p in catalogue().values() if p.kind == "sentence" and p.clause))


def pair_of(provision: Provision) -> tuple[Provision, ...]:
    """Both readings or variants of the passage that this one is about, the default or older one first."""
    return tuple(p for p in catalogue().values() if p.kind == provision.kind and p.answers == provision.answers)
