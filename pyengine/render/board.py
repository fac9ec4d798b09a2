"""The starting board in a few lines."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from pyengine.language.messages import Language
from pyengine.language.story import some_names, table_name, value_name
from pyengine.model.keywords import NONE
from pyengine.model.outcome import Outcome
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect, GameObject, Trigger

_LISTED = 16
_Thing = TypeVar("_Thing")
_OBJECT_KEYS = (
    "cast_by",
    "attached_to",
    "attacking",
    "protector",
    "phased_out_under",
    "exiled_until_leaves",
    "exiled_until_monarch",
)
_EFFECT_KEYS = ("keeps_phased_out", "bars_monarch", "creatures_enter_under", "from_next_turn")


def board_lines(scenario: Scenario, start: Outcome, language: Language, whole: bool = False) -> Iterator[str]:
    """`start` is the outcome before the first event, which has the owners and controllers that the rules derive."""

    def listed(things: Sequence[_Thing], text: Callable[[_Thing], str], rest: str) -> Iterator[str]:
        shown = things if whole or len(things) <= _LISTED else things[: _LISTED // 2]
        yield from map(text, shown)
        if len(shown) < len(things):
            zones = Counter(thing.zone for thing in things[len(shown) :] if isinstance(thing, GameObject))
            where = language.join((f"{value_name('zone', z, language)} {n}" for z, n in zones.items()), "comma")
            yield language.say(f"reports.board.more.{rest}", count=len(things) - len(shown), zones=where)

    yield from _table_lines(scenario, language)
    yield from listed(scenario.objects, lambda thing: _object_text(thing, start, language), "objects")
    yield from listed(scenario.effects, lambda effect: _effect_text(effect, language), "effects")
    yield from listed(scenario.triggers, lambda trigger: _trigger_text(trigger, language), "triggers")


def _table_lines(scenario: Scenario, language: Language) -> Iterator[str]:
    say = language.under("reports.board")
    yield language.sentences(
        (
            say("players", players=language.join(scenario.players, "comma")),
            say("left", players=language.join(scenario.left, "comma")) if scenario.left else "",
        )
    )
    holders = {"priority": scenario.priority, **scenario.roles}
    yield language.sentences(
        (
            say("turn", player=scenario.turn, step=value_name("step", scenario.step, language)),
            *(say("role", role=_capital(table_name(r, language)), player=p) for r, p in holders.items() if p),
            say("extra_turns", players=language.join(scenario.extra_turns, "comma")) if scenario.extra_turns else "",
        )
    )


def _object_text(thing: GameObject, start: Outcome, language: Language) -> str:
    def say(key: str, name: object) -> str:
        return language.say(f"reports.board.object.{key}", name=name)

    unmoved = start["zone"][thing.name] == thing.zone
    owner = thing.owner or start["owner"][thing.name]
    controller = start["controller"][thing.name] if unmoved else NONE
    parts = [value_name("zone", thing.zone, language)]
    parts += [value_name("kind", thing.kind, language)] if thing.kind != "card" else []
    parts += [say("owner", value_name("owner", owner, language))] if owner != NONE else []
    parts += [say("stacked_by" if thing.zone == "stack" else "under", thing.under)] if thing.under != owner else []
    if controller != NONE and (controller != owner or thing.under != owner):
        parts.append(say("controller", value_name("controller", controller, language)))
    parts += [say(key, getattr(thing, key)) for key in _OBJECT_KEYS if getattr(thing, key)]
    parts += [say("targets", some_names(thing.targets, language))] if thing.targets else []
    return language.say("reports.board.thing", name=thing.name, facts=language.join(parts, "comma"))


def _effect_text(effect: Effect, language: Language) -> str:
    say = language.under("reports.board.effect")
    parts = []
    if effect.control:
        parts.append(say("to" if effect.to else "static", thing=effect.control, name=effect.to or effect.source))
    elif effect.source:
        parts.append(say("source", name=effect.source))
    parts += [say(key, name=getattr(effect, key)) for key in _EFFECT_KEYS if getattr(effect, key)]
    if effect.until:
        parts.append(say(f"until.{effect.until.kind}", name=effect.until.player, thing=effect.until.of))
    return say("line", name=effect.name, facts=language.join(parts or [say("endless")], "comma"))


def _trigger_text(trigger: Trigger, language: Language) -> str:
    say = language.under("reports.board.trigger")
    if trigger.holder:
        whose = say("holder", name=table_name(trigger.holder, language))
    else:
        whose = say("source" if trigger.source else "controller", name=trigger.source or trigger.controller)
    label = table_name(trigger.label or "", language) if trigger.when == "role_taken" else trigger.label
    return say(
        "line", name=trigger.name, facts=language.join((whose, say(f"when.{trigger.when}", label=label)), "comma")
    )


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
