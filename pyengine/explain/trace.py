"""One game, played once, with every step open to questions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pyengine.editions.edition import Edition
from pyengine.explain.model import Bindings, Model, match, signature
from pyengine.model.scenario import Scenario
from pyengine.solver.branches import Path, Step
from pyengine.solver.justify import TracedGame, all_atoms
from pyengine.solver.justify_rules import Inference, inferences
from pyengine.solver.play import finish
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from pyengine.solver.rules import bundled_rules, inputs, played_inputs
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.terms import Atom, Term, state_atom

_ATOMS_PER_CALL = 5_000  # of board and state


class Trace:
    def __init__(self, scenario: Scenario, edition: Edition) -> None:
        self.game = game = TracedGame(scenario)
        self.scenario, self.edition, self.program = (
            scenario,
            edition,
            program_of(edition, game.encoded.has_abilities, shortcuts=True),
        )
        finish(game, self.program)
        self.encoded, self.result = game.encoded, result_of(game, edition)
        self.state = frozenset(played_inputs("state")) - {("chosen", 2)}
        self.fixed = frozenset((*played_inputs("board"), *inputs("edition")))
        self.own_sources = frozenset(
            f"{rule.path}:{rule.line}" for rule in program_of(edition).rules[len(bundled_rules()) :]
        )
        by_step: dict[int, Moment] = {}
        for number, (step, path) in enumerate(game.steps):
            by_step[id(step)] = Moment(self, number, step, path, by_step.get(id(step.before)))
        self.moments = list(by_step.values())
        self.ends = [by_step[id(step)] for step in game.last_steps]
        self._models: dict[int, Model] = {}

    def model(self, number: int) -> Model:
        """Neighbouring steps are solved in one call."""
        if number not in self._models:
            size = max(1, _ATOMS_PER_CALL // (len(self.encoded.facts) + len(self.encoded.state)))
            first = number - number % size
            steps = [moment.step for moment in self.moments[first : first + size]]
            self._models.update(enumerate(map(Model, all_atoms(self.program, self.game, steps)), first))
        return self._models[number]

    def rules_for(self, pattern: Atom) -> list[tuple[Inference, Bindings]]:
        """The rules whose head fits."""
        return _rules_for(self.program, pattern)


@lru_cache(maxsize=1 << 14)
def _rules_for(program: Program, pattern: Atom) -> list[tuple[Inference, Bindings]]:
    found = (one for rule in _by_head(program).get(signature(pattern), ()) for one in inferences(rule))
    return [(one, bindings) for one in found if (bindings := match(one.head, pattern, {})) is not None]


@lru_cache(maxsize=32)
def _by_head(program: Program) -> dict[Signature, list[Rule]]:
    found = defaultdict(list)
    for rule in program.rules:
        for head in rule.heads:
            found[head].append(rule)
    return dict(found)


@dataclass(frozen=True, eq=False, repr=False)
class Moment:
    """A step of one branch."""

    trace: Trace
    number: int
    step: Step
    path: Path
    before: "Moment | None"

    @property
    def model(self) -> Model:
        return self.trace.model(self.number)

    @property
    def noticing(self) -> int:
        """The event that a `noticed` change belongs to."""
        return self.before.step.place if self.before else 0

    def history(self) -> Iterator["Moment"]:
        """This one, and back to the start."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before

    def setter(self, fact: Atom) -> "tuple[Moment, Atom] | None":
        """The step that set a fact of the state, with its `next` atom. None if it is from the board."""
        thing, value = self._state[fact]
        for moment in self.history():
            if moment is not self and (thing, value) in moment.step.answer["next"]:
                return moment, ("next", thing, value)
        return None

    def update(self, fact: Atom) -> Atom | None:
        """The `next` atom by which this step replaces a fact of its state."""
        thing, _ = self._state[fact]
        return next((("next", *update) for update in self.step.answer["next"] if update[0] == thing), None)

    @cached_property
    def _state(self) -> dict[Atom, tuple[Term, Term]]:
        return {state_atom(thing, value): (thing, value) for thing, value in self.step.state.items()}
