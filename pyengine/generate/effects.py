"""The continuous effects of a starting board, and those that events add."""

from collections.abc import Callable
from dataclasses import replace

from pyengine.generate.draft import Draft, can_be_permanent, is_permanent
from pyengine.generate.holders import Holders
from pyengine.model.things import Effect, GameObject, Until


def starting_effects(draft: Draft) -> tuple[Effect, ...]:
    control = [effect for each in draft.objects for effect in _control_effects(draft, each)]
    draft.dice.shuffle(control)
    control = _leave_to_auras(draft, control)
    others = [other_effect(draft, draft.player, draft.anyone) for _ in range(draft.weighted({0: 4, 1: 3, 2: 2, 3: 1}))]
    return _tie_to_anchors(draft, [*control, *others])


def effect_name(draft: Draft, noun: str) -> str:
    draft.effect_names.append(draft.name(noun))
    return draft.effect_names[-1]


def duration(draft: Draft, player: Callable[[], str]) -> Until | None:
    kind = draft.weighted({"": 4, "end_of_turn": 4, "next_turn": 2, "end_of_next_turn": 1.5})
    return Until(kind, None if kind == "end_of_turn" else player()) if kind else None


def static(draft: Draft, effect: Effect, source: GameObject) -> Effect:
    """The effect as that source's static ability, which seldom has a duration besides."""
    return replace(effect, to=None, source=source.name, until=effect.until if draft.chance(0.2) else None)


def sometimes_delayed(draft: Draft, effect: Effect, player: Callable[[], str]) -> Effect:
    return replace(effect, from_next_turn=player()) if draft.chance(draft.stress("turns", 0.04, 0.15)) else effect


def _control_effects(draft: Draft, held: GameObject) -> list[Effect]:
    """The static effect that this object has, and resolved ones that hold it."""
    effects = []
    if controlled := _controlled_by(draft, held):
        effect = Effect(effect_name(draft, "Static"), controlled, until=duration(draft, draft.anyone))
        effects.append(sometimes_delayed(draft, static(draft, effect, held), draft.anyone))
    if held.zone not in ("battlefield", "stack"):
        return effects
    recipients = [held.under] if held.cast_by else []
    if held.attacking and held.under != draft.turn:
        recipients.append(draft.turn)
    elif held.under in draft.left:  # it is still here only because an effect holds it
        recipients.append(draft.player())
    effects += [_theft(draft, held, to) for to in recipients]
    if not _is_in_combat(draft, held) and draft.now_and_then(0.3) and (lent := loan(draft, held)):
        effects.append(lent)
    while not _is_in_combat(draft, held) and draft.chance(draft.stress("control", 0.2, 0.4)):
        effects.append(sometimes_delayed(draft, _theft(draft, held, draft.player()), draft.anyone))
    return effects


def _theft(draft: Draft, held: GameObject, to: str) -> Effect:
    return Effect(effect_name(draft, "Theft"), held.name, to, until=duration(draft, draft.anyone))


def loan(draft: Draft, held: GameObject) -> Effect | None:
    """To a teammate of the player whom it entered under."""
    if not draft.table or not is_permanent(held):
        return None
    friends = [each for each in draft.table.side(held.under) if each != held.under and each in draft.present]
    if not friends:
        return None
    deployed = draft.table.deploys and "creature" in held.types
    until = None if deployed else duration(draft, draft.anyone)
    return Effect(effect_name(draft, "Loan"), held.name, draft.pick(friends), until=until, deployed=deployed)


def _controlled_by(draft: Draft, source: GameObject) -> str | None:
    if "aura" in source.types and draft.chance(0.8):
        host = source.attached_to or next(iter(source.targets), None)
        if host in draft.seats or draft.find(lambda each: each.name == host and _can_be_taken(draft, each)):
            return host
    if _can_be_source(source) and draft.chance(0.4 if "aura" in source.types and source.zone == "hand" else 0.04):
        target = draft.find(lambda each: _can_be_taken(draft, each) and each is not source)
        return target.name if target else None
    return None


def _can_be_source(game_object: GameObject) -> bool:
    return can_be_permanent(game_object) or game_object.zone == "command"


def _is_in_combat(draft: Draft, game_object: GameObject) -> bool:
    """Such an object is not stolen at random, so that the right player attacks with it or protects it."""
    attackable = "battle" in game_object.types or "planeswalker" in game_object.types
    return bool(game_object.attacking or game_object.blocking) or (attackable and draft.step == "combat")


def _can_be_taken(draft: Draft, game_object: GameObject) -> bool:
    return is_permanent(game_object) and not _is_in_combat(draft, game_object)


def _leave_to_auras(draft: Draft, effects: list[Effect]) -> list[Effect]:
    """Drop some resolved effects on what entered under a departed player, if a static one holds it without them."""
    orphans = {each.name for each in draft.objects if each.under in draft.left and draft.chance(0.6)}
    holders = Holders(draft, (effect for effect in effects if effect.source or effect.control not in orphans))
    held = {name for name in orphans if holders.of(name)}
    dropped = {effect.name for effect in effects if effect.to and effect.control in held}
    draft.effect_names[:] = [name for name in draft.effect_names if name not in dropped]
    return [effect for effect in effects if effect.name not in dropped]


def _tie_to_anchors(draft: Draft, effects: list[Effect]) -> tuple[Effect, ...]:
    """Make a few effects last as long as a permanent's controller keeps it, often one who has only borrowed it."""
    holders = Holders(draft, effects)
    anchors = [(each.name, holder) for each in draft.objects if (holder := holders.of(each.name))]
    borrowed = [anchor for anchor in anchors if holders.is_borrowed(anchor[0])]

    def tied(effect: Effect) -> Effect:
        if effect.deployed:
            return effect
        name, holder = draft.pick(borrowed if borrowed and draft.chance(0.5) else anchors)
        return replace(effect, until=Until("loses_control", holder, name))

    return tuple(tied(each) if anchors and draft.chance(0.15 if each.to else 0.05) else each for each in effects)


def other_effect(draft: Draft, player: Callable[[], str], anyone: Callable[[], str]) -> Effect:
    """An effect that controls no object. `player` gives whoever it affects, and `anyone` whose turns time it."""
    effect = Effect(effect_name(draft, "Effect"), until=duration(draft, anyone))
    kind = draft.weighted(
        {
            "plain": 2,
            "player": draft.stress("questions", 2, 4),
            "lock": draft.stress("phasing", 0, 6),
            "bar": draft.stress("roles", 0.1, 5),
            "gather": draft.stress("exile", 0.7, 2),
            "cannot_lose": draft.stress("losing", 1, 4) if draft.table else 0,
            "cannot_win": draft.stress("losing", 0.4, 2) if draft.table else 0,
            "goad": 0.7 if draft.table and not draft.fight else 0,
        }
    )
    if kind == "cannot_lose":
        effect = replace(effect, cannot_lose=player())
    if kind == "cannot_win":
        effect = replace(effect, cannot_win=player())
    if kind == "goad" and (goaded := draft.find(lambda each: is_permanent(each) and "creature" in each.types)):
        return replace(effect, goad=goaded.name, by=anyone())
    if kind == "player":
        return _player_control(draft, effect, player)
    if kind == "gather":
        effect = replace(effect, creatures_enter_under=player())
    if kind == "bar":
        effect = replace(effect, bars_monarch=draft.pick((draft.turn, player())))
    if kind == "lock" and (locked := draft.find(lambda each: each.phased_out_under is not None)):
        effect = replace(effect, keeps_phased_out=locked.name)
    if draft.chance(0.25) and (source := draft.find(_can_be_source)):
        effect = static(draft, effect, source)
    return replace(effect, from_next_turn=anyone()) if draft.chance(0.12) else effect


def _player_control(draft: Draft, effect: Effect, player: Callable[[], str]) -> Effect:
    controller = player()
    controlled = player() if draft.chance(0.15) else draft.pick([each for each in draft.present if each != controller])
    effect = replace(effect, control=controlled, to=controller)
    if draft.chance(0.5):
        until = draft.pick((Until("end_of_turn"), Until("end_of_next_turn", controlled), effect.until))
        effect = replace(effect, from_next_turn=controlled, until=until)
    return static(draft, effect, source) if draft.chance(0.1) and (source := draft.find(_can_be_source)) else effect
