"""Instructions about control, roles, turns, life and the end of the game."""

from typing import Any

from pyengine.oracle.amounts import amount, duration_of, exact_count, repeated, until
from pyengine.oracle.descriptions import describe, identity, one_by_one
from pyengine.oracle.draft import YOU, Attempt, Draft, Mention, Unplayable, or_omitted, translates, values_of
from pyengine.oracle.mentions import TARGETS, refer
from pyengine.oracle.parser import Node

_MOST_REPEATS = 10


@translates("gain_control")
def _gain_control(draft: Draft, node: Node) -> None:
    things = refer(draft, node.parts[0])
    keys = {"to": describe(draft, draft.actor), **until(draft, duration_of(draft, node))}
    # A later "them" means these, though their description may no longer fit
    gained = draft.note(things.description) if values_of("each", things.description) else None
    one_by_one(draft, things, lambda thing: draft.play("add_effect", {"control": thing, **keys}))
    things.description = gained or things.description
    draft.mention(things)


@translates("exchange_control")
def _exchange_control(draft: Draft, node: Node) -> None:
    things = refer(draft, node.parts[0])
    pair: list[Any]
    if len(things.members) == 2 and not any(member.several for member in things.members):
        pair = [identity(draft, member) for member in things.members]
    elif node.parts[0].name == "target" and node.parts[0].words[0] == "two":
        # Each of the two is named by itself, so each needs a slot
        index = draft.slot_of[node.parts[0]]
        if index != len(draft.slots) - 1:
            raise Unplayable
        del draft.slots[index]["count"]
        draft.slots.append(draft.slots[index] | {"another": True})
        pair = [{"target": index + 1}, {"target": index + 2}]
        things.description = None
    else:
        raise Unplayable
    end = until(draft, duration_of(draft, node))
    with draft.branch() as events:
        controllers = [draft.note({"controller_of": thing}) for thing in pair]
        for thing, player in zip(pair, reversed(controllers), strict=True):
            draft.play("add_effect", {"control": thing, "to": player, **end})
    draft.play("if", {"test": {"exchangeable": pair}, "then": events})
    draft.attempt = Attempt(label=controllers[0]["noted"])


@translates("control_player")
def _control_player(draft: Draft, node: Node) -> None:
    to = describe(draft, draft.actor)

    def control(player: Any) -> None:
        turn = {"from": {"next_turn": player}, "until": {"end_of_next_turn": player}}
        draft.play("add_effect", {"control": player, "to": to, **turn})

    one_by_one(draft, refer(draft, node.parts[0]), control)


@translates("goad", "detain")
def _goad(draft: Draft, node: Node) -> None:
    things, end = refer(draft, node.parts[0]), {"until": {"next_turn": "you"}}
    if draft.actor is not YOU:
        raise Unplayable
    if node.name == "goad":
        draft.skips |= {"nothing"} if node.says("untap") else set()
        one_by_one(draft, things, lambda thing: draft.play("add_effect", {"goad": thing, "by": "you", **end}))
    else:
        draft.skips.add("nothing")
        draft.play("add_effect", end)


@translates("choose")
def _choose(draft: Draft, node: Node) -> None:
    chosen = refer(draft, node.parts[0])
    draft.approximates |= node.parts[0].name in TARGETS and draft.actor is not YOU
    if not any(part.name in TARGETS for part in node.walk()):
        if chosen.pool is None:
            raise Unplayable
        draft.attempt = Attempt(label=describe(draft, chosen)["noted"])
    chosen.nouns |= {"chosen"} if chosen.nouns or chosen.is_player else set()


@translates("draw")
def _draw(draft: Draft, node: Node) -> None:
    stated = node.part("count")
    up_to = stated is not None and stated.says("up") and bool(stated.parts)
    player = describe(draft, draft.actor)
    draw = {"may": {"player": player, "then": [{"draw_card": player}]}} if up_to else {"draw_card": player}
    for target in (part for part in node.walk() if part.name in TARGETS and not stated):
        refer(draft, target)
    with or_omitted(draft), repeated(draft, stated.parts[0] if stated and up_to else stated, node.part("per")) as count:
        if count > _MOST_REPEATS:
            raise Unplayable
        draft.events += [draw] * count
    draft.mention(Mention(nouns=frozenset({"card"}), several=node.says("cards")))


@translates("gain_life", "lose_life")
def _life(draft: Draft, node: Node) -> None:
    try:
        draft.play(node.name, {"player": describe(draft, draft.actor), **amount(draft, node.parts[0])})
    except Unplayable:
        draft.omits |= node.name == "lose_life"
        draft.skips |= {"life"} if node.name == "gain_life" else set()


@translates("poison")
def _poison(draft: Draft, node: Node) -> None:
    draft.play("add_poison", {"player": describe(draft, draft.actor), "amount": exact_count(node.parts[0])})


@translates("become_monarch", "take_initiative")
def _take_role(draft: Draft, node: Node) -> None:
    draft.play("take_role", {"role": node.words[-1], "player": describe(draft, draft.actor)})


@translates("extra_turn")
def _extra_turn(draft: Draft, node: Node) -> None:
    count = exact_count(node.parts[0])
    if count > _MOST_REPEATS:
        raise Unplayable
    for _ in range(count):
        draft.play("extra_turn", describe(draft, draft.actor))


@translates("win", "lose")
def _end_game(draft: Draft, node: Node) -> None:
    draft.play(node.name, describe(draft, draft.actor))


@translates("draw_game")
def _draw_game(draft: Draft, node: Node) -> None:
    draft.play("draw_game", {"by": "you"})


@translates("planeswalk")
def _planeswalk(draft: Draft, node: Node) -> None:
    draft.play("planeswalk", None)


@translates("cannot_lose", "cannot_win", "cannot_be_monarch")
def _cannot(draft: Draft, node: Node) -> None:
    key = "bars_monarch" if node.name == "cannot_be_monarch" else node.name
    effect = {key: describe(draft, draft.actor)}
    if draft.static and key != "bars_monarch" and effect[key] in ("you", "each_opponent", "each_player"):
        draft.plays.setdefault("effects", []).append(effect)
    elif end := until(draft, duration_of(draft, node)):
        draft.play("add_effect", effect | end)
    else:
        raise Unplayable


@translates("control_enchanted")
def _control_enchanted(draft: Draft, node: Node) -> None:
    if not draft.static:
        raise Unplayable
    draft.plays.setdefault("effects", []).append({"control": "enchanted"})


@translates("choose_on_entry")
def _choose_on_entry(draft: Draft, node: Node) -> None:
    draft.plays["object"] = {"chooses_on_entry": node.words[-1]}
