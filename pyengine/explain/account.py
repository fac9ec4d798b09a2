"""The account of one name in one possibility: which links it starts from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pyengine.editions.gaps import borrowed
from pyengine.explain.causes import ABSENT, Causes, Claim
from pyengine.explain.closest import EXCEPTION, ORDINARY, REMOTE
from pyengine.explain.misses import Miss, Misses
from pyengine.explain.subject import Cell, Wish, cells_of
from pyengine.explain.support import changes_to, last_held
from pyengine.explain.trace import Moment
from pyengine.explain.tree import ChainLink, causes_of
from pyengine.explain.unplayed import game_over, unplayed
from pyengine.language.story import table_name, value_name
from pyengine.model.keywords import NONE
from pyengine.solver.justify_rules import ANY
from pyengine.solver.terms import Term, as_atom

_WORKED_OUT = ("controller", "priority")  # afresh in each step, so the last change may not be the present reason
_MISSES_TOLD = 3


class Account:
    def __init__(self, misses: Misses, end: Moment) -> None:
        self.misses, self.end = misses, end
        self.causes: Causes = misses.causes
        self.words, self.trace = misses.words, misses.trace

    def value(self, cell: Cell) -> Term:
        return next((value for thing, value in self.end.step.answer["outcome"] if thing == cell.thing), NONE)

    def has(self, wish: Wish) -> bool:
        return str(self.trace.encoded.value_of(self.value(wish.cell))) == str(wish.value)

    def is_touched(self, cell: Cell) -> bool:
        """Whether the entry ever changed, or an effect was meant to change it."""
        aimed_at = cell.table == "controller" and self.end.model.find(("controls_what", ANY, as_atom(cell.thing)[1]))
        return bool(aimed_at) or not self._is_constant(cell)

    def notable(self, cells: Sequence[Cell]) -> list[Cell]:
        """The main entry, and those others that say something."""
        main, *others = cells
        is_there = self.value(main) in ("battlefield", "stack", "in_game")
        others = [cell for cell in others if cell.table != "owner"]
        told = (c for c in others if self.value(c) not in (NONE, "in") or (is_there and self._has_news(c)))
        return [main, *told]

    def result(self, cell: Cell, searching: bool = True) -> list[ChainLink]:
        """How the entry came to be. If it never changed, and with `searching`, what came closest to changing it."""
        value = self.value(cell)
        changes = list(changes_to(self.end, _changed(cell)))
        if changes and changes[0][1][2] == value and (value == NONE or cell.words not in _WORKED_OUT):
            last = changes[0][0]
            return [self.causes.change(last, atom) for moment, atom in changes if moment is last and atom[2] == value]
        link = self._headline(cell, value)
        if self.is_touched(cell):
            return [link]
        text = self.words.language.sentences([link.text, self.words.say("unchanged")])
        return [replace(link, text=text, causes=partial(self._inertia, cell, link) if searching else tuple)]

    def other_changes(self, cell: Cell) -> Iterator[ChainLink]:
        """The latest of each kind of change to the name that no entry shows, such as staying where it is."""
        if cell.table == "game":
            return
        tables = {*self.trace.result.outcome, "firing", "passes"}
        for moment, atom in changes_to(self.end, (ANY, as_atom(cell.thing)[1])):
            if (table := atom[1][0]) not in tables:
                tables.add(table)
                yield self.causes.change(moment, atom)

    def never_played(self, cell: Cell, zone: Term | None = None) -> Iterator[ChainLink]:
        for text, holder in list(unplayed(self.causes, self.end, cell, zone))[:_MISSES_TOLD]:
            yield ChainLink(text, partial(self._fate_of, holder))

    def obstacles(self, wish: Wish) -> tuple[list[ChainLink], list[str]]:
        """What stood in the way of a value, and the provisions not in force that came close to giving it."""
        cell, moments, links = wish.cell, list(self.end.history()), []
        if cell.table == "trigger" and self.value(cell) == "idle":
            return self._near_misses(cell), []
        if lost := last_held(self.end, ("outcome", cell.thing, wish.term)):
            moments, place = moments[: moments.index(lost[0]) + 1], lost[0].noticing
            links.append(ChainLink(self.words.say("was_so", number=place) if place else self.words.say("was_at_first")))
        if routes := self.misses.of_route(moments, cell.thing, wish.term):
            return [*links, *(link for miss in routes for link in self._route(miss))], []
        found = self.misses.of_change(moments, _changed(cell), wish.term)
        lacking = [m.provision for m in found if not self._in_force(m) and m.attempt.distance < 2 * ORDINARY]
        found = list(filter(self._in_force, found))
        links += self.never_played(cell, wish.term if cell.table == "zone" else None)
        nearest = min(found[0].attempt.distance, 2 * ORDINARY) if found else 0
        reach = EXCEPTION if lost else ORDINARY if links else max(nearest, ORDINARY)
        links += (self.misses.link(miss) for miss in found[:_MISSES_TOLD] if miss.attempt.distance <= reach)
        return [link for link in links if link.source is None or link.causes()] or self._far_misses(found), lacking

    def _route(self, miss: Miss) -> Sequence[ChainLink]:
        link = self.misses.link(miss)
        return link.causes() if miss.provision == "scenario" else [link]

    def _far_misses(self, found: list[Miss]) -> list[ChainLink]:
        links = (
            self.misses.link(miss) for miss in found if miss.provision != "scenario" and miss.attempt.distance == REMOTE
        )
        return [ChainLink(self.words.say("nothing_near"), [link for link in links if link.causes()][:2].copy)]

    def _in_force(self, miss: Miss) -> bool:
        edition = self.trace.edition
        held = miss.provision in edition.provisions or miss.provision in borrowed(edition)
        return held or edition.provision(miss.provision).kind == "supporting"

    def _is_constant(self, cell: Cell) -> bool:
        if any(changes_to(self.end, _changed(cell))):
            return False
        moments = list(self.end.history())
        if cell.table != "game" and not any(changes_to(self.end, ("zone", as_atom(cell.thing)[1]))):
            moments = [moments[0], moments[-1]]  # it cannot have gone and come back unreported
        return len({tuple(moment.model.find(("outcome", cell.thing, ANY))) for moment in moments}) == 1

    def _has_news(self, cell: Cell) -> bool:
        return self.is_touched(cell) if cell.table == "controller" else any(changes_to(self.end, cell.thing))

    def _headline(self, cell: Cell, value: Term) -> ChainLink:
        atom = ("outcome", cell.thing, ANY if value == NONE else value)
        if self.causes.book.find("absent" if value == NONE else "holds", atom, self.end.model):
            claim = Claim(self.end, atom, decisive=True)
            return self.causes.links([replace(claim, sense=ABSENT) if value == NONE else claim])[0]
        language = self.words.language
        said = value_name(cell.words, self.trace.encoded.value_of(value), language)
        text = self.words.say("entry", name=cell.name, table=table_name(cell.words, language), value=said)
        return ChainLink(text, lambda: self.causes.links([Claim(self.end, atom)] if value != NONE else []))

    def _inertia(self, cell: Cell, headline: ChainLink) -> list[ChainLink]:
        return [*causes_of(headline), *(() if cell.words in _WORKED_OUT else self._near_misses(cell))]

    def _near_misses(self, cell: Cell) -> list[ChainLink]:
        moments = list(self.end.history())
        if cell.table == "trigger":
            found = self.misses.of_change(moments, ("triggered", as_atom(cell.thing)[1]), ANY)
            return [self.misses.link(miss, "idle") for miss in found[:1]]
        edition = self.trace.edition
        sentences = [*(provision.name for provision in edition.sentences()), *borrowed(edition)]
        found = self.misses.of_change(moments, cell.thing, ANY, sentences)
        links = [self.misses.link(miss, "spares") for miss in found if miss.attempt.distance <= ORDINARY]
        by_obstacle = {tuple(cause.text for cause in link.causes()): link for link in reversed(links)}
        return [link for link in links if link in by_obstacle.values()][:_MISSES_TOLD]

    def _fate_of(self, holder: int | None) -> list[ChainLink]:
        over = self.causes.links(game_over(self.end))
        if holder is None:
            return over
        encoded = self.trace.encoded
        return [*self.result(cells_of(encoded.names[holder], encoded, self.trace.result)[0]), *over]


def _changed(cell: Cell) -> Term:
    """The thing that changes to an entry are about. For a trigger that is any of its firings."""
    return ("firing", as_atom(cell.thing)[1], ANY) if cell.table == "trigger" else cell.thing
