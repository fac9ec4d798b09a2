"""Conditions, as tests."""

from pyengine.oracle.amounts import exact_count
from pyengine.oracle.descriptions import identity
from pyengine.oracle.draft import Data, Draft, Mention, Unplayable
from pyengine.oracle.kinds import kinds_filter, nouns_of
from pyengine.oracle.mentions import is_seldom_listed, kinds_in, lead_in, noun_filter, recall, refer, who
from pyengine.oracle.parser import Node, parse_opening
from pyengine.oracle.words import is_noun, number

_ANY_ONE = ("a_player", "an_opponent", "another_player")


def as_test(draft: Draft, condition: Node) -> Data:
    """What the vocabulary cannot test is `unknown`, which the engine follows both ways."""
    try:
        return _test(draft, condition)
    except Unplayable:
        _follow_pronouns(draft, condition)
        return {"unknown": True}


def _follow_pronouns(draft: Draft, condition: Node) -> None:
    """The subject of an unread condition is what a pronoun after it means."""
    words = condition.words
    if words[-4:] == ("spent", "to", "cast", "~") and words.count("~") == 1:
        return
    opening = words[:1] if words[0] in ("~", "it") else words[:2]
    subject = parse_opening("object", opening)
    if subject and subject.name in ("self", "it", "that", "enchanted"):
        refer(draft, subject)
    elif condition.says("~"):
        draft.mention(Mention("self"))
        draft.approximates |= any(m.description != "self" and not m.is_player for m in draft.mentions)
    elif any(map(is_noun, words)) and (words[0] != "you" or condition.says("way")):
        draft.mention(Mention(nouns=nouns_of(words)))
    if any(word in ("a", "an", "any") for word in words[:1]) and condition.says("player", "opponent"):
        draft.mention(Mention(is_player=True))
    # It tells of this very resolution, or of where the ability works
    draft.approximates |= condition.says("way") or (
        words[0] in ("~", "it") and condition.says("graveyard", "exiled", "exile", "suspended", "command", "hand")
    )


def _test(draft: Draft, condition: Node) -> Data:
    parts = condition.parts
    match condition.name:
        case "controls" | "exists" | "none_there":
            return _presence(draft, condition)
        case "has_life" if (life := number(parts[1].text)) is not None:
            bound = "life_at_least" if condition.says("more") else "life_at_most"
            return _about(draft, parts[0]) | {bound: life}
        case "lost_life" if life := number(parts[1].text) if len(parts) > 1 else 1:
            return _about(draft, parts[0]) | {"lost_life_at_least": life}
        case "leads":
            draft.lead = lead_in(draft, condition)
            return _about(draft, parts[0]) | draft.lead
        case "lost_no_life":
            return _about(draft, parts[0]) | {"lost_no_life": True}
        case "is_monarch":
            return (_about(draft, parts[0]) if parts else {}) | {"is": "monarch"}
        case "your_turn":
            return {"player": "active_player", "is": "not_you" if condition.says("not") else "you"}
        case "was_cast" if condition.says("~") or refer(draft, Node("it", (), ("it",))).description == "self":
            return {"was_cast": True}
        case "in_graveyard":
            draft.from_zone = "graveyard"
            draft.mention(Mention("self"))
            return {"some": {"zone": "graveyard", "is": "self"}}
        case "still_there":
            return {"some": {"is": identity(draft, refer(draft, parts[0]))}}
        case "is_kind":
            thing = refer(draft, parts[0])
            found = kinds_filter((*parts[1].words, *["card"] * (not is_noun(parts[1].words[-1]))))
            if thing.zone and not thing.several and not thing.pool and not found.get("unchecked"):
                return {"some": found | {"zone": thing.zone, "is": identity(draft, thing)}}
        case "moved_this_way" if (moved := recall(draft, lambda m: bool(m.moved))).moved:
            found = noun_filter(draft, parts[0], moved.zone) or {}
            draft.mention(moved)
            return {"some": found | {"is": {"noted": moved.moved}}}
    raise Unplayable


def _about(draft: Draft, player: Node) -> Data:
    if player.name.startswith("each"):
        raise Unplayable
    found = {} if player.name == "you" else {"player": who(draft, player)}
    if player.name in _ANY_ONE:
        draft.mention(Mention(is_player=True))  # the test does not say which of them passed
    return found


def _presence(draft: Draft, condition: Node) -> Data:
    noun, count = condition.parts[-1], condition.part("count")
    found = noun_filter(draft, noun)
    if found is None or found.get("unchecked") or is_seldom_listed(noun) or "and" in kinds_in(noun):
        raise Unplayable
    size = 1
    if count and count.text.endswith("or more"):
        size = exact_count(count.parts[0])
    elif count and count.text == "another":
        found["other"] = True
        draft.approximates |= any(not m.is_player and m.description != "self" for m in draft.mentions)
    elif count and count.text not in ("a", "an"):
        raise Unplayable
    if condition.name == "controls":
        player = condition.parts[0]
        any_one = player.name in _ANY_ONE
        if (any_one and (size > 1 or not count)) or player.words[0] == "each":
            raise Unplayable
        found["controller"] = who(draft, player)
        if any_one:
            draft.mention(Mention(is_player=True))
    return {"no": found} if not count else {"some": found} | ({"count": size} if size > 1 else {})
