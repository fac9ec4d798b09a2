"""From a model of the board generator to a scenario that a user could have written."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from pyengine.analysis.world import FIRST_EFFECT, FIRST_OBJECT, FIRST_TRIGGER, INNER_EVENT
from pyengine.model.scenario import Scenario
from pyengine.scenario.load import parse
from pyengine.solver.session import Model
from pyengine.solver.terms import Term, as_atom

# All that tells one generated scenario from another.
WRITTEN = (
    ("player", 1),
    ("kind", 2),
    ("type", 2),
    ("object_key", 3),
    ("declared_effect", 1),
    ("effect_key", 3),
    ("trigger_when", 2),
    ("trigger_source", 2),
    ("trigger_controller", 2),
    ("trigger_holder", 2),
    ("target", 2),
    ("first_event", 2),
    ("event", 2),
    ("joined", 1),
    ("start", 2),
)
_PLAYERS = ("Alex", "Bianca", "Carlos", "Dana", "Emi", "Farid", "Greta", "Hugo", "Ines", "Jun", "Kofi", "Lena")
_OBJECT_KEYS = {
    "belongs": "owner",
    "maker": "effect_controller",
    "host": "attached_to",
    "phased_out": "phased_out_under",
    "until_leaves": "exiled_until_leaves",
    "until_monarch": "exiled_until_monarch",
    "face_down": "planar_deck",
}
_EFFECT_KEYS = {"keeps_out": "keeps_phased_out", "enter_under": "creatures_enter_under"}
_LABELS = {"info": "life", "this_turn": "cast_a_spell", "last_turn": "cast_a_spell", "happen": "something"}


def names_in(model: Model, given: Mapping[int, str] | None = None) -> dict[int, str]:
    """A name for each number: the one given, or a plain one that clashes with none of those."""
    names = dict(given or {})
    plain = {player: _PLAYERS[player - 1] for (player,) in model["player"]}
    plain |= {thing: f"{kind.title()} {thing - FIRST_OBJECT + 1}" for thing, kind in model["kind"]}
    plain |= {effect: f"Effect {effect - FIRST_EFFECT + 1}" for (effect,) in model["declared_effect"]}
    plain |= {trigger: f"Trigger {trigger - FIRST_TRIGGER + 1}" for trigger, _ in model["trigger_when"]}
    questions = sorted(d[1] for _, d in model["event"] if as_atom(d)[0] in ("ask", "look_up"))
    plain |= {question: f"Question {index}" for index, question in enumerate(questions, 1)}
    for number, name in plain.items():
        if number not in names:
            spare = (*_PLAYERS, f"{name}'") if number < FIRST_OBJECT else (f"{name}'",)
            names[number] = next(n for n in (name, *spare) if n not in names.values())
    return names


def decode(model: Model, title: str = "", given: Mapping[int, str] | None = None) -> Scenario:
    return parse({"title": title, **_Decoder(model, names_in(model, given)).keys()})


class _Decoder:
    def __init__(self, model: Model, names: dict[int, str]) -> None:
        self.model, self.names = model, names
        self.start: dict[Term, Term] = dict(model["start"])
        self.details: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for event, detail in model["event"]:
            key, *arguments = as_atom(detail)
            self.details[event][key] += arguments or [True]

    def name(self, term: Term) -> Any:
        return self.names[term] if isinstance(term, int) else True if term == "yes" else term

    def about(self, predicate: str, thing: int) -> list[Any]:
        return [rest[0] if len(rest) == 1 else rest for first, *rest in self.model[predicate] if first == thing]

    def keys(self) -> dict[str, Any]:
        model, start, name = self.model, self.start, self.name
        players = sorted(player for (player,) in model["player"])
        keys = {
            "players": list(map(name, players)),
            "left": [name(player) for player in players if ("left", player) in start],
            "turn": name(start["turn"]),
            "step": start["step"],
            "priority": "priority_with" in start and name(start["priority_with"]),
            "extra_turns": ("extra_turn", 1) in start and [name(start["extra_turn", 1])],
            "roles": {t[1]: name(v) for t, v in start.items() if isinstance(t, tuple) and t[0] == "role"},
            "info": {name(p): {_LABELS["info"]: 10 + p} for p in players if self.has_info(p)},
            "this_turn": {name(p): [_LABELS["this_turn"]] for p in players if ("did", p, 1) in start},
            "last_turn": {name(p): [_LABELS["last_turn"]] for p in players if ("did_last_turn", p, 1) in start},
            "objects": {name(o): self.object(o) for o, _ in sorted(model["kind"]) if ("zone", o) in start},
            "effects": {name(e): self.effect(e) for (e,) in sorted(model["declared_effect"]) if ("effect", e) in start},
            "triggers": {name(trigger): self.trigger(trigger, when) for trigger, when in model["trigger_when"]},
            "events": self.events(),
        }
        return {key: value for key, value in keys.items() if value}

    def has_info(self, player: int) -> bool:
        return any("info" in event and event["of"][0] in (player, "you") for event in self.details.values())

    def object(self, thing: int) -> dict[str, Any]:
        keys = {_OBJECT_KEYS.get(key, key): self.name(value) for key, value in self.about("object_key", thing)}
        keys |= {"kind": self.about("kind", thing)[0], "types": self.about("type", thing)}
        return keys | self.stack_keys(thing)

    def stack_keys(self, thing: int) -> dict[str, Any]:
        keys = {
            "targets": list(map(self.name, self.about("target", thing))),
            "then": list(map(self.event, self.about("first_event", thing))),
        }
        return {key: value for key, value in keys.items() if value}

    def effect(self, effect: int) -> dict[str, Any]:
        keys = {_EFFECT_KEYS.get(key, key): self.name(value) for key, value in self.about("effect_key", effect)}
        if "from" in keys:
            keys["from"] = {"next_turn": keys["from"]}
        for key, duration in (("until_turn", "next_turn"), ("through_turn", "end_of_next_turn")):
            if key in keys:
                keys["until"] = {duration: keys.pop(key)}
        if "while_player" in keys:
            keys["until"] = {"loses_control": {"player": keys.pop("while_player"), "of": keys.pop("while_object")}}
        return keys

    def trigger(self, trigger: int, when: Term) -> dict[str, Any]:
        keys = {
            k: self.name(v) for k in ("source", "controller", "holder") for v in self.about(f"trigger_{k}", trigger)
        }
        occasion = (
            {when[0]: _LABELS["happen"] if when[0] == "happens" else when[1]} if isinstance(when, tuple) else when
        )
        return {**keys, "when": occasion, **self.stack_keys(trigger)}

    def events(self) -> list[Any]:
        groups: list[list[Any]] = []
        for event in sorted(self.details.keys() - {INNER_EVENT}):
            if (event - 1,) not in self.model["joined"]:
                groups.append([])
            groups[-1].append(self.event(event))
        return [{"together": group} if len(group) > 1 else group[0] for group in groups]

    def event(self, event: int) -> Any:
        details, name = self.details[event], self.name
        one = {key: values[-1] for key, values in details.items() if values}
        if "leave" in one:
            return {"leave": list(map(name, details["leave"]))}
        if "create" in one:
            return {"create": {"name": name(one["create"]), **self.object(one["create"])}}
        if "add_effect" in one:
            return {"add_effect": {"name": name(one["add_effect"]), **self.effect(one["add_effect"])}}
        if "move" in one:
            host = {"attached_to": name(one["with"])} if "with" in one else {}
            return {"move": {"object": name(one["move"]), "to": one["to"], "under": name(one["under"]), **host}}
        if "take_role" in one:
            return {"take_role": {"role": one["take_role"], "player": name(one["of"])}}
        if "ask" in one:
            by = name(one.get("by", "rule"))
            return {"ask": {"name": name(one["ask"]), "player": name(one["of"]), "by": by, "cost": "cost" in one}}
        if "look_up" in one:
            what = {key: _LABELS.get(key, value) for key, value in one.items() if key not in ("look_up", "of")}
            return {"look_up": {"name": name(one["look_up"]), "player": name(one["of"]), **what}}
        ((key, value),) = one.items()
        simple = {"end_turn": key, "pass": "pass_priority", "damage": value, "happen": {key: _LABELS["happen"]}}
        return simple.get(key) or {key: name(value)}
