"""The starting board in a few lines."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import TypeVar

from pyengine.language.messages import Language
from pyengine.language.names import capital, described_text
from pyengine.language.story import some_names, table_name, value_name
from pyengine.model.events import Planeswalk, RollPlaneswalk
from pyengine.model.keywords import KEYWORDS, NONE, YOU
from pyengine.model.outcome import Outcome
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect, GameObject, Trigger, Until

TOTALS = ("life", "poison", "hand", "library")
_STEPS = ("upkeep", "end_step", "opponent_end_step", "draw_step", "main_step", "combat_step")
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
    "exiled_by",
    "source",
    "face_down",
    "scheme_deck",
)
_EFFECT_KEYS = (
    "keeps_phased_out",
    "bars_monarch",
    "creatures_enter_under",
    "cannot_lose",
    "cannot_win",
    "deployed",
    "from_next_turn",
)


def board_lines(scenario: Scenario, start: Outcome, language: Language, whole: bool = False) -> Iterator[str]:
    """`start` is the outcome before the first event, which has the owners and controllers that the rules derive."""

    def listed(things: Sequence[_Thing], text: Callable[[_Thing], str], rest: str) -> Iterator[str]:
        shown = things if whole or len(things) <= _LISTED else things[: _LISTED // 2]
        yield from map(text, shown)
        if len(shown) < len(things):
            zones = Counter(thing.zone for thing in things[len(shown) :] if isinstance(thing, GameObject))
            where = language.join((f"{value_name('zone', z, language)} {n}" for z, n in zones.items()), "comma")
            yield language.say(f"reports.board.more.{rest}", count=len(things) - len(shown), zones=where)

    def range_text(player: str) -> str:
        others = value_name("in_range", start["in_range"][player], language)
        return language.say("reports.board.in_range", name=player, players=others)

    walks = any(isinstance(event, Planeswalk | RollPlaneswalk) for event in scenario.all_events())
    yield from _table_lines(scenario, start, language)
    yield from _count_lines(scenario, language)
    yield from listed(list(start["in_range"]), range_text, "ranges")
    yield from listed(scenario.objects, lambda thing: _object_text(thing, start, walks, language), "objects")
    yield from listed(scenario.effects, lambda effect: _effect_text(effect, start["controller"], language), "effects")
    yield from listed(scenario.triggers, lambda trigger: _trigger_text(trigger, language), "triggers")


def _table_lines(scenario: Scenario, start: Outcome, language: Language) -> Iterator[str]:
    say = language.under("reports.board")
    options = language.join((value_name("option", option, language) for option in scenario.options), "comma")
    if scenario.variant or options:
        variant = scenario.variant and say("variant", name=value_name("variant", scenario.variant, language))
        yield language.sentences((variant or "", options and say("options", names=options)))
    yield language.sentences(
        (
            say("players", players=language.join(scenario.players, "comma")),
            say("left", players=language.join(scenario.left, "comma")) if scenario.left else "",
        )
    )
    crowned = emperors(scenario)
    for team, members in scenario.teams.items():
        players = (say("emperor", name=player) if player in crowned else player for player in members)
        yield say("team", name=team, players=language.join(players, "comma"))
    holders = {"priority": scenario.priority, **scenario.roles}
    side = next((team for team, members in scenario.teams.items() if scenario.turn in members), None)
    turn = side if side and start["game"]["turn"] == side else scenario.turn
    markers = [player for player, marker in start["marker"].items() if marker != NONE]
    yield language.sentences(
        (
            say("opening", player=turn)
            if scenario.step == "opening"
            else say(
                "team_turn" if turn == side else "turn", player=turn, step=value_name("step", scenario.step, language)
            ),
            *(say("role", role=capital(table_name(r, language)), player=p) for r, p in holders.items() if p),
            say("extra_turns", players=language.join(scenario.extra_turns, "comma")) if scenario.extra_turns else "",
            say("markers", players=language.join(markers, "comma")) if markers else "",
        )
    )


def emperors(scenario: Scenario) -> set[str]:
    """A scenario lists each team's emperor in the middle."""
    teams = scenario.teams.values() if scenario.variant == "emperor" else ()
    return {members[(len(members) - 1) // 2] for members in teams}


def _count_lines(scenario: Scenario, language: Language) -> Iterator[str]:
    say = language.under("reports.board")

    def each(amounts: Mapping[str, int], key: str = "amount") -> str:
        return language.join((say(key, name=name, amount=amount) for name, amount in amounts.items()), "comma")

    for table in TOTALS:
        if amounts := getattr(scenario, table):
            yield say("role", role=capital(table_name(table, language)), player=each(amounts))
    for player, amounts in scenario.commander_damage.items():
        yield say("commander_damage", name=player, each=each(amounts, "from"))
    if scenario.range:
        seats, *others = set(scenario.range.values())
        yield say(
            "range", each=each(scenario.range) if others or len(scenario.range) < len(scenario.players) else seats
        )


def card_name(thing: GameObject, language: Language) -> str:
    """Its name, and its card's in this language if that is another."""
    printed = thing.printed.get("names", {}).get(language.code) or thing.printed.get("name", thing.name)
    return thing.name if printed == thing.name else f"{thing.name} ({printed})"


def printed_facts(thing: GameObject, language: Language) -> list[str]:
    """Its power and toughness, and its keywords."""
    size = "/".join("?" if number is None else str(number) for number in (thing.power, thing.toughness))
    words = (word for word in thing.keywords if word in KEYWORDS or not thing.printed)
    return [*([] if size == "?/?" else [size]), *(value_name("keyword", word, language) for word in words)]


def _object_text(thing: GameObject, start: Outcome, walks: bool, language: Language) -> str:
    """The planar decks are told only if somebody `walks` through them."""

    def say(key: str, name: object = "") -> str:
        return language.say(f"reports.board.object.{key}", name=name)

    unmoved = start["zone"][thing.name] == thing.zone
    owner = thing.owner or start["owner"][thing.name]
    controller = start["controller"][thing.name] if unmoved else NONE
    parts = [value_name("zone", thing.zone, language)]
    parts += [value_name("kind", thing.kind, language)] if thing.kind != "card" else []
    parts += printed_facts(thing, language)
    parts += [say("owner", value_name("owner", owner, language))] if owner != NONE else []
    parts += [say("stacked_by" if thing.zone == "stack" else "under", thing.under)] if thing.under != owner else []
    if controller != NONE and (controller != owner or thing.under != owner):
        parts.append(say("controller", value_name("controller", controller, language)))
    parts += [say(key, getattr(thing, key)) for key in _OBJECT_KEYS if getattr(thing, key)]
    parts += [say("planar_deck")] if thing.planar_deck and walks else []
    parts += [say("exiled_from", value_name("zone", thing.exiled_from, language))] if thing.exiled_from else []
    parts += [say("enchants", language.join(thing.enchants, "or"))] if thing.enchants else []
    named = {"blocking": thing.blocking, "targets": thing.targets or thing.chosen_targets}
    parts += [say(key, some_names(names, language)) for key, names in named.items() if names]
    return language.say("reports.board.thing", name=card_name(thing, language), facts=language.join(parts, "comma"))


def _effect_text(effect: Effect, names: Container[str], language: Language) -> str:
    say = language.under("reports.board.effect")
    parts = []

    def told(name: str) -> str:
        return described_text(name, language, names)

    if effect.control:
        parts.append(say("to" if effect.to else "static", thing=told(effect.control), name=effect.to or effect.source))
    elif effect.source:
        parts.append(say("source", name=effect.source))
    parts += [say("goad", name=effect.by or told(YOU), thing=told(effect.goad))] if effect.goad else []
    parts += [say(key, name=told(getattr(effect, key))) for key in _EFFECT_KEYS if getattr(effect, key)]
    parts += [_until_text(effect.until, language)] if effect.until else []
    return say("line", name=effect.name, facts=language.join(parts or [say("endless")], "comma"))


def _until_text(until: Until, language: Language) -> str:
    return language.say(f"reports.board.effect.until.{until.kind}", name=until.player, thing=until.of)


def _trigger_text(trigger: Trigger, language: Language) -> str:
    say = language.under("reports.board.trigger")

    def who(name: str) -> str:
        return say(f"whose.{name}") if name in ("you", "opponent", "enchanted") else name

    if trigger.holder:
        whose = say("holder", name=table_name(trigger.holder, language))
    else:
        whose = say("source" if trigger.source else "controller", name=trigger.source or trigger.controller)
    label = table_name(trigger.label or "", language) if trigger.when == "role_taken" else trigger.label
    parts = [whose, say(f"when.{trigger.when}", label=label)]
    for key, value in trigger.about.items():
        form = "player" if key == "whom" and value in ("you", "opponent", "enchanted") else key
        form = "turn" if form == "player" and trigger.when in _STEPS else form
        parts += (
            [say(f"about.{form}", name=" ".join(value) if key in ("types", "attacked") else who(value))]
            if value
            else []
        )
    parts += [say("provided")] if trigger.provided else []
    player = who(trigger.condition.get("player") or YOU)
    given = ((key, value) for key, value in trigger.condition.items() if key != "player")
    if conditions := [say(f"if.{'not_' * (value is False)}{key}", player=player, value=value) for key, value in given]:
        parts.append(say("if.line", facts=language.join(conditions)))
    parts += [say("repeats", until=_until_text(trigger.until, language))] if trigger.until else []
    return say("line", name=trigger.name, facts=language.join(parts, "comma"))
