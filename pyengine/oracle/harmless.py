"""Words that are understood and never played. Each is either harmless, and listed as skipped, or an omission."""

import re

from pyengine.oracle.amounts import duration_of, outlast
from pyengine.oracle.draft import Attempt, Draft, Mention, Unplayable, translate, translates
from pyengine.oracle.keywords import keyword_named
from pyengine.oracle.mentions import TARGETS, noun_filter, refer, who, zone_filter
from pyengine.oracle.parser import Node
from pyengine.oracle.words import listed

# Counters that the rules themselves give a meaning which can move an object
_POTENT_COUNTERS = listed("finality shield time fade lore loyalty defense poison rad age level phyresis")
_SKIPS = {
    **dict.fromkeys(("in_combat", "about_combat"), "combat"),
    **dict.fromkeys(("with_cards", "about_cards"), "cards"),
    **dict.fromkeys(("idle", "timing", "tap"), "nothing"),
    "prevent": "life",
}


def weigh_boost(draft: Draft, boost: str) -> None:
    """Lowering toughness can kill, and a creature printed with none lives by its boosts."""
    if re.search(r"/-(?!0)", boost) or draft.card.toughness == 0:
        draft.omits = True
    else:
        draft.skips.add("combat")


def _weigh_keyword(draft: Draft, name: str, printed: bool) -> None:
    keyword = keyword_named(name)
    bearing = keyword.bearing if keyword else "matters"
    if bearing == "engine" and not printed:
        bearing = "combat" if name in ("lifelink", "trample") else "matters"
    if bearing == "matters" or (name == "changeling" and not printed):
        draft.omits = True
    elif bearing != "engine":
        draft.skips.add(bearing)


def weigh_counters(draft: Draft, phrase: Node, removed: bool = False) -> None:
    for counters in (part for part in phrase.walk() if part.name == "counters"):
        kind = counters.part("BOOST", "COUNTER_KIND")
        if kind is None or kind.text in _POTENT_COUNTERS:
            draft.omits = True
        elif kind.name == "BOOST":
            weigh_boost(draft, kind.text.replace("+", "-") if removed else kind.text)
        elif keyword_named(kind.text):
            _weigh_keyword(draft, kind.text, printed=False)
        else:
            draft.skips.add("nothing")


def grant(draft: Draft, ability: Node, printed: bool = False) -> None:
    """An ability that an effect gives or takes, or that a token is made with."""
    if keyword := ability.part("KEYWORD"):
        _weigh_keyword(draft, keyword.text, printed)
    elif ability.part("QUOTE") and (quoted := draft.compile_quoted(ability.text.strip('"'))).status == "irrelevant":
        draft.skips.update(quoted.skips)
    else:
        draft.omits = True


def _name_targets(draft: Draft, node: Node) -> None:
    for part in node.walk():
        if part.name in TARGETS:
            refer(draft, part)


@translates(*_SKIPS)
def _skip(draft: Draft, node: Node) -> None:
    draft.skips.add(_SKIPS[node.name])
    if node.name == "prevent":
        draft.skips |= set() if node.says("noncombat") else {"combat"}
        # Unless it is for players alone, it may save a permanent from a spell that is played
        for_players = re.search(r" to (you|players|target player)( this turn)?( by .*)?$", node.text)
        draft.omits |= not node.says("combat") and not for_players
    if node.name in ("tap", "in_combat"):
        refer(draft, node.parts[0])
    else:
        _name_targets(draft, node)
    draft.omits |= node.name == "timing" and node.says("and") and not node.says("activate", "cast", "spend")
    outlast(draft, duration_of(draft, node))


@translates("permit")
def _permit(draft: Draft, node: Node) -> None:
    """A story says what is cast, and needs no permission. With no duration, this is an order to cast it now."""
    if not (duration := duration_of(draft, node)):
        raise Unplayable
    draft.skips.add("nothing")
    _name_targets(draft, node)
    outlast(draft, duration)
    draft.attempt = Attempt(understood=False)


@translates("put_counters", "remove_counters")
def _counters(draft: Draft, node: Node) -> None:
    weigh_counters(draft, node.parts[0], removed=node.name == "remove_counters")
    refer(draft, node.parts[1])
    if per := node.part("per"):
        _name_targets(draft, per)


@translates("double_counters")
def _double_counters(draft: Draft, node: Node) -> None:
    weigh_boost(draft, node.parts[0].text)
    refer(draft, node.parts[1])


@translates("turn_up")
def _turn_up(draft: Draft, node: Node) -> None:
    draft.skips.add("cards")
    refer(draft, Node("the_exiled", node.parts, node.words[1:-2]))


@translates("look")
def _look(draft: Draft, node: Node) -> None:
    draft.skips.add("cards")
    if zone := node.part("zone"):
        draft.mention(Mention(pool={"each": zone_filter(draft, zone)}, several=True, choice={"count": 99}))
    else:
        refer(draft, node.parts[0])


@translates("dig")
def _dig(draft: Draft, node: Node) -> None:
    """Which card turns up is not known, so it is a choice among those that would end the search."""
    draft.skips.add("cards")
    zone, _, count, noun = node.parts
    if not zone.parts or count.text not in ("a", "an"):
        raise Unplayable
    found = (noun_filter(draft, noun, "library") or {}) | {"owner": who(draft, zone.parts[0]), "unchecked": True}
    draft.mention(Mention(several=True))
    draft.mention(Mention(pool={"each": found}, choice={"optional": True}))


@translates("unplayed", "unplayed_move", "retarget")
def _unplayed(draft: Draft, node: Node) -> None:
    draft.omits = True
    _name_targets(draft, node)
    outlast(draft, duration_of(draft, node))
    if node.name == "unplayed_move":
        draft.mention(Mention())
        draft.mention(Mention(several=True))
        draft.attempt = Attempt()


@translates("limited")
def _limited(draft: Draft, node: Node) -> None:
    draft.approximates = draft.limited = True


@translates("on_entry")
def _on_entry(draft: Draft, node: Node) -> None:
    draft.mention(Mention("self"))
    translate(draft, node.parts[0])
