"""An ability's sentences, one after another, and the status that they come to."""

from itertools import takewhile

from pyengine.model.card import SIDE_EFFECTS, Ability
from pyengine.oracle import actors, costs, effects, flow, harmless, moves, piles, states, triggers
from pyengine.oracle.draft import Attempt, Data, Draft, Unplayable, try_to_translate, values_of
from pyengine.oracle.mentions import TARGETS, refer
from pyengine.oracle.parser import Node, parse, parse_opening
from pyengine.oracle.rounds import kept_apart
from pyengine.oracle.tidying import tidied
from pyengine.oracle.words import Words, listed

TRANSLATORS = (actors, costs, effects, flow, harmless, moves, piles, states, triggers)  # importing declares them
_ANY_TARGET: Data = {"object": {"unchecked": True}, "player": "any_player"}
_GOING_ON = listed("if then otherwise it its that those they them their")


def read(draft: Draft, sentences: list[Words]) -> None:
    draft.after_delay = ""
    draft.lone_x = sum(words.count("x") for words in sentences) == 1
    _read(draft, _parsed(sentences))


def _read(draft: Draft, parsed: list[tuple[Words, Node | None]]) -> None:
    for at, (words, tree) in enumerate(parsed):
        if tree and tree.name == "when_done" and draft.attempt.understood:
            _reflexive(draft, (words, tree.parts[0]), parsed[at + 1 :])
            return
        start, delayed = len(draft.events), draft.after_delay
        draft.subject, draft.subject_is_they, draft.after_delay = None, False, ""
        targets = _own_targets(words, tree)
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
        draft.previous_sentence, draft.previous_tree = start, tree


def _reflexive(draft: Draft, first: tuple[Words, Node], later: list[tuple[Words, Node | None]]) -> None:
    """ "When you do" is a trigger of its own (603.12). The sentences that go on from it are part of it."""
    own = list(takewhile(lambda one: not _GOING_ON.isdisjoint(one[0]) and not _turns_back(one[0]), later))
    known, slots, fork = list(draft.mentions), len(draft.slots), flow.fork_on_attempt(draft)
    with draft.branch(fork.setdefault("then", [])):
        with draft.branch() as events:
            _read(draft, [first, *own])
        if tidied(events) or (len(draft.slots) > slots and not values_of("unknown", fork.get("test"))):
            triggers.reflexive(draft, events, slots)
        else:  # its targets can still be named, and the rest does not depend on them
            draft.approximates |= 0 < slots < len(draft.slots)
            draft.slots[slots:] = [slot | {"optional": True, "resolves_without": True} for slot in draft.slots[slots:]]
    draft.mentions, draft.attempt, draft.last_test = known, Attempt(understood=False), None
    before = len(draft.events)
    _read(draft, later[len(own) :])
    draft.approximates |= len(draft.events) > before


def _turns_back(words: Words) -> bool:
    return words[0] in ("otherwise", "when") or words[:3] == ("if", "you", "don't")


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


def _own_targets(words: Words, tree: Node | None) -> list[Node]:
    """Those of a trigger that the sentence creates are not chosen until it triggers (603.3d)."""
    if tree and tree.name == "delayed":
        return _targets(tree.parts[0])
    if tree and tree.name not in ("when_done", "after_unread"):
        return _targets(tree)
    words = tree.words if tree else words
    if "," in words and words[0] in ("when", "whenever", "at"):
        return _targets_in(words[: words.index(",")])
    return _targets(tree) if tree else _targets_in(words)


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


def instructions(draft: Draft) -> Data:
    """The keys `targeting` and `then`."""
    events = tidied(kept_apart(draft, tidied(draft.events)))
    # With no modes left to choose from, their targets have no place
    slots = [slot for slot in draft.slots if "mode" not in slot or values_of("modes", events)]
    found = {"targeting": slots, "then": events}
    return {key: value for key, value in found.items() if value}


def _is_rough(draft: Draft, plays: Data) -> bool:
    # Where the engine picks one object, it warns of a restriction that it cannot check
    warned = [values_of(key, plays) for key in ("targeting", "among", "sacrifice", "about")]
    counted = [values_of(key, plays) for key in ("test", "provided", "equal_to", "of", "what")]
    return (
        len(values_of("unchecked", plays)) > len(values_of("unchecked", warned))
        or len(values_of("unknown", plays)) > 1  # two tests that cannot be evaluated may depend on each other
        or not draft.unlisted.isdisjoint(values_of("noted", counted))
        or not set(values_of("noted", plays)) <= {*values_of("as", plays), *values_of("unlisted", plays)}
    )


def judged(draft: Draft, kind: str, plays: Data, played: bool) -> Ability:
    rough = draft.approximates or _is_rough(draft, plays)
    if played:
        status = "partial" if draft.omits or rough else "modelled"
    elif draft.omits:
        status = "unmodelled"
    elif "cost" in plays:
        status = "partial" if rough else "modelled"
    else:
        status = "irrelevant"
    return Ability(kind, status, plays, tuple(skip for skip in SIDE_EFFECTS if skip in draft.skips))
