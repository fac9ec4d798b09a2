"""The job of checking: a scenario's results against its expectations, or against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pyengine.batch.job import Case
from pyengine.batch.rows import Disagreement, Row, Stance
from pyengine.batch.sources import Found
from pyengine.editions.edition import Edition
from pyengine.errors import Fault, InputError
from pyengine.expectations import Trial, mismatches, trials
from pyengine.model.events import Checkpoint
from pyengine.model.outcome import Entry
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for
from pyengine.scenario.load import read_document
from pyengine.solver.table import Played


@dataclass(frozen=True)
class Checking:
    editions: tuple[Edition, ...]
    readings: tuple[str, ...]
    consistent: bool

    def open(self, item: Found) -> Case[list[Row]]:
        document = item.document
        row = Row("error", document.file, None if document.fault else document.line)
        try:
            scenario = read_document(document)
            row = replace(row, line=scenario.line, title=scenario.title)
            return self._agreement(scenario, row) if self.consistent else self._expectations(scenario, row)
        except InputError as error:
            row = replace(row, status="skipped") if item.is_another_kind else replace(row, faults=error.faults)
            return Case((), lambda _: [row])

    def lost(self, item: Found, reason: str) -> list[Row]:
        file, line = item.document.file, item.document.line
        return [Row("error", file, line, faults=(Fault(reason, file, line),))]

    def _expectations(self, scenario: Scenario, row: Row) -> Case[list[Row]]:
        tried = trials(scenario, self.editions, self.readings)
        checkpoints = [event.expect for event in scenario.all_events() if isinstance(event, Checkpoint)]
        tried = [trial for trial in tried if trial.expectation is not None or checkpoints]
        blocks = [scenario.expect, *scenario.expect_under.values(), *checkpoints]
        if not tried or not any(block.gaps or any(block.tables.values()) for block in blocks if block):
            where = " under the editions chosen" if scenario.expect_under else ""
            message = f"the scenario expects nothing{where}; add `expect`, or compare editions with --consistent"
            raise InputError(Fault(message, row.file, row.line))
        return Case(
            [(scenario, trial.edition) for trial in tried],
            lambda played: [_verdict(row, *pair) for pair in zip(tried, played, strict=True)],
        )

    def _agreement(self, scenario: Scenario, row: Row) -> Case[list[Row]]:
        editions = [edition_for(scenario, edition, self.readings) for edition in self.editions]
        return Case([(scenario, edition) for edition in editions], lambda played: [_compared(row, editions, played)])


def _verdict(row: Row, trial: Trial, played: Played) -> Row:
    if not isinstance(played, Result):
        return _refused(row, trial.edition, played)
    wrong = tuple(mismatches(played, trial.expectation))
    cautions = tuple(caution for caution in played.cautions if caution.kind != "unplayed")
    row = replace(row, edition=trial.edition.name, unmodelled=played.unmodelled, cautions=cautions)
    return replace(row, status="failed" if wrong else "passed", mismatches=wrong)


def _refused(row: Row, edition: Edition, error: Exception) -> Row:
    faults = error.faults if isinstance(error, InputError) else (Fault(str(error), row.file, row.line),)
    return replace(row, edition=edition.name, faults=faults)


def _compared(row: Row, editions: Sequence[Edition], played: list[Played]) -> Row:
    results = []
    for edition, result in zip(editions, played, strict=True):
        if not isinstance(result, Result):
            return _refused(row, edition, result)
        results.append(result)
    found = tuple(_disagreements(results))
    return replace(row, status="failed" if found else "passed", disagreements=found, unmodelled=results[0].unmodelled)


def _disagreements(results: list[Result]) -> Iterator[Disagreement]:
    for table in results[0].outcome:
        for name in dict.fromkeys(name for result in results for name in result.outcome[table]):
            yield from _split(table, name, results, [result.outcome[table].get(name, "none") for result in results])
    yield from _split("gaps", "", results, [list(result.gaps) for result in results])


def _split(table: str, name: str, results: list[Result], values: list[Entry]) -> Iterator[Disagreement]:
    distinct = [value for place, value in enumerate(values) if value not in values[:place]]
    if len(distinct) > 1:
        said = list(zip(results, values, strict=True))
        stances = (Stance(value, tuple(r.edition for r, theirs in said if theirs == value)) for value in distinct)
        yield Disagreement(table, name, tuple(stances))
