"""The keys of a house rule as shapes, from the tables of rules/house/, so that the page has forms for them too.

They have one way to write each thing. The page edits any other as YAML.
"""

from typing import Any

from pyengine.house.vocabulary import table, words_of
from pyengine.model.shapes import AMOUNT, FLAG, TEXT, Key, ListOf, OneOf, Record, Scalar, Shape, Word

_KINDS = ("player", "object", "effect", "ability")
_PLAIN: dict[str, Shape] = {"flag": FLAG, "number": AMOUNT, **{s: ListOf(Scalar(s)) for s in ("type", "keyword")}}


def house_forms() -> dict[str, Any]:
    """For each occasion, the form of a rule about it."""
    filters: dict[str, dict[str, Key]] = {kind: {} for kind in (*_KINDS, "game")}
    players = {word: Key(None, "") for word in ("that_player", "owner", "controller")}
    shapes = _PLAIN | {kind: Record(filters[kind]) for kind in _KINDS}
    shapes |= dict.fromkeys(("player", "one_player"), OneOf(players))

    def key(takes: str | dict[str, str], several: bool = False) -> Key:
        if isinstance(takes, str):
            return Key(shapes.get(takes, Scalar("yaml")), "")
        return Key(ListOf(Word(tuple(takes))) if several else Word(tuple(takes)), "")

    for kind, keys in filters.items():
        keys |= {word: key(one["takes"], True) for word, one in table("filters")[kind].items() if "takes" in one}
        keys["not"] = Key(Record(keys), "")
    players |= {word: Key(None, "") for word in table("filters")["player"] if word not in filters["player"]}
    players |= filters["player"] | {"not": Key(shapes["player"], "")}
    condition = Key(Record(filters["player"] | filters["game"]), "")
    actions = {}
    for word in words_of("actions"):
        keys = {name: key(takes) for name, takes in table("actions")[word].get("keys", {}).items()}
        actions[word] = Key(Record(keys) if keys else None, "")
    times = {"end_of_turn": Key(None, ""), "next_turn": key("player"), **filters["game"]}
    actions["wait_until"] = Key(OneOf(times), "")
    when, then = Key(ListOf(Word(tuple(words_of("occasions")))), "", required=True), Key(ListOf(OneOf(actions)), "")

    def form(occasion: dict[str, Any]) -> Record:
        subject = occasion.get("subject", "player")
        kind = subject if subject in _KINDS else "player" if subject == "question" else "object"
        idle = {word: Key(None, "") for word in occasion.get("idle", ["nothing"])}
        return Record(
            {
                "says": Key(TEXT, "", required=True),
                "when": when,
                "about": Key(Record(filters[kind]), ""),
                **dict.fromkeys(("if", "unless"), condition),
                "once": Key(FLAG, ""),
                "instead": Key(ListOf(OneOf(actions | idle)), ""),
                "then": then,
            }
        )

    return {word: form(table("occasions")[word]) for word in words_of("occasions")}
