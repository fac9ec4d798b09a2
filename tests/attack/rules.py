"""Changed rules that random play tells from today's. `compare` must call none of them the same."""

import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from unittest.mock import patch

from pyengine.analysis.compare import _Inquiry, compare
from pyengine.analysis.induction import all_invariants
from pyengine.analysis.proofs import same_step
from pyengine.analysis.replay import contrasts
from pyengine.analysis.world import own_rules, rules_in_force
from pyengine.editions.catalogue import Provision
from pyengine.editions.edition import Source
from pyengine.errors import EngineError, InputError
from pyengine.lookup.editions import find_edition
from pyengine.solver.calls import solve
from pyengine.solver.facts import encode
from pyengine.solver.game import Game
from pyengine.solver.own_rules import _circles
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from pyengine.solver.rules import bundled_rules
from pyengine.solver.syntax import parse_source
from pyengine.solver.terms import state_atom, text
from tests.attack.plays import scope_of
from tests.mutation.mutants import is_safe, mutants_of

_ROUNDS = 30  # a mutant that plays for longer than this is most likely in a loop
_TRIED = 6  # scenarios for each mutant
_DRAFTS = ("restated-leftovers", "creatures-only")
_HOOKS = (
    "at_once(zone(O), exile, {p}) :- zone(O, (battlefield; hand; stack)), not starting",
    "state_based(effect(E), ended, {p}) :- effect(E, live)",
    "spared(owned, zone(O), {p}) :- leaving(_), object(O)",
    "refused(O, {p}) :- sent(O, _, _)",
)


def _played(scenarios, program, each_step=lambda number, answer: None):
    """The games that end, by their places in the list."""
    games = dict(enumerate(map(Game, scenarios)))
    for _ in range(_ROUNDS):
        going = {number: game for number, game in games.items() if game.branches}
        answers = iter(solve([(program, request) for game in going.values() for request in game.requests()]))
        for number, game in going.items():
            own = list(islice(answers, len(game.branches)))
            for answer in own:
                each_step(number, answer)
            try:
                game.advance(own)
            except (InputError, EngineError):
                del games[number]
    return {number: game for number, game in games.items() if not game.branches}


def _touched(mutants, plays):
    """For each mutant, the plays with a step in which it concludes something else than its rule."""
    probes, found = [], defaultdict(dict)
    for n, mutant in enumerate(mutants):
        body = mutant.rule.written().partition(":-")[2] or "."
        probes += (
            f"was({n}, {mutant.head}) :- {body}",
            f"now_is({n}, {mutant.head}) :- {'; '.join(mutant.body)}." if mutant.body else "",
        )
    probes.append("plays_part(N) :- was(N, X), not now_is(N, X). plays_part(N) :- now_is(N, X), not was(N, X).")

    def note(number, answer):
        for (n,) in answer.pop("plays_part", ()):
            found[n][number] = plays[number]

    _played([scenario for scenario, _ in plays], program_of(find_edition("current")).extended("\n".join(probes)), note)
    return [list(found[n].values()) for n in range(len(mutants))]


@contextmanager
def _replacing(rule):
    """No draft can take a rule away, so while this lasts an edition's own rules stand in the place of this one."""

    @cache
    def mutated(edition):
        plain = unchanged(replace(edition, sources=()))
        own = [one for source in edition.sources for one in parse_source(source).rules]
        return Program((*(one for one in plain.rules if one != rule), *own), plain.facts) if own else plain

    unchanged = program_of
    with ExitStack() as patches:
        for module in list(sys.modules.values()):
            if vars(module).get("program_of") is unchanged:
                patches.enter_context(patch.object(module, "program_of", mutated))
        yield


def _text(mutant):
    """A rule that is dropped stays, with a condition that never holds."""
    never = f"{mutant.rule.written().rstrip()[:-1]}; starting; not starting."
    return f"{mutant.head} :- {'; '.join(mutant.body)}." if mutant.body else never


def _of_bundled_rules(dice, plays, number):
    today = find_edition("current")
    rules = [r for r in rules_in_force(program_of(today)) if r in bundled_rules() and r.needs and r.heads]
    rules = [rule for rule in rules if not rule.path.endswith(("show.lp", "well_formed.lp"))]
    mutants = [mutant for rule in rules for mutant in mutants_of(rule) if mutant.body != ()]
    mutants = list(filter(is_safe, dice.sample(mutants, min(len(mutants), 6 * number))))
    for mutant, touched in zip(mutants, _touched(mutants, plays), strict=True):
        others = tuple(rule for rule in bundled_rules() if rule != mutant.rule)
        if touched and not (mutant.replacement and any(_circles((mutant.replacement,), others))):
            edition = replace(today, name="mutant", sources=(Source("mutant.lp", _text(mutant)),))
            yield str(mutant), edition, dice.sample(touched, min(_TRIED, len(touched))), _replacing(mutant.rule)


def _of_drafts(dice, plays):
    """A bundled draft with one slip, and then for ever a new rule on what some board happens to have."""
    exiling = [play for play in plays if any(change.provision == "rest_exiled" for change in play[1].changes)]
    for draft in map(find_edition, _DRAFTS):
        rules = own_rules(program_of(draft).rules)
        for mutant in (mutant for rule in rules for mutant in mutants_of(rule) if mutant.body and is_safe(mutant)):
            written = "\n".join(_text(mutant) if rule == mutant.rule else rule.written() for rule in rules)
            edition = replace(draft, sources=(Source("draft.lp", written.replace("'", "")),))
            if dice.random() < len(plays) / 300:
                yield str(mutant), edition, exiling[:_TRIED] + dice.sample(plays, _TRIED), ExitStack()
    today = find_edition("current")
    while True:
        play = dice.choice(plays)
        told = encode(play[0])
        atoms = [*told.facts, *(state_atom(*pair) for pair in told.state.items() if pair[0] != "starting")]
        kinds = dice.sample(sorted({atom[0] for atom in atoms}), 2)
        seen = [dice.choice([atom for atom in atoms if atom[0] == kind]) for kind in kinds]
        conditions = ", ".join(text(_general(atom, place)) for place, atom in enumerate(seen))
        rule = f"{dice.choice(_HOOKS).format(p='mine')}, provision(mine), {conditions}."
        own = {"provisions": today.provisions | {"mine"}, "own": (Provision("mine", "sentence", clause="leaving"),)}
        yield rule, replace(today, name="draft", sources=(Source("draft.lp", rule),), **own), [play], ExitStack()


def _general(term, place):
    """Each number becomes a variable."""
    if isinstance(term, tuple):
        return term[0], *(_general(part, place) for part in term[1:])
    return f"V{place}_{term}" if isinstance(term, int) else term


def _differing(edition, plays):
    try:
        games = _played([scenario for scenario, _ in plays], program_of(edition))
        results = [(*plays[number], result_of(game, edition)) for number, game in games.items()]
    except (InputError, EngineError, LookupError):  # the rules are refused, or say what no result can hold
        return []
    return [scenario for scenario, old, new in results if contrasts(old.outcome, new.outcome) or old.gaps != new.gaps]


def attack(dice, plays, number, seconds):
    """For each changed rule that makes a difference: what it is, a scenario that shows it, and the verdict."""
    bundled, drafted = _of_bundled_rules(dice, plays, number), _of_drafts(dice, plays)
    for source in cycle((bundled, bundled, drafted)):
        about, edition, tried, context = next(source, None) or next(drafted)
        with context:
            if not (found := _differing(edition, tried)):
                continue
            scenario = min(found, key=lambda one: _size(scope_of(one)))
            verdict = _verdict(edition, scope_of(scenario), seconds)
        yield about, scenario, verdict


def _size(scope):
    return scope.players + scope.objects + scope.effects + scope.triggers + 2 * len(scope.topics)


def _no_witness(*_, **__):
    """A witness would settle the point before the proofs were tried, and so could hide a false one."""


def _verdict(edition, scope, seconds):
    proofs = []

    def watched(*arguments, **keys):
        proofs.append(same_step(*arguments, **keys))
        return proofs[-1]

    try:
        with (
            patch("pyengine.analysis.compare.same_step", watched),
            patch("pyengine.analysis.compare.invariants_of", lambda *_: all_invariants()),  # so it only gets bolder
            patch("pyengine.analysis.compare.require_shape"),
            patch.multiple(_Inquiry, _witness=_no_witness, _likely_proof=_no_witness),  # the full proof covers that one
        ):
            found = compare("current", edition, scope=scope, time_limit=seconds)
    except (InputError, EngineError) as error:
        return f"refused: {str(error)[:90]}"
    reasons = sorted({question.reason.kind for question in found.undecided})
    if found.verdict == "same_in_scope" or any(proofs):
        return "FALSE"
    if reasons == ["unsettled"]:
        return "the proof rightly failed" if proofs else "undecided: out of time"
    return f"undecided: {', '.join(reasons)}"
