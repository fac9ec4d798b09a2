"""`card: NAME` in a query. No search covers real abilities, so rules/query_cards.yaml has a few in plainer keys."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pyengine.files.documents import only_document
from pyengine.files.hints import fold, hint, quote
from pyengine.model.keywords import YOU
from pyengine.paths import RULES
from pyengine.scenario.placed import placed
from pyengine.scenario.reader import Fields, Reader


@cache
def cards() -> Mapping[str, Mapping[str, Any]]:
    tree: Any = only_document(RULES / "query_cards.yaml").tree([])
    return {str(name): keys for name, keys in tree.items()}


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


@cache
def _by_plain_name() -> dict[str, Mapping[str, Any]]:
    return {_plain(name): keys for name, keys in cards().items()}


def _fill_in(reader: Reader, wanted: str, name: str, fields: Fields, at: object, listed: bool) -> object:
    """Add the card's keys to the object's `fields`, and leave its effect and trigger with the reader.

    An object that is not `listed` under `objects` is made by a `create`. The result is its `then`, yet to be read.
    """
    card = _by_plain_name().get(_plain(wanted))
    if card is None:
        advice = hint(wanted, cards(), 3) or "; leave `card` out, and give its `types`, effects and triggers yourself"
        reader.fault(f"a query can name only a few cards, and not {quote(wanted)}{advice}", at, "card")
        return None
    fields.setdefault("types", tuple(map(str, card["types"])))
    if "enchants" in card:
        fields.setdefault("enchants", (str(card["enchants"]),))
    zone = fields.setdefault("zone", str(card.get("zone", "battlefield")))
    values = {"$self": name, "$under": fields.get("under") or fields.get("owner") or YOU}
    subjects = _subjects(reader, card, name, fields, at)
    if "subject" in card and not subjects:
        return None
    if _has_acted(card) and not (listed and (zone == "battlefield" or "zone" in card)):
        if subjects:
            reader.fault(f"{quote(name)} has already acted on its `targets`, so it must start on the battlefield", at)
        return None
    each = [values | {"$subject": subject} for subject in subjects] or [values]
    for subject in subjects if "exiles" in card else ():
        reader.exiled[subject] = {key: values[value] for key, value in card["exiles"].items()}, at
    for kind in reader.supplied.keys() & card.keys():
        keys = placed(card[kind], at, each[0])
        if len(each) > 1:
            keys["then"] = [{"together": [event for its in each for event in placed(card[kind]["then"], at, its)]}]
        reader.supplied[kind][placed(f"$self {kind}", at, values)] = keys
    return placed(card["then"], at, each[0]) if "then" in card and "then" not in fields else None


def _has_acted(card: Mapping[str, Any]) -> bool:
    """Whether the data describes what the card did before the scenario starts."""
    return "exiles" in card or any("source" not in card[kind] for kind in ("effect", "trigger") if kind in card)


def _subjects(reader: Reader, card: Mapping[str, Any], name: str, fields: Fields, at: object) -> tuple[str, ...]:
    """A card out of play needs none. Only a card that exiles can have several."""
    if "subject" not in card:
        return ()
    key = "attached_to" if "aura" in card["types"] and "targets" not in fields else "targets"
    given = fields.get(key) or ()
    subjects: tuple[str, ...] = (given,) if isinstance(given, str) else given
    in_play = ("battlefield", card.get("zone")) if _has_acted(card) else ("battlefield", "stack")
    acts = "effect" in card or "trigger" in card or ("then" in card and "then" not in fields)
    if acts and key not in fields and fields["zone"] in in_play:
        reader.fault(f"{quote(name)} needs `{key}`: the {card['subject']} that this card acts on, or `targets: []`", at)
    if len(subjects) > 1 and "exiles" not in card:
        reader.fault(f"{quote(name)} acts on one {card['subject']} only; for more, write its effects yourself", at)
        return ()
    if key == "targets" and "aura" in card["types"] and fields["zone"] == "battlefield" and subjects:
        fields.setdefault("attached_to", subjects[0])
    if "then" not in card and ("aura" not in card["types"] or fields["zone"] == "battlefield"):
        fields.pop("targets", None)  # they named the subject, and are no spell's targets
    for subject in subjects:
        reader.refer(placed("$subject", at, {"$subject": subject}), (str(card["subject"]),), "this card's subject")
    return tuple(subject for subject in subjects if reader.kinds.get(subject, card["subject"]) == card["subject"])


def described(
    reader: Reader, name: str, keys: Mapping[str, object], listed: bool
) -> Iterator[tuple[str, str, Mapping[str, object]]]:
    """For a query: each thing that the card speaks of, as its list, its name and its keys. The object comes first."""
    fields: Fields = {key: value for key, value in keys.items() if isinstance(value, str | list)}
    fields.setdefault("under", fields.get("owner", f"${name} controller"))
    card = _by_plain_name().get(_plain(str(keys["card"])), {})
    if "subject" in card and fields.keys().isdisjoint(("targets", "attached_to")):
        fields["attached_to" if "aura" in card["types"] else "targets"] = f"${name} subject"
    then = _fill_in(reader, str(keys["card"]), name, fields, keys["card"], listed)
    yield "objects", name, {**fields, "targets": fields.get("targets", ()), **({"then": then} if then else {})}
    for kind, supplied in reader.supplied.items():
        yield from ((f"{kind}s", *supplied.popitem()) for _ in range(len(supplied)))
    for subject, (waits, _) in (reader.exiled.popitem() for _ in range(len(reader.exiled))):
        yield "objects", subject, {"zone": "exile", **waits}
