"""One paragraph as an ability: what kind it is, and what it plays."""

import re
from functools import partial

from pyengine.model.card import Ability, Card
from pyengine.oracle.body import instructions, judged, read
from pyengine.oracle.conditions import as_test
from pyengine.oracle.costs import pay
from pyengine.oracle.draft import Data, Draft, values_of
from pyengine.oracle.paragraphs import Paragraph
from pyengine.oracle.parser import Node, parse
from pyengine.oracle.triggers import occasions
from pyengine.oracle.words import Words, number, sentences

_LABEL = re.compile(r"(?!Choose|When|At the)([^—:\"{•]{1,45}?) — (?=\S)")
_CHAPTERS = re.compile(r"[IVX]+(?:, [IVX]+)*")
# Most words before a dash mean nothing in the rules. These say when the card has the ability.
_CONDITIONAL_LABELS = ("Max speed", "Solved", "To solve", "Visit", "Prize", "Companion")
_ACTIVATED = re.compile(r'([^:"]+): (.*)')
_LOYALTY = re.compile(r"[+-]?(?:\d+|X)")
_MODAL = re.compile(
    r"(?:^|(?<=[,.:] ))[Cc]hoose (one|two|three|four|five|one or both|one or more|up to \w+|any number)"
    r"(?: ?—|\. You may choose the same mode .*)$"
)
_BULLET = re.compile(r"^(?:•|\+ ?(?:\{\w+\})+ —) *")
_ONE_WITH_A_PROVISO = re.compile(
    r"(?:^|(?<=[,.:] ))[Cc]hoose one(?:\. If [^.]*\.| (?:that hasn't been chosen[\w ]*|at random ?)—)$"
)
_ABOUT_CASTING = re.compile(
    r"As an additional cost|~ costs|~ can't be (?:countered|copied)|Cast ~ only|Spend only|You may cast ~"
    r"|.*rather than pay ~'s mana cost|[^.]*, (?:you may cast ~|~ costs|~ can't be countered)"
)


def _unlabelled(text: str) -> tuple[str, str]:
    label = _LABEL.match(text)
    return (label[1], text[label.end() :]) if label else ("", text)


def is_instruction(paragraph: Paragraph) -> bool:
    """Whether a paragraph of an instant or sorcery is part of what it does as it resolves."""
    text = _unlabelled(paragraph.text)[1]
    own_trigger = re.match(r"When(?:ever)? [^,]*~|(?:When|At the).*~ (?:is in|from) your graveyard|At .*~ is ", text)
    return not (own_trigger or _ACTIVATED.match(text) or _ABOUT_CASTING.match(text))


def new_draft(card: Card) -> Draft:
    return Draft(card, partial(_quoted, card))


def _quoted(card: Card, text: str) -> Ability:
    return ability(card, Paragraph(text))


def spell(card: Card, paragraphs: list[Paragraph]) -> Ability:
    draft = new_draft(card)
    for paragraph in paragraphs:
        text, modal = _without_choice(_unlabelled(paragraph.text)[1])
        _read_body(draft, sentences(text), modal, paragraph.modes)
    if values_of("modes", draft.events) and len(draft.events) > 1:
        draft.events, draft.omits = [event for event in draft.events if "modes" not in event], True
    plays = instructions(draft)
    return judged(draft, "spell", plays, "then" in plays)


def ability(card: Card, paragraph: Paragraph) -> Ability:
    draft = new_draft(card)
    label, text = _unlabelled(paragraph.text)
    if _CHAPTERS.fullmatch(label):
        return _chapter(draft, label, _unlabelled(text)[1], paragraph.modes)
    text, modal = _without_choice(text)
    if text.startswith(("When", "At ")):
        found = _triggered(draft, sentences(text), modal, paragraph.modes)
    elif activated := _ACTIVATED.match(text + " " * text.endswith(":")):
        found = _activated(draft, activated[1], sentences(activated[2]), modal, paragraph.modes)
    else:
        found = _static(draft, sentences(text), paragraph.modes)
    if (paragraph.levelled or label in _CONDITIONAL_LABELS) and (found.status != "irrelevant" or "solve" in label):
        return Ability(found.kind, "unmodelled")
    if paragraph.levelled or label in _CONDITIONAL_LABELS:
        return Ability(found.kind, "irrelevant", skips=found.skips)
    return found


def _without_choice(text: str) -> tuple[str, str | None]:
    """The text before "choose one —", and how many are chosen."""
    if modal := _ONE_WITH_A_PROVISO.search(text):
        return text[: modal.start()].rstrip(), "roughly one"
    if text == "Spree":
        return "", "one or more"
    modal = _MODAL.search(text)
    if not modal:
        return text, None
    repeats = "same mode" in modal[0] and number(modal[1])  # each is played once at most
    return text[: modal.start()].rstrip(), f"up to {modal[1]}" if repeats else modal[1]


def _read_body(draft: Draft, body: list[Words], modal: str | None, modes: list[str]) -> None:
    read(draft, body)
    if not modes and not modal:
        return
    if not modal or not modes:
        draft.lose_track()
        return
    options, known = [], draft.mentions
    for place, mode in enumerate(modes, 1):
        slots = len(draft.slots)
        draft.mentions, draft.last_test = list(known), None
        with draft.branch() as events:
            read(draft, sentences(_unlabelled(_BULLET.sub("", mode))[1]))
        draft.slots[slots:] = [slot | {"mode": place} for slot in draft.slots[slots:]]
        options.append(events)
    if modal in ("one", "roughly one") and not draft.events:
        draft.approximates |= modal != "one"
        draft.play("modes", options)
    else:
        # Several modes: they are chosen as it resolves, which is later than the rules say
        draft.approximates = True
        labels, size = [draft.label() for _ in options], number(modal.split()[-1])
        least = 0 if modal.startswith(("up to", "any")) else size or 1
        draft.events += _offers(labels, least, size or len(options))
        for label, events in zip(labels, options, strict=True):
            draft.play("if", {"test": {"noted": label}, "then": events})
        draft.slots = [_for_any_mode(slot) for slot in draft.slots]


def _offers(labels: list[str], least: int, most: int) -> list[Data]:
    """Each mode is offered in turn, while there is still a choice. Those that are taken are noted."""
    notes: list[Data] = [{"note": {"what": "you", "as": label}} for label in labels]
    if most == 0:
        return []
    if least >= len(labels):
        return notes
    if least <= 0 and most >= len(labels):
        return [{"may": {"then": [note]}} for note in notes]
    taken = [notes[0], *_offers(labels[1:], least - 1, most - 1)]
    return [{"may": {"then": taken, "else": _offers(labels[1:], least, most)}}]


def _for_any_mode(slot: Data) -> Data:
    return {key: slot[key] for key in slot if key != "mode"} | {"optional": True} if "mode" in slot else slot


def _static(draft: Draft, body: list[Words], modes: list[str]) -> Ability:
    draft.static = True
    read(draft, body)
    if draft.plays and any(word in ("if", "unless") for words in body for word in words):
        draft.plays, draft.omits = {}, True  # a static effect cannot have a condition
    draft.omits |= bool(modes or "then" in instructions(draft))
    return judged(draft, "static", draft.plays, bool(draft.plays))


def _activated(draft: Draft, cost: str, body: list[Words], modal: str | None, modes: list[str]) -> Ability:
    if costs := parse("costs", tuple(word for words in sentences(cost) for word in words)):
        pay(draft, costs)
    elif not _LOYALTY.fullmatch(cost):
        draft.lose_track()
    draft.activated = True
    draft.omits |= not body and not modal
    _read_body(draft, body, modal, modes)
    words = [word for sentence in body for word in sentence]
    adds = any(word in ("add", "adds") for word in words) and any(w == "mana" or w[0] == "{" for w in words)
    kind = "mana" if adds and "target" not in words and not _LOYALTY.fullmatch(cost) else "activated"
    plays = draft.plays | instructions(draft)
    return judged(draft, kind, plays, "then" in plays)


def _split(symbol: str, words: Words) -> tuple[Node | None, Words]:
    """An opening that ends at a comma, and the rest. A list has commas of its own, so each is tried."""
    splits = [
        (opening, words[at + 1 :])
        for at, word in enumerate(words)
        if word == "," and (opening := parse(symbol, words[:at]))
    ]
    return next(
        (split for split in splits[:-1] if parse("sentence", split[1])), splits[-1] if splits else (None, words)
    )


def _triggered(draft: Draft, body: list[Words], modal: str | None, modes: list[str]) -> Ability:
    head, rest = _split("head", body[0])
    if head is None or not (rest or modal):
        return Ability("triggered", "unmodelled")
    found = [occasions(draft, occasion) for occasion in head.parts]
    triggers = [trigger for some in found for trigger in some]
    draft.approximates |= draft.missed_occasion or not all(found)
    if len(found) > 1:  # what a pronoun means would depend on the occasion
        draft.mentions = [m for m in draft.mentions if m.description == "self"]
    keys: Data = {}
    if rest[:1] == ("if",):
        condition, rest = _split("intervening", rest)
        if condition is None:
            return Ability("triggered", "unmodelled")
        with draft.branch() as needed:
            test = as_test(draft, condition.parts[0])
        keys["provided"] = {"unknown": True} if needed else test
    vague = draft.approximates or values_of("unchecked", triggers)
    _read_body(draft, [rest] * bool(rest) + body[1:], modal, modes)
    # If the occasion is what puts the card there, it triggers from the battlefield (113.6m)
    leaves = draft.source_gone or any(trigger["when"] in ("dies", "leaves_battlefield") for trigger in triggers)
    if draft.from_zone and not leaves:
        keys["from_zone"] = draft.from_zone
    keys |= instructions(draft)
    played = "then" in keys
    if not triggers or draft.limited or (vague and not played):
        draft.omits |= played
        return judged(draft, "triggered", {}, played=False)
    return judged(draft, "triggered", {"triggers": [_whole(trigger, keys) for trigger in triggers]}, played)


def _whole(trigger: Data, keys: Data) -> Data:
    """Whether an object that cannot be checked sets it off is followed both ways."""
    doubt = {"unknown": True} if values_of("unchecked", trigger) else trigger.get("provided", {})
    provided = keys.get("provided", {}) | doubt
    return trigger | keys | ({"provided": provided} if provided else {})


def _chapter(draft: Draft, chapters: str, text: str, modes: list[str]) -> Ability:
    """A Saga's first chapter comes as it enters. Its counters, its later chapters and its end are not played."""
    draft.omits = True
    text, modal = _without_choice(text)
    _read_body(draft, sentences(text), modal, modes)
    keys = instructions(draft)
    if chapters.split(",")[0] != "I" or "read_ahead" in draft.card.keywords:
        return Ability("triggered", "unmodelled")
    return judged(draft, "triggered", {"triggers": [{"when": "enters", **keys}]}, "then" in keys)
