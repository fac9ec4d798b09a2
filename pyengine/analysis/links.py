"""The way from one edition to another, a point at a time.

Each link changes one point and keeps the rest, so a witness for a link shows what that point does. If every link is
harmless, so is the whole.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from pyengine.analysis.reordering import slots_of
from pyengine.analysis.reports import SUPPORTING, Question
from pyengine.analysis.world import own_rules, own_rules_at_work
from pyengine.editions.catalogue import Provision, clause_names
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.solver.program import Program, program_of

ORDER = "order"
_ORDER_READING = "joined_steps"


@dataclass(frozen=True)
class Link:
    question: Question
    editions: tuple[Edition, Edition]

    @cached_property
    def programs(self) -> tuple[Program, Program]:
        return program_of(self.editions[0]), program_of(self.editions[1])

    @property
    def house_rules(self) -> list[tuple[Edition, str]]:
        """Those that only one side has, each with that side."""
        return [
            (edition, name)
            for edition, names in zip(self.editions, self.question.provisions, strict=True)
            for name in names
            if any(source.lines and f"provision({name})" in source.text for source in edition.sources)
        ]

    @property
    def borrowed(self) -> tuple[set[str], set[str]]:
        """The provisions that one side has to borrow and the other does not."""
        one, other = ({fact[1] for fact in program.facts if fact[0] == "assumed"} for program in self.programs)
        return one - other, other - one


def links(one: Edition, other: Edition) -> list[Link]:
    if not _rules_can_be_pooled(one, other):
        return [whole(one, other)]
    here, found = _pooled(one, other), []
    for point, (dropped, added) in _points(one, other).items():
        there = replace(here, provisions=here.provisions - set(dropped) | set(added))
        there = replace(there, order=other.order) if point == _ORDER_READING else there
        question = Question(_clause(there, (*dropped, *added)), (dropped, added))
        if point == _ORDER_READING and one.order != other.order:
            question = replace(question, provisions=((*dropped, ORDER), (*added, ORDER)))
        if point != _ORDER_READING or here.sources or slots_of(program_of(here)) != slots_of(program_of(there)):
            found.append(Link(question, (here, there)))
        here = there
    return found


def _points(one: Edition, other: Edition) -> dict[str, tuple[tuple[str, ...], tuple[str, ...]]]:
    """Supporting rules come first: some sentences only came to matter through them."""
    differing = [(0, one.provision(name)) for name in one.provisions - other.provisions]
    differing += [(1, other.provision(name)) for name in other.provisions - one.provisions]
    merged = _merged_questions([provision for _, provision in differing])
    points: dict[str, tuple[list[str], list[str]]] = {}
    for side, provision in sorted(
        differing, key=lambda item: (item[1].kind != "variant", _rank(item[1]), item[1].name)
    ):
        if not provision.gloss or _may_be_read(provision, one, other):
            points.setdefault(merged[_asks(provision)[0]], ([], []))[side].append(provision.name)
    if one.order != other.order:
        points.setdefault(_ORDER_READING, ([], []))
    return {point: (tuple(dropped), tuple(added)) for point, (dropped, added) in points.items()}


def _may_be_read(gloss: Provision, *editions: Edition) -> bool:
    """No bundled rule asks for a gloss, but a user's might."""
    guards = (i for e in editions for r in own_rules(program_of(e).rules) for i in r.literals if i.name == "provision")
    return any(gloss.name in guard.written() or not guard.pool[0][0][0].islower() for guard in guards)


def _asks(provision: Provision) -> tuple[str, ...]:
    return provision.answers or (provision.qualifies or provision.name,)


def _merged_questions(provisions: list[Provision]) -> dict[str, str]:
    """A provision that answers several questions makes them one point."""
    point = {question: question for provision in provisions for question in _asks(provision)}
    for provision in provisions:
        joined = {point[question] for question in _asks(provision)}
        point = {question: min(joined) if old in joined else old for question, old in point.items()}
    return point


def _rank(provision: Provision) -> int:
    clauses = clause_names()
    return clauses.index(provision.clause) if provision.clause in clauses else len(clauses)


def _clause(edition: Edition, names: tuple[str, ...]) -> str:
    provisions = [edition.provision(name) for name in names]
    outside = provisions and all(provision.kind == "variant" for provision in provisions)
    return next((one.clause for one in provisions if one.clause), SUPPORTING if outside else "leaving")


def _pooled(edition: Edition, other: Edition) -> Edition:
    own, sources = dict.fromkeys((*edition.own, *other.own)), dict.fromkeys((*edition.sources, *other.sources))
    return replace(edition, own=tuple(own), sources=tuple(sources))


def _rules_can_be_pooled(one: Edition, other: Edition) -> bool:
    """Whether each edition plays the same with the other's own rules lying unused beside its own."""
    if one.sources == other.sources and one.own == other.own:
        return True
    steps = [{step for sentence in edition.order for step in sentence} for edition in (one, other)]
    if steps[0] != steps[1] or {p.name for p in one.own} & {p.name for p in set(other.own) - set(one.own)}:
        return False
    try:
        return all(_live(program_of(a)) == _live(program_of(_pooled(a, b))) for a, b in ((one, other), (other, one)))
    except InputError:  # their predicates clash
        return False


def _live(program: Program) -> set[str]:
    return {rule.written() for rule in own_rules_at_work(program)}


def whole(one: Edition, other: Edition) -> Link:
    """Every point at once."""
    points = _points(one, other)
    changed = [{name for pair in points.values() for name in pair[side]} for side in (0, 1)]
    names = [
        tuple(sorted(found | {p.name for p in edition.own if p.name in edition.provisions}))
        for found, edition in zip(changed, (one, other), strict=True)
    ]
    clause = _clause(other, names[1]) if names[1] else _clause(one, names[0])
    return Link(Question(clause, (names[0], names[1])), (one, other))
