"""The shape of a sentence: its clauses in order, and the conditions and durations that govern them."""

from pyengine.oracle.actors import chooser, life_needed, pay_price
from pyengine.oracle.amounts import outlast
from pyengine.oracle.conditions import as_test
from pyengine.oracle.descriptions import describe
from pyengine.oracle.draft import (
    Attempt,
    Data,
    Draft,
    Unplayable,
    translate,
    translates,
    try_to_translate,
    values_of,
)
from pyengine.oracle.mentions import TARGETS, refer
from pyengine.oracle.parser import Node
from pyengine.oracle.tidying import tidied

_TRAILED = ("postponed", "provided", "unless_paid", "unless")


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


@translates("rest", "when_done")
def _rest(draft: Draft, node: Node) -> None:
    draft.lose_track()


@translates("if_done")
def _if_done(draft: Draft, node: Node) -> None:
    attempt, (outcome, body) = draft.attempt, node.parts
    done = outcome.words[-1] in ("do", "does")
    fork = fork_on_attempt(draft)
    refer(draft, outcome.parts[0])
    with draft.branch(fork.setdefault("then" if done else "else", [])):
        translate(draft, body)
    draft.last_test = fork if done else None
    draft.attempt = attempt if draft.attempt.offer is None else draft.attempt


def fork_on_attempt(draft: Draft) -> Data:
    """The `may` or `if` whose `then` is taken if the latest instruction was carried out."""
    attempt = draft.attempt
    if not attempt.understood:
        raise Unplayable
    draft.approximates |= not attempt.exact
    if attempt.offer:
        attempt.offer["cost"] = True  # 118.12
        if not attempt.label:
            return attempt.offer
    fork: Data = {"test": {"noted": attempt.label} if attempt.label else {"unknown": True}}
    draft.play("if", fork)
    return fork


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
        events = _before_its_condition(draft, body)
        test = as_test(draft, condition)
        # An unread condition that holds "and" may have swallowed a further instruction
        draft.omits |= bool(test.get("unknown")) and condition.says("and")
    fork = {"test": test, "else" if node.name == "unless" else "then": events}
    draft.play("if", fork)
    draft.last_test = fork if node.name != "unless" else None
    if draft.attempt.offer is None and draft.attempt.label is None:
        draft.attempt = Attempt(understood=False)


def _before_its_condition(draft: Draft, body: Node) -> list[Data]:
    """What such a clause speaks of is spoken of whether or not the condition holds."""
    known = len(draft.mentions)
    with draft.branch() as events:
        translate(draft, body)
    for mention in draft.mentions[known:]:
        mention.branch = draft.events
    return events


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
    """It is taken to replace the whole of the sentence before. That is exact if each does just one thing."""
    condition, body = node.parts if node.words[0] == "if" else node.parts[::-1]
    start = draft.previous_sentence
    replaced = draft.events[start:]
    targets = [draft.slot_of[part] for part in body.walk() if part.name in TARGETS]
    if not draft.attempt.understood:
        raise Unplayable
    gone = set(values_of("as", replaced))
    for mention in draft.mentions:
        if mention.moved in gone:
            mention.moved = mention.zone = None
    with draft.branch() as needed:
        test = as_test(draft, condition)
    with draft.branch() as events:
        translate(draft, body)
    for slot in targets:
        draft.slots[slot] = draft.slots[slot] | {"optional": True}
    if (targets and not events) or not gone.isdisjoint(values_of("noted", [needed, test, events])):
        raise Unplayable
    plain = _is_one_deed(draft.previous_tree) and _is_one_deed(body) and not targets
    # After several sentences, only the likeness of the two says which is replaced
    alike = bool(replaced and events) and replaced[-1].keys() == events[-1].keys()
    draft.approximates |= not plain or bool(replaced and not events) or (start > 0 and not alike)
    if events:
        draft.events[start:] = [*needed, {"if": {"test": test, "then": events, "else": replaced}}]
        # Afterwards, only a target is still known whichever way it went
        for mention in draft.mentions:
            if set(values_of("noted", mention.description)) & {*gone, *values_of("as", events)}:
                mention.description = None
            if mention.moved in values_of("as", events):
                mention.moved = mention.zone = None
        draft.attempt = Attempt(understood=False)


def _is_one_deed(sentence: Node | None) -> bool:
    simple = sentence is not None and sentence.name in ("unspoken", "spoken", "may", "described")
    return simple and sentence is not None and not sentence.says("and", ",")


@translates("unless_paid")
def _unless_paid(draft: Draft, node: Node) -> None:
    body, player, payment = node.parts if node.words[0] != "unless" else (node.parts[2], *node.parts[:2])
    unpaid = _before_its_condition(draft, body)
    payer = refer(draft, player)
    if payer.several:
        raise Unplayable
    draft.approximates |= bool(payer.pool)  # any of them may pay, and here one is asked
    describe(draft, payer)
    with draft.setting(actor=payer):
        offer = chooser(draft)
        draft.attempt = Attempt()
        with draft.branch() as paid, draft.setting(offered=True):
            if payment.part("price"):
                pay_price(draft, payment)
                offer |= life_needed(payment)
            else:
                translate(draft, payment.parts[0])
                # It is offered even to a player who cannot do it, so what counts is whether it was done
                draft.approximates |= not draft.attempt.label or not draft.attempt.exact
    label = draft.attempt.label
    offer |= {"cost": True, "then": paid} | ({} if label else {"else": unpaid})
    draft.play("may", offer)
    if label:
        draft.play("if", {"test": {"noted": label}, "else": unpaid})
    draft.attempt = Attempt(offer, label)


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
    played = draft.events[before:]
    draft.approximates |= bool(played) and not values_of("until", played)
    if not values_of("until", tidied(played)):  # a trigger that does nothing is not kept, but its duration is
        outlast(draft, duration)


@translates("defining")
def _defining(draft: Draft, node: Node) -> None:
    with draft.setting(x=node.parts[2]):
        translate(draft, node.parts[0])
