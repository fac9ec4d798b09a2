"""An edition: one wording of the rule, as the provisions that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pyengine.editions.catalogue import Provision, catalogue, clause_names


@dataclass(frozen=True)
class Source:
    """ASP text, and the file that it came from."""

    path: str
    text: str
    lines: tuple[int, ...] = ()  # where it is compiled from a house rule: the manifest's line for each of its own


@dataclass(frozen=True)
class Edition:
    name: str
    title: str = ""
    language: str = "en"
    date: str = ""  # supporting rules younger than this carry a warning
    official: bool = False
    number: str = "800.4"
    letters: Mapping[str, str] = field(default_factory=dict, hash=False)
    provisions: frozenset[str] = frozenset()  # its sentences, and one of each pair of readings and of variants
    order: tuple[tuple[str, ...], ...] = ()  # the steps of the leaving procedure, sentence by sentence
    translates: str | None = None
    examples: tuple[Path, ...] = ()
    own: tuple[Provision, ...] = ()  # provisions that a user wrote
    sources: tuple[Source, ...] = ()  # and their rules

    def provision(self, name: str) -> Provision:
        return next((p for p in self.own if p.name == name), None) or catalogue()[name]

    def sentences(self, clause: str | None = None) -> list[Provision]:
        """What its text says, in one clause or in all."""
        held = (p for p in (*catalogue().values(), *self.own) if p.name in self.provisions and p.kind == "sentence")
        return [p for p in held if clause in (None, p.clause)]

    @property
    def clauses(self) -> dict[str, str]:
        """Each clause that it has, with its own label for it."""
        held = dict.fromkeys(p.clause for p in self.sentences() if p.clause)
        return {c: self.label(c) for c in dict.fromkeys((*clause_names(), *held)) if c in held}

    def label(self, clause: str) -> str:
        letter = self.letters.get(clause)
        return f"{self.number}{letter}" if letter else f"{self.number} ({clause})"
