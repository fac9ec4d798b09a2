"""Who acts: you, another player, each of several, or one who may decline."""

from typing import Any

from pyengine.oracle.descriptions import describe
from pyengine.oracle.draft import (
    YOU,
    Attempt,
    Data,
    Draft,
    Mention,
    Unplayable,
    translate,
    translates,
    try_to_translate,
    values_of,
)
from pyengine.oracle.kinds import nouns_of
from pyengine.oracle.mentions import ANY_NUMBER, TARGETS, kinds_in, noun_filter, refer
from pyengine.oracle.parser import Node
from pyengine.oracle.words import number

_FOR_SEVERAL = ("lose_life", "gain_life", "add_poison")


def _is_inflected(deed: Node) -> bool:
    return deed.words[0].endswith("s")


@translates("unspoken")
def _unspoken(draft: Draft, node: Node) -> None:
    """ "Draws" goes on with the last subject, and "draw" is an order to you."""
    goes_on = _is_inflected(node) or draft.subject_is_they
    if goes_on and draft.subject is None:
        raise Unplayable
    _act(draft, draft.subject if goes_on and draft.subject else YOU, node.parts[0])


@translates("spoken")
def _spoken(draft: Draft, node: Node) -> None:
    draft.subject = refer(draft, node.parts[0])
    draft.subject_is_they = node.words[0] == "they"
    _act(draft, draft.subject, node.parts[1])


@translates("jointly")
def _jointly(draft: Draft, node: Node) -> None:
    draft.subject = Mention(is_player=True, several=True, members=(YOU, refer(draft, node.parts[0])))
    draft.subject_is_they = True
    _act(draft, draft.subject, node.parts[1])


def _act(draft: Draft, actor: Mention, deed: Node) -> None:
    draft.attempt = Attempt()
    if actor.pool and not draft.static:
        with draft.setting(actor=YOU):
            describe(draft, actor)
    if not actor.several or draft.static or deed.name in ("cannot_lose", "cannot_win"):
        with draft.setting(actor=actor):
            translate(draft, deed)
        return
    label = draft.label()
    one, known = Mention({"noted": label}, is_player=True), len(draft.mentions)
    with draft.branch() as events, draft.setting(actor=one):
        draft.mention(one)
        translate(draft, deed)
    _close_rounds(draft, one, known)
    if events:
        # Each controller acts once for each object
        draft.approximates |= "_of" in str(actor.description)
        _for_each(draft, describe(draft, actor), label, events)


def _close_rounds(draft: Draft, one: Mention, known: int) -> None:
    """After the last round, what each round spoke of is several things, and none of them is "it"."""
    one.description = None
    draft.attempt = Attempt(understood=False)
    for mention in draft.mentions[known:]:
        if not mention.is_player and mention is not one and mention.description != "self":
            if "each" in str(mention.description) and not mention.moved:
                mention.description = None
            mention.several = mention.several or "noted" in str(mention.description)
            draft.mention(Mention(nouns=mention.nouns))


def _for_each(draft: Draft, group: Any, label: str, events: list[Data]) -> None:
    """Choices are made one by one, and then what they lead to happens at once."""
    one = {"noted": label}
    ((name, value),) = events[-1].items()
    if len(events) == 1 and name in _FOR_SEVERAL and value["player"] == one and "amount" in value:
        draft.play(name, value | {"player": group})
        return
    if len(events) == 1 and name in ("lose", "draw_card") and value == one:
        draft.play(name, group)
        return
    last = None
    if name == "move" and _can_wait(value, one, events):
        last = events.pop()["move"]
        if "noted" not in last["object"] or last["object"] == one:
            with draft.branch(events):
                last["object"] = draft.note(last["object"])
        last |= {key: new for key, new in (("by", "each_player"), ("under", "owner")) if last.get(key) == one}
    # A label gathers from every round, so a round that reads one would see the earlier rounds too
    gathered = {
        maker["as"] for key in ("choose", "move", "create", "note") for maker in values_of(key, events) if "as" in maker
    }
    gathered.update(values_of("unlisted", events))
    earlier = set(values_of("as", values_of("for_each", draft.events)))
    draft.approximates |= not (gathered | earlier).isdisjoint(values_of("noted", events))
    # One after another, though they move at once
    draft.approximates |= (name == "move" and not last) or bool(values_of("move", values_of("may", events)))
    draft.play("for_each", {"of": group, "as": label, "then": events})
    if last:
        draft.play("move", last)


def _can_wait(move: Data, one: Data, events: list[Data]) -> bool:
    """Whether a move means the same once the rounds are over."""
    keys = {key: value for key, value in move.items() if key != "object" and (key, value) != ("by", one)}
    if keys.get("under") == one and one in values_of("owner", events):
        del keys["under"]
    return one["noted"] not in values_of("noted", keys)


@translates("may")
def _may(draft: Draft, node: Node) -> None:
    draft.subject = refer(draft, node.parts[0])
    if node.parts[0].name == "a_player":
        raise Unplayable
    deeds, link = [], node.part("deeds")
    while link:
        deeds.append(link.parts[0])
        link = link.part("deeds")
    offered = tuple(deed for deed in deeds if not _is_inflected(deed))
    subject = draft.subject
    _act(draft, subject, Node("offer", offered, node.words))
    for deed in filter(_is_inflected, deeds):
        _act(draft, subject, deed)


@translates("offer")
def _offer(draft: Draft, node: Node) -> None:
    offer = chooser(draft)
    with draft.branch() as events, draft.setting(offered=True):
        for deed in node.parts:
            try_to_translate(draft, deed)
    if node.parts[0].name == "pay":
        offer |= {"cost": True} | life_needed(node.parts[0])
    offer["then"] = events
    draft.play("may", offer)
    # Of several deeds, "if you do" asks only whether the offer was taken
    label = draft.attempt.label if len(node.parts) == 1 else None
    draft.attempt = Attempt(offer, label, draft.attempt.understood, exact=bool(label) or not values_of("move", events))


def chooser(draft: Draft) -> Data:
    return {} if draft.actor is YOU else {"player": describe(draft, draft.actor)}


@translates("pay")
def _pay_or_not(draft: Draft, node: Node) -> None:
    """Nobody is made to pay, even where the text does not say "may"."""
    if draft.offered:
        draft.approximates |= bool(draft.events and life_needed(node))  # the offer has not asked for that life
        pay_price(draft, node)
    else:
        _offer(draft, Node("offer", (node,), node.words))


def pay_price(draft: Draft, node: Node) -> None:
    price = node.parts[0]
    if any(part.name == "SYMBOLS" for part in price.walk()):
        draft.skips.add("nothing")
    if needed := life_needed(node):
        draft.play("lose_life", {"player": describe(draft, draft.actor), "amount": needed["life"]})
    else:
        draft.omits |= price.says("life")


def life_needed(payment: Node) -> Data:
    """The key `life` of the offer to pay."""
    price = payment.parts[0]
    life = number(price.words[0]) if price.words[1:] == ("life",) else None
    return {"life": life} if life else {}


@translates("for_each_player", "for_each_object")
def _for_each_one(draft: Draft, node: Node) -> None:
    body, noun, label = node.parts[-1], node.part("noun"), draft.label()
    one = Mention({"noted": label}, is_player=node.name == "for_each_player")
    group: Any = {"opponent": "each_opponent", "player": "each_player", "other": "each_other_player"}.get(node.words[2])
    if noun:
        found = noun_filter(draft, noun)
        group, one.nouns = found is not None and {"each": found}, nouns_of(kinds_in(noun))
    elif not one.is_player:
        group = describe(draft, refer(draft, Node("them", (), ("them",))))
    known = len(draft.mentions)
    draft.mention(one)
    if node.part("unknown"):
        draft.approximates = True
        group = describe(draft, Mention(is_player=True, pool=group, choice={"count": ANY_NUMBER, "optional": True}))
    if any(part.name in TARGETS for part in body.walk()):
        slots = [draft.slot_of[part] for part in body.walk() if part.name in TARGETS]
        with draft.setting(per_opponent=one), draft.branch() as events:
            translate(draft, body)
        spread = all(draft.slots[slot].keys() & {"per_opponent", "count"} for slot in slots)
        if not spread or label in values_of("noted", [events, draft.slots]):
            raise Unplayable
        draft.approximates |= bool(values_of("may", events))  # one answer serves for all
        if group != "each_opponent":
            draft.approximates = True
            for slot in (draft.slots[index] for index in slots):
                if slot.pop("per_opponent", None):
                    slot["object"] = {key: value for key, value in slot["object"].items() if value != "opponent"}
                    slot |= {"count": ANY_NUMBER, "optional": True}
        draft.events += events
        for mention in draft.mentions:
            mention.branch = draft.events if mention.branch is events else mention.branch
    else:
        with draft.branch() as events:
            translate(draft, body)
        if events and not group:
            raise Unplayable
        if events:
            _for_each(draft, group, label, events)
    _close_rounds(draft, one, known)
