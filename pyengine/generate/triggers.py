"""The triggers of a story, and what its spells and abilities do."""

from dataclasses import replace

from pyengine.generate.actions import Actions
from pyengine.generate.draft import LABELS, ROLES, Draft, can_be_permanent, is_permanent, is_plane
from pyengine.generate.effects import duration
from pyengine.generate.objects import targets
from pyengine.model.events import Move
from pyengine.model.keywords import YOU
from pyengine.model.things import GameObject, Trigger, Until

STEP_TRIGGERS = ("upkeep", "end_step", "opponent_end_step")
OWN_TRIGGERS = ("leaves_battlefield", "dies")
WATCHERS = ("another_leaves_battlefield", "another_dies", "another_enters")
OF_PLAYERS = ("upkeep", "end_step", "player_loses", "role_taken")
AFTER_BLOCKS = ("blocks", "deals_combat_damage", "happens")  # nothing before a fight sets these off


def give_spells_effects(draft: Draft) -> None:
    for place, spell in enumerate(draft.objects):
        castable = spell.zone == "stack" or "instant" in spell.types or "sorcery" in spell.types
        if castable and draft.chance(0.3 if can_be_permanent(spell) else 0.8):
            draft.objects[place] = replace(
                spell, then=Actions(draft, spell.name, spell.targets, harmless=draft.fight).several(1, 2)
            )


def starting_triggers(draft: Draft) -> tuple[Trigger, ...]:
    most = 4 if "triggers" in draft.themes else 2
    triggers: list[Trigger] = []
    for _ in range(draft.dice.randint(most - 2, most)):
        # A watcher fires once for each permanent, and two of them could be stacked in a great many orders.
        trigger = _trigger(draft, may_watch=not any(each.when in WATCHERS for each in triggers))
        triggers.append(_with_effects(draft, _narrowed(draft, trigger) if draft.table else trigger))
        draft.trigger_names.append(trigger.name)
    for source in draft.dice.sample(draft.objects, len(draft.objects)) if draft.table else ():
        if len(triggers) < most + 1 and (when := _own_occasion(draft, source)):
            trigger = Trigger(draft.name("Trigger"), when, source=source.name)
            triggers.append(_with_effects(draft, _narrowed(draft, trigger)))
    return tuple(triggers)


def _own_occasion(draft: Draft, source: GameObject) -> str | None:
    if source.name.startswith("Attacker") and draft.chance(0.5):
        return "attacks" if draft.fight and draft.chance(0.4) else "deals_combat_damage"
    if source.name.startswith("Blocker") and draft.chance(0.4):
        return "blocks" if draft.fight and draft.chance(0.6) else "dies"
    if source.planar_deck and draft.chance(0.6):
        return "planeswalk"
    if source.scheme_deck and draft.chance(0.8):
        return "set_in_motion"
    return "enters" if can_be_permanent(source) and not is_permanent(source) and draft.chance(0.3) else None


def _narrowed(draft: Draft, trigger: Trigger) -> Trigger:
    """With some of `about`, `if` and `until`."""
    curse = draft.find(lambda each: each.attached_to in draft.seats) if trigger.source else None
    whose = draft.pick(("you", "opponent", "opponent", draft.player()))
    about: dict[str, object] = {}
    if trigger.when in (*WATCHERS, *OF_PLAYERS) and curse and draft.chance(0.8):
        trigger, whose = replace(trigger, source=curse.name), "enchanted"
    if trigger.when in WATCHERS:
        about |= {"types": ("creature",)} if draft.chance(0.4) else {}
        about |= {draft.pick(("controller", "controller", "player")): whose} if draft.chance(0.5) else {}
    elif trigger.when in (*OF_PLAYERS, "attacks", "deals_combat_damage") and draft.chance(0.5):
        about = {"player": whose}
    until = duration(draft, draft.anyone) if trigger.controller else None
    if until and (anchor := draft.find(lambda each: bool(each.blocking))):  # no effect holds a blocker
        until = Until("loses_control", anchor.under, anchor.name)
    return replace(trigger, about=about, condition=_condition(draft) if draft.chance(0.25) else {}, until=until)


def _condition(draft: Draft) -> dict[str, object]:
    tests: dict[str, object] = {"in_game": draft.chance(0.8), "is_monarch": draft.chance(0.6)}
    tests |= {"life_at_least": draft.dice.randint(2, 5), "life_at_most": draft.dice.randint(3, 9)}
    if permanent := draft.find(is_permanent):
        tests |= {"controls": permanent.name, "on_battlefield": permanent.name}
    test = draft.pick(list(tests))
    subject = permanent.under if permanent and test == "controls" else draft.pick((YOU, draft.player(), draft.player()))
    return ({"player": subject} if test != "on_battlefield" and draft.chance(0.6) else {}) | {test: tests[test]}


def newcomer_triggers(draft: Draft) -> tuple[Trigger, ...]:
    """Now and then, one for an object that an event creates."""
    sources = [each for each in draft.created if _has_abilities(each)]
    if not sources or draft.chance(0.7):
        return ()
    when = draft.pick((*OWN_TRIGGERS, *STEP_TRIGGERS, "leaves_battlefield", "player_loses"))
    when = "enters" if draft.now_and_then(0.5) else when
    return (_with_effects(draft, Trigger(draft.name("Trigger"), when, source=draft.pick(sources).name)),)


def _trigger(draft: Draft, *, may_watch: bool) -> Trigger:
    weights = dict.fromkeys(STEP_TRIGGERS, 1.0) | dict.fromkeys(WATCHERS, 1.5 * may_watch)
    weights |= {"leaves_battlefield": 3, "dies": 1, "player_loses": 2.5, "happens": 1.5}
    when = draft.weighted(weights | {"role_taken": draft.stress("roles", 0.1, 5)})
    labels = {"happens": LABELS, "role_taken": ROLES}.get(when)
    trigger = Trigger(draft.name("Trigger"), when, draft.pick(labels) if labels else None)
    if when in OWN_TRIGGERS or (when in WATCHERS and draft.chance(0.8)):
        source = draft.find(is_permanent if draft.chance(0.85) else can_be_permanent)
        return replace(trigger, source=source.name) if source else _trigger(draft, may_watch=False)
    if draft.chance(0.6 if when == "role_taken" else draft.stress("roles", 0, 0.3)):
        return replace(trigger, holder=trigger.label if when == "role_taken" else draft.pick(ROLES))
    source = draft.find(is_plane if draft.chance(draft.stress("planes", 0, 0.7)) else _has_abilities)
    if source and draft.chance(0.7):
        return replace(trigger, source=source.name)
    return replace(trigger, controller=draft.anyone())


def _has_abilities(game_object: GameObject) -> bool:
    return (
        is_permanent(game_object)
        or game_object.kind == "emblem"
        or not {"vanguard", "ongoing"}.isdisjoint(game_object.types)
    )


def _with_effects(draft: Draft, trigger: Trigger) -> Trigger:
    aimed_at = targets(draft, draft.player) if draft.chance(0.5) else ()
    repeats = trigger.controller is None or trigger.until is not None
    reactive = repeats and trigger.when not in (*STEP_TRIGGERS, "player_loses")
    harmless = draft.fight and trigger.when not in AFTER_BLOCKS
    actions = Actions(draft, trigger.source or "", aimed_at, reactive, trigger=trigger.name, harmless=harmless)
    then = actions.several(1 if draft.table else 0, 2)
    if trigger.when in OWN_TRIGGERS and not harmless and draft.chance(0.3) and (prisoner := _prisoner(draft, trigger)):
        then = (*then, Move(prisoner.name, "battlefield"))
    return replace(trigger, targets=aimed_at, then=then)


def _prisoner(draft: Draft, trigger: Trigger) -> GameObject | None:
    """A card for the source's departure to bring back: one listed after it, so that no two bring each other back."""
    place = next((place for place, each in enumerate(draft.objects) if each.name == trigger.source), -1)
    return next((each for each in draft.objects[place + 1 :] if each.zone in ("exile", "graveyard")), None)
