"""What reading a rule text gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pyengine.editions.catalogue import catalogue
from pyengine.model.presented import Displayable, Exportable
from pyengine.text.notices import Notice

Status = Literal["known", "likely", "unknown"]
Order = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Sentence:
    number: int  # its place in the rule, from 1, counting those of examples
    text: str
    status: Status
    provisions: tuple[str, ...] = ()  # what it states if it is known, and otherwise what it resembles
    digest: str = ""
    cites: tuple[str, ...] = ()
    line: int = field(default=0, compare=False)

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        return {"number": self.number, "text": self.text, "status": self.status, "provisions": list(self.provisions)}


def joined(sentences: tuple[Sentence, ...]) -> str:
    return " ".join(sentence.text for sentence in sentences).replace("。 ", "。")


def shared_steps(order: Order, other: Order) -> Order:
    """The first order, with only the steps that the second has too."""
    shared = {step for sentence in other for step in sentence}
    return tuple(filter(None, (tuple(step for step in sentence if step in shared) for sentence in order)))


@dataclass(frozen=True)
class Example:
    sentences: tuple[Sentence, ...]
    names: tuple[str, ...] = ()  # the bundled examples with these words; that of its clause's period comes first
    resembles: str | None = None
    reviewed: bool = False  # as a whole

    @property
    def name(self) -> str | None:
        return self.names[0] if self.names else None

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        return {"name": self.name, "resembles": self.resembles, "sentences": [s.to_json() for s in self.sentences]}


@dataclass(frozen=True)
class DateRange(Exportable):
    """The official wordings that something matches. `until` is the last day, or None if one is still in force."""

    wordings: tuple[str, ...]
    since: str
    until: str | None
    match: Literal["wording", "meaning", "nearest", "likely"]


@dataclass(frozen=True)
class Clause:
    clause: str | None  # None if it resembles no clause
    letter: str | None  # as printed
    sentences: tuple[Sentence, ...] = field(hash=False)
    examples: tuple[Example, ...] = field(default=(), hash=False)
    label: str | None = None  # as printed, or else as in the official wording of the text's period
    period: DateRange | None = None

    @property
    def all_sentences(self) -> tuple[Sentence, ...]:
        return (*self.sentences, *(sentence for example in self.examples for sentence in example.sentences))

    @property
    def known(self) -> bool:
        return all(sentence.status == "known" for sentence in self.all_sentences)

    @property
    def unread(self) -> bool:
        return not self.clause and not self.known

    @property
    def provisions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for sentence in self.sentences for name in sentence.provisions))

    @property
    def order(self) -> Order:
        """The steps of the leaving procedure, sentence by sentence."""
        first: dict[str, int] = {}
        for sentence in self.sentences:
            for name in sentence.provisions:
                if step := catalogue()[name].step:
                    first.setdefault(step, sentence.number)
        return tuple(tuple(step for step in first if first[step] == n) for n in dict.fromkeys(first.values()))

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        return {
            "label": self.label,
            "label_printed": bool(self.letter),
            "clause": self.clause,
            "sentences": [sentence.to_json() for sentence in self.sentences],
            "examples": [joined(example.sentences) for example in self.examples],
            "example_details": [example.to_json() for example in self.examples],
            "period": self.period and self.period.to_json(),
        }


@dataclass(frozen=True)
class Reading(Displayable):
    file: str
    language: str
    encoding: str
    number: str
    edition: str | None  # None while any sentence is not known
    closest: str | None
    official: str | None  # the official wording that it is nearest to, which lends it letters and supporting rules
    period: DateRange | None  # None if it mixes periods, or nothing was recognised
    mixed: bool
    lead: Clause | None
    clauses: tuple[Clause, ...]
    headings: tuple[str, ...]
    warnings: tuple[Notice, ...]

    @property
    def parts(self) -> tuple[Clause, ...]:
        return (self.lead, *self.clauses) if self.lead else self.clauses

    def doubtful(self) -> Iterator[tuple[Clause, Sentence]]:
        return ((part, s) for part in self.parts for s in part.all_sentences if s.status != "known")

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        plain = ("file", "language", "encoding", "number", "edition", "closest", "official", "mixed")
        return {
            **{key: getattr(self, key) for key in plain},
            "period": self.period and self.period.to_json(),
            "lead": self.lead and self.lead.to_json(),
            "clauses": [clause.to_json() for clause in self.clauses],
            "headings": list(self.headings),
            "warnings": [warning.text(lang) for warning in self.warnings],
            "warning_details": [{"kind": warning.kind, **warning.arguments} for warning in self.warnings],
        }
