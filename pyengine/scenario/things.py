"""From the keys of an object, an effect or a trigger to its typed form: the defaults, and the keys that go together."""

from pyengine.files.hints import either, quote
from pyengine.files.tree import line_of
from pyengine.model.keywords import PLANAR_TYPES, YOU, default_zone
from pyengine.model.things import NEEDS_A_SOURCE, OBJECTS, Effect, GameObject, Trigger, Until, implied_types
from pyengine.scenario.reader import Fields, Reader, a

_ONLY_IN = {name: key.zone for name, key in OBJECTS.record.keys.items() if key.zone}
_NOT_CONTROL = ("keeps_phased_out", "bars_monarch", "creatures_enter_under", "goad", "cannot_lose", "cannot_win")
_TRIGGER_CONTROL = ("source", "controller", "holder")


def game_object(reader: Reader, name: str, fields: Fields, at: object, sound: bool, listed: bool) -> GameObject:
    """Keys are checked against one another only if each is `sound` by itself, so that one slip is one fault."""
    kind = fields["kind"] = fields.get("kind") or "card"
    types = fields["types"] = _types(fields)
    zone = fields["zone"] = fields.get("zone") or default_zone(kind, types)
    if reader.in_then and "owner" not in fields and "under" not in fields:
        fields["owner"] = YOU
    if sound:
        for problem in (_ownership_problem(kind, fields), *_placing_problems(name, fields)):
            if problem:
                reader.fault(f"{quote(name)} {problem}", at)
    under = fields["under"] = fields.get("under") or fields.get("owner") or ""
    if kind != "card":
        fields["owner"] = None
    if kind == "token":
        fields["effect_controller"] = fields.get("effect_controller") or under
    if fields.get("cast_by") == under:
        del fields["cast_by"]
    if zone == "stack" and "aura" in types and fields.get("attached_to"):
        fields["targets"] = (fields.pop("attached_to"),)
    if sound and ("count" in fields or "as" in fields) and (listed or ("count" in fields and kind != "token")):
        reader.fault(f"{quote(name)} has `count` or `as`, which are for a token in a `create`", at)
    label = fields.pop("as", None)
    made = reader.objects[name] = GameObject(name, line=line_of(at), label=label, **_in_slots(fields))
    if made.attacking and reader.kinds.get(made.attacking) != "player":
        reader.defer(lambda: _check_attack(reader, made))
    return made


def _in_slots(fields: Fields) -> Fields:
    if fields.get("targeting") and fields.get("targets"):
        fields["chosen_targets"] = fields.pop("targets")
    return fields


def _types(fields: Fields) -> tuple[str, ...]:
    types: tuple[str, ...] | None = fields.get("types")
    if types is None:
        return implied_types(fields.get("attached_to"), fields.get("protector"))
    return (*types, "battle") if "siege" in types and "battle" not in types else types


def _ownership_problem(kind: str, fields: Fields) -> str | None:
    if kind != "token" and "effect_controller" in fields:
        return f"is {a(kind)}, and only a token has an `effect_controller`"
    if kind == "card":
        return None if "owner" in fields else "is a card, so it needs an `owner`"
    if "owner" not in fields:
        return None if "under" in fields else f"is {a(kind)}, so it needs `under`"
    if fields.get("under", fields["owner"]) == fields["owner"]:
        return None
    if kind == "token":
        return "is a token, whose owner the edition decides: give `under` and `effect_controller`, not `owner`"
    return f"is {a(kind)}, so its `owner` and `under` cannot differ; to give it to another player, add a control effect"


def _placing_problems(name: str, fields: Fields) -> list[str]:
    kind, zone, types = fields["kind"], fields["zone"], fields["types"]
    planar = not PLANAR_TYPES.isdisjoint(types)
    problems = [
        f"has `{key}`, so it needs `zone: {needed}`"
        for key, needed in _ONLY_IN.items()
        if fields.get(key) and zone != needed
    ]
    if (planar or kind in ("ability", "emblem")) and zone != default_zone(kind, types):
        what = "a plane or phenomenon" if planar else a(kind)
        problems.append(f"is {what}, so its zone can only be `{default_zone(kind, types)}`")
    if fields.get("planar_deck") and not planar:
        problems.append("is in a planar deck, so it needs `plane` or `phenomenon` among its `types`")
    if fields.get("scheme_deck") and not ("scheme" in types and zone == "command"):
        problems.append("is in a scheme deck, so it needs `scheme` among its `types`, and is in the command zone")
    if "source" in fields and kind != "ability":
        problems.append(f"is {a(kind)}, and only an ability has a `source`")
    if "protector" in fields and "battle" not in types:
        problems.append("has a `protector`, so it needs `battle` or `siege` among its `types`")
    if kind in ("token", "emblem") and zone != "stack" and (fields.get("targets") or fields.get("then")):
        problems.append(f"is {a(kind)}, which never resolves, so it has no `targets` or `then`; use a trigger")
    if host := fields.get("attached_to"):
        if host == name:
            problems.append("cannot be attached to itself")
        elif zone == "stack" and "aura" in types and fields.get("targets", (host,)) != (host,):
            problems.append(
                "is an Aura spell, whose one target is what it will enchant: give `attached_to` or `targets`"
            )
    return problems


def _check_attack(reader: Reader, attacker: GameObject) -> None:
    attacked = reader.objects.get(attacker.attacking or "")
    if attacked and {"battle", "planeswalker"}.isdisjoint(attacked.types):
        message = f"{quote(attacker.name)} can attack a player, a planeswalker or a battle, not {quote(attacked.name)}"
        reader.fault(message, attacker)


def effect(reader: Reader, name: str, fields: Fields, at: object, sound: bool, listed: bool) -> Effect:
    if sound and (problem := _effect_problem(fields)):
        reader.fault(f"{quote(name)} {problem}", at)
    if start := fields.pop("from", None):
        fields["from_next_turn"] = start[1]
    until = _duration(fields)
    made = Effect(name, line=line_of(at), until=until, **fields)
    if made.control and made.source:
        reader.defer(lambda: _check_source(reader, made))
    return made


def _duration(fields: Fields) -> Until | None:
    if not (until := fields.pop("until", None)):
        return None
    kind, value = until
    return (
        Until(kind, **value)
        if kind == "loses_control"
        else Until(kind, of=value)
        if kind == "leaves"
        else Until(kind, value)
    )


def _effect_problem(fields: Fields) -> str | None:
    if ("goad" in fields) != ("by" in fields) and not (fields.get("goad") == "enchanted" and "source" in fields):
        return "needs both `goad`, the creature, and `by`, the player who goaded it"
    if fields.get("deployed") and "to" not in fields:
        return "is `deployed`, so it needs `control` and `to`"
    if "control" not in fields:
        return "has `to`, so it needs `control`: the object or player that changes hands" if "to" in fields else None
    if other := next((key for key in _NOT_CONTROL if key in fields), None):
        return f"cannot have both `control` and `{other}`; make it two effects"
    if ("to" in fields) == ("source" in fields):
        return "has `control`, so it needs exactly one of `to` (a resolved effect) and `source` (a static ability)"
    return None


def _check_source(reader: Reader, made: Effect) -> None:
    source = reader.objects.get(made.source or "")
    if source and source.kind == "ability":
        reader.fault(f"the `source` of {quote(made.name)} is an ability; for a resolved effect, use `to`", made)


def trigger(reader: Reader, name: str, fields: Fields, at: object, sound: bool, listed: bool) -> Trigger:
    when, label = fields.pop("when") or ("", None)
    if not listed:
        if sound and not fields.keys().isdisjoint(_TRIGGER_CONTROL):
            reader.fault(f"{quote(name)} belongs to whoever creates it, so it has no source, controller or holder", at)
    elif sound and sum(key in fields for key in _TRIGGER_CONTROL) != 1:
        reader.fault(f"{quote(name)} needs exactly one of {either(f'`{key}`' for key in _TRIGGER_CONTROL)}", at)
    elif sound and when in NEEDS_A_SOURCE and "source" not in fields:
        reader.fault(f"{quote(name)} has no `source` for `{when}` to watch; give it one, or try `happens`", at)
    elif sound and "until" in fields and "controller" not in fields:
        reader.fault(f"{quote(name)} has `until`, which is for a delayed trigger: one with a `controller`", at)
    until, condition = _duration(fields), fields.pop("if", None) or {}
    return Trigger(name, when, label, line=line_of(at), until=until, condition=condition, **_in_slots(fields))


BUILDERS = {"object": game_object, "effect": effect, "trigger": trigger}
