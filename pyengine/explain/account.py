"""The account of one name in one possibility: which links it starts from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pyengine.editions.gaps import borrowed
from pyengine.explain.causes import ABSENT, Causes, Claim
from pyengine.explain.closest import EXCEPTION, ORDINARY, REMOTE
from pyengine.explain.misses import Miss, Misses
from pyengine.explain.subject import COUNTS, Cell, Wish, cells_of
from pyengine.explain.support import changes_to, last_held
from pyengine.explain.trace import Moment
from pyengine.explain.tree import ChainLink, causes_of
from pyengine.explain.unplayed import game_over, unplayed
from pyengine.language.story import table_name, value_name
from pyengine.model.keywords import NONE
from pyengine.solver.justify_rules import ANY
from pyengine.solver.terms import Term, as_atom

_WORKED_OUT = ("controller", "priority")  # afresh in each step, so the last change may not be the present reason
_ENDINGS = ("player", "result", "winner")
_MISSES_TOLD = 3


class Account:
    def __init__(self, misses: Misses, end: Moment) -> None:
        self.misses, self.end = misses, end
        self.causes: Causes = misses.causes
        self.words, self.trace = misses.words, misses.trace

    def value(self, cell: Cell) -> Term:
        values = [value for thing, value in self.end.step.answer["outcome"] if thing == cell.thing]
        if cell.table == "in_range" and values:
            return ("players", *sorted(values))
        return values[0] if values else cell.unlisted

    def has(self, wish: Wish) -> bool:
        if wish.cell.table == "in_range":
            return (wish.cell.thing, wish.term) in self.end.step.answer["outcome"]
        return wish.is_met_by(self.trace.encoded.value_of(self.value(wish.cell)))

    def is_touched(self, cell: Cell) -> bool:
        """Whether the entry ever changed, or an effect was meant to change it."""
        aimed_at = cell.table == "controller" and self.end.model.find(("controls_what", ANY, as_atom(cell.thing)[1]))
        return bool(aimed_at) or not self._is_constant(cell)

    def notable(self, cells: Sequence[Cell]) -> list[Cell]:
        """The main entry, and those others that say something."""
        main, *others = cells
        is_there = self.value(main) in ("battlefield", "stack", "in_game")
        others = [cell for cell in others if cell.table != "owner"]
        told = (c for c in others if c.table == main.table or not self._is_usual(c) or (is_there and self._has_news(c)))
        return [main, *told]

    def result(self, cell: Cell, searching: bool = True) -> list[ChainLink]:
        """How the entry came to be. If it never changed, and with `searching`, what came closest to changing it."""
        value = self.value(cell)
        if cell.table == "in_range":
            return [self._range(cell)]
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
        if cell.table in ("game", "result"):
            return
        tables = {*self.trace.result.outcome, "firing", "passes"}
        for moment, atom in changes_to(self.end, (ANY, as_atom(cell.thing)[1])):
            if (table := atom[1][0]) not in tables:
                tables.add(table)
                yield self.causes.change(moment, atom)

    def never_played(self, cell: Cell, value: Term | None = None) -> Iterator[ChainLink]:
        for text, holder in list(unplayed(self.causes, self.end, cell, value))[:_MISSES_TOLD]:
            yield ChainLink(text, partial(self._fate_of, holder))

    def obstacles(self, wish: Wish) -> tuple[list[ChainLink], list[str]]:
        """What stood in the way of a value, and the provisions not in force that came close to giving it."""
        cell, moments, links = wish.cell, list(self.end.history()), []
        if cell.table == "trigger" and self.value(cell) == "idle":
            return self._near_misses(cell), []
        if lost := last_held(self.end, ("outcome", cell.thing, wish.term)):
            moments, place = moments[: moments.index(lost[0]) + 1], lost[0].noticing
            links.append(ChainLink(self.words.say("was_so", number=place) if place else self.words.say("was_at_first")))
        links += self.misses.setbacks(moments, cell.thing, wish.term)[-_MISSES_TOLD:]
        if cell.table in COUNTS:
            return [*links, *self.never_played(cell), *([] if lost else [self._course(cell)])], []
        if cell.table == "result" and self.value(cell) != "playing":
            moments = moments[:1]  # how it might have gone earlier says nothing of how it went
        if routes := self.misses.of_route(moments, cell.thing, wish.term):
            links += (link for miss in routes if self._is_worth_telling(miss, cell) for link in self._route(miss))
            by_event = cell.words in _ENDINGS or cell.table == "controller"
            return [*links, *(self.never_played(cell, wish.term) if by_event else ())], []
        found = self.misses.of_change(moments, _changed(cell), wish.term)
        lacking = [m.provision for m in found if not self._in_force(m) and m.attempt.distance < 2 * ORDINARY]
        found = list(filter(self._in_force, found))
        links += self.never_played(cell, wish.term)
        nearest = min(found[0].attempt.distance, 2 * ORDINARY) if found else 0
        reach = EXCEPTION if lost else ORDINARY if links else max(nearest, ORDINARY)
        links += (self.misses.link(miss) for miss in found[:_MISSES_TOLD] if miss.attempt.distance <= reach)
        return [link for link in links if link.source is None or link.causes()] or self._far_misses(found), lacking

    def _is_worth_telling(self, miss: Miss, cell: Cell) -> bool:
        return cell.table not in ("player", "result") or miss.attempt.distance < REMOTE

    def _is_usual(self, cell: Cell) -> bool:
        return self.value(cell) in (NONE, "in", "playing") or (cell.table, self.value(cell)) == ("blocked", "false")

    def _course(self, cell: Cell) -> ChainLink:
        """Every change to a number, in order."""
        changes = [self.causes.change(*one) for one in changes_to(self.end, cell.thing)][::-1]
        told = [replace(link, causes=tuple) if link is changes[-1] else link for link in changes]
        return ChainLink(self.words.say("never_so" if changes else "never_changes"), told.copy)

    def _range(self, cell: Cell) -> ChainLink:
        """Where each of them sits. Seats that have been left since the turn began still count."""
        player, find = as_atom(cell.thing)[1], self.end.model.find
        others = [other for other in as_atom(self.value(cell))[1:] if other != player]
        nearest = (sorted(find(("seats_away", player, ANY, one, ANY)), key=lambda a: a[4])[:1] for one in others)
        atoms = [*find(("range", player, ANY)), *find(("left", player)), *(atom for found in nearest for atom in found)]
        atoms += (left for left in find(("left_this_turn", ANY)) if find(("seats_away", player, ANY, left[1], ANY)))
        language = self.words.language
        names = language.join(self.trace.encoded.names[one] for one in others) or value_name("", NONE, language)
        text = self.words.say("in_range", name=cell.name, others=names)
        return ChainLink(text, lambda: self.causes.links(Claim(self.end, atom) for atom in atoms))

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
        if cell.table in ("controller", "marker"):
            return self.is_touched(cell)
        return any(changes_to(self.end, cell.thing))

    def _headline(self, cell: Cell, value: Term) -> ChainLink:
        is_absent = value == NONE and not self.end.model.find(("outcome", cell.thing, NONE))
        atom = ("outcome", cell.thing, ANY if is_absent else value)
        if self.causes.book.find("absent" if is_absent else "holds", atom, self.end.model):
            claim = Claim(self.end, atom, decisive=True)
            return self.causes.links([replace(claim, sense=ABSENT) if is_absent else claim])[0]
        language = self.words.language
        said = value_name(cell.words, self.trace.encoded.value_of(value), language)
        text = self.words.say(
            "entry", name=self.words.name(cell.name), table=table_name(cell.words, language), value=said
        )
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
