"""What a few cards have done already when a scenario starts, from rules/cards_in_play.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pyengine.files.documents import only_document
from pyengine.files.hints import quote
from pyengine.model.keywords import YOU
from pyengine.paths import RULES
from pyengine.scenario.placed import placed
from pyengine.scenario.reader import Fields, Reader


@cache
def entries() -> Mapping[str, Mapping[str, Any]]:
    tree: Any = only_document(RULES / "cards_in_play.yaml").tree([])
    return {str(name): keys for name, keys in tree.items()}


def already_done(reader: Reader, card: str, name: str, fields: Fields, at: object, listed: bool) -> dict[str, Any]:
    """Leaves that with the reader, and gives the entry's `first` or `then` if it has one."""
    entry = entries().get(card, {})
    subjects = fields.get("targets", ())
    values = {"$self": name, "$under": fields.get("under") or fields.get("owner") or YOU}
    if "then" in entry:
        fits = "then" not in fields and len(subjects) == 1 and reader.kinds.get(subjects[0]) == "object"
        return {"then": placed(entry["then"], at, values | {"$subject": subjects[0]})} if fits else {}
    zone = str(entry.get("zone", "battlefield"))
    in_place = listed and fields.get("zone", zone) in ("battlefield", zone)
    if "subject" in entry:
        if "targets" not in fields or not (in_place or (listed and "zone" in entry)):
            return {}
        fields.setdefault("zone", zone)
        subjects = _subjects(reader, entry, name, fields.pop("targets"), at)
        if not subjects:
            return {}
    for subject in subjects if "exiles" in entry else ():
        reader.exiled[subject] = {key: values[value] for key, value in entry["exiles"].items()}, at
    values |= {"$subject": subjects[0]} if subjects else {}
    for kind in reader.supplied.keys() & entry.keys():
        if in_place or "subject" in entry or "source" in entry[kind]:
            reader.brought[f"{name} {kind}"] += 1
            reader.supplied[kind][placed(f"{name} {kind}", at)] = placed(entry[kind], at, values)
    return {"first": str(entry["first"])} if "first" in entry else {}


def _subjects(
    reader: Reader, entry: Mapping[str, Any], name: str, given: tuple[str, ...], at: object
) -> tuple[str, ...]:
    """Only a card that exiles can have several."""
    kind = str(entry["subject"])
    if len(given) > 1 and "exiles" not in entry:
        reader.fault(f"{quote(name)} has acted on one {kind} only; for more, write its effects yourself", at)
        return ()
    for subject in given:
        reader.refer(placed(subject, at), (kind,), "what this card has acted on")
    return tuple(subject for subject in given if reader.kinds.get(subject, kind) == kind)
