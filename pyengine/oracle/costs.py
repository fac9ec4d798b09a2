"""The costs of activated abilities and of spells."""

from pyengine.oracle.draft import Data, Draft, Mention, translates, try_to_translate
from pyengine.oracle.mentions import refer
from pyengine.oracle.parser import Node
from pyengine.oracle.words import number

_OWN_COSTS = {"sacrifice": "graveyard", "discard": "graveyard", "exile": "exile", "return": "hand"}


def pay(draft: Draft, costs: Node) -> None:
    for cost in (link.parts[0] for link in costs.walk() if link.name == "costs"):
        if cost.name == "free":
            draft.skips.add("nothing")
        elif cost.name == "own_cost":
            draft.plays.setdefault("cost", {})["to"] = _OWN_COSTS[cost.words[0]]
            draft.mention(Mention("self"))
            draft.source_gone = True
        elif cost.name == "life_cost" and (life := number(cost.parts[0].text)) is not None:
            draft.plays.setdefault("cost", {})["life"] = life
        elif victim := _sacrificed(draft, cost):
            draft.plays.setdefault("cost", {})["sacrifice"] = victim["each"]
            draft.mentions = [Mention()]
        elif cost.name == "other_cost":
            with draft.branch() as events:
                try_to_translate(draft, cost.parts[0])
            draft.omits |= bool(events)
            draft.mentions = [m if m.description == "self" else Mention(several=m.several) for m in draft.mentions]
        else:
            draft.omits = True


def _sacrificed(draft: Draft, cost: Node) -> Data | None:
    """What can be sacrificed, if the cost is one permanent."""
    deed = cost.parts[0] if cost.name == "other_cost" else None
    if deed is None or deed.name != "sacrifice" or deed.words[1] not in ("a", "an", "another"):
        return None
    if deed.parts[0].name != "some" or "sacrifice" in draft.plays.get("cost", {}):
        return None
    with draft.branch() as needed:
        pool: Data | None = refer(draft, deed.parts[0]).pool
    return None if needed or not pool or not pool["each"] else pool


@translates("extra_cost")
def _extra_cost(draft: Draft, node: Node) -> None:
    paid: Data = {}
    with draft.setting(plays=paid):
        pay(draft, node.parts[0])
    if node.says("additional") and list(paid.get("cost", ())) == ["sacrifice"]:
        draft.plays |= paid
    else:
        draft.omits |= bool(paid)
