"""A scenario's facts, with the names that its numbers stand for."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.model.copies import stem
from pyengine.model.keywords import INHERENT
from pyengine.model.outcome import Value
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect, Event, GameObject, Trigger
from pyengine.solver.terms import Atom, State, Term


@dataclass
class Original:
    """Something that is made anew each time. Its `facts` have its number first, and are each copy's too."""

    kind: str
    thing: GameObject | Effect | Trigger
    facts: list[Atom]
    copies: int = 1


@dataclass
class Encoded:
    """`facts` are as rules/step/board.lp describes, and `state` is where play starts."""

    scenario: Scenario
    names: list[str] = field(default_factory=lambda: [""])  # by number
    numbers: dict[str, int] = field(default_factory=dict)
    values: list[Value] = field(default_factory=list)  # value(N) is values[N]
    labels: dict[str, int] = field(default_factory=dict)
    facts: list[Atom] = field(default_factory=list)
    state: State = field(default_factory=dict)
    objects: list[GameObject] = field(default_factory=list)  # those that events create too
    effects: list[Effect] = field(default_factory=list)  # those that events add too
    triggers: list[Trigger] = field(default_factory=list)  # likewise
    originals: dict[int, Original] = field(default_factory=dict)
    has_abilities: bool = False  # it needs the rules of rules/abilities/
    named: dict[str, list[str]] = field(default_factory=dict)  # player, object, effect, trigger or question -> names
    events: list[Event] = field(default_factory=list)  # by number, each `together` and `end_turn: N` spelt out
    places: dict[int, int] = field(default_factory=dict)  # event number -> its place in the scenario's `events`

    def value_of(self, term: Term) -> Value:
        """What a term in the solver's answer means to the user."""
        match term:
            case int():
                return self.names[term] if 0 < term < len(self.names) else term
            case ("value", int(index)):
                return self.values[index]
            case ("count", int(number)):
                return number
            case "true" | "yes":
                return True
            case "false":
                return False
            case str():
                return INHERENT.get(term, term)
        return " ".join(str(self.value_of(part)) for part in term)

    def grown(self, wanted: Iterable[tuple[int, int]]) -> "Encoded":
        """With so many copies of each of these originals. Other games may share this one, so it stays as it is."""
        new = copy(self)
        vars(new).update((name, copy(part)) for name, part in vars(self).items() if isinstance(part, list | dict))
        new.named = {kind: list(names) for kind, names in self.named.items()}
        new.originals = {number: replace(original) for number, original in self.originals.items()}
        for number, copies in wanted:
            new.copy(number, copies)
        return new

    def copy(self, number: int, copies: int) -> None:
        """Until that original has so many, itself included."""
        original = self.originals[number]
        if copies > limits.COPIES:
            message = f"'{original.thing.name}' is made more often than the limit of {limits.COPIES:,}"
            raise InputError(Fault(message, self.scenario.file, original.thing.line))
        names = (name for n in count(2) if (name := f"{stem(original.thing.name)} {n}") not in self.numbers)
        while original.copies < copies:
            original.copies += 1
            made, new = replace(original.thing, name=next(names)), len(self.names)
            self.names.append(made.name)
            self.numbers[made.name] = new
            self.named[original.kind].append(made.name)
            self.things(original.kind).append(made)
            self.facts += (
                ("copy_of", number, original.copies, new),
                *((name, new, *rest) for name, _, *rest in original.facts),
            )

    def things(self, kind: str) -> list[Any]:
        things: list[Any] = getattr(self, f"{kind}s")
        return things
