"""The shape of a sentence: who acts, in what order, and on what condition."""

from typing import Any

from pyengine.oracle.amounts import outlast
from pyengine.oracle.conditions import as_test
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
from pyengine.oracle.mentions import ANY_NUMBER, TARGETS, describe, kinds_in, noun_filter, refer
from pyengine.oracle.parser import Node
from pyengine.oracle.words import number

_TRAILED = ("postponed", "provided", "unless_paid", "unless")
_FOR_SEVERAL = ("lose_life", "gain_life", "add_poison")


@translates("sequence")
def _sequence(draft: Draft, node: Node) -> None:
    first, rest = node.parts
    before = len(draft.events)
    try_to_translate(draft, first)
    # In "A and B unless C", or "A and B until C", the ending may govern both
    if (played := draft.events[before:]) and node.words[len(first.words)] == "and":
        endless = any("until" not in effect for effect in values_of("add_effect", played))
        draft.approximates |= rest.name in _TRAILED or (endless and rest.says("until", "long"))
    if first.name in ("provided", "unless") and rest.name == "rest":
        raise Unplayable
    try_to_translate(draft, rest)


@translates("after_unread")
def _after_unread(draft: Draft, node: Node) -> None:
    if node.parts[0].says("may", "when", "whenever", "each", "at", "would", ","):
        raise Unplayable  # it may govern what follows
    draft.lose_track()
    translate(draft, node.parts[1])


@translates("continued")
def _continued(draft: Draft, node: Node) -> None:
    for sentence in node.parts:
        try_to_translate(draft, sentence)


@translates("rest")
def _rest(draft: Draft, node: Node) -> None:
    draft.lose_track()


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
    if name == "move" and (value.get("under") != one or one in values_of("owner", events)):
        last = events.pop()["move"]
        if "noted" not in last["object"]:
            with draft.branch(events):
                last["object"] = draft.note(last["object"])
        last |= {key: new for key, new in (("by", "each_player"), ("under", "owner")) if last.get(key) == one}
    # A label gathers from every round, so a round that reads one would see the earlier rounds too
    gathered = {
        maker["as"] for key in ("choose", "move", "create", "note") for maker in values_of(key, events) if "as" in maker
    }
    earlier = set(values_of("as", values_of("for_each", draft.events)))
    draft.approximates |= not (gathered | earlier).isdisjoint(values_of("noted", events))
    draft.play("for_each", {"of": group, "as": label, "then": events})
    if last:
        draft.play("move", last)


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
    offer = _chooser(draft)
    with draft.branch() as events, draft.setting(offered=True):
        for deed in node.parts:
            try_to_translate(draft, deed)
    if not events or node.parts[0].name == "pay":
        offer["cost"] = True
    offer["then"] = events
    draft.play("may", offer)
    # Of several deeds, "if you do" asks only whether the offer was taken
    label = draft.attempt.label if len(node.parts) == 1 else None
    draft.attempt = Attempt(offer, label, draft.attempt.understood, exact=bool(label) or not values_of("move", events))


def _chooser(draft: Draft) -> Data:
    return {} if draft.actor is YOU else {"player": describe(draft, draft.actor)}


@translates("pay")
def _pay_or_not(draft: Draft, node: Node) -> None:
    """Nobody is made to pay, even where the text does not say "may"."""
    if draft.offered:
        _pay(draft, node)
    else:
        _offer(draft, Node("offer", (node,), node.words))


def _pay(draft: Draft, node: Node) -> None:
    price = node.parts[0]
    if any(part.name == "SYMBOLS" for part in price.walk()):
        draft.skips.add("nothing")
    if price.says("life"):
        life = number(price.words[0])
        if life is None or len(price.words) > 2:
            draft.omits = True
        else:
            draft.approximates = True  # it is offered even to a player who has too little
            draft.play("lose_life", {"player": describe(draft, draft.actor), "amount": life})


@translates("if_done", "when_done")
def _if_done(draft: Draft, node: Node) -> None:
    attempt, outcome = draft.attempt, node.part("outcome")
    if not attempt.understood:
        raise Unplayable
    # "When you do" is a trigger of its own, which is played as part of this one
    draft.approximates |= outcome is None or not attempt.exact
    done = outcome is None or outcome.words[-1] in ("do", "does")
    if outcome:
        refer(draft, outcome.parts[0])
    side = "then" if done else "else"
    if attempt.label or not attempt.offer:
        fork: Data = {"test": {"noted": attempt.label} if attempt.label else {"unknown": True}}
        draft.play("if", fork)
    else:
        fork = attempt.offer
    with draft.branch(fork.setdefault(side, [])):
        translate(draft, node.parts[-1])
    draft.last_test = fork if done else None
    draft.attempt = attempt if draft.attempt.offer is None else draft.attempt


@translates("conditional", "provided", "unless")
def _conditional(draft: Draft, node: Node) -> None:
    if node.name == "conditional":
        condition, body = node.parts
        test = as_test(draft, condition)
        with draft.branch() as events:
            translate(draft, body)
        if condition.says("kicked", "promised", "paid", "bargained"):  # without that, it has no such target
            for slot in (draft.slot_of[part] for part in body.walk() if part.name in TARGETS):
                draft.slots[slot] = draft.slots[slot] | {"optional": True}
    else:
        body, condition = node.parts
        known = len(draft.mentions)
        with draft.branch() as events:
            translate(draft, body)
        for mention in draft.mentions[known:]:
            mention.branch = draft.events
        test = as_test(draft, condition)
        # An unread condition that holds "and" may have swallowed a further instruction
        draft.omits |= bool(test.get("unknown")) and condition.says("and")
    fork = {"test": test, "else" if node.name == "unless" else "then": events}
    draft.play("if", fork)
    draft.last_test = fork if node.name != "unless" else None
    if draft.attempt.offer is None and draft.attempt.label is None:
        draft.attempt = Attempt(understood=False)


@translates("otherwise")
def _otherwise(draft: Draft, node: Node) -> None:
    if draft.last_test is None and node.says("flip"):
        draft.last_test = {"test": {"unknown": True}}
        draft.play("if", draft.last_test)
    if draft.last_test is None:
        raise Unplayable
    with draft.branch(draft.last_test.setdefault("else", [])):
        translate(draft, node.parts[0])


@translates("instead")
def _instead(draft: Draft, node: Node) -> None:
    """It is taken to replace the whole of the sentence before, though it may replace only a part."""
    condition, body = node.parts if node.words[0] == "if" else node.parts[::-1]
    if not draft.attempt.understood:
        raise Unplayable
    test = as_test(draft, condition)
    with draft.branch() as events:
        translate(draft, body)
    draft.approximates = True
    replaced = draft.events[draft.previous_sentence :]
    if events:
        del draft.events[draft.previous_sentence :]
        draft.play("if", {"test": test, "then": events, "else": replaced})


@translates("unless_paid")
def _unless_paid(draft: Draft, node: Node) -> None:
    body, player, payment = node.parts if node.words[0] != "unless" else (node.parts[2], *node.parts[:2])
    known = len(draft.mentions)
    with draft.branch() as unpaid:
        translate(draft, body)
    for mention in draft.mentions[known:]:
        mention.branch = draft.events
    payer = refer(draft, player)
    if payer.several:
        raise Unplayable
    draft.approximates |= bool(payer.pool)  # any of them may pay, and here one is asked
    describe(draft, payer)
    with draft.setting(actor=payer):
        offer = _chooser(draft)
        with draft.branch() as paid:
            if payment.part("price"):
                _pay(draft, payment)
            else:
                translate(draft, payment.parts[0])
                draft.approximates = True  # it is offered even to a player who cannot do it
    offer |= {"cost": True, "then": paid, "else": unpaid}
    draft.play("may", offer)
    draft.attempt = Attempt(offer)


@translates("meanwhile")
def _meanwhile(draft: Draft, node: Node) -> None:
    """ "As long as" cannot be played, so only what is harmless can stand under it."""
    parts = node.parts[::-1] if node.words[0] in ("as", "during") else node.parts
    with draft.branch() as events, draft.setting(plays={}):
        translate(draft, parts[0])
        draft.omits |= bool(events or draft.plays)
    trailing = parts[-1] if len(parts) > 1 and node.words[0] != "as" else None
    draft.omits |= bool(trailing and trailing.says("and") and trailing.part("unknown"))


@translates("lasting")
def _lasting(draft: Draft, node: Node) -> None:
    duration, body = node.parts
    before = len(draft.events)
    with draft.setting(duration=duration):
        translate(draft, body)
    if not values_of("until", draft.events[before:]):
        draft.approximates |= len(draft.events) > before
        outlast(draft, duration)


@translates("defining")
def _defining(draft: Draft, node: Node) -> None:
    with draft.setting(x=node.parts[2]):
        translate(draft, node.parts[0])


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
        if group != "each_opponent":
            draft.approximates = True
            for slot in (draft.slots[index] for index in slots):
                if slot.pop("per_opponent", None):
                    del slot["object"]["controller"]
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
