"""What a key is, and the shapes that its value can have.

Each key is declared once, as a field of the class that holds its value. Reading, the schema, writing, the facts, the
boards of a search, queries and the manual's tables all walk these declarations.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Any

from pyengine import limits
from pyengine.model.keywords import NONE


class Shape:
    pass


@dataclass(frozen=True)
class Scalar(Shape):
    """`sort` is text, label, flag, truth, value, type, keyword, reading or format.

    A flag that is false is as good as left out. A truth that is false says the opposite.
    """

    sort: str


@dataclass(frozen=True)
class Number(Shape):
    least: int = 0
    most: int = 10**18


@dataclass(frozen=True)
class Word(Shape):
    words: tuple[str, ...]


@dataclass(frozen=True)
class Name(Shape):
    """The name of something that the scenario declares, or one of `words`. In a `then`, it may be a description."""

    kinds: tuple[str, ...]
    words: tuple[str, ...] = ()
    several: bool = False  # a description here may stand for more than one

    @property
    def or_none(self) -> "Name":
        return replace(self, words=(*self.words, NONE))


@dataclass(frozen=True)
class Pointer(Name):
    """A name or a word that needs no `then`. Unless it is an `answer`, it may be a target or a note too."""

    sort: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class NewName(Shape):
    kind: str


@dataclass(frozen=True)
class ListOf(Shape):
    """Unless it is `ordered`, it is a set."""

    item: Shape
    ordered: bool = False
    places: str = "player"  # a search has as many places in it as it has slots of this kind


@dataclass(frozen=True)
class MapOf(Shape):
    key: Shape
    value: Shape


@dataclass(frozen=True)
class Record(Shape):
    keys: Mapping[str, "Key"]


@dataclass(frozen=True)
class Numbered(Record):
    """In the facts it is a term of its own, such as filter(3), which is the X of its keys."""

    sort: str


@dataclass(frozen=True)
class OneOf(Shape):
    """A keyword, alone or as a mapping's only key. Its value is the keyword and what goes with it."""

    options: Mapping[str, "Key"]


@dataclass(frozen=True)
class Thing(Shape):
    """An object, an effect or a trigger. An event that makes one gives it a `name` key."""

    kind: str
    record: Record


@dataclass(frozen=True)
class Script(Shape):
    """A list of events. Those of a `then` are played while something resolves."""

    then: bool = False


@dataclass(frozen=True)
class Expectations(Shape):
    pass


@dataclass(frozen=True)
class Key:
    """`fact`, `start` and `made` are what the rules are told. A key with none of them plays no part in a game.

    In these X is the thing that has the key, and V its value. K and L are the keys of the mappings around the value,
    or K its place in an ordered list.
    """

    shape: Shape | None  # None for a keyword that takes no value
    about: str  # its line in the manual
    fact: str = ""  # atoms of rules/step/board.lp, with spaces between them
    start: str = ""  # "Thing,Value" in the state (rules/step/state.lp), for what is there when play starts
    made: str = ""  # a detail of the event, for an object that a `create` makes
    starts_in: tuple[str, ...] = ()  # `start` holds only for an object in one of these zones
    zone: str | None = None  # an object with this key must be there
    required: bool = False
    always: bool = False  # it has a value even where the file gives none
    absent: str = NONE  # the word for no value
    bare: bool = False  # the keyword may stand without its value
    implied: Callable[[Any], object] | None = None  # from the thing: the value that need not be written
    get: Callable[[Any], object] | None = None  # from the thing: the value, where the field holds another form of it
    also: Shape | None = None  # a second way to write it, which the reader turns into the first, or into another key
    name: str = ""  # where it differs from the field's
    attribute: str = ""  # the field's
    unless: str = ""  # another key, which can stand in for this required one
    ability: bool = False  # it is played by rules/abilities/, which no search covers
    passive: bool = False  # it is only read there, so it is no reason to load those rules

    @property
    def plays(self) -> bool:
        return bool(self.fact or self.start or self.made)

    @property
    def names_its_value(self) -> bool:
        """Otherwise the facts of a keyword hold as soon as it is chosen."""
        return "V" in self.fact

    def is_given(self, value: object) -> bool:
        """A filter with no keys is one that anything fits, and a false truth says something too."""
        return is_given(value) or (getattr(self.shape, "sort", ""), value) in (("filter", {}), ("truth", False))

    def value_in(self, holder: Any) -> Any:
        if isinstance(holder, dict):
            return holder.get(self.name)
        return self.get(holder) if self.get else getattr(holder, self.attribute)


def key(shape: Shape | None, about: str, default: Any = None, *, compare: bool = True, **more: Any) -> Any:
    """A dataclass field that is a key of the format. One that is `required` has no default."""
    if isinstance(default, str | int) and default:
        more = {"always": True, "implied": lambda _: default, **more}
    declared = {"key": Key(shape, about, **more)}
    if isinstance(default, dict):
        return field(default_factory=dict, hash=False, metadata=declared)
    return field(
        default=MISSING if more.get("required") and "unless" not in more else default,
        compare=compare,
        metadata=declared,
    )


def keys(**declared: Key) -> dict[str, Key]:
    return {one.name or name: replace(one, name=one.name or name, attribute=name) for name, one in declared.items()}


def record_of(holder: Any, first: str = "", **more: Key) -> Record:
    """The keys of a class and any `more`, in the order in which they are written."""
    found = keys(**{one.name: one.metadata["key"] for one in fields(holder) if one.metadata}, **more)
    return Record({name: found[name] for name in (*first.split(), *found)})


def is_given(value: object) -> bool:
    """Zero is a value, but no other empty one is."""
    return bool(value) or type(value) is int


TEXT, LABEL, FLAG, TRUTH, VALUE = map(Scalar, ("text", "label", "flag", "truth", "value"))
AMOUNT, SIGNED_AMOUNT = Number(0, limits.AMOUNT), Number(-limits.AMOUNT, limits.AMOUNT)
TYPE_LIST = ListOf(Scalar("type"))
PLAYER, OBJECT, PLAYER_OR_OBJECT = Name(("player",)), Name(("object",)), Name(("object", "player"))
PLAYERS = Name(("player",), several=True)
