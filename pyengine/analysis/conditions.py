"""The names in a query as variables, and its values as conditions on them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pyengine.analysis.world import FIRST
from pyengine.files.hints import either, fold, quote
from pyengine.model.keywords import NONE, RESERVED, YOU
from pyengine.model.outcome import Value
from pyengine.model.shapes import FLAG, LABEL, PLAYER, VALUE, Name, NewName, Scalar, Shape
from pyengine.scenario import values
from pyengine.scenario.reader import Reader
from pyengine.solver.facts import is_constant


class Subject(NamedTuple):
    """A term, and the conditions that bind its variables."""

    term: str
    binding: tuple[str, ...] = ()

    def beside(self, other: "Subject") -> "Subject":
        return Subject(self.term, (*self.binding, *other.binding))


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

    def is_absent(self, node: object, word: str = NONE) -> bool:
        return not self.items(node) or (isinstance(node, str) and fold(node) in (NONE, word))

    def each_value(self, atom: str, shape: Shape | None, node: object, subject: Subject) -> None:
        """Each value of a list must hold. `none` means no value at all."""
        if self.denies(node, lambda inner: self.each_value(atom, shape, inner, subject)):
            return
        for item in self.items(node) or [None]:
            if self.is_absent(item) or (shape == FLAG and self.flag(item, "a value here") is False):
                self.unless(f"not {atom.format('_')}", subject)
            elif shape == VALUE and atom.startswith("outcome"):
                self._answer(atom, item, subject)
            elif shape == Scalar("type"):
                for word in values.scalar(self, "type", item, "a type"):
                    term = self.types.setdefault(word, word if is_constant(word) else FIRST["type"] + len(self.types))
                    self.unless(atom.format(term), subject)
            else:
                value = self.term(shape, item)
                self.unless(atom.format(value.term), subject, value)

    def _answer(self, atom: str, node: object, question: Subject) -> None:
        """An `ask` gives a player, and a `look_up` a value, a truth or a count."""
        value = self.value(node, "an answer")
        if isinstance(value, str) and ("value", repr(value)) not in self.variables:
            self.each_value(atom, Name(PLAYER.kinds, ("not_paid",)), node, question)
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
            return Subject(str(values.read(self, shape, node, "a value here")).lower())
        kinds, words = (shape.kinds, shape.words) if isinstance(shape, Name) else ((shape.kind,), ())
        name = self.name(node, f"the name of a {either(kinds)}") or "$"
        if fold(name) in words or (fold(name) == YOU and self.in_then and "player" in kinds):
            return Subject(fold(name))
        if name in RESERVED:
            self.fault(f"{quote(name)} cannot be the name of a {either(kinds)}", node)
        if (first := self.spellings.setdefault(fold(name).rstrip("."), name)) != name:
            self.fault(f"{quote(name)} would be a different thing from {quote(first)}; is that a slip?", node)
        return self._variable(("name", name), name, set(kinds), node)

    def _variable(self, key: tuple[str, str], name: Value, kinds: set[str], node: object) -> Subject:
        variable = self.variables.setdefault(key, Variable(name, kinds))
        if variable.kinds.isdisjoint(kinds):
            one, other = (either(sorted(each)) for each in (variable.kinds, kinds))
            self.fault(f"{quote(str(name))} is used both as {one} and as {other}", node)
        variable.kinds = variable.kinds & kinds or kinds
        number = list(self.variables).index(key)
        return Subject(f"N{number}", (f"bound({number}, N{number})",))
