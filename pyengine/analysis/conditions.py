"""The names in a query as variables, and its values as conditions on them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pyengine.analysis.world import FIRST
from pyengine.files.hints import either, fold, quote
from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.keywords import NONE, RESERVED, YOU
from pyengine.model.outcome import Value
from pyengine.model.shapes import FLAG, LABEL, PLAYER, TEXT, VALUE, Name, NewName, Number, Scalar, Shape
from pyengine.scenario import values
from pyengine.scenario.reader import Reader
from pyengine.solver.facts import is_constant


class Subject(NamedTuple):
    """A term, and the conditions that bind its variables."""

    term: str
    binding: tuple[str, ...] = ()

    def beside(self, other: "Subject") -> "Subject":
        return Subject(self.term, (*self.binding, *other.binding))


_LARGEST = 60  # a search tries each total up to the largest number that is named
NO_SUBJECT = Subject("")


@dataclass
class Variable:
    name: Value
    kinds: set[str]

    @property
    def is_plain(self) -> bool:
        return not str(self.name).startswith("$")


class Conditions(Reader):
    def __init__(self, file: str | None) -> None:
        super().__init__(file)
        self.variables: dict[tuple[str, str], Variable] = {}  # labels and values are apart from names
        self.spellings: dict[str, str] = {}
        self.types: dict[str, str | int] = {}
        self.rules: dict[str, list[str]] = defaultdict(list)
        self.numbers: set[int] = set()
        self.topics: set[str] = set()
        self.part = ""
        self._denial: int | None = None  # the number of the `not` that is being read
        self._denials = 0

    def unless(self, condition: str, *subjects: Subject) -> None:
        """The present part is unmet unless this holds."""
        head = f"unmet_{self.part}" if self._denial is None else f"denied_{self.part}({self._denial})"
        binding = dict.fromkeys(atom for subject in subjects for atom in subject.binding)
        if " : " in condition:
            condition, *more = condition.split(" : ")
            binding |= dict.fromkeys(more)
        opposite = condition.removeprefix("not ") if condition.startswith("not ") else f"not {condition}"
        self.rules[self.part].append(f"{head} :- {', '.join((*binding, opposite))}.")

    def denies(self, node: object, read: Callable[[object], None]) -> bool:
        """Whether this is `{not: ...}`. If so, none of the values under it may hold."""
        if not (isinstance(node, Mapping) and [fold(str(key)) for key in node] == ["not"]):
            return False
        for item in self.items(next(iter(node.values()))) or [None]:
            self._denials += 1
            outside, self._denial = self._denial, self._denials
            number = self._denial
            read(item)
            self._denial = outside
            self.unless(f"denied_{self.part}({number})")
        return True

    def not_covered(self, word: str, at: object) -> None:
        self.fault(f"no search covers `{word}`, which is for real cards' abilities; say it with `move` or `then`", at)

    def is_absent(self, node: object, word: str = NONE) -> bool:
        return not self.items(node) or (isinstance(node, str) and fold(node) in (NONE, word))

    def each_value(self, atom: str, shape: Shape | None, node: object, subject: Subject) -> None:
        """Each value of a list must hold. `none` means no value at all."""
        if self.denies(node, lambda inner: self.each_value(atom, shape, inner, subject)):
            return
        for item in self.items(node) or [None]:
            if shape == FLAG and atom.startswith("outcome") and not self.is_absent(item):
                self.unless(atom.format(str(self.flag(item, "a value here")).lower()), subject)
            elif self.is_absent(item) and atom.startswith("outcome(marker"):
                self.unless(atom.format(NONE), subject)
            elif self.is_absent(item) or (shape == FLAG and self.flag(item, "a value here") is False):
                self.unless(f"not {atom.format('_')}", subject)
            elif isinstance(shape, Number) and atom.startswith("outcome"):
                self.unless(atom.format(f"count({self.term(shape, item).term})"), subject)
            elif shape == TEXT:
                self._in_range(atom, item, subject)
            elif shape == VALUE and atom.startswith("outcome"):
                self._answer(atom, item, subject)
            elif shape in (Scalar("type"), Scalar("keyword")):
                words = values.read(self, shape, item, "a word")
                for word in [words] if isinstance(words, str) else words or ():
                    term = self.types.setdefault(word, word if is_constant(word) else FIRST["type"] + len(self.types))
                    self.unless(atom.format(term), subject)
            else:
                value = self.term(shape, item)
                self.unless(atom.format(value.term), subject, value)

    def _in_range(self, atom: str, node: object, player: Subject) -> None:
        """Exactly these others."""
        others = [self.term(PLAYER, name) for name in (self.text(node, "`in_range`") or "").split(",")]
        for other in others:
            self.unless(atom.format(other.term), player, other)
        self.unless(f"#count {{ Other : {atom.format('Other')} }}={len(others) + 1}".replace(" : ", ":"), player)

    def _answer(self, atom: str, node: object, question: Subject) -> None:
        """An `ask` gives a player, and a `look_up` a value, a truth or a count."""
        value = self.value(node, "an answer")
        if isinstance(value, str) and ("value", repr(value)) not in self.variables:
            self.each_value(atom, Name(PLAYER.kinds, ("not_paid", "paid")), node, question)
            return
        own = str(value).lower() if isinstance(value, bool) else f"count({value})" if isinstance(value, int) else NONE
        found = self.term(VALUE, node)
        self.unless(f"{atom.format(found.term)} : not {atom.format(own)}", question, found)

    def term(self, shape: Shape | None, node: object) -> Subject:
        """A keyword or number, or the variable for a name and the condition that binds it."""
        if shape == FLAG:
            return Subject("yes")
        if shape == VALUE:
            value = self.value(node, "a value")
            return self._variable(("value", repr(value)), NONE if value is None else value, {"value"}, node)
        if shape == LABEL:
            label = self.name(node, "a label") or NONE
            return self._variable(("label", label), label, {"label"}, node)
        if not isinstance(shape, Name | NewName):
            value = values.read(self, shape, node, "a value here")
            if isinstance(value, int) and abs(value) > _LARGEST:
                self.fault(f"a number in a query passes the limit of {_LARGEST}", node)
            self.numbers |= {value} if isinstance(value, int) else set()
            return Subject(str(value).lower())
        if isinstance(shape, Name) and self.in_then and (described := self._description(shape, node)):
            return described
        kinds, words = (shape.kinds, shape.words) if isinstance(shape, Name) else ((shape.kind,), ())
        name = self.name(node, f"the name of a {either(kinds)}") or "$"
        if fold(name) in words:
            return Subject(fold(name))
        if name in RESERVED:
            self.fault(f"{quote(name)} cannot be the name of a {either(kinds)}", node)
        if (first := self.spellings.setdefault(fold(name).rstrip("."), name)) != name:
            self.fault(f"{quote(name)} would be a different thing from {quote(first)}; is that a slip?", node)
        return self._variable(("name", name), name, set(kinds), node)

    def _description(self, shape: Name, node: object) -> Subject | None:
        at, of = next(iter(node.items())) if isinstance(node, Mapping) and len(node) == 1 else (node, None)
        description = DESCRIPTIONS.get(word := fold(str(at)))
        if not description or not description.can_be(shape.kinds) or ("name", at) in self.variables:
            return None
        if description.ability:
            self.not_covered(word, node)
            return Subject(word)
        self.topics |= set() if word == YOU else {"descriptions"}
        inner = self.term(description.of, of) if description.of else None
        return Subject(f"{word}({inner.term})", inner.binding) if inner else Subject(word)

    def _variable(self, key: tuple[str, str], name: Value, kinds: set[str], node: object) -> Subject:
        variable = self.variables.setdefault(key, Variable(name, kinds))
        if variable.kinds.isdisjoint(kinds):
            one, other = (either(sorted(each)) for each in (variable.kinds, kinds))
            self.fault(f"{quote(str(name))} is used both as {one} and as {other}", node)
        variable.kinds = variable.kinds & kinds or kinds
        number = list(self.variables).index(key)
        return Subject(f"N{number}", (f"bound({number}, N{number})",))
