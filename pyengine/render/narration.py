"""Each event with its consequences in order: choices as branches, and long runs of like changes cut short."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from pyengine.language.messages import Language
from pyengine.language.story import branch_text, change_text, citation_text, event_text, value_name
from pyengine.model.events import Checkpoint
from pyengine.model.outcome import Value
from pyengine.model.result import Change, Result
from pyengine.model.things import Event
from pyengine.render.terminal import indented

LONG_RUN, KEPT = 10, 3  # of more like lines than the first, so many are shown

_Path: TypeAlias = tuple[tuple[str, str, Value], ...]


class Narrator:
    """It tells one play, and must be asked for its events in order.

    Branches that meet again go on as one, under the choices that they share. Of more than two, those need not be all
    that share them, so what follows is hedged for as long as the outcome shows that the branches differ.
    """

    def __init__(self, result: Result, language: Language, whole: bool = False) -> None:
        self.result, self.language, self.whole = result, language, whole
        self._by_event: dict[int, list[Change]] = defaultdict(list)
        for change in result.changes:
            self._by_event[change.event].append(change)
        self._options: dict[_Path, set[_Path]] = defaultdict(set)  # the forks told so far
        self._names = {*result.outcome["player"], *result.outcome["zone"]}
        self._place = 0
        self._forked_at: int | None = None
        wins = (change.event for change in result.changes if change.table == "winner" and not change.branch)
        self._over_at = min(wins, default=None) if not isinstance(result.outcome["game"]["winner"], list) else None

    def story(self, events: Sequence[Event]) -> Iterator[str]:
        if opening := self._told(self._by_event[0], ()):
            yield from (self.language.say("reports.run.opening"), *indented(opening, 3))
        for place, event in enumerate(events, 1):
            yield from self.event(place, event, f"{place}. ")

    def event(self, place: int, event: Event, number: str = "") -> Iterator[str]:
        """A change that only repeats the event gives the heading its rule."""
        self._place = place
        heading, changes = event_text(event, self.language, self._names), self._by_event[place]
        echo = next((c for c in changes if not c.branch and change_text(c, self.language) == heading), None)
        lines = self._told([change for change in changes if change is not echo], ())
        if not lines and not isinstance(event, Checkpoint):
            over = self._over_at is not None and self._over_at < place
            lines = [self.language.say(f"reports.run.{'over' if over else 'nothing_else' if echo else 'nothing'}")]
        yield number + (self._cited(heading, [echo]) if echo else heading)
        yield from indented(lines, len(number))

    def _told(self, changes: Sequence[Change], path: _Path) -> list[str]:
        lines: list[str] = []
        for forked, run in groupby(changes, lambda change: len(change.branch) - change.apart > len(path)):
            if forked:
                lines += self._branches(run, path)
            elif self._cases(path) <= 2:
                self._forget(path)
                lines += self._plain(run)
            elif self._forked_at == self._place or self._branches_differ():
                lines += (self.language.say("reports.run.rejoined"), *indented(self._plain(run, counted=False)))
            else:
                lines += self._plain(run, counted=False)
        return lines

    def _cases(self, path: _Path) -> int:
        return sum(map(self._cases, self._options.get(path, ()))) or 1

    def _forget(self, path: _Path) -> None:
        for option in self._options.pop(path, ()):
            self._forget(option)

    def _branches_differ(self) -> bool:
        outcomes = self.result.timeline[max(self._place - 1, 0) : self._place + 1] or (self.result.outcome,)
        return any(isinstance(entry, list) for one in outcomes for table in one.values() for entry in table.values())

    def _branches(self, changes: Iterable[Change], path: _Path) -> list[str]:
        """What follows in every branch alike is told once."""
        parted: dict[_Path, list[Change]] = defaultdict(list)
        for change in changes:
            parted[change.branch[: len(path) + 1]].append(change)
        told = {option: self._told(run, option) for option, run in parted.items()}
        first, *others = told.values()
        if told.keys() == self._options[path] and others and all(lines == first for lines in others):
            return first
        if not self._options[path].issuperset(told):
            self._options[path].update(told)
            self._forked_at = self._place
        return [
            line
            for option, lines in told.items()
            for line in (branch_text(option[-1:], self.language), *indented(lines))
        ]

    def _plain(self, changes: Iterable[Change], counted: bool = True) -> Iterator[str]:
        def line(causes: Sequence[Change]) -> str:
            return self._line(causes, counted)

        for table, same_table in groupby(changes, lambda change: None if change.apart else change.table):
            if table is None:
                yield from self._each_may(same_table)
                continue
            told = [list(causes) for _, causes in groupby(same_table, _what_changes)]
            if self.whole or len(told) <= LONG_RUN:
                yield from map(line, told)
                continue
            alike: dict[object, list[list[Change]]] = defaultdict(list)
            for causes in told:
                alike[causes[0].value, *(change.provision for change in causes)].append(causes)
            for group in alike.values():
                yield from map(line, group if len(group) <= LONG_RUN else group[:KEPT])
                if len(group) > LONG_RUN:
                    yield self._cited(self.language.say("reports.run.likewise", count=len(group) - KEPT), group[0])

    def _each_may(self, changes: Iterable[Change]) -> Iterator[str]:
        """Choices that have no bearing on each other share a line, if they are between the same zones."""
        by_subject: dict[str, list[Change]] = defaultdict(list)
        for change in changes:
            by_subject[change.subject].append(change)
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for subject, causes in by_subject.items():
            alike[tuple(dict.fromkeys(value_name("zone", one.value, self.language) for one in causes))].append(subject)
        for zones, subjects in alike.items():
            names = self.language.join(subjects)
            text = self.language.count(
                "reports.run.each_may", len(subjects), names=names, one=zones[0], other=zones[-1]
            )
            yield self._cited(text, [change for subject in subjects for change in by_subject[subject]])

    def _line(self, causes: Sequence[Change], counted: bool) -> str:
        """One change, with every provision that brings it about. The same provision twice means that it recurs."""
        line = self._cited(change_text(causes[0], self.language), causes)
        times = max(Counter(change.provision for change in causes).values())
        return f"{line} (x{times})" if counted and times > 1 else line

    def _cited(self, text: str, causes: Sequence[Change]) -> str:
        rules = "; ".join(filter(None, dict.fromkeys(citation_text(change, self.language) for change in causes)))
        return f"{text}  [{rules}]" if rules else text


def _what_changes(change: Change) -> tuple[object, ...]:
    """Changes that agree in this share a line. Each way in which a player loses has its own."""
    return change.subject, change.other, change.value, change.table == "result" and change.provision
