"""What noun phrases and pronouns speak of, and the filters and target slots that they give."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pyengine.oracle.descriptions import as_it_was, current, describe, identity, is_held
from pyengine.oracle.draft import YOU, Data, Draft, Mention, Unplayable
from pyengine.oracle.kinds import is_plural, kinds_filter, nouns_of
from pyengine.oracle.parser import Node
from pyengine.oracle.words import GENERAL_NOUNS, is_noun, number

ANY_NUMBER = 99
TARGETS = ("target", "player_target")
_ZONES = {"libraries": "library", "zone": "command"}
_MEASURES = {"power": "power", "toughness": "toughness", "mana": "mana_value", "converted": "mana_value"}
_GROUPS = {"each_player": "any_player", "each_opponent": "opponent", "each_other_player": "not_you"}
_ANY_ONE = {"a_player": "each_player", "an_opponent": "each_opponent", "another_player": "each_other_player"}
_ROLES = ("defending_player", "active_player", "monarch", "chosen_player")
_FIXED_LIMITS: dict[str, Data] = {
    "not_controlled": {"controller": "not_you"},
    "not_owned": {"owner": "not_you"},
    "owned_and_controlled": {"controller": "you", "owner": "you"},
    "borrowed": {"controller": "you", "owner": "not_you"},
    "lent": {"controller": "not_you", "owner": "you"},
    "foreign": {"controller": "not_you", "owner": "not_you"},
    "plain": {},
    "unread": {"unchecked": True},
    "at_random": {},  # every choice is followed
    "vague": {"unchecked": True},
}


def refer(draft: Draft, node: Node) -> Mention:
    """What a phrase speaks of, which from now on is the first thing that a pronoun may mean."""
    if node.name == "you":
        return YOU
    return draft.mention(_phrase(draft, node))


def _phrase(draft: Draft, node: Node) -> Mention:
    match node.name:
        case "self" | "self_from":
            if node.parts and zone_of(node.parts[0]) == "graveyard":
                if not any(m.description == "self" and m.moved for m in draft.mentions):  # 113.6m
                    draft.from_zone = "graveyard"
            elif node.parts:
                draft.approximates |= not draft.activated
            return recall(draft, lambda m: m.description == "self", Mention("self", branch=None))
        case "it":
            return recall(draft, lambda m: not m.is_player and not m.several)
        case "them":
            return _them(draft, frozenset())
        case "that":
            return _that(draft, node.parts[0])
        case "the_exiled":
            linked = Mention({"exiled_with": "self"}, several=is_plural(node.words), nouns=nouns_of(node.words))
            return recall(draft, lambda m: m.zone == "exile", linked)
        case "enchanted" if not is_plural(node.words):
            attached = Mention("enchanted", nouns=nouns_of(node.words))
            return recall(draft, lambda m: m.description == "enchanted" and not m.is_player, attached)
        case "both":
            first, rest = (refer(draft, part) for part in node.parts)
            # In "each creature and each land you control", the ending may govern both
            nouns = [part for part in node.walk() if part.name == "noun"]
            if node.parts[0].name in ("every", "bare") and len(nouns[0].parts) == 1:
                draft.approximates |= nouns[-1].part("controlled", "not_controlled", "owned", "in_zone") is not None
            return Mention(several=True, members=(first, *(rest.members or (rest,))))
        case "target" | "player_target":
            return _target(draft, node)
        case "every" | "bare" | "some" | "the":
            return _described(draft, node)
        case "top":
            owner = who(draft, node.parts[-1])
            draft.approximates |= not is_one_player(owner)
            pool = {"each": {"zone": "library", "owner": owner, "unchecked": True}}
            size = number(node.parts[0].text) if len(node.parts) > 1 else 1
            return Mention(pool=pool, several=size != 1, choice=how_many(size or ANY_NUMBER, True), top=size)
        case "some_of_them":
            group, choice = _them(draft, frozenset()), counted(draft, node.parts[0])
            choice |= {"optional": True} if group.pool else {}
            draft.approximates |= group.vague or (bool(group.pool) and not draft.in_scope(group.branch))
            return Mention(pool=group.pool or current(group), several="count" in choice, choice=choice)
        case "commander":
            return Mention({"each": {"types": ["commander"], "owner": "you"}}, several=True)
        case "the_rest" if node.words[1] in ("rest", "other") and (left := the_rest(draft)):
            return left
        case "enchanted" | "the_rest":
            return Mention(several=True)
    return _player(draft, node)


def is_one_player(player: Any) -> bool:
    return player is not None and player not in tuple(_GROUPS.values())


def lead_in(draft: Draft, phrase: Node) -> Data:
    """The test's key for what a player has the most of."""
    if not (noun := phrase.part("noun")):
        return {"leads": "life" if phrase.says("life") else "hand"}
    found = noun_filter(draft, noun)
    if found is None or found.get("unchecked") or is_seldom_listed(noun):
        raise Unplayable
    return {"leads_in": found}


def _leader(draft: Draft) -> Mention:
    label, one = draft.label(), draft.label()
    check = {
        "test": {"player": {"noted": one}, **(draft.lead or {})},
        "then": [{"note": {"what": {"noted": one}, "as": label}}],
    }
    until_found = {"test": {"noted": label}, "else": [{"if": check}]}
    draft.play("for_each", {"of": "each_player", "as": one, "then": [{"if": until_found}]})
    return Mention({"noted": label}, is_player=True)


def the_rest(draft: Draft) -> Mention | None:
    """What a search found and nothing has moved yet."""
    found = recall(draft, lambda m: m.several and m.zone == "library" and not m.moved)
    rest = {"each": {"zone": "library", "is": found.description}}
    return Mention(rest, several=True, choice={"optional": True}) if found.description else None


def _player(draft: Draft, node: Node) -> Mention:
    match node.name:
        case "that_player":
            if node.words[0] in ("they", "their") and draft.actor is not YOU:
                return draft.actor
            return recall(draft, lambda m: m.is_player, Mention(is_player=True))
        case "enchanted_player":
            return Mention("enchanted", is_player=True)
        case "holder":
            return _holder(draft, node)
        case "neighbour":
            return Mention({f"{node.words[-1]}_of": describe(draft, refer(draft, node.parts[0]))}, is_player=True)
        case "leader" if draft.lead and draft.lead == lead_in(draft, node):
            return _leader(draft)
        case "vague_player" | "leader":
            pool = "each_opponent" if node.words[1] == "opponent" else "each_player"
            draft.approximates = True
            return Mention(is_player=True, pool=None if node.words[0] == "each" else pool, choice={"optional": True})
        case "attacking_player":
            return Mention("active_player", is_player=True)
        case "chosen_player":
            return recall(draft, lambda m: m.is_player and "chosen" in m.nouns, Mention(node.name, is_player=True))
    if node.name in _ANY_ONE:
        return Mention(is_player=True, pool=_ANY_ONE[node.name])
    return Mention(node.name, is_player=True, several=node.name in _GROUPS)


def _holder(draft: Draft, node: Node) -> Mention:
    thing = possessor(draft, node.parts[0])
    role = node.words[1] if node.words[2:3] == ("of",) else node.words[-1]
    key = "owner_of" if role.startswith("owner") else "controller_of"
    known = thing.description is not None and not thing.members
    return Mention({key: as_it_was(draft, thing)} if known else None, is_player=True, several=thing.several)


def possessor(draft: Draft, node: Node) -> Mention:
    """The object in "its power" or "this creature's owner", which a later "it" means only for want of another."""
    if node.name in TARGETS:
        return refer(draft, node)
    mention = _phrase(draft, node)
    if mention.description == "self" and not draft.omits and all(m.is_player for m in draft.mentions):
        draft.mention(mention)
    return mention


def recall(draft: Draft, fits: Callable[[Mention], bool], otherwise: Mention | None = None) -> Mention:
    return next(filter(fits, reversed(draft.mentions)), otherwise or Mention())


def _answers_to(mention: Mention, nouns: frozenset[str]) -> bool:
    if mention.is_player or (nouns and mention.description == "self"):
        return False
    if not nouns or not mention.nouns or nouns & mention.nouns:
        return True
    if nouns & {"token", "spell"}:
        return False
    # "That card" may be any object; "that creature" may be a Goblin, but is no land
    return nouns <= GENERAL_NOUNS or not mention.nouns & {"land", "artifact", "enchantment", "creature", "spell"}


def _that(draft: Draft, kinds: Node) -> Mention:
    nouns = nouns_of(kinds.words)
    if is_plural(kinds.words):
        return _them(draft, nouns)
    fitting = [m for m in draft.mentions if _answers_to(m, nouns) and not m.several]
    named = [m for m in fitting if nouns & m.nouns or not m.nouns or nouns <= GENERAL_NOUNS]
    if len({id(m) for m in named}) > 1 and not named[-1].moved and not (nouns == {"card"} and named[-1].zone):
        draft.approximates = True
    return (named or fitting or [Mention()])[-1]


def _them(draft: Draft, nouns: frozenset[str]) -> Mention:
    return recall(draft, lambda m: _answers_to(m, nouns) and (m.several or bool(m.choice)), Mention(several=True))


def how_many(count: int, optional: bool) -> Data:
    return ({"count": count} if count != 1 else {}) | ({"optional": True} if optional else {})


def counted(draft: Draft, count: Node | None) -> Data:
    """The keys `count` and `optional`."""
    if count is None or count.text in ("a", "an", "another", "one"):
        return {}
    if count.says("any"):
        return how_many(ANY_NUMBER, True)
    size = number(count.words[-1])
    ranged = count.says("or")
    draft.approximates |= (size is None and not (count.says("x") and draft.lone_x)) or ranged
    return how_many(size or ANY_NUMBER, size is None or ranged or count.says("up"))


def _described(draft: Draft, node: Node) -> Mention:
    noun = node.parts[-1]
    kinds = kinds_in(noun)
    found = noun_filter(draft, noun)
    if node.words[0] == "another" and found is not None:
        spoken_of = any(not m.is_player and m.description != "self" for m in draft.mentions)
        found |= {"unchecked": True} if spoken_of else {"other": True}  # it may mean other than that one
        draft.approximates |= spoken_of
    described = None if found is None else {"each": found}
    if node.name == "some":
        choice = counted(draft, node.parts[0])
        if noun.part("among") and found and found.get("unchecked"):
            choice["optional"] = True
        return Mention(pool=described, several="count" in choice, nouns=nouns_of(kinds), choice=choice)
    if found and found.get("unchecked") and (node.name != "bare" or is_plural(kinds)):
        # Which of them it means is not known, so that is a choice
        several = node.name != "the" or is_plural(kinds)
        choice = how_many(ANY_NUMBER if several else 1, True)
        return Mention(pool=described, several=several, nouns=nouns_of(kinds), choice=choice, vague=True)
    if node.name == "the" or (node.name == "bare" and not is_plural(kinds)):
        described = described if found and "is" in found else None
    return Mention(described, several=node.name != "the" or is_plural(kinds), nouns=nouns_of(kinds))


def kinds_in(noun: Node) -> tuple[str, ...]:
    return next(part.words for part in noun.parts if part.name == "kinds")


def is_seldom_listed(noun: Node) -> bool:
    """A scenario seldom lists all lands, or all the cards of a zone."""
    return bool(nouns_of(kinds_in(noun)) & {"land", "card", "plains", "island", "swamp", "mountain", "forest"})


def _target(draft: Draft, node: Node) -> Mention:
    index = draft.slot_of[node]
    noun, person, count = node.part("noun"), node.part("person"), node.part("count")
    target = {"target": index + 1}
    slot: Data = {}
    known = len(draft.mentions)
    if noun:
        with draft.branch() as needed:
            found = noun_filter(draft, noun, targeted=True)
            if found is None and (zone := _shared_zone(draft, index)):
                found = (noun_filter(draft, noun, zone_of(zone), targeted=True) or {}) | zone_filter(draft, zone)
        if found is None:
            raise Unplayable
        if needed or "noted" in str({**found, "controller": None, "owner": None} if draft.per_opponent else found):
            # Nothing is noted yet when targets are chosen
            found = {k: v for k, v in found.items() if "noted" not in str(v)} | {"unchecked": True}
        if "any_types" not in found and {"spell", "permanent"} <= nouns_of(kinds_in(noun)) and noun.says("or"):
            found.pop("zone", None)
            draft.approximates = True
        slot["object"] = found
        draft.approximates |= bool(noun.part("chooser"))
    if person:
        slot["player"] = "opponent" if person.text.startswith("opponent") else "any_player"
        draft.approximates |= node.name == "player_target" and node.says("who", "than")
    if not slot:
        slot = {"object": {"any_types": ["creature", "planeswalker", "battle"]}, "player": "any_player"}
    if "other" in node.words[: node.words.index("target") if node.says("target") else None] or node.says("another"):
        _set_apart(draft, slot, draft.slots[:index])
    slot |= counted(draft, count)
    if draft.per_opponent and slot.get("object", {}).get("controller") == draft.per_opponent.description:
        slot["object"]["controller"] = "opponent"
        slot["per_opponent"] = True
    elif draft.per_opponent and slot.get("object", {}).get("owner") == draft.per_opponent.description:
        slot["object"]["owner"] = "opponent"
        slot["per_opponent"] = True
        draft.approximates |= slot["object"].get("zone", "battlefield") in ("battlefield", "stack")
    draft.slots[index] = slot
    several = "count" in slot or "per_opponent" in slot
    for mention in draft.mentions[known:]:
        mention.branch = mention.branch if draft.in_scope(mention.branch) else draft.events
        if mention.is_player and mention.pool and noun:  # "an opponent controls" gives "that player" its meaning
            mention.pool = None
            mention.description = {"owner_of" if "owner" in slot["object"] else "controller_of": target}
    if noun and person:
        draft.mention(Mention(target, is_player=True, several=several))
    nouns = nouns_of(kinds_in(noun)) if noun else frozenset()
    place = slot["object"].get("zone", "battlefield") if noun and not person else None
    return Mention(target, is_player=bool(person and not noun), several=several, nouns=nouns, zone=place)


def _shared_zone(draft: Draft, index: int) -> Node | None:
    """In "target Elf card and target Yeti card from your graveyard", the zone is both targets'."""
    later = (part for target, place in draft.slot_of.items() if place > index for part in target.walk())
    return next((part.parts[0] for part in later if part.name == "in_zone"), None)


def _set_apart(draft: Draft, slot: Data, before: list[Data]) -> None:
    """ "Another" sets a target apart from an earlier one if there is one, and otherwise from the source."""
    earlier = [one for one in before if "mode" not in one and one.keys() & slot.keys() & {"object", "player"}]
    if earlier:
        slot["another"] = True
        mine, theirs = (set(one.get("object", {}).get("types", ())) for one in (slot, earlier[-1]))
        draft.approximates |= bool(mine and theirs) and mine.isdisjoint(theirs)
    elif "object" not in slot or any(
        m.description in ("that_object", "enchanted") and "spell" not in m.nouns for m in draft.mentions
    ):
        draft.approximates = True
    else:
        slot["object"]["other"] = True
        draft.approximates |= slot["object"].get("zone") == "stack"


def noun_filter(draft: Draft, noun: Node, zone: str | None = None, targeted: bool = False) -> Data | None:
    """None for cards in no stated zone."""
    kinds = kinds_in(noun)
    found: Data = kinds_filter(kinds) | ({"zone": zone} if zone else {})
    # What is left of a list of alternatives may rule out some that fit
    draft.approximates |= "unchecked" in found and (
        not is_noun(kinds[-1]) or bool({"or", "and", "and/or", ",", "source"} & set(kinds))
    )
    inner = False  # the limit at hand may be about a noun inside an earlier one
    for limit in noun.parts:
        if limit.name == "other":
            found["other"] = True
        elif inner and not (limit.name == "in_zone" and limit.says("from")):
            draft.approximates |= limit.name == "chooser" or bool(noun.part("attached"))
            found["unchecked"] = True
        elif limit.name != "kinds":
            inner = limit.name == "unread" or (limit.name in ("vague", "attached") and is_noun(limit.words[-1]))
            draft.approximates |= limit.name == "vague" and _may_say_more(limit)
            try:
                keys = _limit(draft, limit)
            except Unplayable:
                keys = {"unchecked": True}
                draft.approximates |= limit.name != "measured"
            # In "artifact or creature with flying", only the creature need fly
            if "any_types" in found and limit.name.startswith(("with", "measured")) and not limit.says("mana"):
                keys = {"unchecked": True}
            for key, value in keys.items():
                found[key] = found.get(key, []) + value if isinstance(value, list) else value
    if noun.part("other") and not targeted and any(not m.is_player and m.description != "self" for m in draft.mentions):
        draft.approximates = True  # it may mean other than that one
    return None if "card" in nouns_of(kinds) and "zone" not in found else found


def _may_say_more(limit: Node) -> bool:
    """Whether words that were taken for a restriction may name further objects, or say who chooses."""
    alternatives = [after for word, after in pairwise(limit.words) if word in ("or", "and/or")]
    return limit.says("and", "choice") or not set(alternatives) <= {
        "less",
        "greater",
        "more",
        "equal",
        "lesser",
        "fewer",
    }


def _limit(draft: Draft, limit: Node) -> Data:
    if limit.name in _FIXED_LIMITS:
        return _FIXED_LIMITS[limit.name]
    first = limit.parts[0] if limit.parts else limit
    match limit.name:
        case "controlled":
            return {"controller": who(draft, first)}
        case "owned":
            return {"owner": who(draft, first)}
        case "in_zone":
            return zone_filter(draft, first)
        case "chooser":
            return {"unchecked": True} if limit.says("your") and draft.actor is not YOU else {}
        case "other_than":
            return {"other": True} if first.name == "self" else {"unchecked": True}
        case "attached":
            return {"attached_to": identity(draft, possessor(draft, first))}
        case "with_keyword":
            return {"types": [first.text]}
        case "without_keyword":
            return {"not_types": [first.text]}
        case "measured":
            if (value := number(limit.parts[1].text)) is None:
                raise Unplayable
            bounds = {"less": ["at_most"], "greater": ["at_least"]}.get(limit.words[-1], ["at_most", "at_least"])
            return {bound: {measure_of(first): value} for bound in bounds}
        case "exiled_with" if first.name in ("self", "it"):
            return {"zone": "exile", "is": draft.note({"exiled_with": "self"})}
        case "among" | "this_way" | "milled":
            return _among(draft, limit)
    raise Unplayable


def _among(draft: Draft, limit: Node) -> Data:
    if limit.name == "this_way" and limit.says("revealed"):
        group = recall(draft, lambda m: not m.is_player and bool(m.pool))
    elif limit.name != "among":
        group = recall(draft, lambda m: "chosen" in m.nouns if limit.says("chosen") else bool(m.moved))
    elif limit.parts and limit.parts[0].name in ("it", "them", "that", "the_exiled"):
        group = recall(draft, lambda m: not m.is_player and m.description != "self")
    else:
        raise Unplayable
    draft.approximates |= limit.says("milled", "discarded") and len({id(m) for m in draft.mentions if m.moved}) > 1
    if group.moved:
        return {"zone": group.zone, "is": {"noted": group.moved}}
    if isinstance(group.pool, dict) and "each" in group.pool:
        draft.approximates |= group.vague or not draft.in_scope(group.branch)
        return dict(group.pool["each"])
    return {"is": identity(draft, group)} | ({"zone": group.zone} if group.zone else {})


def measure_of(measure: Node) -> str:
    return _MEASURES[measure.words[0]]


def zone_of(zone: Node) -> str:
    return _ZONES.get(zone.words[-1], zone.words[-1].removesuffix("s"))


def zone_filter(draft: Draft, zone: Node) -> Data:
    found: Data = {"zone": zone_of(zone)}
    try:
        found |= {"owner": who(draft, zone.parts[0])} if zone.parts else {}
    except Unplayable:
        found["unchecked"] = True
    return found | ({"unchecked": True} if zone.says("single") else {})


def who(draft: Draft, node: Node) -> Any:
    """A player as a filter or a test names one."""
    mention = refer(draft, node)
    if node.name in _ANY_ONE:
        return _GROUPS[_ANY_ONE[node.name]]
    if node.name in _GROUPS:
        return _GROUPS[node.name]
    description = describe(draft, mention)
    if description == {"controller_of": "enchanted"}:
        return "enchanted_controller"
    if description in ("you", "enchanted", "that_player", *_ROLES) or is_held(description):
        return description
    return draft.note(description)
