"""An ability's sentences, one after another, and the status that they come to."""

from typing import Any

from pyengine.model.card import SIDE_EFFECTS, Ability
from pyengine.oracle import actors, costs, effects, flow, harmless, moves, states, triggers
from pyengine.oracle.draft import Data, Draft, Unplayable, try_to_translate, values_of
from pyengine.oracle.mentions import TARGETS, refer
from pyengine.oracle.parser import Node, parse, parse_opening
from pyengine.oracle.words import Words, listed

TRANSLATORS = (actors, costs, effects, flow, harmless, moves, states, triggers)  # importing them is what declares them
_ANY_TARGET: Data = {"object": {"unchecked": True}, "player": "any_player"}
_GOING_ON = listed("if then otherwise it its that those they them their")
_BRANCHES = ("then", "else")


def read(draft: Draft, sentences: list[Words]) -> None:
    draft.after_delay = ""
    for words, tree in _parsed(sentences):
        start, delayed = len(draft.events), draft.after_delay
        draft.subject, draft.subject_is_they, draft.after_delay = None, False, ""
        targets = _targets(tree) if tree else _targets_in(words)
        first = len(draft.slots)
        draft.slot_of = {target: first + place for place, target in enumerate(targets)}
        draft.slots += [_ANY_TARGET] * len(targets)
        if tree:
            try_to_translate(draft, tree)
            draft.omits |= any(map(_may_hide_an_effect, tree.walk()))
        else:
            draft.lose_track()
        for target, index in draft.slot_of.items():
            if draft.slots[index] is _ANY_TARGET:
                _fill_slot(draft, target)
        if delayed and len(draft.events) > start:
            draft.approximates |= delayed == "delayed" or not _GOING_ON.isdisjoint(words)
        draft.previous_sentence = start


def _parsed(sentences: list[Words]) -> list[tuple[Words, Node | None]]:
    """An "if you do" after a delayed instruction is part of the delayed trigger."""
    found: list[tuple[Words, Node | None]] = []
    for words in sentences:
        tree, last = parse("sentence", words), found[-1][1] if found else None
        if tree and last and tree.name == "if_done" and last.name in ("delayed", "postponed"):
            delay, body = last.parts if last.name == "delayed" else last.parts[::-1]
            both = Node("continued", (body, tree), body.words + words)
            found[-1] = (last.words + words, Node("delayed", (delay, both), last.words + words))
        else:
            found.append((words, tree))
    return found


def _may_hide_an_effect(phrase: Node) -> bool:
    return phrase.name == "unread" or (phrase.name == "vague_duration" and phrase.says("and"))


def _fill_slot(draft: Draft, target: Node) -> None:
    """A target of words that are not played is still chosen, so that the later ones keep their places."""
    with draft.setting(mentions=list(draft.mentions)), draft.branch():
        try:
            refer(draft, target)
        except Unplayable:
            draft.omits = True


def _targets(tree: Node) -> list[Node]:
    if tree.name == "rest":
        return _targets_in(tree.words)
    return [tree] * (tree.name in TARGETS) + [target for part in tree.parts for target in _targets(part)]


def _targets_in(words: Words) -> list[Node]:
    found: list[Node] = []
    at = 0
    while "target" in words[at:]:
        target = parse_opening("target", words[at:])
        found += _targets(target) if target else []
        at += len(target.words) if target else 1
    return found


def tidied(events: list[Data]) -> list[Any]:
    """Without the labels that nothing reads, and the choices and forks that lead to nothing."""
    while (tidier := _tidy(events, set(values_of("noted", events)))) != events:
        events = tidier
    return events


def _tidy(events: list[Any], read: set[str]) -> list[Any]:
    kept: list[Any] = []
    for event in events:
        ((name, value),) = event.items()
        if name == "modes":
            value = [_tidy(mode, read) for mode in value]
            if not any(value):
                continue
        elif name in ("note", "choose") and value["as"] not in read:
            continue
        elif name in ("move", "create"):
            value = {key: item for key, item in value.items() if key != "as" or item in read}
        elif name in ("may", "if", "for_each", "add_trigger"):
            branches = {key: _tidy(value.get(key, []), read) for key in _BRANCHES}
            if not any(branches.values()):
                continue
            value = {key: item for key, item in (value | branches).items() if item != []}
        kept.append({name: value})
    return kept


def instructions(draft: Draft) -> Data:
    """The keys `targeting` and `then`."""
    events = tidied(draft.events)
    # With no modes left to choose from, their targets have no place
    slots = [slot for slot in draft.slots if "mode" not in slot or values_of("modes", events)]
    found = {"targeting": slots, "then": events}
    return {key: value for key, value in found.items() if value}


def judged(draft: Draft, kind: str, plays: Data, played: bool) -> Ability:
    # Two tests that cannot be evaluated may depend on each other
    rough = draft.approximates or values_of("unchecked", plays) or len(values_of("unknown", plays)) > 1
    if played:
        status = "partial" if draft.omits or rough else "modelled"
    elif draft.omits:
        status = "unmodelled"
    elif "cost" in plays:
        status = "partial" if values_of("unchecked", plays["cost"]) else "modelled"
    else:
        status = "irrelevant"
    return Ability(kind, status, plays, tuple(skip for skip in SIDE_EFFECTS if skip in draft.skips))
