"""Who is in combat, and the damage that they do (506.4, 510, 800.4e)."""

from typing import NamedTuple

from tests.reference import triggers
from tests.reference.triggers import Occurrence

NOTHING = ""  # what a creature attacks once its planeswalker or battle is out of combat (506.4c)


class Blow(NamedTuple):
    recipient: str
    amount: int | None  # None without `power`
    ends: dict[str, int | None]  # the lives of its source and its recipient


def attackers(game):
    return [thing for thing in game.things.values() if thing.attacking is not None]


def fighters(game):
    return [thing for thing in game.things.values() if thing.attacking is not None or thing.blocking]


def remove(game, thing):
    thing.attacking, thing.blocking = None, ()
    for other in fighters(game):
        if other.attacking == thing.name:
            other.attacking = NOTHING
        other.blocking = tuple(name for name in other.blocking if name != thing.name)


def can_be_attacked(game, name):
    return game.things[name].is_present if name in game.things else name in game.remaining


def defender_of(game, attacked):
    """802.2a."""
    thing = game.things.get(attacked)
    return attacked if thing is None else thing.protector if thing.is_a("battle") else thing.controller


def start_attacking(game, thing, attacked):
    thing.attacking, thing.defender = attacked, defender_of(game, attacked)


def start_blocking(game, thing, names):
    thing.blocking = tuple(dict.fromkeys((*thing.blocking, *names)))
    game.blocked.update(names)


def can_fight(thing):
    """506.3, 506.3a, 506.3f."""
    return thing.is_present and thing.may_be_a_creature and not thing.is_a("battle")


def can_enter_attacking(game, thing, attacked):
    """It must be an attacking player's (506.3b), and attack a defending player or what is theirs (508.4a)."""
    attacks = game.step not in ("second_main", "end", "cleanup") and thing.controller in game.active_players
    defender = defender_of(game, attacked)
    return (
        attacks
        and can_fight(thing)
        and can_be_attacked(game, attacked)
        and game.seating.are_opponents(defender, thing.controller)
    )


def can_block(game, thing, attacker):
    """802.4a, 805.10d."""
    defends = attacker.attacking is not None and thing.controller in game.seating.turn_mates(attacker.defender)
    return defends and can_fight(thing)


def assign(game, creatures):
    for thing in creatures:
        shares = _shares(game, thing)
        game.fought.add(thing.name)
        game.assignments[thing.name] = [
            Blow(name, amount, game.lives_of([thing.name, name])) for name, amount in shares.items() if amount != 0
        ]
        if thing.attacking is not None:
            game.damage[thing.name] = "assigned" if game.assignments[thing.name] else "not_assigned"


def _shares(game, thing):
    """Recipient -> amount (510.1, 702.19)."""
    power = thing.spec.power
    if power is not None and power <= 0:
        return {}
    if thing.attacking is None:
        return _divide(game, thing, [other for other in game.things.values() if other.name in thing.blocking], None)
    gets_through = thing.name not in game.blocked or thing.has("trample")
    beyond = thing.attacking if gets_through and can_be_attacked(game, thing.attacking) else None
    return _divide(game, thing, [other for other in game.things.values() if thing.name in other.blocking], beyond)


def _divide(game, thing, creatures, beyond):
    power = thing.spec.power
    if not creatures:
        return {beyond: power} if beyond else {}
    if power is None:
        return {other.name: None for other in creatures}
    lethal = {other.name: _lethal(thing, other) for other in creatures}
    names = list(lethal)
    if sum(lethal.values()) > power:
        names.insert(0, names.pop(game.choose(range(len(names)))))
    shares = {}
    for name in names:
        shares[name] = min(lethal[name], power - sum(shares.values()))
    last = beyond or names[0]
    return shares | {last: shares.get(last, 0) + power - sum(shares.values())}


def _lethal(source, creature):
    if source.has("deathtouch"):
        return 1
    toughness = creature.spec.toughness
    return source.spec.power if toughness is None else max(0, toughness - creature.marked)


def deal(game):
    game.damage_step_over |= game.step == "combat" and bool(attackers(game))
    hits = []
    for name, blows in game.assignments.items():
        landed = [blow for blow in blows if len(game.unchanged(blow.ends)) == len(blow.ends)]
        if game.damage.get(name) == "assigned":
            game.damage[name] = "dealt" if landed else "not_dealt"
        for blow in landed:
            _land(game, game.things[name], blow.recipient, blow.amount or 0)
        hits += [(game.things[name], blow.recipient) for blow in landed if blow.recipient not in game.things]
    game.assignments.clear()
    monarch, initiative = game.roles.get("monarch"), game.roles.get("initiative")
    takers = dict.fromkeys(source.controller for source, player in hits if player == initiative)
    triggers.fire(
        game,
        [
            *(Occurrence("deals_combat_damage", source.name, player) for source, player in hits),
            *(Occurrence("monarch_hit", source.name, player) for source, player in hits if player == monarch),
            *(Occurrence("initiative_hit", player=player) for player in takers),
        ],
    )


def _land(game, source, recipient, amount):
    """120.3, 903.10a."""
    if creature := game.things.get(recipient):
        creature.marked += amount
        creature.deathtouched |= source.has("deathtouch") and amount > 0
    else:
        game.add_to(game.life, recipient, -amount)
        if (pair := (recipient, source.name)) in game.commander_damage or source.is_a("commander"):
            game.commander_damage[pair] = game.commander_damage.get(pair, 0) + amount
    if source.has("lifelink"):
        game.add_to(game.life, source.controller, amount)


def _yet_to_fight(game):
    return [thing for thing in attackers(game) if game.step == "combat" and thing.name not in game.fought]


def is_owed(game):
    return bool(_yet_to_fight(game)) or any(game.assignments.values())


def deal_what_is_left(game):
    """A blocker assigns its damage when its attacker does, or never (510.1)."""
    names = {thing.name for thing in _yet_to_fight(game)}
    assign(game, [thing for thing in fighters(game) if not names.isdisjoint((thing.name, *thing.blocking))])
    deal(game)


def finish(game):
    """511.3."""
    game.damage_step_over = False
    for thing in game.things.values():
        thing.attacking, thing.defender, thing.blocking = None, None, ()
