"""The jobs. Each yields its progress, as scenarios or revisions `done` of a `total`, or as its `limit` in seconds."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import fields
from itertools import islice
from typing import Any, TypeAlias

from pyengine.analysis.audit import audit as audit_of
from pyengine.analysis.compare import compare as comparison_of
from pyengine.analysis.find import find as search_for
from pyengine.analysis.history import revisions as each_revision
from pyengine.analysis.reports import Comparison
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.batch.judging import Checking
from pyengine.batch.rows import Report, Row
from pyengine.batch.sources import found_in
from pyengine.editions.bundled import bundled, official
from pyengine.language.story import clause_name
from pyengine.render.analysis import Witnessed, written
from pyengine.render.findings import finding_text
from pyengine.scenario.dump import laid_out
from pyengine.solver.play import play_each
from pyengine.workbench.tasks.asked import Asked, keys_in
from pyengine.workbench.tasks.reports import fragment
from pyengine.workbench.tasks.uploads import unpacked

Job: TypeAlias = Generator[dict[str, float], None, dict[str, Any]]

_SHARE = 20  # scenarios played between two reports of progress
_MOST_BOARDS = 200


def _bounds(asked: Asked) -> dict[str, Any]:
    sizes: dict[str, Any] = {f.name: asked.number(f.name) for f in fields(Scope) if isinstance(f.default, int)}
    given = {name: size for name, size in sizes.items() if size is not None}
    scope = Scope(**given, variant=asked.text("variant", Scope.variant), topics=tuple(asked.words("topics")))
    return {"scope": scope, "time_limit": asked.number("time_limit") or TIME_LIMIT}


def _boards(title: str, found: Witnessed, under: str) -> Iterator[dict[str, Any]]:
    """Its witness, and the same with real cards. `under` is the page's name for the wording to open them under."""
    if found.scenario:
        yield {"title": title, "text": (text := "\n".join((*written(found), ""))), "under": under}
        if found.real_cards and "objects" in found.real_cards and (cast := laid_out(found.real_cards)) != text:
            yield {"title": f"{title} ({', '.join(found.real_cards['objects'])})", "text": cast, "under": under}


def _witnesses(comparison: Comparison, under: str, asked: Asked, lead: str = "") -> Iterable[dict[str, Any]]:
    for difference in comparison.differences:
        yield from _boards(lead + clause_name(difference.clause, asked.language), difference, under)


def compare(asked: Asked) -> Job:
    bounds, editions = _bounds(asked), asked.two_wordings()
    yield {"limit": bounds["time_limit"]}
    comparison = comparison_of(*editions, **bounds)
    return {**fragment(comparison, asked.language), "boards": [*_witnesses(comparison, asked.text("under", ""), asked)]}


def revisions(asked: Asked) -> Job:
    found: list[Comparison] = []
    yield {"done": 0, "total": len(official()) - 1}
    for comparison in each_revision(**_bounds(asked)):
        found.append(comparison)
        yield {"done": len(found), "total": len(official()) - 1}
    boards = [board for one in found for board in _witnesses(one, one.editions[1], asked, f"{one.editions[1]}: ")]
    return {**fragment(found, asked.language), "boards": boards}


def find(asked: Asked) -> Job:
    bounds, query = _bounds(asked), keys_in(asked.text("query"), "a query")
    yield {"limit": bounds["time_limit"]}
    search = search_for(query, asked.wording(asked.given.get("one")), **bounds)
    boards = list(_boards(search.title, search, asked.text("under", "")))
    return {**fragment(search, asked.language), "boards": boards}


def audit(asked: Asked) -> Job:
    bounds, under = _bounds(asked), asked.text("under", "")
    yield {"limit": bounds["time_limit"]}
    found = audit_of(asked.wording(asked.given.get("one")), **bounds)
    boards = [board for one in found.findings for board in _boards(finding_text(one, asked.language), one, under)]
    return {**fragment(found, asked.language), "boards": boards}


def check(asked: Asked) -> Job:
    """With `consistent`, the bundled wordings are held against each other, and not against expectations."""
    consistent = asked.has("consistent")
    checking = Checking(tuple(bundled().values()) if consistent else (), (), consistent)
    files: list[Mapping[str, Any]] = asked.items("files")
    with unpacked(files) as paths:
        items = list(found_in(paths))
    rows: list[Row] = []
    boards, share = [], 1 if consistent else _SHARE
    for done in range(0, len(items), share):
        yield {"done": done, "total": len(items)}
        cases = [(item, checking.open(item)) for item in items[done : done + share]]
        played = play_each(play for _, case in cases for play in case.plays)
        for item, case in cases:
            rows += (its := case.conclude(list(islice(played, len(case.plays)))))
            if wrong := next((row for row in its if row.status != "passed"), None):
                boards.append({"title": wrong.title or wrong.place, "text": item.document.text, "under": wrong.edition})
    counts = Counter(row.status for row in rows)
    report = Report(counts["passed"], counts["failed"], counts["error"], tuple(rows), (), consistent)
    return {**fragment(report, asked.language), "boards": boards[:_MOST_BOARDS]}
