"""Following only the option that the user has picked, where a scenario leaves a choice open."""

from collections import defaultdict

from pyengine.model.choice import Choice
from pyengine.solver.encoded import Encoded
from pyengine.solver.naming import branch_of
from pyengine.solver.stepper import Answer
from pyengine.solver.terms import Term


def narrowed(answer: Answer, encoded: Encoded, place: int) -> tuple[Answer, list[Choice]]:
    """The answer without the options that the scenario's `picks` rule out, and the choices that it had."""
    offered: dict[Term, list[tuple[Term, Term]]] = defaultdict(list)
    for term, option in answer["option"]:
        offered[term].append((term, option))
    kept, choices = answer.copy(), []
    kept["option"] = []
    for options in offered.values():
        named = branch_of(encoded, options)
        names = [str(option) for _, _, option in named]
        choices.append(choice := Choice(place, *named[0][:2], tuple(sorted(names))))
        pick = encoded.scenario.picks.get(choice)
        kept["option"] += [option for option, name in zip(options, names, strict=True) if name == pick] or options
    return kept, choices
