"""The story of each event, line by line, with the causes behind each line."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pyengine.language.messages import Language
from pyengine.language.story import branch_text
from pyengine.model.explanation import Reason
from pyengine.model.result import Change, Result
from pyengine.model.things import Event
from pyengine.render.narration import Narrator


@dataclass(frozen=True)
class Line:
    text: str
    depth: int = 0  # of the choices that it stands under
    rules: str = ""
    assumed: bool = False
    says: tuple[str, ...] = ()  # the provisions that bring it about
    because: tuple[Reason, ...] = ()
    changes: tuple[Change, ...] = ()


class PageNarrator(Narrator):
    """The narrator's own lines, so that a page branches and hedges just as the terminal does."""

    def __init__(
        self,
        result: Result,
        language: Language,
        reasons: Mapping[Change, Reason],
        wording: Mapping[str, str],
    ) -> None:
        super().__init__(result, language, whole=True)
        self._reasons, self._wording = reasons, wording
        self._sources: dict[str, tuple[str, list[Change]]] = {}

    def tell(self, place: int, event: Event | None) -> tuple[Line | None, list[Line]]:
        """The event's heading, if the event is known, and its consequences. Ask for the places in order."""
        self._sources.clear()
        if event is None:
            self._place = place
            return None, list(map(self._parsed, self._told(self._by_event[place], ())))
        heading, *lines = map(self._parsed, self.event(place, event))
        return heading, lines

    def _cited(self, text: str, causes: Sequence[Change]) -> str:
        line = super()._cited(text, causes)
        self._sources.setdefault(line.lstrip(" "), (text.lstrip(" "), []))[1].extend(causes)
        return line

    def _parsed(self, indented: str) -> Line:
        line = indented.lstrip(" ")
        depth = (len(indented) - len(line)) // 2
        cited = line if line in self._sources else line.rpartition(" (x")[0]
        if cited not in self._sources:
            return Line(line, depth)
        text, causes = self._sources[cited]
        return Line(
            text + line[len(cited) :],
            depth,
            cited[len(text) :].strip().removeprefix("[").removesuffix("]"),
            any(change.assumed for change in causes),
            tuple(dict.fromkeys(self._wording[c.provision] for c in causes if c.provision in self._wording)),
            self._because(causes),
            tuple(causes),
        )

    def _because(self, causes: Iterable[Change]) -> tuple[Reason, ...]:
        """A line that comes about differently in different branches has each branch's causes under its choices."""
        by_branch: dict[str, dict[Reason, None]] = defaultdict(dict)
        for change in causes:
            if reason := self._reasons.get(change):
                heading = branch_text(change.branch, self.language) if change.branch else ""
                by_branch[heading].update(dict.fromkeys(reason.because))
        accounts = {heading: tuple(found) for heading, found in by_branch.items()}
        if len(set(accounts.values())) <= 1:
            return next(iter(accounts.values()), ())
        return (*accounts.pop("", ()), *(Reason(heading, because=found) for heading, found in accounts.items()))
