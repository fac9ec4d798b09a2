"""House rules."""

from typing import Any

from pyengine.lookup.editions import find_edition
from pyengine.solver.program import program_of
from pyengine.workbench.tasks.asked import Asked


def house_rule(asked: Asked) -> dict[str, Any]:
    """Its faults; or else what it says that today's rule does not, and the other way round."""
    rule, today, language = asked.wording(asked.given.get("edition")), find_edition("current"), asked.language
    program_of(rule)
    return {
        "added": [language.provision(rule, name) for name in sorted(rule.provisions - today.provisions)],
        "dropped": [language.provision(today, name) for name in sorted(today.provisions - rule.provisions)],
        "reordered": rule.order != today.order,
    }
