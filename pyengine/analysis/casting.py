"""A witness retold with real cards, by the entries of rules/analysis/casting.yaml."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import yaml

from pyengine.analysis.replay import results_under
from pyengine.analysis.reports import Story
from pyengine.cards.catalogue import find_card
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.paths import RULES
from pyengine.scenario.dump import dump
from pyengine.scenario.load import parse

Keys = dict[str, Any]


class _NoCard(Exception):
    pass


@cache
def _entries() -> Keys:
    return dict(yaml.safe_load((RULES / "analysis" / "casting.yaml").read_text("utf-8")))


def is_natural(story: Story) -> bool:
    """Whether all that happens in it is done by real cards, or by the game itself."""
    events = (_word(event) in _entries()["natural"] for event in story["events"])
    return all(events) and all("card" in keys for keys in story.get("objects", {}).values()) and "effects" not in story


def with_real_cards(
    witness: Scenario, editions: Sequence[Edition], results: Sequence[Result], because: Iterable[str] = ()
) -> Story | None:
    """A story that ends as the witness does under each edition, and in which those of `because` play a part."""
    try:
        retelling = _Retelling(dump(witness))
        scenario = parse(retelling.story)
    except (_NoCard, InputError):
        return None
    names = retelling.names | _triggers(witness, scenario, retelling.names)
    replays = [now for now in results_under(scenario, editions) if isinstance(now, Result)]
    if len(replays) < len(results) or not all(map(partial(_ends_alike, names), results, replays)):
        return None
    if not set(because) <= replays[0].provisions or _holders(replays) < _holders(results):
        return None
    return retelling.story


def _triggers(witness: Scenario, cast: Scenario, names: Mapping[str, str]) -> dict[str, str]:
    """A card's last trigger on that occasion stands for the witness's."""
    return {
        old.name: new.name
        for old in witness.triggers
        for new in cast.triggers
        if old.source and new.source == names[old.source] and _occasion(new.when) in _occasion(old.when)
    }


def _occasion(when: Sequence[Any]) -> str:
    return str(when[0]).removeprefix("any_")


def _holders(results: Sequence[Result]) -> int:
    """In how many ways the editions end as to priority."""
    return len({str(result.outcome["game"]["priority"]) for result in results})


def _ends_alike(names: Mapping[str, str], was: Result, now: Result) -> bool:
    """Casting moves priority, so who holds it is left out."""
    rows = ((table, name, value) for table, rows in was.outcome.items() for name, value in rows.items())
    entries = (row for row in rows if row[:2] != ("game", "priority"))
    return (was.gaps, _conflicts(was)) == (now.gaps, _conflicts(now)) and all(
        now.outcome[table].get(names.get(name, name)) == _filled(value, names) for table, name, value in entries
    )


def _conflicts(result: Result) -> bool:
    return any(caution.kind == "conflict" for caution in result.cautions)


class _Retelling:
    """The story starts from cards where their owners could have put them, and casts whatever leads to the witness."""

    def __init__(self, witness: Keys) -> None:
        self.names: dict[str, str] = {}  # what stands for each of the witness's things
        self._witness, self._effects = witness, dict(witness.get("effects", {}))
        self._objects: dict[str, Keys] = {}
        self._events: list[Any] = []
        self._gone: list[str] = []
        self._waiting: list[Keys] = []  # the spells that are to be on the stack, and what is cast on them
        self._is_quiet = witness.get("step", "main") in ("main", "second_main")  # so a sorcery may be cast
        objects = witness.get("objects", {})
        if any(set(keys) != {"source", "when"} for keys in witness.get("triggers", {}).values()):
            raise _NoCard
        for name, keys in sorted(objects.items(), key=lambda item: "attached_to" in item[1]):
            self._object(name, keys)
        for name, keys in self._effects.items():
            self._effect(name, keys)
        self._is_quiet = False
        for cast in self._waiting:
            self._cast(cast)
        for player in witness.get("left", ()):
            self._event({"leave": player})
        for event in witness["events"]:
            self._event(event)
        rest = {key: value for key, value in witness.items() if key not in ("left", "objects", "effects", "triggers")}
        cards = {"objects": _filled(self._objects, self.names)} if self._objects else {}
        self.story = {key: rest[key] for key in rest if key != "events"} | cards | {"events": self._events}

    def _object(self, name: str, keys: Keys) -> None:
        kept = {key: value for key, value in keys.items() if key in _entries()["kept"]}
        types, held = keys.get("types", []), name
        entry = _entry("objects", {key: value for key, value in keys.items() if key not in (*kept, "types")}, name)
        if "holds" in entry:
            del self._effects[held := self._effect_like(entry["holds"])]
        if "starts" in entry:
            role = self._ability(name, keys) or entry.get("card") or self._role(types, kept)
            crown = {"types": ["commander"]} if "commander" in types else {}
            self.names[name] = self._card(role, entry["starts"] | kept | crown)
        elif kept or self._ability(name, keys):
            raise _NoCard
        self._perform(held, entry, waits=keys.get("zone") == "stack")

    def _ability(self, name: str, keys: Keys) -> str | None:
        """The role of an object that does something."""
        roles = [one["when"] for one in self._witness.get("triggers", {}).values() if one["source"] == name]
        roles += {"jailer" for one in self._witness["objects"].values() if one.get("exiled_until_leaves") == name}
        if {"control": keys.get("attached_to"), "source": name} in self._effects.values():
            roles.append("control")
        if len(roles) > 1:
            raise _NoCard
        return str(roles[0]) if roles else None

    def _role(self, types: Sequence[str], kept: Keys) -> str:
        named = (role for role in ("commander", "aura", "equipment", *types) if role in types)
        return str(next(named, "aura" if "attached_to" in kept else "creature"))

    def _effect_like(self, keys: Keys) -> str:
        for name, effect in self._effects.items():
            if effect == keys:
                return str(name)
        raise _NoCard

    def _effect(self, name: str, keys: Keys) -> None:
        if keys.keys() == {"control", "source"} and keys["source"] in self.names:
            self.names[name] = f"{self.names[keys['source']]} effect"
            return
        is_spell = self._witness.get("objects", {}).get(keys.get("control"), {}).get("zone") == "stack"
        of = "spell" if is_spell else "aura" if {"end_effect": name} in self._witness["events"] else None
        self._perform(name, _entry("effects", keys, name, of), waits=is_spell)

    def _event(self, event: Any) -> None:
        if isinstance(event, dict) and isinstance(event.get("leave"), list):
            self._gone += event["leave"]
        elif _word(event) not in _entries()["natural"] or _word(event) == "leave":
            entry = _entry("events", event, "")
            self._gone += [event["leave"]] if "leave" in event else []
            self._perform("", entry, waits=False)
            event = entry.get("plays")
        self._events += [_filled(event, self.names)] if event else []

    def _perform(self, name: str, entry: Keys, waits: bool) -> None:
        for prop in entry.get("props", ()):
            card = self._card(prop["card"], {"owner": prop["owner"]})
            self.names |= {prop["as"]: card} if "as" in prop else {}
            self._brings(name, card, prop)
        for cast in entry.get("casts", ()):
            (self._waiting.append if waits else self._cast)({**cast, "for": name})

    def _cast(self, cast: Keys) -> None:
        if "resolve" in cast:
            self._events.append({"resolve": cast["resolve"]})
            return
        player = cast.get("by") or next((one for one in self._witness["players"] if one not in self._gone), "")
        targets = [self.names.get(one, one).removesuffix(" effect") for one in cast.get("targets", ())]
        if "object" in cast:
            card = self.names[cast["object"]]
        else:
            card = self._card(cast["card"], {"owner": player, "zone": "hand"}, caster=player)
        keys = {"by": player} if player != self._objects[card]["owner"] else {}
        keys |= {"targets": targets} if targets else {}
        self._events.append({"cast": {"object": card, **keys} if keys else card})
        self._events += [] if cast.get("waits") else [{"resolve": "top"}]
        self._brings(cast["for"], card, cast)

    def _brings(self, name: str, card: str, keys: Keys) -> None:
        self.names |= {name: f"{card} {keys['brings']}"} if "brings" in keys else {}

    def _card(self, role: str, keys: Keys, caster: str | None = None) -> str:
        """Puts a card of this role on the board, and gives its name there."""
        free = [card for card in _entries()["cards"].get(role, ()) if _short(card) not in self._objects]
        if not free:
            raise _NoCard
        timely = [card for card in free if caster is None or self._may_cast(caster, card)]
        if not timely:
            self._card("timing", {"owner": caster})
        card = (timely or free)[0]
        self._objects[_short(card)] = {"card": card, **keys}
        return _short(card)

    def _may_cast(self, player: str, name: str) -> bool:
        card, active = find_card(name), self._witness.get("turn", self._witness["players"][0])
        helped = any({"card": one, "owner": player} in self._objects.values() for one in _entries()["cards"]["timing"])
        return helped or (self._is_quiet and player == active) or bool(card and "instant" in card.types)


def _short(card: str) -> str:
    return card.partition(",")[0]


def _word(event: Any) -> str:
    return str(next(iter(event)) if isinstance(event, dict) else event)


def _entry(section: str, keys: Any, name: str, of: str | None = None) -> Keys:
    """The first that these keys fit, with their values in place."""
    for entry in _entries()[section]:
        values = {"$self": name}
        if entry.get("of") == of and _fits(entry["is"], keys, values):
            return dict(_filled(entry, values))
    raise _NoCard


def _fits(pattern: Any, value: Any, values: Keys) -> bool:
    if isinstance(pattern, dict):
        has_keys = isinstance(value, dict) and pattern.keys() == value.keys()
        return has_keys and all(_fits(pattern[key], value[key], values) for key in pattern)
    return isinstance(value, str) and value == (values.setdefault(pattern, value) if pattern[0] == "$" else pattern)


def _filled(data: Any, names: Mapping[str, str]) -> Any:
    match data:
        case dict():
            return {names.get(key, key): _filled(value, names) for key, value in data.items()}
        case list():
            return [_filled(value, names) for value in data]
    return names.get(data, data) if isinstance(data, str) else data
