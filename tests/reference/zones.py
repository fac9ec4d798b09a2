"""Objects changing zones and coming into being (400, 800.4b, 800.4d)."""

from dataclasses import dataclass, replace

from tests.reference import combat, effects, triggers
from tests.reference.control import work_out_control
from tests.reference.state import GONE, Thing


@dataclass(frozen=True)
class Trip:
    thing: Thing
    zone: str
    under: str | None = None
    attached_to: str | None = None  # on the way to the stack, an Aura's target
    spell_resolved: bool = False
    by: tuple[str, int] | None = None  # the link of what exiles it
    until_leaves: str | None = None
    until_monarch: str | None = None


def travel(game, trips):
    """Make these zone changes as one event. Departures look back in time (603.10a); arrivals do not (603.6a)."""
    carry_out(game, set_out(game, trips))


def set_out(game, trips):
    """The trips as they will be made, once the triggers have seen who departs."""
    trips = [_homeward(game, trip) for trip in trips]
    triggers.fire(game, departures(trips))
    return [trip for trip in trips if trip.zone != trip.thing.zone or trip.zone != "command"]


def _homeward(game, trip):
    """903.9b."""
    if trip.thing.is_a("commander") and trip.zone in ("hand", "library") and trip.thing.zone != "not_created":
        return replace(trip, zone=game.choose([trip.zone, "command"]))
    return trip


def departures(trips):
    going = [trip for trip in trips if trip.thing.is_present]
    return [
        *(triggers.to_itself("leaves_battlefield", trip.thing, trip.zone) for trip in going),
        *(triggers.to_itself("dies", trip.thing, trip.zone) for trip in going if trip.zone == "graveyard"),
    ]


def carry_out(game, trips):
    arriving = [trip.thing for trip in trips if trip.zone == "battlefield"]
    moving = {trip.thing.name for trip in trips}
    for trip in trips:
        _depart(game, trip)
    for trip in trips:
        host_goes = trip.zone == "battlefield" and trip.attached_to in moving
        _arrive(game, replace(trip, attached_to=None) if host_goes else trip)
    for trip in trips:
        trip.thing.due_back |= trip.zone == "exile" and trip.until_leaves in moving
    work_out_control(game)
    for thing in arriving:
        if thing.zone == "battlefield" and thing.is_a("battle", "siege"):
            _name_protector(game, thing)
    triggers.fire(game, [triggers.to_itself("enters", thing) for thing in arriving if thing.zone == "battlefield"])


def _depart(game, trip):
    thing = trip.thing
    if thing.zone == "not_created":
        return
    if thing.zone == "stack":
        game.stack.remove(thing)
    if thing.hidden and _is_shown(trip):
        game.revealed.add(thing.name)
    for other in game.things.values():
        if other.attached_to == thing.name:
            other.attached_to = None
        if other.until_leaves == thing.name and thing.zone == "battlefield":
            other.due_back = True
    combat.remove(game, thing)


def _is_shown(trip):
    """708.9. From anywhere else, a card comes into a public zone face up (110.5b, 400.2)."""
    if trip.thing.zone in ("battlefield", "stack"):
        return not trip.spell_resolved
    return trip.zone not in ("hand", "library", *GONE)


def _arrive(game, trip):
    thing = trip.thing
    was_at_work = thing.has_static_abilities
    thing.life += 1
    if trip.zone in ("battlefield", "stack") and thing.life > 1 and not trip.spell_resolved:
        thing.entries += (thing.life,)
    thing.hidden &= thing.name not in game.revealed
    fleeting = thing.kind == "ability" or (thing.kind == "copy" and trip.zone != "left_game")
    fleeting |= thing.kind == "token" and thing.zone == "stack" and trip.zone not in ("battlefield", "left_game")
    thing.marked, thing.deathtouched, thing.crowned = 0, False, frozenset()
    exile = (thing.zone, trip.by, trip.until_leaves, trip.until_monarch) if trip.zone == "exile" else (None,) * 4
    thing.exiled_from, thing.exiled_by, thing.until_leaves, thing.until_monarch = exile
    thing.zone, thing.default = trip.zone, trip.under
    thing.attached_to = trip.attached_to if trip.zone == "battlefield" else None
    thing.controller = thing.protector = thing.phased_out_under = None
    thing.due_back = thing.awaits_hold = False
    thing.newly_arrived = True
    recast = thing.spec.kind == "copy" and trip.zone == "stack"
    if (recast or (fleeting and trip.zone != "stack")) and thing.life > 1:
        thing.zone, thing.attached_to = "ceased", None
    if thing.life > 1:
        effects.object_moved(game, thing, was_at_work=was_at_work, spell_resolved=trip.spell_resolved)
    if thing.zone == "stack":
        game.stack.append(thing)
        enchants = trip.attached_to and thing.is_a("aura")  # 303.4a
        thing.targets = game.lives_of([trip.attached_to] if enchants else thing.spec.targets)
        thing.targets |= {name: None for name in thing.targets if name == thing.name}  # 115.5
    if thing.life == 1:
        _take_starting_status(game, thing)
    if thing.has_static_abilities:
        effects.source_entered(game, thing)


def _take_starting_status(game, thing):
    """A jailer that is not on the battlefield cannot leave it: if it comes, it is another object (400.7)."""
    spec = thing.spec
    thing.phased_out_under, thing.face_down = spec.phased_out_under, spec.planar_deck or spec.scheme_deck
    thing.hidden, thing.exiled_from = spec.face_down, spec.exiled_from
    thing.exiled_by = spec.exiled_by and game.things[spec.exiled_by].link()
    thing.source_life = spec.source and game.things[spec.source].life
    if thing.face_down:
        game.decks.append(thing.name)
    thing.until_monarch = spec.exiled_until_monarch
    if spec.exiled_until_leaves and game.things[spec.exiled_until_leaves].zone == "battlefield":
        thing.until_leaves = spec.exiled_until_leaves


def possible_protectors(game, battle):
    """310.9a, 310.12a."""
    if battle.is_a("siege"):
        return game.opponents_of(battle.controller)
    return [battle.controller]


def protectors_in_range(game, battle):
    """801.5a."""
    return [player for player in possible_protectors(game, battle) if game.reaches(battle.controller, player)]


def _name_protector(game, battle):
    options = protectors_in_range(game, battle)
    if battle.life == 1 and battle.spec.zone == "battlefield" and battle.spec.protector in options:
        battle.protector = battle.spec.protector
    elif options:
        battle.protector = game.choose(options)


def entering_under(game, thing, player):
    """Who a permanent enters under, after replacements in any order, each at most once (614.5, 616.1)."""
    takers = [spec.creatures_enter_under for spec in game.working_effects() if spec.creatures_enter_under]
    while thing.is_a("creature") and (
        options := sorted({one for one in takers if game.seating.are_opponents(one, player)})
    ):
        player = game.choose(options)
        takers.remove(player)
    return player


def can_host(game, name):
    host = game.things.get(name)
    return name not in game.left if host is None else host.is_present


def onto_battlefield(game, thing, under, host=None):
    """The trip of an object that is put onto the battlefield; None if it stays where it is."""
    if under in game.left or thing.is_a("instant", "sorcery"):  # 800.4b, 400.4a
        return None
    if thing.is_a("battle") or (thing.is_a("creature") and not thing.is_a("aura", "equipment")):  # 303.4h, 310.10
        host = None
    under = entering_under(game, thing, under)
    if host is None and thing.is_a("aura"):  # 303.4f
        host = game.choose([name for name in _hosts_for(game, thing) if game.reaches(under, name)] or [None])
    if host is None or host == thing.name or not (can_host(game, host) and game.reaches(under, host)):
        if thing.is_a("aura"):  # 303.4g, 303.4i, 801.8
            return Trip(thing, "graveyard") if thing.zone == "stack" else None
        host = None  # 301.5e
    return Trip(thing, "battlefield", under, host)


def _hosts_for(game, aura):
    wanted = aura.spec.enchants
    types = [each for each in wanted if each != "player"]
    fitting = [
        one for one in game.things.values() if one.is_present and (not wanted or (types and one.may_be_a(*types)))
    ]
    return [thing.name for thing in fitting] + (game.remaining if "player" in wanted else [])


def trip_to(game, thing, zone, under, host=None):
    """None if it stays where it is."""
    if zone == thing.zone or not _can_move(game, thing):
        return None
    if zone in ("battlefield", "stack") and under in game.left:  # 800.4b
        return None
    return onto_battlefield(game, thing, under, host) if zone == "battlefield" else Trip(thing, zone, under, host)


def _can_move(game, thing):
    if thing.zone in GONE or thing.phased_out_under or (thing.zone == "ante" and thing.owner in game.left):
        return False
    if thing.kind == "token":
        return thing.zone == "battlefield"  # 111.8
    if thing.kind == "copy":
        return thing.zone == "stack"  # anywhere else it only waits to cease (704.5e)
    return thing.kind != "emblem" and not thing.is_a("plane", "phenomenon", "scheme", "vanguard")


def owner_of(spec, under):
    """108.3, 111.2, 112.2, 114.2. For an ability it is only a label: no rule gives one an owner."""
    return spec.owner if spec.kind == "card" else under


def create(game, spec):
    thing = game.things[spec.name]
    if thing.zone != "not_created":
        return
    if owner_of(spec, spec.under) in game.left or (spec.zone == "stack" and spec.under in game.left):
        return
    thing.spec = spec
    if spec.zone == "battlefield":
        trip = onto_battlefield(game, thing, spec.under, spec.attached_to)
    else:
        trip = Trip(thing, spec.zone, spec.under)
    if trip is None:
        return
    thing.owner = owner_of(spec, spec.under)
    travel(game, [replace(trip, under=spec.cast_by) if spec.cast_by in game.remaining else trip])  # 110.2b
    if spec.cast_by in game.left:
        thing.default, thing.awaits_hold = spec.cast_by, True
    if spec.attacking and combat.can_enter_attacking(game, thing, spec.attacking):
        combat.start_attacking(game, thing, spec.attacking)
        if game.damage_step_over:
            game.fought.add(thing.name)
    combat.start_blocking(
        game, thing, [name for name in spec.blocking if combat.can_block(game, thing, game.things[name])]
    )
