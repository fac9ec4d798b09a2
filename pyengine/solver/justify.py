"""Steps that were taken, solved again with every atom visible."""

from collections.abc import Sequence
from functools import lru_cache

from pyengine.model.scenario import Scenario
from pyengine.progress import tell
from pyengine.solver.branches import Path, Step
from pyengine.solver.game import Game
from pyengine.solver.handover import board_text, state_text
from pyengine.solver.program import Program
from pyengine.solver.rules import inputs, played_inputs
from pyengine.solver.stepper import Answer, step_under
from pyengine.solver.terms import Atom, as_atom, text, variables


class TracedGame(Game):
    """It keeps every step, even those of a branch that another has absorbed, with the choices that led there."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, traced=True)
        self.steps: list[tuple[Step, Path]] = []

    def advance(self, answers: list[Answer]) -> None:
        earlier = [(branch, branch.before, branch.path) for branch in self.branches]
        super().advance(answers)
        self.steps += ((now.before, path) for now, was, path in earlier if now.before and now.before is not was)


@lru_cache(maxsize=32)
def _transparent(program: Program) -> str:
    """The same rules, with the outcome worked out in every step and every atom shown."""
    signatures = {*inputs("edition"), *played_inputs("board"), *played_inputs("state")}.union(
        *(r.heads for r in program.rules)
    )
    atoms = (text((name, *variables(arity))) for name, arity in sorted(signatures))
    showing = "on_show." + "".join(f"_visible({atom}) :- {atom}." for atom in atoms)
    return f"{program.extended(showing).for_many_boards}\n#show _visible/2."


def all_atoms(program: Program, game: Game, steps: Sequence[Step]) -> list[list[Atom]]:
    """The whole answer set of each step."""
    tell("busy")
    board = board_text(game.encoded.facts)
    requests = [board + state_text(s.state) + board_text(("chosen", *choice) for choice in s.chosen) for s in steps]
    return [[as_atom(atom) for (atom,) in answer["_visible"]] for answer in step_under(_transparent(program), requests)]
