"""Discarding, milling and surveilling: cards go to the graveyard that the scenario may only count."""

from typing import Any

from pyengine.oracle.draft import YOU, Attempt, Draft, Mention, translate, translates
from pyengine.oracle.mentions import ANY_NUMBER, how_many, noun_filter, refer, who
from pyengine.oracle.moves import move
from pyengine.oracle.parser import Node
from pyengine.oracle.words import number

_CARD = frozenset({"card"})


def _actor(draft: Draft) -> Any:
    return "you" if draft.actor is YOU else who(draft, Node("that_player", (), ("they",)))


def _size(count: Node | None) -> int | None:
    size = (1 if count.text in ("a", "an") else number(count.text)) if count else None
    return size if size and size < ANY_NUMBER else None


def _leave_unplayed(draft: Draft, node: Node) -> None:
    translate(draft, Node("unplayed_move", node.parts, node.words))


@translates("mill")
def _mill(draft: Draft, node: Node) -> None:
    if node.part("per") or not (size := _size(node.part("count"))):
        _leave_unplayed(draft, node)
        return
    pool = {"each": {"zone": "library", "owner": _actor(draft)}}
    move(draft, Mention(pool=pool, several=size > 1, nouns=_CARD, top=size), "graveyard")


@translates("surveil")
def _surveil(draft: Draft, node: Node) -> None:
    if not (size := _size(node.parts[0])):
        _leave_unplayed(draft, node)
        return
    pool = {"each": {"zone": "library", "owner": _actor(draft)}}
    with draft.setting(mentions=[]):
        move(draft, Mention(pool=pool, several=size > 1, choice=how_many(size, optional=True)), "graveyard")
    draft.attempt = Attempt(understood=False)


@translates("discard")
def _discard(draft: Draft, node: Node) -> None:
    phrase = node.parts[0]
    if phrase.text in ("your hand", "their hand", "his or her hand"):
        _discard_hand(draft)
    elif phrase.name == "some" and (size := _size(phrase.parts[0])):
        found = (noun_filter(draft, phrase.parts[1], "hand") or {}) | {"owner": _actor(draft)}
        cards = Mention(pool={"each": found}, several=size > 1, nouns=_CARD, choice=how_many(size, optional=False))
        with draft.setting(actor=YOU if phrase.says("random") else draft.actor):
            move(draft, cards, "graveyard")
    elif phrase.name in ("it", "that") and "noted" in str((card := refer(draft, phrase)).description):
        draft.skips.add("cards")  # it was chosen among the cards that the scenario lists
        move(draft, card, "graveyard")
    else:
        _leave_unplayed(draft, node)


def _discard_hand(draft: Draft) -> None:
    hand = {"each": {"zone": "hand", "owner": _actor(draft)}}
    draft.play("move", {"object": hand, "to": "graveyard"})
    draft.play("choose", {"among": hand, "as": draft.label(), "count": ANY_NUMBER, "unlisted": draft.label()})
    draft.mention(Mention(several=True, nouns=_CARD))
    draft.attempt = Attempt()
