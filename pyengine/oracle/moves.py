"""Instructions that move objects between zones, or make tokens."""

from typing import Any

from pyengine.oracle.amounts import own_duration, repeated
from pyengine.oracle.descriptions import describe
from pyengine.oracle.draft import (
    YOU,
    Attempt,
    Data,
    Draft,
    Mention,
    Unplayable,
    translates,
    try_to_translate,
    values_of,
)
from pyengine.oracle.harmless import grant, weigh_counters
from pyengine.oracle.kinds import nouns_of
from pyengine.oracle.mentions import (
    ANY_NUMBER,
    counted,
    how_many,
    is_one_player,
    kinds_in,
    noun_filter,
    possessor,
    refer,
    the_rest,
    who,
    zone_filter,
    zone_of,
)
from pyengine.oracle.parser import Node
from pyengine.oracle.words import CARD_TYPES, constant, number, singular

_DESTINATIONS = ("to_battlefield", "to_zone", "to_library")
# The predefined tokens whose own abilities are harmless, and those whose abilities are not
_HARMLESS_TOKENS = {"treasure": "nothing", "gold": "nothing", "powerstone": "nothing", "food": "life"}
_HARMLESS_TOKENS |= {"clue": "cards", "blood": "cards"}
_OTHER_TOKENS = ("map", "junk", "lander", "mutagen", "incubator")
_SUBTYPES_AS_TYPES = ("aura", "equipment")


def move(draft: Draft, things: Mention, zone: str, **keys: Any) -> None:
    # It is offered even to a player who has too few
    draft.approximates |= draft.offered and "count" in things.choice and "optional" not in things.choice
    taken = _from_pile(draft, things, zone)
    with draft.setting(actor=YOU if things.top else draft.actor):
        what, label = describe(draft, things), draft.label()
    if taken:
        draft.unlisted |= {what["noted"], label}
    draft.play("move", {"object": what, "to": zone, **keys, "as": label})
    for mention in (things, *things.members):
        mention.moved, mention.zone = label, zone
    if things.members:
        draft.mentions = [m for m in draft.mentions if m not in things.members]
    elif isinstance(what, dict) and "each" in what:
        things.description = {"noted": label}
    draft.mention(things)
    draft.attempt = Attempt(label=taken or label, exact=not (taken and things.several))


def _from_pile(draft: Draft, things: Mention, to: str) -> str | None:
    """A card of a hand or library may be one that the scenario only counts. Gives the label for having taken any."""
    source = things.pool or things.description
    if things.moved or {"hand", "library"}.isdisjoint(values_of("zone", source)):
        return None
    found = source.get("each", {})
    if things.pool and things.top and things.top < ANY_NUMBER and is_one_player(found["owner"]):
        found = {"zone": "library", "owner": found["owner"]}
        things.pool, things.choice = {"each": found}, how_many(things.top, optional=False)
    if "optional" in things.choice:
        draft.skips.add("cards")
    elif things.pool and found.keys() == {"zone", "owner"} and is_one_player(found["owner"]):
        draft.skips |= {"cards"} if to in ("hand", "library") else set()
        things.choice["unlisted"] = label = draft.label()
        return label
    else:
        draft.approximates |= not (draft.offered and things.pool and found.keys() & {"types", "any_types", "not_types"})
        things.choice |= {"optional": True} if things.pool and not draft.offered else {}
    return None


def _confine(draft: Draft, things: Mention, key: str) -> None:
    """A player chooses only among what is theirs to give up."""
    for mention in things.members or (things,):
        group = mention.pool or mention.description
        if isinstance(group, dict) and "each" in group and key not in group["each"]:
            group["each"][key] = "you" if draft.actor is YOU else who(draft, Node("that_player", (), ("they",)))


@translates("destroy", "counter")
def _destroy(draft: Draft, node: Node) -> None:
    move(draft, refer(draft, node.parts[0]), "graveyard", how=node.name)


@translates("sacrifice")
def _sacrifice(draft: Draft, node: Node) -> None:
    by = {} if draft.actor is YOU else {"by": describe(draft, draft.actor)}
    things = refer(draft, node.parts[0])
    _confine(draft, things, "controller")
    move(draft, things, "graveyard", how="sacrifice", **by)


@translates("exile")
def _exile(draft: Draft, node: Node) -> None:
    things, keys = refer(draft, node.parts[0]), {}
    if duration := own_duration(node):
        if duration.name == "until_monarch":
            keys["exiled_until_monarch"] = "you"
        elif duration.name == "until_leaves" and duration.parts[0].name in ("self", "it"):
            draft.approximates |= duration.parts[0].name == "it" and not things.several
            keys["exiled_until_leaves"] = "self"
        else:
            raise Unplayable
    if counters := node.part("with_counters"):
        weigh_counters(draft, counters)
    if node.part("face_down"):
        draft.skips.add("cards")
    move(draft, things, "exile", **keys)


@translates("move_zone")
def _move_zone(draft: Draft, node: Node) -> None:
    if node.says("a", "any"):
        raise Unplayable
    to = zone_of(node.parts[1]) if len(node.parts) > 1 else "exile"
    draft.skips |= {"cards"} if to == "library" else set()
    move(draft, Mention({"each": zone_filter(draft, node.parts[0])}, several=True), to)


@translates("put", "put_apart")
def _put(draft: Draft, node: Node) -> None:
    phrase, destination = sorted(node.parts[:2], key=lambda part: part.name in _DESTINATIONS)
    things = refer(draft, phrase)
    from_library = _is_in_library(draft, things)
    if destination.name == "to_battlefield":
        move(draft, things, "battlefield", **_arrival(draft, destination, things))
    else:
        zone = zone_of(destination.parts[0]) if destination.parts else "library"
        if zone == "library":
            draft.skips.add("cards")
        if zone != "library" or not from_library:
            move(draft, things, zone)
    if node.name == "put_apart" and the_rest(draft):
        _put(draft, Node("put", (Node("the_rest", (), ("the", "rest")), node.parts[-1]), ("put",)))
    elif node.name == "put_apart":
        draft.skips.add("cards")
        draft.omits |= not node.parts[-1].says("bottom", "top") or not from_library


@translates("put_both")
def _put_both(draft: Draft, node: Node) -> None:
    draft.approximates = True  # one after the other, though they move at once
    for parts in (node.parts[:2], node.parts[2:]):
        try_to_translate(draft, Node("put", parts, node.words))


def _is_in_library(draft: Draft, things: Mention) -> bool:
    if things.pool or things.description:
        return "library" in (things.zone, *values_of("zone", things.pool or things.description))
    return things.several and any(m.pool and _is_in_library(draft, m) for m in draft.mentions)


def _arrival(draft: Draft, destination: Node, things: Mention) -> Data:
    """Unless the text says otherwise, an object enters under the player who puts it there."""
    keys: Data = {}
    if not destination.part("under"):
        keys["under"] = describe(draft, draft.actor)
    for arrival in destination.parts:
        match arrival.name:
            case "under" if arrival.says("owner", "owners") and arrival.words[1] in ("its", "their", "his", "her"):
                keys["under"] = "owner"
            case "under":
                player = refer(draft, arrival.parts[0])
                if player.several:
                    raise Unplayable
                keys["under"] = describe(draft, player)
            case "attached_to":
                host = possessor(draft, arrival.parts[0])
                if host is things or host.several:
                    raise Unplayable
                keys["attached_to"] = describe(draft, host)
            case "tapped":
                draft.skips.add("nothing")
            case "arrival":
                weigh_counters(draft, arrival)
            case _:
                draft.omits = True
    return keys


@translates("shuffle_in")
def _shuffle_in(draft: Draft, node: Node) -> None:
    draft.skips.add("cards")
    move(draft, refer(draft, node.parts[0]), "library")


@translates("search")
def _search(draft: Draft, node: Node) -> None:
    zone, sought = node.parts
    if sought.name != "some":
        raise Unplayable
    where, (count, noun) = zone_filter(draft, zone), sought.parts
    found = (noun_filter(draft, noun, where["zone"]) or {}) | where
    choice = counted(draft, count) | {"optional": True}
    cards = Mention(pool={"each": found}, several="count" in choice, choice=choice, zone=where["zone"])
    cards.nouns = nouns_of(kinds_in(noun))
    describe(draft, draft.mention(cards))


@translates("attach")
def _attach(draft: Draft, node: Node) -> None:
    thing, host = (possessor(draft, part) for part in node.parts)
    if thing is host or host.several:
        raise Unplayable
    draft.play("attach", {"object": describe(draft, thing), "to": describe(draft, host)})
    draft.mention(host)


@translates("create")
def _create(draft: Draft, node: Node) -> None:
    label, under = draft.label(), describe(draft, draft.actor)
    tokens = [part for part in node.walk() if part.name in ("token", "copy_token")]
    if len(tokens) > 1 and node.part("per"):
        raise Unplayable
    for token in tokens:
        made = _token(draft, token) if token.name == "token" else _copy(draft, token)
        with repeated(draft, token.part("count"), node.part("per")) as count:
            draft.play("create", made | {"under": under, "count": count, "as": label})
    several = len(tokens) > 1 or node.says("tokens") or bool(node.part("per"))
    nouns = nouns_of(node.words) | {"permanent"}
    draft.mention(Mention({"noted": label}, several=several, nouns=nouns, moved=label, zone="battlefield"))
    draft.attempt = Attempt(label=label)


@translates("investigate")
def _investigate(draft: Draft, node: Node) -> None:
    draft.skips.add(_HARMLESS_TOKENS["clue"])
    draft.play("create", {"types": ["artifact"], "traits": ["clue"], "under": describe(draft, draft.actor), "count": 1})


def _copy(draft: Draft, token: Node) -> Data:
    """A copy is made as a token with no more than the card type that the text names."""
    draft.omits = True
    original = refer(draft, token.parts[1])
    nouns = draft.card.types if original.description == "self" else sorted(original.nouns)
    types = [noun for noun in nouns if noun in CARD_TYPES]
    if original.several or not types or (len(types) > 1 and original.description != "self"):
        raise Unplayable
    return {"types": types}


def _token(draft: Draft, token: Node) -> Data:
    kinds = [constant(singular(word)) for word in kinds_in(token) if word not in ("and", ",")]
    if kinds[-1] != "token" or "or" in kinds or kinds.count("token") > 1:
        raise Unplayable
    types = [kind for kind in kinds if kind in CARD_TYPES or kind in _SUBTYPES_AS_TYPES]
    traits = [kind for kind in kinds[:-1] if kind not in (*types, "colorless", "tapped", "attacking")]
    own = token.words[: token.words.index(kinds_in(token)[-1])]
    if "legendary" in own and "legendary" not in traits:
        traits.insert(0, "legendary")
    if "tapped" in own:
        draft.skips.add("nothing")
    for trait in traits:
        draft.skips |= {_HARMLESS_TOKENS[trait]} if trait in _HARMLESS_TOKENS else set()
        draft.omits |= trait in _OTHER_TOKENS
    if not types and not any(trait in _HARMLESS_TOKENS or trait in _OTHER_TOKENS for trait in traits):
        raise Unplayable
    made: Data = {"types": types or ["artifact"], "traits": traits}
    if stats := token.part("STATS"):
        power, toughness = map(number, stats.text.split("/"))
        draft.omits |= power is None or not toughness
        made |= {"power": power, "toughness": toughness} if power is not None and toughness else {}
    extras = list(parts.walk()) if (parts := token.part("token_parts")) else []
    keywords = [part.text for part in extras if part.name == "KEYWORD"]
    for part in extras:
        if part.name == "ability":
            grant(draft, part, printed=True)
    if "attacking" in own or any(part.name == "attacking" for part in extras):
        draft.omits = True  # whom it attacks is its controller's choice
    return {key: value for key, value in (made | {"keywords": keywords}).items() if value != []}
