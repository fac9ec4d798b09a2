"""Occasions, for triggered abilities and for delayed triggers."""

from typing import Any

from pyengine.oracle.amounts import until
from pyengine.oracle.descriptions import identity
from pyengine.oracle.draft import (
    Attempt,
    Data,
    Draft,
    Mention,
    Unplayable,
    rewritten,
    translate,
    translates,
    values_of,
)
from pyengine.oracle.kinds import nouns_of
from pyengine.oracle.mentions import TARGETS, kinds_in, noun_filter, refer, who
from pyengine.oracle.parser import Node

_STEPS = {
    "upkeep": "upkeep",
    "draw": "draw_step",
    "end": "end_step",
    "combat": "combat_step",
    "first": "main_step",
    "precombat": "main_step",
}
_HAPPENINGS = {
    "enters": "enters",
    "dies": "dies",
    "leaves": "leaves_battlefield",
    "attacks": "attacks",
    "blocks": "blocks",
    "hits": "deals_combat_damage",
    "hits_roughly": "deals_combat_damage",
}
_OF_THE_SOURCE = ("blocked", "dealt_damage", "targeted", "announced")
# While a delayed trigger is translated, these stand for its own `that_object` and `that_player`
_OWN = {"own_object": "that_object", "own_player": "that_player"}


def occasions(draft: Draft, node: Node, own: str = "that") -> list[Data]:
    """The keys `when`, `about` and `once` of each trigger. None at all if the vocabulary lacks the occasion."""
    try:
        with draft.branch() as needed:
            found = _occasions(draft, node, f"{own}_object", f"{own}_player")
    except Unplayable:
        draft.mentions = []
        return []
    if own == "that" and needed:
        return []
    draft.events += needed
    return found


def _whom(draft: Draft, player: Node, that_player: str) -> Data:
    whom = who(draft, player)
    if whom != "you":
        draft.mention(Mention(that_player, is_player=True))
    return {} if whom == "any_player" else {"whom": whom}


def _trigger(when: Any, about: Data, once: bool = False) -> Data:
    return {"when": when} | ({"about": about} if about else {}) | ({"once": True} if once else {})


def _perhaps(draft: Draft, trigger: Data) -> Data:
    """A wider occasion than the text's. Whether it was the right one is followed both ways."""
    draft.approximates = True
    return trigger | {"provided": {"unknown": True}}


def _step(name: Node | None) -> str:
    if name and name.words[0] not in _STEPS:
        raise Unplayable
    return _STEPS[name.words[0]] if name else "combat_step"


def _occasions(draft: Draft, node: Node, that_object: str, that_player: str) -> list[Data]:
    match node.name:
        case "of_object":
            return _of_object(draft, node, that_object, that_player)
        case "step_begins":
            player = next((part for part in node.parts if part.name != "step_name"), None)
            about = _whom(draft, player, that_player) if player else {"whom": "you"} if node.says("your") else {}
            if not player:
                draft.mention(Mention(that_player, is_player=True))
            return [_trigger(_step(node.part("step_name")), about)]
        case "loses":
            return [_trigger("player_loses", _whom(draft, node.parts[0], that_player))]
        case "takes_role":
            return [_trigger({"role_taken": node.words[-1]}, _whom(draft, node.parts[0], that_player))]
        case "casts" if node.parts[1].name == "self":
            draft.mention(Mention("self"))
            return [{"when": "cast"}]
        case "casts":
            about = _whom(draft, node.parts[0], that_player)
            found, _ = _watched(draft, node.parts[1], that_object)
            return [_trigger("any_cast", ({"object": found} if found else {}) | about)]
        case "sacrifices" if node.parts[1].name != "self":
            controller = who(draft, node.parts[0])
            found, once = _watched(draft, node.parts[1], that_object)
            if controller != "you":
                draft.mention(Mention({"controller_of": that_object}, is_player=True))
            return [_trigger("any_sacrificed", {"object": found | {"controller": controller}}, once)]
        case "you_attack":
            found = {}
            if node.parts:
                found, _ = _watched(draft, Node("some", node.parts, node.words[3:]), that_object)
            return [_trigger("any_attacks", {"object": found | {"controller": "you"}}, once=True)]
        case "enchanted_is_attacked":
            draft.mention(Mention("enchanted", is_player=True))
            return [_trigger("any_attacks", {"whom": "enchanted", "attacked": ["player"]}, once=True)]
        case "chaos" | "cranked" if that_object == "that_object":
            return [{"when": {"happens": "chaos" if node.name == "chaos" else "~ is cranked"}}]
        case "planeswalks" | "sets_in_motion":
            return [{"when": "planeswalk" if node.name == "planeswalks" else "set_in_motion"}]
    raise Unplayable


def _watched(draft: Draft, phrase: Node, that_object: str) -> tuple[Data, bool]:
    """The filter for the object of an occasion, and whether it says "one or more"."""
    if phrase.name in ("enchanted", "it", "that", "target"):
        known = refer(draft, phrase)
        found = {"is": identity(draft, known)}
        draft.mentions = [m for m in draft.mentions if m is not known]
        draft.mention(Mention(that_object, nouns=known.nouns))
        return found, False
    if phrase.name == "commander":
        draft.mention(Mention(that_object))
        return {"types": ["commander"], "owner": "you"}, False
    if phrase.name != "some" or phrase.parts[0].text not in ("a", "an", "another", "one or more"):
        raise Unplayable
    count, noun = phrase.parts
    before = len(draft.mentions)
    found = noun_filter(draft, noun, "any") or {}
    if found.pop("zone") != "any":
        found["unchecked"] = True  # where it came from
    for mention in draft.mentions[before:]:
        if mention.is_player and mention.pool:
            mention.description, mention.pool = {"owner_of" if "owner" in found else "controller_of": that_object}, None
    once = count.text == "one or more"
    draft.mention(Mention(None if once else that_object, several=once, nouns=nouns_of(kinds_in(noun))))
    return found | ({"other": True} if count.text == "another" else {}), once


def _of_object(draft: Draft, node: Node, that_object: str, that_player: str) -> list[Data]:
    subject, phrase = node.parts[0], node.parts[0].parts[0]
    watched: list[Data | None] = [None]  # None is the source
    once = False
    if phrase.name == "self":
        draft.mention(Mention("self"))
    else:
        found, once = _watched(draft, phrase, that_object)
        watched = [found]
        if subject.name == "self_or":
            itself = {key: value for key, value in found.items() if key != "other"}
            is_one = set(itself.get("types", ())) <= {*draft.card.types, *draft.card.traits}
            covered = is_one and set(itself) <= {"types", "controller"} and itself.get("controller", "you") == "you"
            watched = [itself] if covered else [{"is": "self"}, found | {"other": True}]
            draft.approximates |= once and not covered
    triggers = []
    for happening in (link.parts[0] for link in node.parts[1].walk() if link.name == "happenings"):
        if happening.name == "enters_from" and watched == [None]:
            triggers.append(_perhaps(draft, {"when": "enters"}))
            continue
        # In "blocks or becomes blocked by a creature", that creature belongs to both
        alone = len(node.parts[1].parts) == 1 or not happening.parts
        if happening.name in _OF_THE_SOURCE and watched == [None] and alone and that_object == "that_object":
            triggers.append(_of_source(draft, happening))
            continue
        if happening.name not in _HAPPENINGS:
            draft.missed_occasion = True
            if nouns := nouns_of(happening.words):
                draft.mention(Mention(nouns=nouns))
            continue
        narrowed, about = _narrowing(draft, happening, that_object, that_player)
        draft.approximates |= once and happening.name.startswith("hits")  # it triggers once for each player
        when = _HAPPENINGS[happening.name]
        for one in watched:
            if one is None and not narrowed:
                triggers.append(_trigger(when, about))
            else:
                found = ({"is": "self"} if one is None else one) | narrowed
                triggers.append(_trigger(f"any_{when}", ({"object": found} if found else {}) | about, once))
        # Only a trigger of the source's own follows it to the graveyard
        draft.source_gone |= when in ("dies", "leaves_battlefield") and (
            subject.name == "self_or" or (phrase.name == "self" and bool(narrowed))
        )
        # An Aura goes to the graveyard after what it enchanted
        draft.source_gone |= (
            phrase.name == "enchanted" and happening.name in ("dies", "leaves") and "aura" in draft.card.types
        )
    return triggers


def _of_source(draft: Draft, happening: Node) -> Data:
    if happening.name == "announced":
        return {"when": {"happens": f"~ {happening.text.removesuffix(' into ~')}"}}
    if not happening.parts:
        return {"when": happening.name}
    if happening.name == "targeted":
        return _trigger("targeted", _whom(draft, happening.parts[0], "that_player"))
    blocker, once = _watched(draft, happening.parts[0], "that_object")
    return _trigger("blocked_by", {"object": blocker} if blocker else {}, once)


def _narrowing(draft: Draft, happening: Node, that_object: str, that_player: str) -> tuple[Data, Data]:
    """What the verb adds to the object's filter, and to `about`."""
    first = happening.parts[0] if happening.parts else None
    if first is None:
        return {}, {}
    if happening.name == "enters":
        controller = who(draft, first)
        if controller != "you":
            draft.mention(Mention({"controller_of": that_object}, is_player=True))
        return {"controller": controller}, {}
    if happening.name == "dies":
        if not first.says("graveyard"):
            raise Unplayable
        if not first.parts:
            return {}, {}
        owner = who(draft, first.parts[0])
        if owner != "you":
            draft.mention(Mention({"owner_of": that_object}, is_player=True))
        return {"owner": owner}, {}
    if happening.name == "attacks":
        if first.parts[0].name == "noun":
            raise Unplayable
        walkers = first.text in ("you or a planeswalker you control", "you or planeswalkers you control")
        draft.approximates |= len(first.parts) > 1 and not walkers
        kinds = ["player", "planeswalker"] if len(first.parts) > 1 else ["player"]
        return {}, _whom(draft, first.parts[0], that_player) | {"attacked": kinds}
    draft.approximates |= happening.name == "hits_roughly"
    return {}, _whom(draft, first, that_player)


@translates("delayed", "postponed")
def _delayed(draft: Draft, node: Node) -> None:
    delay, body = node.parts if node.name == "delayed" else node.parts[::-1]
    # Such a target would be chosen when the trigger goes on the stack
    if node.name == "delayed" and any(part.name in TARGETS for part in body.walk()):
        raise Unplayable
    known = list(draft.mentions)
    triggers = _delay(draft, delay)
    with draft.branch() as events, draft.setting(duration=None):
        translate(draft, body)
    if delay.name == "next_occasion":
        draft.mentions = known
    draft.attempt = Attempt(understood=False)
    draft.after_delay = node.name
    if not triggers:
        draft.omits |= bool(events)
        return
    draft.approximates |= bool(values_of("unchecked", triggers))
    if delay.name == "end_of_extra_turn":
        events = [{"add_trigger": {"when": "end_step", "then": events}}]
    _add_triggers(draft, [trigger | {"then": events} for trigger in triggers], len(draft.slots))


def reflexive(draft: Draft, events: list[Data], first_slot: int) -> None:
    """It takes the slots from that one on with it."""
    slots = draft.slots[first_slot:]
    del draft.slots[first_slot:]
    draft.approximates |= bool(first_slot and values_of("another", slots)) or "that_" in str(
        values_of("add_trigger", events)
    )
    _add_triggers(
        draft, [{"when": "reflexive"} | ({"targeting": slots} if slots else {}) | {"then": events}], first_slot
    )


def _add_triggers(draft: Draft, triggers: list[Data], slots: int) -> None:
    """A delayed trigger keeps only what was noted. Targets beyond so many slots are its own."""
    notes: dict[str, Data] = {}
    has_moved = bool(values_of("move", [draft.events, draft.outer]))  # so "its controller" is the one that it last had

    def kept(piece: Any) -> Any:
        if isinstance(piece, dict) and piece.get("target", 0) > slots:
            return {"target": piece["target"] - slots}
        if piece in ("that_object", "that_player", "enchanted", "defending_player") or (
            isinstance(piece, dict)
            and (
                "target" in piece
                or (has_moved and any(place <= slots for place in values_of("target", piece.get("controller_of"))))
            )
        ):
            if str(piece) not in notes:
                notes[str(piece)] = draft.note(piece)
            return notes[str(piece)]
        return _OWN.get(piece) if isinstance(piece, str) else None

    for trigger in triggers:
        draft.play("add_trigger", rewritten(trigger, kept))


def _delay(draft: Draft, delay: Node) -> list[Data]:
    if delay.name == "next_step":
        about = {"whom": who(draft, delay.parts[0])} if len(delay.parts) > 1 else {}
        # "The next turn's" skips a step that this turn still has to come
        draft.approximates |= delay.says("turn") and not delay.says("upkeep")
        return [_trigger(_step(delay.parts[-1]), about)]
    if delay.name == "end_of_extra_turn":
        draft.approximates = True  # it is taken to be your next turn
        return [_trigger("upkeep", {"whom": "you"})]
    if delay.name == "end_of_combat":
        return []
    triggers = occasions(draft, delay.parts[0], own="own")
    lasting = {"until": "end_of_turn"} if delay.words[-2:] == ("this", "turn") else until(draft, draft.duration)
    if delay.words[0] == "whenever" and not lasting:
        raise Unplayable
    single = {"single": True} if lasting and delay.words[0] == "when" else {}
    draft.approximates |= len(triggers) > 1 and delay.words[0] == "when"
    return [trigger | lasting | single for trigger in triggers]
