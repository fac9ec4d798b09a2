"""The continuous effects of a starting board, and those that events add."""

from collections.abc import Callable
from dataclasses import replace

from pyengine.generate.draft import Draft, can_be_permanent, is_permanent, is_phased_in
from pyengine.scenario.board import Effect, GameObject, Until


def starting_effects(draft: Draft) -> tuple[Effect, ...]:
    control = [effect for each in draft.objects for effect in _control_effects(draft, each)]
    draft.dice.shuffle(control)
    control = _tie_to_sources(draft, control)
    others = [other_effect(draft, draft.player) for _ in range(draft.weighted({0: 4, 1: 3, 2: 2, 3: 1}))]
    return (*control, *others)


def effect_name(draft: Draft, noun: str) -> str:
    draft.effect_names.append(draft.name(noun))
    return draft.effect_names[-1]


def duration(draft: Draft) -> Until | None:
    kind = draft.weighted({"": 4, "end_of_turn": 4, "next_turn": 2, "end_of_next_turn": 1.5})
    return Until(kind, None if kind == "end_of_turn" else draft.anyone()) if kind else None


def _control_effects(draft: Draft, held: GameObject) -> list[Effect]:
    """The static effect that this object has, and resolved ones that hold it."""
    effects = []
    if controlled := _controlled_by(draft, held):
        effects.append(Effect(effect_name(draft, "Static"), control=controlled, source=held.name))
    if held.zone not in ("battlefield", "stack"):
        return effects
    recipients = [held.under] if held.cast_by else []
    if held.under in draft.left:  # it is still here only because an effect holds it
        recipients.append(draft.player())
    while not _is_in_combat(draft, held) and draft.chance(draft.stress("control", 0.2, 0.4)):
        recipients.append(draft.player())
    return effects + [Effect(effect_name(draft, "Theft"), held.name, to, until=duration(draft)) for to in recipients]


def _controlled_by(draft: Draft, source: GameObject) -> str | None:
    if "aura" in source.types and draft.chance(0.8):
        host = source.attached_to or next(iter(source.targets), None)
        if host in draft.seats or draft.find(lambda each: each.name == host and _can_be_taken(draft, each)):
            return host
    if can_be_permanent(source) and draft.chance(0.4 if "aura" in source.types and source.zone == "hand" else 0.04):
        target = draft.find(lambda each: _can_be_taken(draft, each) and each is not source)
        return target.name if target else None
    return None


def _is_in_combat(draft: Draft, game_object: GameObject) -> bool:
    """Such an object starts under no effect, so that the right player attacks with it or protects it."""
    return bool(game_object.attacking) or ("battle" in game_object.types and draft.step == "combat")


def _can_be_taken(draft: Draft, game_object: GameObject) -> bool:
    return is_permanent(game_object) and not _is_in_combat(draft, game_object)


def _tie_to_sources(draft: Draft, effects: list[Effect]) -> list[Effect]:
    """Make a few resolved effects last as long as somebody controls a permanent that no effect touches."""
    touched = {effect.control for effect in effects}

    def tied(effect: Effect) -> Effect:
        anchor = draft.find(lambda each: is_phased_in(each) and each.name not in touched)
        return replace(effect, until=Until("loses_control", anchor.under, anchor.name)) if anchor else effect

    return [tied(effect) if effect.to and draft.chance(0.15) else effect for effect in effects]


def other_effect(draft: Draft, player: Callable[[], str]) -> Effect:
    """An effect that controls no object. `player` gives whoever it is to favour."""
    effect = Effect(effect_name(draft, "Effect"), until=duration(draft))
    kind = draft.weighted(
        {
            "plain": 2,
            "player": draft.stress("questions", 2, 4),
            "lock": draft.stress("phasing", 0, 6),
            "bar": draft.stress("roles", 0.1, 5),
            "gather": draft.stress("exile", 0.7, 2),
        }
    )
    if kind == "player":
        return _player_control(draft, effect, player())
    if kind == "gather":
        return replace(effect, creatures_enter_under=player())
    if kind == "bar":
        effect = replace(effect, bars_monarch=draft.pick((draft.turn, draft.player())))
    if kind == "lock" and (locked := draft.find(lambda each: each.phased_out_under is not None)):
        return replace(effect, keeps_phased_out=locked.name)
    if draft.chance(0.3) and (source := draft.find(lambda each: can_be_permanent(each) or each.zone == "command")):
        return replace(effect, source=source.name, until=None)
    return replace(effect, from_next_turn=draft.anyone()) if draft.chance(0.15) else effect


def _player_control(draft: Draft, effect: Effect, controller: str) -> Effect:
    controlled = draft.pick([player for player in draft.present if player != controller])
    effect = replace(effect, control=controlled, to=controller)
    if draft.chance(0.5):
        until = draft.pick((Until("end_of_turn"), Until("end_of_next_turn", controlled)))
        return replace(effect, from_next_turn=controlled, until=until)
    return effect
