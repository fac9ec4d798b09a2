"""The house rules whose occasion came and that did nothing, each with the condition that failed."""

import re
from collections.abc import Iterator
from functools import partial

from pyengine.explain.misses import Misses
from pyengine.explain.trace import Moment
from pyengine.explain.tree import ChainLink
from pyengine.solver.justify_rules import ANY
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.terms import Term

_HELPER = re.compile(r".*_([a-z]+)'")


def unapplied(misses: Misses, end: Moment, thing: Term) -> Iterator[ChainLink]:
    """A rule about some other object, effect or question is passed over, unless `thing` is a player."""
    trace = misses.trace
    compiled = {(source.path, line) for source in trace.edition.sources for line in source.lines}
    rules = [rule for rule in trace.program.rules if (rule.path, rule.line) in compiled]
    told = set()
    for moment in end.history() if rules else ():
        is_player = bool(moment.model.find(("player", thing)))
        for provision, reached, (name, arity) in _steps(rules):
            for atom in moment.model.find((reached[0], *[ANY] * reached[1])):
                wanted = (name, *atom[1:], *[ANY] * (arity - reached[1]))
                is_about_it = is_player or reached[1] == 1 or atom[1] == thing
                if is_about_it and provision not in told and not moment.model.find(wanted):
                    told.add(provision)
                    text = misses.words.say("miss", says=misses.words.paraphrase(provision))
                    causes = partial(misses.why_absent, moment, wanted)
                    yield ChainLink(text, causes, provision, event=moment.step.place or None)


def _steps(rules: list[Rule]) -> Iterator[tuple[str, Signature, Signature]]:
    """Each provision with a helper that is reached, and the one that is to follow from it."""
    heads = {head for rule in rules for head in rule.heads}
    for rule in rules:
        provision = next(one.pool[0][0] for one in rule.literals if one.name == "provision")
        (head,) = rule.heads
        if _stage(head) == "arises":
            applies = head[0].removesuffix("arises'") + "applies'", head[1]
            yield from [(provision, head, applies)] if applies in heads else []
        elif _stage(head) == "can":
            yield from ((provision, need, head) for need in rule.needs if _stage(need) == "acts")


def _stage(signature: Signature) -> str | None:
    found = _HELPER.fullmatch(signature[0])
    return found[1] if found else None
