"""One story, played by the model and held against what the engine made of it."""

from dataclasses import dataclass, field, replace

from pyengine.errors import InputError
from pyengine.model.keywords import NONE
from pyengine.model.outcome import TABLES, Expectation
from pyengine.model.result import Result
from pyengine.scenario.dump import to_yaml
from pyengine.solver.play import play_many
from tests.reference.model import TooManyBranches, checkpoints_of, play_with_checkpoints
from tests.reference.shrinking import shrink
from tests.reference.state import Forbidden

ABSENT = "(no entry)"
AGREE, BOTH_REFUSE = "agree", "both refuse"
VERDICTS = (AGREE, "differ", "engine refuses", "model refuses", BOTH_REFUSE)
_, DIFFER, ENGINE_REFUSES, MODEL_REFUSES, _ = VERDICTS


@dataclass(frozen=True)
class Comparison:
    """At a checkpoint, a table is such as "zone at checkpoint 2", counting as `Scenario.all_events` does."""

    verdict: str
    differences: dict = field(default_factory=dict)  # (table, name) -> (the model's entry, the engine's)
    refusal: str = ""

    @property
    def is_disagreement(self):
        return self.verdict not in (AGREE, BOTH_REFUSE)


def compare(scenario, result):
    """Both refuse a story only if the rules forbid it. To be unable to play one is always a disagreement."""
    try:
        modelled = play_with_checkpoints(scenario)
    except Forbidden as error:
        return Comparison(BOTH_REFUSE if isinstance(result, InputError) else MODEL_REFUSES, refusal=str(error))
    except TooManyBranches:
        return Comparison(MODEL_REFUSES, refusal="too many branches")
    if not isinstance(result, Result):
        return Comparison(ENGINE_REFUSES, refusal=str(result))
    snapshots = {id(snapshot.expect): snapshot.outcome for snapshot in result.checkpoints}
    model = _entries(*modelled)
    engine = _entries(result.outcome, [snapshots[id(checkpoint.expect)] for checkpoint in checkpoints_of(scenario)])
    pairs = {key: (model.get(key, ABSENT), engine.get(key, ABSENT)) for key in model | engine}
    differences = {key: pair for key, pair in pairs.items() if repr(pair[0]) != repr(pair[1])}  # True is not 1
    return Comparison(DIFFER if differences else AGREE, differences)


def _entries(end, checkpoints):
    outcomes = {"": end} | {f" at checkpoint {number}": seen or {} for number, seen in enumerate(checkpoints, 1)}
    return {
        (table + where, name): entry
        for where, outcome in outcomes.items()
        for table, rows in outcome.items()
        for name, entry in rows.items()
        if entry != NONE or table not in TABLES or TABLES[table].lists_all
    }


def written_out(scenario, comparison):
    """As YAML that expects the model's entries where the ends differ, with all that differs in comments."""
    expected = {}
    for (table, name), (model, _) in comparison.differences.items():
        if " " not in table:
            expected.setdefault(table, {})[name] = NONE if model == ABSENT else model
    remarks = [f"{comparison.verdict}: {line}" for line in comparison.refusal.splitlines()] + [
        f"{table} of {name}: model {model!r}, engine {engine!r}"
        for (table, name), (model, engine) in comparison.differences.items()
    ]
    marked = replace(scenario, expect=Expectation(expected)) if expected else scenario
    return to_yaml(marked) + "".join(f"# {remark}\n" for remark in remarks)


def _alone(scenario):
    return compare(scenario, next(play_many([scenario], "current")))


def _subjects(comparison):
    """Without the numbers of checkpoints, which change as a scenario is cut down."""
    return {(table.split()[0], name) for table, name in comparison.differences}


def cut_down(scenario):
    """The scenario, shrunk and written out."""
    found = _alone(scenario)
    if not found.is_disagreement:
        return f"# These differ only when played in a batch.\n{to_yaml(scenario)}"
    if found.differences:
        scenario = shrink(scenario, lambda smaller: _subjects(found) & _subjects(_alone(smaller)))
    return written_out(scenario, _alone(scenario))
