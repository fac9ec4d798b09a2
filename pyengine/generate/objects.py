"""The objects of a starting board. Each maker gives None if the board so far has no place for its object."""

from collections.abc import Callable
from dataclasses import replace

from pyengine.generate.details import detailed
from pyengine.generate.draft import Draft, can_be_permanent, is_permanent, is_phased_in
from pyengine.model.things import GameObject

MOST_BATTLES = 2  # each battle and commander brings choices, and choices multiply
MOST_COMMANDERS = 2
MOST_BLOCKERS = 3
MOST_SCHEMES = 2


def add_objects(draft: Draft, count: int) -> None:
    makers: dict[Callable[[Draft], GameObject | None], float] = {
        _creature: 6,
        _token: 1.5,
        _aura: draft.stress("control", 2, 8),
        _borrowed_aura: draft.stress("control", 0.2, 1.5),
        _equipment: 0.6,
        _spell: draft.stress("stack", 0.7, 6),
        _stack_noncard: draft.stress("stack", 0.3, 3),
        _card_elsewhere: 2,
        _exiled_card: draft.stress("exile", 0.3, 5),
        _phased_out: draft.stress("phasing", 0.1, 5),
        _attacker: draft.stress("combat", 1, 8),
        _battle: draft.stress("combat", 0.2, 2.5),
        _commander: 0.6,
        _emblem: 0.3,
        _plane: draft.stress("planes", 0, 7),
    }
    if draft.table:
        makers |= {_blocker: 8, _planeswalker: draft.stress("combat", 0.2, 2), _vanguard: 0.3}
        makers[_scheme] = 12 * (draft.table.variant == "archenemy")
    if draft.step == "opening":
        makers = {_library_card: 3, _vanguard: 1, _scheme: makers[_scheme]}
    while len(draft.objects) < count:
        if made := draft.weighted(makers)(draft):
            draft.objects.append(detailed(draft, made))
    _close_aura_loop(draft)


def _card(draft: Draft, noun: str, *types: str, zone: str = "battlefield") -> GameObject:
    owner = draft.player()
    borrowed = zone in ("battlefield", "stack") and draft.chance(0.6 if zone == "stack" else 0.4)
    return GameObject(draft.name(noun), draft.anyone() if borrowed else owner, zone=zone, owner=owner, types=types)


def _creature(draft: Draft) -> GameObject:
    card = _card(draft, "Creature", "creature") if draft.chance(0.8) else _card(draft, "Relic")
    caster = draft.anyone()
    if draft.chance(0.12) and card.under in draft.present and caster != card.under:
        return replace(card, cast_by=caster)
    return card


def _token(draft: Draft) -> GameObject:
    under = draft.player()
    maker = draft.player() if draft.chance(0.4) else under
    token = GameObject(draft.name("Token"), under, kind="token", types=("creature",), effect_controller=maker)
    if draft.chance(0.15) and (bearer := draft.find(is_permanent)):
        return _attach(draft, replace(token, types=(draft.pick(("aura", "aura", "equipment")),)), bearer)
    return replace(token, phased_out_under=draft.anyone()) if draft.chance(draft.stress("phasing", 0, 0.3)) else token


def _attach(draft: Draft, card: GameObject, bearer: GameObject) -> GameObject:
    directly = draft.anyone() if draft.chance(draft.stress("phasing", 0, 0.2)) else None
    return replace(card, attached_to=bearer.name, phased_out_under=bearer.phased_out_under or directly)


def _aura(draft: Draft) -> GameObject | None:
    if draft.chance(0.1):
        return replace(_card(draft, "Curse", "aura"), attached_to=draft.player())
    if draft.chance(0.05):
        bearer = draft.find(lambda each: each.zone == "graveyard")
    elif draft.chance(0.4):
        bearer = draft.find(lambda each: is_permanent(each) and "aura" in each.types)
    else:
        bearer = draft.find(is_permanent)
    return bearer and _attach(draft, _card(draft, "Aura", "aura"), bearer)


def _borrowed_aura(draft: Draft) -> GameObject | None:
    """One that entered under a player who has left or is likely to; or, on top of such a one, a likely leaver's own."""
    going = draft.left + draft.doomed
    lower = draft.find(lambda each: is_phased_in(each) and "aura" in each.types and each.owner != each.under in going)
    if lower and draft.chance(0.7):
        return _attach(draft, replace(_card(draft, "Aura", "aura"), owner=draft.pick(draft.doomed)), lower)
    bearer = draft.find(is_phased_in)
    return bearer and _attach(draft, replace(_card(draft, "Aura", "aura"), under=draft.pick(going)), bearer)


def _close_aura_loop(draft: Draft) -> None:
    """Now and then, move an Aura that another enchants onto the top of its own chain."""
    auras = {each.name: each for each in draft.objects if is_phased_in(each) and "aura" in each.types}
    tops = [aura for aura in auras.values() if aura.attached_to in auras]
    if tops and draft.chance(0.35):
        bottom = top = draft.pick(tops)
        while bottom.attached_to in auras:
            bottom = auras[bottom.attached_to]
        draft.objects[draft.objects.index(bottom)] = replace(bottom, attached_to=top.name)


def _equipment(draft: Draft) -> GameObject:
    card = _card(draft, "Equipment", "equipment")
    bearer = draft.find(lambda each: is_permanent(each) and "creature" in each.types)
    return _attach(draft, card, bearer) if bearer else card


def host(draft: Draft, attachment: str, player: Callable[[], str]) -> str:
    """What an event is to attach something to."""
    bearer = draft.find(lambda each: is_permanent(each) and each.name != attachment)
    return bearer.name if bearer and draft.chance(0.85) else player()


def targets(draft: Draft, player: Callable[[], str]) -> tuple[str, ...]:
    names = []
    for _ in range(draft.weighted({0: 5, 1: 4, 2: 2})):
        target = draft.find(lambda each: is_phased_in(each) or each.zone in ("stack", "graveyard"))
        names.append(target.name if target and draft.chance(0.65) else player())
    return tuple(dict.fromkeys(names))


def spell_type_and_targets(draft: Draft, player: Callable[[], str]) -> tuple[str, tuple[str, ...]]:
    spell_type = draft.weighted(
        {"instant": 3, "sorcery": 1, "creature": 3, "aura": 1.5, "equipment": 0.3, "battle": 0.3}
    )
    if spell_type == "aura":
        bearer = draft.find(is_phased_in)
        return spell_type, (bearer.name if bearer and draft.chance(0.9) else player(),)
    return spell_type, targets(draft, player) if spell_type in ("instant", "sorcery") else ()


def _spell(draft: Draft) -> GameObject:
    spell_type, aimed_at = spell_type_and_targets(draft, draft.player)
    return replace(_card(draft, "Spell", spell_type, zone="stack"), targets=aimed_at)


def _stack_noncard(draft: Draft) -> GameObject:
    if draft.chance(0.5):
        aimed_at = targets(draft, draft.player)
        return GameObject(draft.name("Ability"), draft.player(), "ability", "stack", targets=aimed_at)
    spell_type, aimed_at = spell_type_and_targets(draft, draft.player)
    return GameObject(draft.name("Copy"), draft.player(), "copy", "stack", types=(spell_type,), targets=aimed_at)


def card_types(draft: Draft) -> tuple[str, ...]:
    """For a card that is neither on the battlefield nor on the stack."""
    lines = {"creature": 6, "aura": 2, "instant": 1, "sorcery": 0.5, "equipment": 0.5}
    return tuple(draft.weighted(lines | {"battle siege": 0.3, "creature commander": 0.3}).split())


def _card_elsewhere(draft: Draft) -> GameObject:
    zone = draft.pick(("hand", "library", "graveyard", "graveyard", "exile", "ante"))
    card = _card(draft, "Card", *card_types(draft), zone=zone)
    if not can_be_permanent(card):
        card = replace(card, targets=targets(draft, draft.player))
    if zone == "ante":
        owner = draft.anyone()
        return replace(card, owner=owner, under=owner)
    return card


def _exiled_card(draft: Draft) -> GameObject:
    card = _card(draft, "Prisoner", *(card_types(draft) if draft.chance(0.3) else ("creature",)), zone="exile")
    jailer = draft.find(is_phased_in)
    if jailer and draft.chance(draft.stress("roles", 0.9, 0.4)):
        return replace(card, exiled_until_leaves=jailer.name)
    return replace(card, exiled_until_monarch=draft.anyone())


def _phased_out(draft: Draft) -> GameObject:
    card = _card(draft, "Phantom", "creature")
    return replace(card, phased_out_under=draft.anyone() if draft.chance(0.6) else card.under)


def defender(draft: Draft) -> str:
    if draft.table:
        return _defender_at_table(draft) or draft.anyone()
    battle = draft.find(lambda each: is_permanent(each) and "battle" in each.types and each.protector != draft.turn)
    if battle and draft.chance(0.4):
        return battle.name
    return draft.pick([seat for seat in draft.seats + draft.doomed if seat != draft.turn])


def _defending(attacked: GameObject) -> str | None:
    return attacked.protector if "battle" in attacked.types else attacked.under


def _defender_at_table(draft: Draft) -> str | None:
    if not draft.table or draft.turn in draft.left:
        return None
    players = draft.table.attackable(draft.turn, draft.present, draft.present)
    found = draft.find(lambda each: is_attackable(each) and _defending(each) in players)
    if found and draft.chance(0.5):
        return found.name
    return draft.pick(players + [each for each in players if each in draft.doomed]) if players else None


def is_attackable(game_object: GameObject) -> bool:
    return is_phased_in(game_object) and not {"battle", "planeswalker"}.isdisjoint(game_object.types)


def _blocker(draft: Draft) -> GameObject | None:
    attacker = draft.find(lambda each: each.attacking is not None)
    if not attacker or draft.tally["Blocker"] == MOST_BLOCKERS:
        return None
    attacked = draft.find(lambda each: each.name == attacker.attacking)
    under = (_defending(attacked) if attacked else attacker.attacking) or ""
    alongside = [each.name for each in draft.objects if each.attacking == attacker.attacking and draft.chance(0.25)]
    blocking = tuple(dict.fromkeys((attacker.name, *alongside)))[:2]
    return replace(_card(draft, "Blocker", "creature"), under=under, blocking=blocking)


def _planeswalker(draft: Draft) -> GameObject:
    return replace(_card(draft, "Planeswalker", "planeswalker"), under=draft.player())


def _vanguard(draft: Draft) -> GameObject:
    return _card(draft, "Vanguard", "vanguard", zone="command")


def _library_card(draft: Draft) -> GameObject:
    return _card(draft, "Card", *card_types(draft), zone="library")


def scheme(draft: Draft, noun: str) -> GameObject:
    teams = draft.table.teams.values() if draft.table else ()
    archenemy = next(members[0] for members in teams if len(members) == 1)
    types = ("scheme", "ongoing") if draft.chance(0.35) else ("scheme",)
    face_down = draft.step == "opening" or draft.chance(0.5 if "ongoing" in types else 0.9)
    return GameObject(draft.name(noun), archenemy, zone="command", owner=archenemy, types=types, scheme_deck=face_down)


def _scheme(draft: Draft) -> GameObject | None:
    return scheme(draft, "Scheme") if draft.tally["Scheme"] < MOST_SCHEMES else None


def _attacker(draft: Draft) -> GameObject | None:
    if draft.step != "combat" or draft.turn in draft.left:
        return None
    if draft.table and not _defender_at_table(draft):
        return None
    card = replace(_card(draft, "Attacker", "creature"), attacking=defender(draft))
    return card if draft.chance(0.25) else replace(card, under=draft.turn)


def _battle(draft: Draft) -> GameObject | None:
    if draft.tally["Battle"] == MOST_BATTLES:
        return None
    card = replace(_card(draft, "Battle", "battle"), under=draft.player())
    if draft.chance(0.15):
        return replace(card, protector=card.under)
    opponents = draft.opponents(card.under, draft.present + draft.doomed)
    protector = draft.pick(opponents) if draft.step == "combat" or draft.chance(0.9) else None
    return replace(card, types=("battle", "siege"), protector=protector)


def _commander(draft: Draft) -> GameObject | None:
    if draft.tally["Commander"] == MOST_COMMANDERS:
        return None
    return _card(draft, "Commander", "creature", "commander", zone="command" if draft.chance(0.2) else "battlefield")


def _emblem(draft: Draft) -> GameObject:
    return GameObject(draft.name("Emblem"), draft.player(), "emblem", "command")


def has_phenomenon(draft: Draft) -> bool:
    """A deck of two and no plane would be walked through for ever (704.6f)."""
    return any("phenomenon" in each.types for each in draft.objects + draft.created)


def _plane(draft: Draft) -> GameObject:
    """The first is face up, and the rest are in planar decks."""
    if draft.tally["Plane"] and not has_phenomenon(draft) and draft.now_and_then(0.3):
        return replace(_card(draft, "Plane", "phenomenon", zone="command"), planar_deck=True)
    if draft.tally["Plane"]:
        return replace(_card(draft, "Plane", "plane", zone="command"), planar_deck=True)
    return _card(draft, "Plane", "phenomenon" if draft.chance(0.35) else "plane", zone="command")
