"""`card: NAME` fills in an object from the card data. The user's own keys win."""

from collections.abc import Mapping, Sequence
from typing import Any

from pyengine.cards.catalogue import close_names, data_used, find_card
from pyengine.files.hints import either, quote
from pyengine.model.card import Ability, Card
from pyengine.model.keywords import YOU
from pyengine.scenario.cards_in_play import already_done
from pyengine.scenario.placed import placed
from pyengine.scenario.reader import Fields, Reader

Nodes = dict[str, Any]  # keys that have yet to be read

_ACTIVATED = ("activated", "mana")
_MADE = {"create": "token", "add_effect": "effect", "add_trigger": "trigger"}
_ANSWERS = ("targets", "choose", "mode")


def fill_in(reader: Reader, wanted: str, name: str, fields: Fields, at: object, listed: bool) -> Nodes:
    """Adds the card's plain keys to `fields`, leaves its effects and triggers with the reader, and gives the rest.

    An object that is not `listed` under `objects` is made by a `create`.
    """
    card = find_card(wanted)
    if card is None:
        advice = "import newer card data, or leave `card` out and describe it"
        advice = f"did you mean {either(map(quote, close))}?" if (close := close_names(wanted)) else advice
        reader.fault(f"there is no card named {quote(wanted)}; {advice}", at, "card")
        return {}
    if "count" in fields:
        reader.fault(f"{quote(name)} has a `card`, so it cannot have a `count`; write a `create` for each", at, "count")
    if fields.get("face_down") and fields.get("zone", "battlefield") in ("battlefield", "stack"):
        card = _face_down(card)
    _describe(card, fields)
    first = already_done(reader, card.name, name, fields, at, listed)
    if listed and not {"instant", "sorcery"}.isdisjoint(card.types):
        fields.setdefault("zone", "hand" if name in reader.cast else "stack")
    if "aura" in card.types and name in reader.cast and fields.keys().isdisjoint(("attached_to", "targets")):
        fields.setdefault("zone", "hand")  # with no host, it cannot be on the battlefield
    if "aura" in card.types and fields.get("zone", "battlefield") == "battlefield" and "attached_to" not in fields:
        host, *others = fields.pop("targets", None) or (None,)
        fields |= {"attached_to": host, "targets": tuple(others)} if host else {}
    own = "then" in fields or "then" in first
    nodes: Nodes = {"printed": _printed(card, own)}
    answers = {key: fields[key] for key in _ANSWERS if fields.get(key)}
    if "aura" in card.types and "attached_to" not in fields and "targets" in answers:
        answers["targets"] = answers["targets"][1:]  # the first is its host
    for ability in sorted(card.abilities, key=lambda one: first.get("first") not in _occasions(one)):
        nodes |= ability.plays.get("object", {})
        if ability.kind == "spell" and not own:
            nodes |= _named(reader, name, ability.plays)
        for effect in ability.plays.get("effects", ()):
            _supply(reader, name, "effect", {**effect, "source": name}, at)
        for trigger in ability.plays.get("triggers", ()):
            given = answers if trigger.get("targeting") else {k: v for k, v in answers.items() if k != "targets"}
            _supply(reader, name, "trigger", {**_for_source(trigger, name, answers), **given, "source": name}, at)
        if ability.kind == "triggered" and not ability.plays.get("triggers"):
            _new_name(reader, name, "trigger")
    is_spell = not {"instant", "sorcery", "aura"}.isdisjoint(card.types) or "then" in fields
    if not is_spell:
        fields.pop("targets", None)  # they are its triggers'
    nodes |= {"then": first["then"]} if "then" in first else {}
    return dict(placed({key: node for key, node in nodes.items() if key not in fields}, at))


def _for_source(trigger: Mapping[str, Any], name: str, answers: Nodes) -> Nodes:
    """What it waits for has the source's name, and targets that it has no use for go to its reflexive trigger."""

    def aimed(node: Any) -> Any:
        if isinstance(node, Mapping):
            more = {"targets": answers["targets"]} if node.get("when") == "reflexive" and "targeting" in node else {}
            return {key: aimed(value) for key, value in node.items()} | more
        return [aimed(item) for item in node] if isinstance(node, list | tuple) else node

    own: Nodes = aimed(trigger) if "targets" in answers and "targeting" not in trigger else dict(trigger)
    if isinstance(own["when"], Mapping) and "happens" in own["when"]:
        own["when"] = {"happens": own["when"]["happens"].replace("~", name)}
    return own


def _face_down(card: Card) -> Card:
    """As 708.2a has it. Nothing turns it up again, so its abilities stay unplayed."""
    abilities = tuple(Ability(one.kind, "unmodelled", text=one.text) for one in card.abilities)
    return Card(card.name, ("creature",), power=2, toughness=2, abilities=abilities, printed_names=card.printed_names)


def _describe(card: Card, fields: Fields) -> None:
    """A creature with no toughness enters with counters, or as a copy, so its numbers are not known."""
    numbers = {"power": card.power, "toughness": card.toughness} if card.toughness != 0 else {}
    known = {"types": card.types, "traits": card.traits, "keywords": card.keywords, "mana_value": card.mana_value}
    if fields.get("types") == ("commander",):
        fields["types"] += card.types
    for key, value in (known | numbers).items():
        if value is not None:
            fields.setdefault(key, value)


def _occasions(ability: Ability) -> list[object]:
    return [trigger["when"] for trigger in ability.plays.get("triggers", ())]


def _printed(card: Card, has_own_then: bool) -> Nodes:
    data = data_used()
    unplayed = [
        _given(ability=number, status=one.status, skips=one.skips, text=one.text)
        for number, one in enumerate(card.abilities, 1)
        if (one.status != "modelled" or one.skips) and not (has_own_then and one.kind == "spell")
    ]
    return _given(name=card.name, names=card.printed_names, data=f"{data.source} {data.date}", unplayed=unplayed)


def _given(**keys: object) -> Nodes:
    return {key: value for key, value in keys.items() if value}


def _new_name(reader: Reader, source: str, kind: str) -> str:
    reader.brought[name := f"{source} {kind}"] += 1
    return name if reader.brought[name] == 1 else f"{name} {reader.brought[name]}"


def _supply(reader: Reader, source: str, kind: str, keys: Mapping[str, Any], at: object) -> None:
    name = _new_name(reader, source, kind)
    reader.supplied[kind][placed(name, at)] = placed(_named(reader, source, keys), at)


def _named(reader: Reader, source: str, node: Any) -> Any:
    """With a name for all that it makes, and for each choice that is another player's."""
    if isinstance(node, list | tuple):
        return [_named(reader, source, item) for item in node]
    if not isinstance(node, Mapping):
        return node
    named = {}
    for key, value in node.items():
        more: Nodes = {}
        if key in _MADE:
            more["name"] = _new_name(reader, source, _MADE[key])
            more |= {"repeats": True} if key == "add_effect" else {}
            more |= {"printed": {"name": more["name"]}} if key == "create" else {}
            more |= {"effect_controller": YOU} if key == "create" and value.get("kind", "token") == "token" else {}
        elif key in ("may", "choose") and isinstance(value, Mapping) and value.get("player", "you") != "you":
            more["name"] = _new_name(reader, source, "choice")
        named[key] = _named(reader, source, value) | more if more else _named(reader, source, value)
    return named


def activation(reader: Reader, given: Fields, at: object) -> Nodes:
    """The `cost` and `does` of an `activate`, unless it has its own."""
    source = reader.objects.get(given.get("object") or "")
    if source is None:
        if given.get("object") and reader.kinds.get(given["object"]) in (None, "object"):
            reader.defer(lambda: _no_source(reader, given["object"], at))
        return {}
    card = find_card(source.printed["name"]) if source.printed.get("data") else None
    if given.get("does") or card is None:
        if not given.get("does"):
            reader.fault(f"{quote(source.name)} has no `card`, so say what its ability `does`", at)
        return {}
    abilities = [ability for ability in card.abilities if ability.kind in _ACTIVATED]
    number = given.get("ability") or 1
    if number > len(abilities):
        has = f"only {len(abilities)}" if abilities else "none"
        reader.fault(f"{quote(card.name)} has no activated ability number {number}: it has {has}", at, "ability")
        return {}
    _check_targets(reader, source.name, [abilities[number - 1]], given.get("targets"), at)
    plays = dict(abilities[number - 1].plays)
    nodes = {"cost": plays.pop("cost")} if "cost" in plays and "cost" not in given else {}
    if abilities[number - 1].kind == "activated" or plays.get("then"):
        does = {"name": _new_name(reader, source.name, "ability"), "kind": "ability", "source": source.name}
        plays = {key: value for key, value in plays.items() if key in ("targeting", "then")}
        nodes["does"] = does | {"under": given.get("by") or source.under} | _named(reader, source.name, plays)
    return dict(placed(nodes, at))


def _no_source(reader: Reader, name: str, at: object) -> None:
    if reader.kinds.get(name) == "object":
        reader.fault(f"{quote(name)} is not made until later, so it cannot be activated here", at)


def casting(reader: Reader, given: Fields, at: object) -> Nodes:
    """Checks the `targets` of a `cast` against the card, and gives its additional `cost`."""
    spell = reader.objects.get(given.get("object") or "")
    if not spell or not spell.printed.get("data") or not (card := find_card(spell.printed["name"])):
        return {}
    if not spell.targeting and any(one.kind == "spell" for one in card.abilities):
        _check_targets(reader, spell.name, card.abilities, given.get("targets"), at)
    costs = [one.plays["cost"] for one in card.abilities if one.kind == "static" and "cost" in one.plays]
    return dict(placed({"cost": costs[0]}, at)) if costs and "cost" not in given else {}


def _check_targets(reader: Reader, name: str, abilities: Sequence[Ability], targets: object, at: object) -> None:
    """Only what is not wholly played is taken at the scenario's word, as having targets that the card data lacks."""
    known = all(one.status == "modelled" and not _has_targets(one.plays) for one in abilities)
    if targets and abilities and known:
        reader.fault(
            f"this spell or ability of {quote(name)} has no targets; `choose` names what it picks", at, "targets"
        )


def _has_targets(node: object) -> bool:
    if isinstance(node, Mapping):
        return "targeting" in node or any(map(_has_targets, node.values()))
    return isinstance(node, list | tuple) and any(map(_has_targets, node))
