"""Each event with its consequences in order: choices as branches, and long runs of like changes cut short."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from pyengine.report.language import Language
from pyengine.report.story import branch_text, change_text, citation_text, event_text
from pyengine.report.terminal import indented
from pyengine.result import Change
from pyengine.scenario.board import Checkpoint, Event, Value

LONG_RUN, KEPT = 10, 3  # of more like lines than the first, so many are shown

_Path: TypeAlias = tuple[tuple[str, str, Value], ...]


class Narrator:
    """It tells one play, and must be asked for its events in order."""

    def __init__(self, changes: Iterable[Change], language: Language, whole: bool = False) -> None:
        self.language, self.whole = language, whole
        self._by_event: dict[int, list[Change]] = defaultdict(list)
        self._options: dict[_Path, set[_Path]] = defaultdict(set)  # the forks told so far
        for change in changes:
            self._by_event[change.event].append(change)

    def story(self, events: Sequence[Event]) -> Iterator[str]:
        if opening := self.consequences(0):
            yield from (self.language.say("reports.run.opening"), *indented(opening, 3))
        for place, event in enumerate(events, 1):
            if not isinstance(event, Checkpoint) or self._by_event[place]:
                yield from self.event(place, event, f"{place}. ")

    def event(self, place: int, event: Event, number: str = "") -> Iterator[str]:
        """A first change that only repeats the event gives the heading its rule."""
        heading, changes = event_text(event, self.language), self._by_event[place]
        echo = next((c for c in changes if not c.branch and change_text(c, self.language) == heading), None)
        lines = self._told([change for change in changes if change is not echo], ())
        yield number + (self._cited(heading, [echo]) if echo else heading)
        nothing = self.language.say("reports.run.nothing_else" if echo else "reports.run.nothing")
        yield from indented(lines or [nothing], len(number) or 2)

    def consequences(self, place: int) -> list[str]:
        return self._told(self._by_event[place], ())

    def _told(self, changes: Sequence[Change], path: _Path) -> list[str]:
        lines: list[str] = []
        for forked, run in groupby(changes, lambda change: len(change.branch) > len(path)):
            if forked:
                lines += self._branches(run, path)
            elif self._cases(path) > 2:  # branches that meet again go on as one, and these need not be all of them
                lines += (self.language.say("reports.run.rejoined"), *indented(self._plain(run)))
            else:
                lines += self._plain(run)
        return lines

    def _cases(self, path: _Path) -> int:
        return sum(map(self._cases, self._options.get(path, ()))) or 1

    def _branches(self, changes: Iterable[Change], path: _Path) -> list[str]:
        """What follows in every branch alike is told once."""
        parted: dict[_Path, list[Change]] = defaultdict(list)
        for change in changes:
            parted[change.branch[: len(path) + 1]].append(change)
        told = {option: self._told(run, option) for option, run in parted.items()}
        first, *others = told.values()
        if told.keys() == self._options[path] and others and all(lines == first for lines in others):
            return first
        self._options[path].update(told)
        return [
            line
            for option, lines in told.items()
            for line in (branch_text(option[-1:], self.language), *indented(lines))
        ]

    def _plain(self, changes: Iterable[Change]) -> Iterator[str]:
        for _, same_table in groupby(changes, lambda change: change.table):
            told = [list(causes) for _, causes in groupby(same_table, lambda change: (change.subject, change.value))]
            if self.whole or len(told) <= LONG_RUN:
                yield from map(self._line, told)
                continue
            alike: dict[object, list[list[Change]]] = defaultdict(list)
            for causes in told:
                alike[causes[0].value, *(change.provision for change in causes)].append(causes)
            for group in alike.values():
                yield from map(self._line, group if len(group) <= LONG_RUN else group[:KEPT])
                if len(group) > LONG_RUN:
                    yield self._cited(self.language.say("reports.run.likewise", count=len(group) - KEPT), group[0])

    def _line(self, causes: Sequence[Change]) -> str:
        """One change, with every provision that brings it about. The same provision twice means that it recurs."""
        line = self._cited(change_text(causes[0], self.language), causes)
        times = max(Counter(change.provision for change in causes).values())
        return f"{line} (x{times})" if times > 1 else line

    def _cited(self, text: str, causes: Sequence[Change]) -> str:
        rules = "; ".join(filter(None, dict.fromkeys(citation_text(change, self.language) for change in causes)))
        return f"{text}  [{rules}]" if rules else text
