"""`compare`: where two editions disagree."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cache, partial

from pyengine.analysis.casting import with_real_cards
from pyengine.analysis.coverage import Uncovered
from pyengine.analysis.goals import DIFFERENCE, parting, signs
from pyengine.analysis.induction import SHAPE, all_invariants, invariants_of, require_shape
from pyengine.analysis.ladder import Ladder, Unconfirmed
from pyengine.analysis.left_out import topics_in_doubt
from pyengine.analysis.links import Link, links
from pyengine.analysis.one_board import Pair, difference_in, on_one_board
from pyengine.analysis.plays import PATIENCE
from pyengine.analysis.proofs import require_firing, same_step
from pyengine.analysis.reordering import only_reordered, same_procedure
from pyengine.analysis.replay import replayed
from pyengine.analysis.reports import Comparison, Difference, Reason
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.analysis.stock import stock_boards
from pyengine.analysis.world import own_rules, own_rules_at_work, rules_in_force
from pyengine.editions.catalogue import catalogue
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.playing import ScenarioLike, one_scenario
from pyengine.progress import tell
from pyengine.solver.cores import side_by_side
from pyengine.solver.program import Program, program_of
from pyengine.solver.session import Deadline, Model, OutOfTime
from pyengine.solver.syntax import Signature


class _Proved(Enum):
    HARMLESS = auto()


Verdict = Difference | _Proved | None  # None while nothing is settled


def compare(
    one: EditionLike,
    other: EditionLike,
    *,
    scenario: ScenarioLike | None = None,
    scope: Scope | None = None,
    time_limit: float = TIME_LIMIT,
) -> Comparison:
    """On every well-formed board in the scope, or on one scenario. The time limit is in seconds."""
    editions = find_edition(one), find_edition(other)
    if scenario is not None:
        return on_one_board(one_scenario(scenario), editions)
    scope, deadline = (scope or Scope()).seeing(*editions, teams=True), Deadline(time_limit)
    chain = links(*editions)
    inquiry = _Inquiry(editions, scope)
    verdicts = inquiry.settle(chain, deadline)
    settled = list(zip(chain, verdicts, strict=True))
    differences = tuple(inquiry.retold(link, verdict) for link, verdict in settled if isinstance(verdict, Difference))
    harmless = tuple(link.question for link, verdict in settled if verdict is _Proved.HARMLESS)
    undecided = tuple(replace(link.question, reason=inquiry.reason(link)) for link, verdict in settled if not verdict)
    return Comparison((editions[0].name, editions[1].name), scope, differences, undecided, harmless, editions)


class _Inquiry:
    """Tries ways to settle each link, the cheap ones first, so that one hard link does not starve the rest."""

    def __init__(self, editions: Pair, scope: Scope) -> None:
        self.editions, self.scope = editions, scope
        self.reasons: dict[Link, Reason] = {}  # why no proof can be had
        self._doubts: dict[Link, tuple[str, ...]] = {}  # harmless in the scope, but perhaps not with these topics
        self._misled: set[Link] = set()  # the solver's candidates did not bear out
        self._passed: dict[tuple[Link, bool], set[Signature]] = {}  # how far the tries at a proof have got
        self._stock = cache(partial(stock_boards, editions))
        self._gaps = cache(lambda edition: signs(program_of(edition), scope, ["cited"]))
        self._parting = cache(
            lambda link, scope, to_the_end: parting(link.programs[0], link.programs[1], scope, to_the_end)
        )

    def _scope(self, link: Link) -> Scope:
        """A witness may come from a topic that the scope leaves out."""
        names = (name for side in link.question.provisions for name in side)
        topics = [topic for name in names if name in catalogue() and (topic := catalogue()[name].topic)]
        return self.scope.covering(*topics, *self._doubts.get(link, ()))

    def _same_step(
        self,
        link: Link,
        deadline: Deadline,
        held: Iterable[str],
        loose: bool = True,
        spread: bool = True,
        in_reserve: Sequence[str] = (),
    ) -> Verdict:
        passed = self._passed.setdefault((link, loose), set())
        same = partial(same_step, *_bundled_first(*link.programs), loose=loose, spread=spread, passed=passed)
        if self._scope(link) != self.scope or not same(self.scope, deadline, held, in_reserve=in_reserve):
            return None
        return self._harmless_if(link, lambda scope: same(scope, deadline, all_invariants()))

    def _harmless_if(self, link: Link, holds: Callable[[Scope], bool]) -> Verdict:
        """Nothing is called harmless in the scope while there is a sign that it is not so in the topics left out."""
        if not (topics := topics_in_doubt(self.scope, holds)):
            return _Proved.HARMLESS
        self._doubts[link] = topics
        return None

    def reason(self, link: Link) -> Reason:
        doubt = Reason("topics", topics=self._doubts[link]) if link in self._doubts else Reason()
        return self.reasons.get(link, doubt)

    def settle(self, chain: Sequence[Link], deadline: Deadline) -> list[Verdict]:
        verdicts: list[Verdict] = [None] * len(chain)
        rounds: list[tuple[Callable[[Link, Deadline], Verdict], float]] = [
            (self._likely_proof, 0.3),
            (partial(self._witness, rung=0, patience=PATIENCE, persist=False), 0.5),
            (self._stock_witness, 0.5),
            (self._proof, 0.8),
            (partial(self._witness, rung=0, patience=PATIENCE), 0.5),
            (partial(self._witness, rung=0), 0.3),
            (partial(self._witness, rung=1, patience=PATIENCE), 0.5),
            (partial(self._proof, loose=False), 0.5),
            (partial(self._witness, rung=1), 0.5),
            (partial(self._witness, rung=2), 1),
        ]

        def work(attempt: Callable[[Link, Deadline], Verdict], share: float, indexes: list[int]) -> None:
            for index in indexes:
                with suppress(OutOfTime):
                    verdicts[index] = self._try(attempt, chain[index], deadline.share(share))

        for attempt, share in rounds:
            unsettled = [index for index, verdict in enumerate(verdicts) if verdict is None]
            tell("searching", count=len(chain) - len(unsettled), total=len(chain))
            gaps = [index for index in unsettled if any(chain[index].borrowed)]  # these share their ladders
            apart = [[index] for index in unsettled if index not in gaps]
            list(side_by_side(partial(work, attempt, share), [gaps, *apart] if gaps else apart))
        return verdicts

    def _try(self, attempt: Callable[[Link, Deadline], Verdict], link: Link, deadline: Deadline) -> Verdict:
        if link in self.reasons and self.reasons[link].kind == "never_fires":  # a proof has ruled out any witness
            return None
        try:
            verdict = attempt(link, deadline)
            if verdict is _Proved.HARMLESS:
                if set(rules_in_force(*link.programs)) != set(rules_in_force(*link.programs[::-1])):
                    require_shape(_bundled_first(*link.programs)[0], self.scope, deadline)
                for one, other in (link.programs, link.programs[::-1]):
                    require_firing(one, other, self.scope, deadline)
        except Uncovered as error:
            self.reasons[link] = error.reason
            return None
        return verdict

    def _likely_proof(self, link: Link, deadline: Deadline) -> Verdict:
        """Rules of a user's own are often a restatement, and a proof of that is quicker than a fruitless search."""
        one, other = _bundled_first(*link.programs)
        if any(link.borrowed) or link.house_rules or own_rules(rules_in_force(one)) == own_rules(rules_in_force(other)):
            return None
        return self._same_step(link, deadline, [SHAPE], spread=False)

    def _proof(self, link: Link, deadline: Deadline, loose: bool = True) -> Verdict:
        if any(link.borrowed) and loose:  # a gap is nearly always there to be found, so that comes first
            return None
        if self._scope(link) != self.scope:
            return None
        one, other = _bundled_first(*link.programs)
        invariants = partial(invariants_of, one, self.scope, deadline)
        if not only_reordered(one, other):
            # The invariants take a while to show, and the shape alone is often enough.
            if loose and (verdict := self._same_step(link, deadline, [SHAPE], in_reserve=all_invariants())):
                return verdict
            return None if link in self._doubts else self._same_step(link, deadline, invariants(), loose=loose)
        same = partial(same_procedure, one, other, self.scope, deadline)
        if not (same([SHAPE]) or (not loose and same(invariants()))):
            return None
        return self._harmless_if(link, lambda scope: same_procedure(one, other, scope, deadline, all_invariants()))

    def _witness(
        self, link: Link, deadline: Deadline, rung: int, patience: int | None = None, persist: bool = True
    ) -> Verdict:
        """With `persist`, candidates that fail their replay lead on to the dearer search that plays both sides out."""
        search = partial(self._search, link, deadline=deadline, rung=rung, patience=patience)
        gaps = [
            (edition, name)
            for edition, names in zip(self.editions, link.borrowed, strict=True)
            for name in sorted(names)
            if edition.provision(name).answers
        ]
        if gaps:
            cited = (search(self._gaps(edition), aim=f"cited({name})") for edition, name in gaps)
            return next(filter(None, cited), None)
        if not only_reordered(*link.programs):  # there, two steps often both act and still end alike
            try:
                return search(self._parting(link, self._scope(link), False))
            except Unconfirmed:
                self._misled.add(link)
            for edition, name in link.house_rules:  # what such a rule only remembers parts two plays, and never shows
                with suppress(Unconfirmed):
                    if isinstance(found := search(self._gaps(edition), aim=f"cited({name})"), Difference):
                        return replace(found, minimal=False)
            if not persist:
                return None
        elif not persist and link.question.provisions not in self._stock("leaving"):
            return None  # a new order that no story shows is most likely harmless, so its proof comes first
        return search(self._parting(link, self._scope(link), True))

    def _search(
        self, link: Link, ladder: Ladder, deadline: Deadline, rung: int, patience: int | None, aim: str = DIFFERENCE
    ) -> Verdict:
        witness = ladder.search(aim, partial(self._confirm, link), deadline, rung, patience)
        return replace(witness.found, minimal=witness.minimal) if witness else None

    def _stock_witness(self, link: Link, deadline: Deadline) -> Verdict:
        """Where the first candidates ended alike. If a bundled story shows the point, no proof need be tried."""
        if link not in self._misled or link.house_rules or self.scope.variant != "free_for_all":
            return None
        deadline.check()
        if not (story := self._stock(link.question.clause).get(link.question.provisions)):
            return None
        with suppress(OutOfTime):
            if smaller := self._search(link, self._parting(link, self._scope(link), True), deadline, 0, PATIENCE):
                return smaller
        return replace(story, minimal=False)

    def retold(self, link: Link, difference: Difference) -> Difference:
        """With real cards: its own witness if that has a card to cast, or else a bundled story of the same point."""
        if difference.real_cards:
            return difference
        cast = with_real_cards(difference.scenario, self.editions, difference.results)
        if not (cast and "objects" in cast):
            story = self._stock(link.question.clause).get(link.question.provisions)
            cast = story.real_cards if story and story.real_cards and story.kind == difference.kind else cast
        return replace(difference, real_cards=cast)

    def _confirm(self, link: Link, model: Model) -> Difference | None:
        """The two editions must differ on it, and so must the two ends of the link."""
        if not (replay := replayed(model, *self.editions, *link.editions)):
            return None
        scenario, (one, other, before, after) = replay
        return difference_in(link.question, scenario, (one, other), (before, after))


def _bundled_first(one: Program, other: Program) -> tuple[Program, Program]:
    """A proof starts from the first one's states, and more is known about those of a bundled edition."""
    return (one, other) if not own_rules_at_work(one) else (other, one)
