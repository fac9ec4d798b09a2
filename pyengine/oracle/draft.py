"""An ability while it is being translated: what it plays so far, and what its pronouns can mean."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pyengine.model.card import Ability, Card
from pyengine.oracle.parser import Node

Data = dict[str, Any]  # a piece of the scenario vocabulary


class Unplayable(Exception):
    """The words were parsed, but the vocabulary cannot say them."""


@dataclass(eq=False)
class Mention:
    """Objects or players that the text has spoken of. With no description and no pool, nobody knows which."""

    description: Any = None
    is_player: bool = False
    several: bool = False
    nouns: frozenset[str] = frozenset()  # empty if any noun may call it back
    pool: Any = None  # what it is still to be chosen from
    choice: Data = field(default_factory=dict)  # how many, and whether it may be fewer
    moved: str | None = None  # the label of what it became in its latest move
    zone: str | None = None  # where it is, if that is known
    branch: list[Data] | None = None  # the events of the branch in which it was first spoken of
    vague: bool = False  # the text says which, and the choice only stands in for that
    top: int | None = None  # it is so many cards from the top of a library
    members: tuple["Mention", ...] = ()  # of "this and that"


YOU = Mention("you", is_player=True)


@dataclass
class Attempt:
    """The latest instruction, as "if you do" sees it."""

    offer: Data | None = None  # its `may`
    label: str | None = None  # what it moved or chose
    understood: bool = True
    exact: bool = True


@dataclass
class Draft:
    card: Card
    compile_quoted: Callable[[str], Ability]
    static: bool = False
    events: list[Data] = field(default_factory=list)  # of the branch at hand
    outer: list[list[Data]] = field(default_factory=list)  # the branches around it
    slots: list[Data] = field(default_factory=list)
    slot_of: dict[Node, int] = field(default_factory=dict)
    plays: Data = field(default_factory=dict)  # a static ability's `object` and `effects`, or an activated one's `cost`
    skips: set[str] = field(default_factory=set)
    omits: bool = False  # something that matters is not played
    approximates: bool = False  # whatever is played is not exact
    mentions: list[Mention] = field(default_factory=list)
    actor: Mention = YOU
    subject: Mention | None = None  # the latest player who was the subject of a clause in this sentence
    subject_is_they: bool = False  # so that a verb without -s goes on with that subject
    previous_sentence: int = 0  # where its events begin
    previous_tree: Node | None = None
    duration: Node | None = None  # one that opens the sentence
    offered: bool = False  # the instruction is under a "may"
    x: Node | None = None
    attempt: Attempt = field(default_factory=lambda: Attempt(understood=False))
    last_test: Data | None = None  # the latest `if`, for "otherwise"
    per_opponent: Mention | None = None
    from_zone: str | None = None
    missed_occasion: bool = False  # it also triggers at a moment that the vocabulary lacks
    after_delay: str = ""  # the rule of a delay in the last sentence, to whose trigger the next may belong
    source_gone: bool = False  # the source has changed zones in a way that `self` does not follow
    lone_x: bool = False  # X is spoken of once, so it can be any number
    activated: bool = False
    limited: bool = False  # it happens only so often in a turn, which nothing counts
    lead: Data | None = None  # a test has found that one player leads in this
    unlisted: set[str] = field(default_factory=set)  # labels that miss any cards which the scenario only counts
    labels: int = 0

    def label(self) -> str:
        self.labels += 1
        return f"n{self.labels}"

    def play(self, event: str, value: Any) -> None:
        self.events.append({event: value})

    def note(self, description: Any) -> Data:
        label = self.label()
        self.play("note", {"what": description, "as": label})
        return {"noted": label}

    def mention(self, mention: Mention) -> Mention:
        if mention.branch is None:
            mention.branch = self.events
        self.mentions.append(mention)
        return mention

    def lose_track(self) -> None:
        """After words that were not understood, no pronoun is safe."""
        self.omits = True
        self.mentions = []
        self.attempt = Attempt(understood=False)
        self.last_test = None

    def in_scope(self, branch: list[Data] | None) -> bool:
        return branch is None or any(branch is events for events in (self.events, *self.outer))

    @contextmanager
    def branch(self, events: list[Data] | None = None) -> Iterator[list[Data]]:
        self.outer.append(self.events)
        self.events = [] if events is None else events
        try:
            yield self.events
        finally:
            self.events = self.outer.pop()

    @contextmanager
    def setting(self, **values: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in values}
        vars(self).update(values)
        try:
            yield
        finally:
            vars(self).update(before)


Translator = Callable[[Draft, Node], None]
_TRANSLATORS: dict[str, Translator] = {}


def translates(*names: str) -> Callable[[Translator], Translator]:
    """Declares the function that translates the grammar's rules of these names."""

    def register(function: Translator) -> Translator:
        _TRANSLATORS.update(dict.fromkeys(names, function))
        return function

    return register


def translate(draft: Draft, node: Node) -> None:
    _TRANSLATORS[node.name](draft, node)


def try_to_translate(draft: Draft, node: Node) -> None:
    """All of the phrase, or none of it."""
    played = len(draft.events)
    try:
        translate(draft, node)
    except Unplayable:
        del draft.events[played:]
        draft.lose_track()


@contextmanager
def or_omitted(draft: Draft) -> Iterator[None]:
    """For an amount of damage, life or cards: if it cannot be played, pronouns still mean what they did."""
    try:
        yield
    except Unplayable:
        draft.omits, draft.attempt = True, Attempt(understood=False)


def pieces(data: Any) -> Iterator[Any]:
    """The data, and all that is inside it."""
    yield data
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from pieces(item)


def values_of(key: str, data: Any) -> list[Any]:
    return [piece[key] for piece in pieces(data) if isinstance(piece, dict) and key in piece]


def rewritten(data: Any, replace: Callable[[Any], Any]) -> Any:
    """A copy, with each piece for which `replace` gives something put in its place."""
    if (replacement := replace(data)) is not None:
        return replacement
    if isinstance(data, dict):
        return {key: rewritten(value, replace) for key, value in data.items()}
    return [rewritten(item, replace) for item in data] if isinstance(data, list) else data
