"""What is known while one scenario is read: its names, and the checks that wait until all of them are in."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias

from pyengine import limits
from pyengine.files.checker import Checker
from pyengine.files.hints import either, fold, hint, quote
from pyengine.files.tree import Text
from pyengine.model.copies import numbered_copy
from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.events import Ask, LookUp
from pyengine.model.instructions import Choose, May
from pyengine.model.keywords import NONE, RESERVED, YOU
from pyengine.model.outcome import Value
from pyengine.model.shapes import Name, Number, Pointer, Scalar, Shape, Word
from pyengine.model.things import GameObject

Fields: TypeAlias = dict[str, Any]  # the keys that were given; the value of a faulty one is None
FieldPath: TypeAlias = tuple[str | int, ...]

_WHOLE = re.compile(r"(0|-?[1-9][0-9]{0,299})(\.0+)?")  # some programs write every number with a point
_MOST = {"player": limits.PLAYERS, "object": limits.OBJECTS, "effect": limits.EFFECTS, "trigger": limits.TRIGGERS}
_OF_A_SOURCE = ("enchanted", YOU, "each_player", "each_opponent")
_NAMES_SEARCHED = 500_000  # for all hints together, so that a huge board with many slips is still refused quickly


def a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


def _or(value: object, instead: str) -> object:
    return instead if value is None else value


def too_many(kind: str) -> str:
    if kind == "event":
        return f"there are more events than the limit of {limits.EVENTS:,}, counting `end_turn: N` as N"
    return f"there are more {kind}s than the limit of {_MOST[kind]:,}"


def overflow(key: str, parts: int) -> str | None:
    """Watches a document while it is parsed. An entry of a mapping is two parts."""
    mappings = {f"{kind}s": 2 * most + 1 for kind, most in _MOST.items()}
    most = {**mappings, "players": limits.PLAYERS, "events": limits.EVENTS}.get(word := fold(key), parts)
    return too_many(word.removesuffix("s")) if parts > most else None


class Reader(Checker):
    def __init__(self, file: str | None = None) -> None:
        super().__init__(file)
        self.kinds: dict[str, str] = {}  # name -> player, object, effect, trigger or question
        self.objects: dict[str, GameObject] = {}
        self.questions: dict[str, Ask | LookUp | Choose | May] = {}
        self.supplied: dict[str, dict[str, dict[str, object]]] = {"effect": {}, "trigger": {}}  # by cards: their keys
        self.exiled: dict[str, tuple[dict[str, str], object]] = {}  # by cards: what returns each, and who says so
        self.in_then = False
        self.in_static_ability = False
        self.cast: set[str] = set()  # the objects that some event casts
        self.brought: Counter[str] = Counter()  # by cards: how many are named `X token`, and so on
        self.repeating: dict[str, str] = {}  # the names that numbered copies are made from, without any number: kind
        self.copies: list[str] = []  # those that are spoken of
        self.read_shape: Callable[[Shape, object, str], Any] = self.simple  # of any kind, once values.py is at work
        self.events = 0  # so far, in the `events` or `then` that is being read
        self.paths: dict[int, FieldPath] = {}  # of each event, by its id
        self._later: list[tuple[FieldPath, Callable[[], None]]] = []
        self._counts = dict.fromkeys(_MOST, 0)

    def is_null(self, node: object) -> bool:
        """Somebody may be called Null."""
        return super().is_null(node) and node not in self.kinds

    def defer(self, check: Callable[[], None]) -> None:
        """Until every name is known."""
        self._later.append((self.path, check))

    def simple(self, shape: Shape, node: object, what: str) -> Any:
        match shape:
            case Pointer(kinds, words):
                if isinstance(node, Mapping) and not shape.sort:
                    return self._pointed(node, what)
                return self.refer(node, kinds, what, words)
            case Name(("number",)):
                if not (found := self._described(shape, node, what)):
                    words = tuple(word for word, one in DESCRIPTIONS.items() if one.kind == "number")
                    self.fault(f"{what} takes {either(f'`{word}`' for word in words)}, with its value", node)
                return found
            case Name(kinds, words):
                if self.kinds.get(node if isinstance(node, str) else "") in kinds:
                    return str(node)
                return self._described(shape, node, what) or self.refer(node, kinds, what, words)
            case Word(words):
                return self.keyword(node, words, what)
            case Number(least, most):
                number = self.count(node, what, least)
                if number is None or number <= most:
                    return number
                self.fault(f"{what} passes the limit of {most:,}", node)
                return None
            case Scalar("text"):
                return self.text(node, what)
        raise TypeError(f"{shape} is no simple shape")

    def _described(self, shape: Name, node: object, what: str) -> str | Described | None:
        """None unless it is a description. A name that the scenario declares is never one."""
        at, of = next(iter(node.items())) if isinstance(node, Mapping) and len(node) == 1 else (node, None)
        word = fold(at) if isinstance(at, str) and at not in self.kinds else ""
        description = DESCRIPTIONS.get(word)
        if not description or not description.can_be(shape.kinds) or word in shape.words:
            return None
        if not self.in_then and not (self.in_static_ability and word in _OF_A_SOURCE):
            return self._outside_a_then(at, word, what) if of is not None or word == YOU else None
        if description.several and not shape.several:
            self.fault(f"`{word}` may be several, and {what} takes one; write an event for each", at)
        elif (description.of is None) != (of is None):
            self.fault(f"`{word}` {'takes no value' if of is not None else 'needs a value'}", at)
        elif description.of and len(self.path) < 2 * limits.NESTING:
            with self.inside(word):
                return Described(word, _or(self.read_shape(description.of, of, f"`{word}`"), YOU))
        return word

    def _pointed(self, node: Mapping[str, object], what: str) -> Described | None:
        for word, of in self.keys(node, ("target", "noted"), what).items():
            with self.inside(word):
                return Described(word, self.read_shape(DESCRIPTIONS[word].of or Shape(), of, f"`{word}`"))
        return None

    def _outside_a_then(self, at: object, word: str, what: str) -> str:
        self.fault(f"`{word}` means something only inside a `then`; give a name for {what}", at)
        return word

    def value(self, node: object, what: str) -> Value | None:
        """Unquoted, `3` and `3.0` are a number and `true` a truth value, but `007` and `no` stay text."""
        if self.is_null(node):
            return NONE
        text = self.text(node, what)
        if text is None or (isinstance(node, str) and not (isinstance(node, Text) and node.plain)):
            return text
        if (number := _WHOLE.fullmatch(text)) and not (number[2] and text in self.kinds):
            return int(number[1])
        if isinstance(node, bool) or text not in self.kinds:
            return {"true": True, "false": False}.get(text.lower(), text)
        return text

    def declare(self, node: object, kind: str) -> str | None:
        name = self.name(node, f"the name of {a(kind)}")
        if name is None:
            return None
        if name in RESERVED:
            self.fault(f"{quote(name)} is a reserved word, and cannot name {a(kind)}", node)
        elif name in self.kinds:
            self.fault(f"{quote(name)} already names {a(self.kinds[name])}; every name must be unique", node)
        else:
            self.kinds[name] = kind
            if kind in _MOST:
                self._counts[kind] += 1
                self.check_count(kind, self._counts[kind], node)
        return name

    def check_count(self, kind: str, count: int, at: object) -> None:
        if count > _MOST[kind]:
            self.stop(too_many(kind), at)

    def stop(self, message: str, at: object) -> None:
        """A fault after which reading on is a waste."""
        self.fault(message, at)
        self.finish()

    def refer(self, node: object, kinds: Collection[str], what: str, words: Collection[str] = ()) -> str | None:
        """A name of one of these kinds, or one of `words`. A name that is defined further on is checked later."""
        name = self.name(node, what)
        if name is None or self.kinds.get(name) in kinds:
            return name
        if (word := fold(name)) in words:
            return word
        self.defer(lambda: self._check_reference(name, node, kinds, what, words))
        return name

    def _check_reference(
        self, name: str, at: object, kinds: Collection[str], what: str, words: Collection[str]
    ) -> None:
        kind = self.kinds.get(name)
        if kind in kinds:
            return
        if not kind and (copy := numbered_copy(name)) and self.repeating.get(copy[0]) in kinds:
            self.copies.append(name)
            return
        if not kind and fold(name) in DESCRIPTIONS and DESCRIPTIONS[fold(name)].can_be(tuple(kinds)):
            self._outside_a_then(at, fold(name), what)
            return
        if kind:
            self.fault(f"{what} must be {either(map(a, kinds))}, but {quote(name)} is {a(kind)}", at)
            return
        self.fault(f"there is no {either(kinds)} named {quote(name)}, for {what}{self._advice(name, kinds, words)}", at)

    def _advice(self, name: str, kinds: Collection[str], words: Collection[str]) -> str:
        if len(self.faults) * len(self.kinds) > _NAMES_SEARCHED:
            return ""
        names = [other for other, its_kind in self.kinds.items() if its_kind in kinds]
        whole = next((other for other in names if "," in other and name in map(str.strip, other.split(","))), None)
        if whole:
            return f"; inside brackets, {quote(whole)} needs quotes"
        return hint(name, [*names, *(word for word in words if word != YOU)])

    def finish_checks(self) -> None:
        for path, check in self._later:  # which may add more
            self.path = path
            check()
        self.path, self._later = (), []
