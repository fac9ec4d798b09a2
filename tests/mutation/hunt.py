"""Playing each mutant on the scenarios that it changes, until a test fails or none is left."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain

from pyengine.errors import EngineError
from tests.mutation.baseline import Run
from tests.mutation.plain import plain_results
from tests.mutation.schemata import DoesNotGround
from tests.mutation.suite import name_of

CAUGHT, SURVIVED, INVALID = "caught", "survived", "invalid"
BOARDS_PER_CALL = 600


@dataclass(frozen=True)
class Verdict:
    status: str
    play: str = ""  # where it was caught
    test: str = ""


class _Chase:
    """One mutant, and the plays that it has yet to get through."""

    def __init__(self, mutant, plays):
        self.mutant, self.verdict = mutant, None
        self.waiting = plays
        self.overlong = []  # played last, by the engine itself and up to its own limits
        self.runs = []
        self.tried = 0


def hunt(baseline, mutants, hints=None):
    """Yields each mutant with its verdict, as that comes. `hints` names, by key, the play to try first."""
    named = defaultdict(list)
    for play in baseline.plays:
        named[name_of(play)].append(play)
    shortest = sorted(baseline.plays, key=lambda play: len(baseline.steps[play]))
    likeliest = sorted(shortest, key=baseline.judge.keenness, reverse=True)

    def changed_by(mutant):
        for play in chain(named[(hints or {}).get(mutant.key)], likeliest):
            if any(baseline.ripples.changes(mutant, step) for step in baseline.steps[play]):
                yield play

    for chase in _finished(baseline, (_Chase(mutant, changed_by(mutant)) for mutant in mutants)):
        yield chase.mutant, chase.verdict


def confirms(baseline, mutant, verdict):
    """Played plainly, a caught mutant must fail a test on the same play, and a survivor get through every play."""
    plays = [play for play in baseline.plays if verdict.status == SURVIVED or name_of(play) == verdict.play]
    return plain_verdict(baseline, mutant, [plays]).status == verdict.status


def plain_verdict(baseline, mutant, batches):
    for plays in batches:
        for play, result in plain_results(mutant, plays).items():
            if test := baseline.judge.failing(play, result):
                return Verdict(CAUGHT, name_of(play), test)
    return Verdict(SURVIVED)


def _finished(baseline, chases):
    """Keeps each call to the solver full, and yields the chases as they end."""
    chases, live = iter(chases), []
    while True:
        boards = sum(_refill(baseline, chase) for chase in live)
        while boards < BOARDS_PER_CALL and (chase := next(chases, None)):
            live.append(chase)
            boards += _refill(baseline, chase)
        yield from (chase for chase in live if chase.verdict)
        live = [chase for chase in live if not chase.verdict]
        if not live:
            return
        _step(baseline, [(chase, run) for chase in live for run in chase.runs])


def _refill(baseline, chase):
    """The more plays a mutant has got through, the more it is given at once. Returns how many boards it has open."""
    chase.runs = [run for run in chase.runs if _goes_on(baseline, chase, run)]
    while not chase.verdict and len(chase.runs) <= chase.tried and (play := next(chase.waiting, None)):
        run = Run(play, baseline.schemata)
        if _goes_on(baseline, chase, run):
            chase.runs.append(run)
    if not chase.verdict and not chase.runs:
        chase.verdict = plain_verdict(baseline, chase.mutant, (chase.overlong[:1], chase.overlong[1:]))
    return 0 if chase.verdict else sum(len(run.steps) for run in chase.runs)


def _goes_on(baseline, chase, run):
    """Takes the steps whose answers are known, and judges the run if it is over."""
    if chase.verdict:
        return False
    while run.result is None and all(baseline.answer_stands(chase.mutant, step) for step in run.steps):
        run.advance([baseline.answers[step] for step in run.steps])
    if run.result is None:
        if run.game.calls + len(run.steps) <= 3 * len(baseline.steps[run.play]) + 24:
            return True
        chase.overlong.append(run.play)
    elif run.result != baseline.results[run.play] and (test := baseline.judge.failing(run.play, run.result)):
        chase.verdict = Verdict(CAUGHT, name_of(run.play), test)
    chase.tried += 1
    return False


def _step(baseline, runs):
    """A board without exactly one answer set spoils the whole call, so halve it to find whose that is."""
    runs = [(chase, run) for chase, run in runs if not chase.verdict]
    try:
        boards = [(step, chase.mutant) for chase, run in runs for step in run.steps]
        answers = iter(baseline.schemata.answers(boards) if boards else ())
    except (EngineError, DoesNotGround) as error:
        if len(runs) > 1:
            _step(baseline, runs[: len(runs) // 2])
            _step(baseline, runs[len(runs) // 2 :])
            return
        ((chase, run),) = runs
        run.result = error
        if isinstance(error, DoesNotGround):
            chase.verdict = Verdict(INVALID)
        _goes_on(baseline, chase, run)
        return
    for _, run in runs:
        run.advance([next(answers) for _ in run.steps])
