"""`find`: the smallest scenario in which something happens."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from pyengine.analysis.decode import names_in
from pyengine.analysis.induction import BROKEN, all_invariants, any_state, from_any_state, invariants_of
from pyengine.analysis.plays import FILES, PATIENCE, Goal, Ladder, ever
from pyengine.analysis.query import EFFECT, OBJECT, PLAYER, TRIGGER, Query, read_query
from pyengine.analysis.replay import replayed, under
from pyengine.analysis.reports import Search
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.analysis.world import analysis_rules, rules_in_force, with_loose_knots
from pyengine.editions.edition import Edition, Source
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.lookup.examples import file_or_example
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.own_rules import query_rules
from pyengine.solver.program import Program, program_of
from pyengine.solver.session import Deadline, Model, OutOfTime
from pyengine.solver.syntax import Rule, Signature, parse_source
from pyengine.solver.unroll import Side

_AIM = "query"
_OUTCOME: Signature = ("outcome", 2)
_HISTORY = "ever_cited(none). happened(none, none, none)."  # defined for each search, by `_goal`


def find(
    query: Mapping[str, object] | str | PathLike[str],
    edition: EditionLike | None = None,
    *,
    readings: Iterable[str] = (),
    scope: Scope | None = None,
    time_limit: float = TIME_LIMIT,
) -> Search:
    """The query is a file, the name of a bundled one, or its keys as plain data. The time limit is in seconds."""
    asked = read_query(file_or_example(query, ("query",)) if isinstance(query, str) else query)
    beside = Path(asked.file).parent if asked.file and edition is None else None
    wording = find_edition(edition or asked.edition or "current", readings, beside=beside)
    program, deadline = program_of(wording), Deadline(time_limit)
    least = Scope(max(2, asked.count(PLAYER)), asked.count(OBJECT), asked.count(EFFECT), asked.count(TRIGGER))
    scope = (scope or Scope()).at_least(least)
    ladder = Ladder([rules_in_force(program)], _goal(asked, _expert_rules(asked, program)), scope, least)
    answer = Search(asked.title, wording.name, "undecided", scope, sources=(wording,))
    with suppress(OutOfTime):
        if _never_the_end(asked, program, scope, deadline.share(0.5)):
            return replace(answer, verdict="none_in_scope")
    confirm = partial(_confirm, query=asked, edition=wording)
    for rung, patience in ((0, PATIENCE), (1, PATIENCE), (2, PATIENCE), (2, None)):
        with suppress(OutOfTime):
            if witness := ladder.search(_AIM, confirm, deadline, rung, patience):
                scenario, result = witness.found
                return replace(answer, verdict="found", scenario=scenario, result=result, minimal=witness.minimal)
            if rung == 2:
                return replace(answer, verdict="none_in_scope", steps=ladder.levels[rung].steps)
    return answer


def _rules(text: str) -> tuple[Rule, ...]:
    return parse_source(Source("<query>", text)).rules


def _expert_rules(query: Query, program: Program) -> tuple[Rule, ...]:
    if query.asp is None:
        return ()
    return query_rules(query.asp, program.rules, (*analysis_rules(*FILES), *_rules(_HISTORY)))


def _goal(query: Query, expert: tuple[Rule, ...]) -> Goal:
    own = (
        *_rules(f"{query.on_the_way}\n{query.on_the_end}"),
        *expert,
        *_rules("unmet :- not wanted." if expert else ""),
    )
    needs = set().union(*(rule.needs for rule in own))
    remembers = ("happened", 3) in needs

    def rules(sides: Sequence[Side], last: int) -> str:
        (side,) = sides
        reports = [side.at(name, m) for m in range(last + 1) for name in ("change", "noticed") if remembers]
        return "\n".join(
            (
                ever("ever_cited", side, last, "cited"),
                *(f"happened(Thing, Value, Cause) :- {report}(Thing, Value, Cause)." for report in reports),
                side.written(own, last),
                f"ends_in(Thing, Value) :- {side.at('outcome', last)}(Thing, Value).",
                f"wanted({_AIM}) :- not unmet.",
            )
        )

    watches = (("cited", 1),) if remembers or ("ever_cited", 1) in needs else ()
    return Goal(rules, watches, (_OUTCOME, *needs), (("bound", 2), ("ends_in", 2)), own)


def _confirm(model: Model, query: Query, edition: Edition) -> tuple[Scenario, Result] | None:
    """The engine must reach the outcome that the search saw, as one of its possibilities."""
    given = {thing: query.names[number] for number, thing in model["bound"] if not query.names[number].startswith("$")}
    if not (replay := replayed(model, edition, names=given)):
        return None
    scenario, (result,) = replay
    names = names_in(model, given)
    for (table, subject), value in model["ends_in"]:
        entry = result.outcome[table].get(names.get(subject, subject))
        if table != "answer" and names.get(value, value) not in (entry if isinstance(entry, list) else [entry]):
            return None
    return under(replace(scenario, title=query.title), edition), replace(result, title=query.title)


def _never_the_end(query: Query, program: Program, scope: Scope, deadline: Deadline) -> bool:
    """Whether the invariants alone rule the wanted outcome out, however a play might come to it."""
    if not query.on_the_end:
        return False
    side = any_state("a", with_loose_knots(rules_in_force(program)))
    parts = side.moment(0, (BROKEN, _OUTCOME, ("done", 0))), side.written(_rules(query.on_the_end))
    session = from_any_state(side, (), scope, deadline, parts)

    def ruled_out_by(invariants: Iterable[str]) -> bool:
        kept = {f"{side.at('broken', 0)}({name})": False for name in invariants}
        return session.solve({**kept, side.at("done", 0): True, "unmet": False}, deadline) is None

    # Showing the invariants takes a while, so first see whether they would be of any use.
    return ruled_out_by(all_invariants()) and ruled_out_by(invariants_of(program, scope, deadline))
