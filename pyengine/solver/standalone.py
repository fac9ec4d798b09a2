"""A scenario as one program that plain clingo solves."""

import json

from pyengine.editions.edition import Edition
from pyengine.model.scenario import Scenario
from pyengine.solver.game import Game
from pyengine.solver.play import finish
from pyengine.solver.program import facts_text, program_of
from pyengine.solver.terms import text
from pyengine.solver.unroll import NEXT, Side


def standalone_program(scenario: Scenario, edition: Edition) -> str:
    """The step is unrolled as often as play needs. Each answer set is one possibility, and shows its outcome."""
    game = Game(scenario)
    finish(game, program := program_of(edition, game.encoded.has_abilities))
    encoded, last = game.encoded, game.rounds - 1
    side = Side("", program.rules)
    parts = [
        "% Solve with: python -m clingo --warn=no-atom-undefined THIS_FILE 0",
        *(f"% {number} is {json.dumps(name)}" for number, name in enumerate(encoded.names) if number),
        *(f"% value({number}) is {json.dumps(value)}" for number, value in enumerate(encoded.values)),
        "\n% The board and the events",
        *(f"{text(fact)}." for fact in encoded.facts),
        "\n% The first state",
        *(f"start({text(thing)},{text(value)})." for thing, value in encoded.state.items()),
        "\n% The edition",
        facts_text((side.own(name), *arguments) for name, *arguments in program.facts),
        "\n% Rules that do not depend on the state",
        side.written(side.shared),
        side.timeless(),
        side.begin(),
    ]
    for moment in range(last + 1):
        parts += f"\n% Step {moment}", side.moment(moment, (NEXT, ("gap", 1), ("outcome", 2), ("option", 2)))
        parts += side.carry(moment), f"gap(Clause) :- {side.at('gap', moment)}(Clause)."
    parts += f"outcome(Thing, Value) :- {side.at('outcome', last)}(Thing, Value).", "#show outcome/2.", "#show gap/1."
    return "\n".join(parts)
