"""`card: NAME` fills in an object from rules/cards.yaml. The user's own keys win."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pyengine.files.documents import only_document
from pyengine.files.hints import fold, hint, quote
from pyengine.files.tree import Text, line_of
from pyengine.model.keywords import YOU
from pyengine.paths import RULES
from pyengine.scenario.reader import Fields, Reader


@cache
def cards() -> Mapping[str, Mapping[str, Any]]:
    tree: Any = only_document(RULES / "cards.yaml").tree([])
    return {str(name): keys for name, keys in tree.items()}


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


@cache
def _by_plain_name() -> dict[str, Mapping[str, Any]]:
    return {_plain(name): keys for name, keys in cards().items()}


def fill_in(reader: Reader, wanted: str, name: str, fields: Fields, at: object, listed: bool) -> object:
    """Add the card's keys to the object's `fields`, and leave its effect and trigger with the reader.

    An object that is not `listed` under `objects` is made by a `create`. The result is its `then`, yet to be read.
    """
    card = _by_plain_name().get(_plain(wanted))
    if card is None:
        advice = hint(wanted, cards(), 3) or "; leave `card` out, and give its `types`, effects and triggers yourself"
        reader.fault(f"there is no bundled card named {quote(wanted)}{advice}", at, "card")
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
        keys = _filled(card[kind], each[0], at)
        if len(each) > 1:
            keys["then"] = [{"together": [event for its in each for event in _filled(card[kind]["then"], its, at)]}]
        reader.supplied[kind][_filled(f"$self {kind}", values, at)] = keys
    return _filled(card["then"], each[0], at) if "then" in card and "then" not in fields else None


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
        reader.refer(_filled("$subject", {"$subject": subject}, at), (str(card["subject"]),), "this card's subject")
    return tuple(subject for subject in subjects if reader.kinds.get(subject, card["subject"]) == card["subject"])


def _filled(node: Any, values: Mapping[str, str], at: object) -> Any:
    """A copy with the placeholders filled in, in which every fault points at the object."""
    if isinstance(node, dict):
        return {str(key): _filled(value, values, at) for key, value in node.items()}
    if isinstance(node, list):
        return [_filled(item, values, at) for item in node]
    filled = re.sub(r"\$\w+", lambda found: values[found[0]], node)
    line = line_of(at)
    if line is None:
        return filled
    text = Text(filled)
    text.line, text.plain = line, False
    return text


def described(
    reader: Reader, name: str, keys: Mapping[str, object], listed: bool
) -> Iterator[tuple[str, str, Mapping[str, object]]]:
    """For a query: each thing that the card speaks of, as its list, its name and its keys. The object comes first."""
    fields: Fields = {key: value for key, value in keys.items() if isinstance(value, str | list)}
    fields.setdefault("under", fields.get("owner", f"${name} controller"))
    card = _by_plain_name().get(_plain(str(keys["card"])), {})
    if "subject" in card and fields.keys().isdisjoint(("targets", "attached_to")):
        fields["attached_to" if "aura" in card["types"] else "targets"] = f"${name} subject"
    then = fill_in(reader, str(keys["card"]), name, fields, keys["card"], listed)
    yield "objects", name, {**fields, "targets": fields.get("targets", ()), **({"then": then} if then else {})}
    for kind, supplied in reader.supplied.items():
        yield from ((f"{kind}s", *supplied.popitem()) for _ in range(len(supplied)))
    for subject, (waits, _) in (reader.exiled.popitem() for _ in range(len(reader.exiled))):
        yield "objects", subject, {"zone": "exile", **waits}
