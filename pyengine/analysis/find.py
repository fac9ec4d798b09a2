"""`find`: the smallest scenario in which something happens."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from pyengine.analysis.casting import with_real_cards
from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.decode import names_in
from pyengine.analysis.impossibility import is_impossible
from pyengine.analysis.ladder import Ladder
from pyengine.analysis.left_out import topics_in_doubt
from pyengine.analysis.plays import FILES, PATIENCE, Goal, ever
from pyengine.analysis.query import BOARD, END, EVENTS, Query, read_query
from pyengine.analysis.replay import replayed, under
from pyengine.analysis.reports import Reason, Search
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.analysis.world import analysis_rules, generated, own_rules, rules_in_force
from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.files.checker import Checker
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.lookup.examples import file_or_example
from pyengine.model.keywords import INHERENT
from pyengine.model.outcome import Value
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.own_rules import query_rules
from pyengine.solver.program import facts_text, program_of
from pyengine.solver.session import Deadline, Model, OutOfTime
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.terms import Term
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
    wording = find_edition(edition or asked.edition or "current", (*asked.readings, *readings), beside=beside)
    _check_causes(asked, wording)
    own = {provision.as_written: provision.name for provision in wording.own}
    asked = replace(asked, because={own.get(name, name): node for name, node in asked.because.items()})
    program, deadline = program_of(wording), Deadline(time_limit)
    scope = scope or Scope()
    scope = replace(scope, variant=asked.variant or scope.variant).seeing(wording).at_least(asked.least)
    search_rules = (*analysis_rules("keys", "boards", "values", *FILES), *generated(_HISTORY))
    expert = query_rules(asked.asp, program.rules, search_rules) if asked.asp else ()
    facts = facts_text(
        (
            *(("slot_of", sort, term) for term in asked.types for sort in ("type", "keyword")),
            *(("slot_of", "number", number) for number in asked.numbers),
            *(("slot_of", "total", total) for total in range(min([0, *asked.numbers]), max([0, *asked.numbers]) + 1)),
            *(
                ("reads_as", passage, name)
                for name in wording.provisions
                for passage in wording.provision(name).answers
            ),
        )
    )
    answer, reason = Search(asked.title, wording.name, "undecided", scope, sources=(wording,)), Reason()
    with suppress(OutOfTime):
        impossible = partial(is_impossible, asked, expert, facts, program)
        if impossible(scope, deadline.share(0.5)):
            doubts = topics_in_doubt(scope, lambda wider: impossible(wider, deadline, on_trust=True), asked.least)
            if not doubts:
                return replace(answer, verdict="none_in_scope")
            scope, reason = scope.covering(*doubts), Reason("topics", topics=doubts)
            answer = replace(answer, scope=scope)
    ladder = Ladder([rules_in_force(program)], _goal(asked, expert, facts), scope, asked.least)
    confirm = partial(_confirm, query=asked, edition=wording)
    for rung, patience in ((0, PATIENCE), (1, PATIENCE), (2, PATIENCE), (2, None)):
        try:
            if witness := ladder.search(_AIM, confirm, deadline, rung, patience):
                scenario, result = witness.found
                found = replace(answer, verdict="found", scenario=scenario, result=result, minimal=witness.minimal)
                return replace(found, real_cards=with_real_cards(scenario, [wording], [result], asked.because))
            if rung == 2:
                require_covered((*program.rules, *expert), own_rules((*rules_in_force(program), *expert)))
                if not ladder.all_finish({f"unmet_{BOARD}": False, f"unmet_{EVENTS}": False}, deadline):
                    break
                return replace(answer, verdict="none_in_scope", steps=ladder.levels[rung].steps)
        except Uncovered as error:
            return replace(answer, reason=error.reason)
        except OutOfTime:
            continue
    return replace(answer, reason=reason)


def _check_causes(query: Query, edition: Edition) -> None:
    checker, known = Checker(query.file), {*catalogue(), *(provision.as_written for provision in edition.own)}
    with checker.inside("because"):
        for cause in query.because.values():
            checker.keyword(cause, known, "a provision")
    checker.finish()


def _goal(query: Query, expert: tuple[Rule, ...], facts: str) -> Goal:
    text = [*query.rules.values(), *(f"unmet_{END} :- not ever_took_part({name})." for name in query.because)]
    own = (*generated("\n".join((*text, f"unmet_{END} :- not wanted." if expert else ""))), *expert)
    needs = set().union(*(rule.needs for rule in own))
    remembers = ("happened", 3) in needs

    def rules(sides: Sequence[Side], last: int) -> str:
        (side,) = sides
        reports = [side.at(name, m) for m in range(last + 1) for name in ("change", "noticed") if remembers]
        return "\n".join(
            (
                *(ever(f"ever_{name}", side, last, name) for name, _ in watches),
                *(f"happened(Thing, Value, Cause) :- {report}(Thing, Value, Cause)." for report in reports),
                side.written(own, last),
                f"ends_in(Thing, Value) :- {side.at('outcome', last)}(Thing, Value).",
                f"wanted({_AIM}) :- {', '.join(f'not unmet_{part}' for part in query.rules)}.",
            )
        )

    watches = tuple((name, 1) for name in ("cited", "took_part") if remembers or (f"ever_{name}", 1) in needs)
    return Goal(rules, watches, (_OUTCOME, *needs), (("bound", 2), ("ends_in", 2)), expert, facts)


def _confirm(model: Model, query: Query, edition: Edition) -> tuple[Scenario, Result] | None:
    """The engine must reach the outcome that the search saw, as one of its possibilities."""
    given: dict[Term, Value] = {thing: name for n, thing in model["bound"] if (name := query.names[n]) is not None}
    given |= query.types.items()
    if not (replay := replayed(model, edition, names=given)):
        return None
    scenario, (result,) = replay
    names: dict[Term, Value] = dict(
        (*INHERENT.items(), ("true", True), ("false", False), *names_in(model, given).items())
    )
    for (table, subject), value in model["ends_in"]:
        if table == "in_range":  # its value is written as one text
            continue
        entry = result.outcome[table].get(str(names.get(subject, subject)))
        wanted = value[1] if isinstance(value, tuple) and value[0] == "count" else names.get(value, value)
        if wanted not in (entry if isinstance(entry, list) else [entry]):
            return None
    return under(replace(scenario, title=query.title), edition), replace(result, title=query.title)
