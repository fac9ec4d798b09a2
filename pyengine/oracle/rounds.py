"""A label gathers from every round of a `for_each`. Here each round is made to see only what is its own."""

from typing import Any

from pyengine.oracle.draft import Data, Draft, rewritten, values_of


def kept_apart(draft: Draft, events: list[Data]) -> list[Data]:
    """The events, without any loop whose rounds cannot be kept apart."""
    kept = []
    for event in events:
        ((name, value),) = event.items()
        if name == "modes":
            value = [kept_apart(draft, mode) for mode in value]
        elif name in ("may", "if", "for_each", "add_trigger"):
            value = value | {key: kept_apart(draft, value[key]) for key in ("then", "else") if key in value}
        if name == "for_each":
            value["then"] = _own(value["then"], value)
            draft.approximates |= any(_bars_a_repeat(choice, value["as"]) for choice in values_of("choose", value))
            if _sees_earlier_rounds(value):
                draft.omits = True
                continue
        kept.append({name: value})
    return kept


def _own(events: list[Data], loop: Data) -> list[Data]:
    found: list[Data] = []
    for at, event in enumerate(events):
        ((name, value),) = event.items()
        if name in ("may", "if"):
            value = value | {key: _own(value[key], loop) for key in ("then", "else") if key in value}
        elif name == "note" and _is_one_holder(value, loop) and value["as"] in values_of("noted", events[at:]):
            # A loop's own label starts afresh, so this becomes a loop of one round
            rest = _own(events[at + 1 :], loop)
            return [*found, {"for_each": {"of": value["what"], "as": value["as"], "then": rest}}]
        elif name == "move":
            value = value | {"object": _not_yet_moved(value, loop)}
        found.append({name: value})
    return found


def _is_one_holder(note: Data, loop: Data) -> bool:
    holders = [{key: {"noted": loop["as"]}} for key in ("controller_of", "owner_of")]
    return note["what"] in holders and values_of("as", loop).count(note["as"]) == 1


def _not_yet_moved(move: Data, loop: Data) -> Any:
    """What earlier rounds chose has left the zone that it was chosen in."""
    for choice in values_of("choose", loop):
        if move["object"] == {"noted": choice["as"]} and "each" in choice["among"]:
            pool = choice["among"]["each"]
            if pool.get("zone", "battlefield") != move["to"]:
                place = {key: pool[key] for key in ("zone", "owner", "controller") if key in pool}
                return {"each": place | {"is": move["object"]}}
    return move["object"]


def _sees_earlier_rounds(loop: Data) -> bool:
    body = loop["then"]
    makers = [maker for key in ("choose", "move", "create", "note") for maker in values_of(key, body)]
    makers = [maker for maker in makers if maker.get("what") != {"exiled_with": "self"}]  # the same in each round
    gathered = {maker["as"] for maker in makers if "as" in maker} | set(values_of("unlisted", body))
    chosen = [{"noted": choice["as"]} for choice in values_of("choose", body)]
    # A search for one member asks on purpose whether an earlier round has found it
    sought = [{"noted": note["as"]} for note in values_of("note", body) if note["what"] == {"noted": loop["as"]}]

    def harmless(piece: Any) -> Any:
        match piece:
            case {"note": {"what": {"noted": _}}}:  # it only gathers further
                return {}
            case {"object": {"each": {"is": which}}, "to": _, **rest} if which in chosen:
                return rest
            case {"test": test, **rest} if test in sought:
                return rest
        return None

    return not gathered.isdisjoint(values_of("noted", rewritten(body, harmless)))


def _bars_a_repeat(choice: Data, label: str) -> bool:
    """Players who choose from one pool may choose the same, which a label does not allow."""
    return choice.get("player") == {"noted": label} and label not in values_of("noted", choice["among"])
