"""The suite played once without a mutant, keeping every step."""

from collections import defaultdict

from pyengine.solver.rules import outputs
from tests.mutation.ripples import Ripples
from tests.mutation.schemata import Schemata, Step, branch_text, facts_text
from tests.mutation.suite import Judge
from tests.solver.plays import ending, game_of


class Run:
    """One play under way. `result` is set at its end: what the engine returns, or whatever it raises."""

    def __init__(self, play, schemata):
        self.play, self.result = play, None
        self.game = game_of(play)
        self._edition = schemata.editions[play.trial.edition]
        self._board = facts_text([*self.game.encoded.facts, *[("watched",)] * self.game.watched])
        self.steps = self._steps()

    def _steps(self):
        return [Step(self._edition, self._board + branch_text(branch)) for branch in self.game.branches]

    def advance(self, answers):
        try:
            self.game.advance(answers)
            self.steps = self._steps()
            if not self.steps:
                self.result = ending(self.play, self.game)
        except Exception as error:
            self.result = error


class Baseline:
    def __init__(self, rules, plays, checks):
        self.plays = plays
        self.schemata = Schemata(rules, (play.trial.edition for play in plays))
        self.ripples = Ripples(self.schemata.with_drafts)
        self.answers = {}  # by step
        self.steps = defaultdict(list)  # by play
        runs = live = [Run(play, self.schemata) for play in plays]
        while live:
            self._solve(list({step: None for run in live for step in run.steps if step not in self.answers}))
            for run in live:
                self.steps[run.play] += run.steps
                run.advance([self.answers[step] for step in run.steps])
            live = [run for run in live if run.result is None]
        self.results = {run.play: run.result for run in runs}
        self.judge = Judge(checks, self.results)

    def _solve(self, steps):
        for step, atoms in zip(steps, self.schemata.answer_sets(steps) if steps else (), strict=True):
            self.answers[step] = defaultdict(list, {shown[0]: list(atoms.get(shown, ())) for shown in outputs()})
            self.ripples.learn(step, atoms)

    def answer_stands(self, mutant, step):
        return step in self.answers and not self.ripples.changes(mutant, step)
