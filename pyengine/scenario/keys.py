"""Every key of the scenario format, with its shape and its description. Checking and the JSON Schema both read this."""

import re
from collections.abc import Callable
from typing import Any

from pyengine import limits
from pyengine.files.hints import fold, quote
from pyengine.model.keywords import DAMAGE_PARTS, KINDS, NONE, OCCASIONS, ROLES, STEPS, TAKEN_ROLES, ZONES
from pyengine.model.scenario import OWNER, YOU, Event
from pyengine.scenario import events, things
from pyengine.scenario.expectations import EXPECTATION, typed_value
from pyengine.scenario.reader import Reader
from pyengine.scenario.shapes import (
    FLAG,
    LABEL,
    OBJECT,
    PLAYER,
    TEXT,
    Fields,
    Keys,
    ListOf,
    MapOf,
    Name,
    OneOf,
    Plain,
    Record,
    Schema,
    Shape,
    Word,
    defined,
)


def _events(reader: Reader, node: object, what: str) -> tuple[Event, ...]:
    reader.depth += 1
    if reader.depth > limits.NESTING:
        reader.stop(f"nesting is deeper than the limit of {limits.NESTING} levels", node)
    found = []
    for item in reader.items(node):
        if (read := EVENT.read(reader, item, "an event")) and (event := events.event(reader, *read, item)):
            found.append(event)
    reader.depth -= 1
    return tuple(found)


def _then(reader: Reader, node: object, what: str) -> tuple[Event, ...]:
    outside = reader.in_then, reader.events
    reader.in_then, reader.events = True, 0
    found = _events(reader, node, what)
    reader.in_then, reader.events = outside
    return found


def _types(reader: Reader, node: object, what: str) -> tuple[str, ...]:
    """A type line such as `Artifact Creature` is its words."""
    texts = (reader.name(item, "a type") or "" for item in reader.items(node))
    return tuple(dict.fromkeys(word for text in texts for word in re.findall(r"[^\W_]+", fold(text))))


def _leavers(reader: Reader, node: object, what: str) -> tuple[str, ...]:
    if not reader.items(node):
        reader.fault("`leave` names nobody", node)
    return ListOf(PLAYER).read(reader, node, what)


def _reading(reader: Reader, node: object, what: str) -> str | None:
    from pyengine.editions.readings import reading_names

    return reader.keyword(node, reading_names(), "a reading")


def _format(reader: Reader, node: object, what: str) -> None:
    if (number := reader.count(node, what)) not in (1, None):
        reader.stop(f"this is format {number}, and this version of pyengine reads format 1", node)


def _new_name(kind: str) -> tuple[Shape, str]:
    return Plain(lambda reader, node, _: reader.declare(node, kind)), f"A new name, for this {kind}."


class Thing(Shape):
    """An object, an effect or a trigger: listed under its name, or made by an event that has a `name` key."""

    def __init__(self, kind: str, record: Record, build: Callable[[Reader, str, Fields, object, bool], Any]) -> None:
        self.kind, self.record, self.build = kind, record, build
        self.made = Record({"name": _new_name(kind), **record.keys}, ("name",))

    def listed(self, reader: Reader, name: str, node: object, at: object) -> Any:
        before = len(reader.faults)
        what = f"the {self.kind} {quote(name)}"
        given = reader.keys(node, self.record.keys, what)
        if self.kind in reader.supplied:
            given = {**reader.supplied[self.kind].pop(name, {}), **given}
        fields = self.record.fields(reader, given, at, what, misspelt=len(reader.faults) > before)
        return self._built(reader, name, fields, at, before, listed=True)

    def read(self, reader: Reader, node: object, what: str) -> Any:
        before = len(reader.faults)
        fields = self.made.read(reader, node, what)
        if self.kind == "object":
            fields.setdefault("kind", "token")
        return self._built(reader, fields.pop("name") or "", fields, node, before, listed=False)

    def _built(self, reader: Reader, name: str, fields: Fields, at: object, faults_before: int, listed: bool) -> Any:
        if card := fields.pop("card", None):
            from pyengine.scenario.cards import fill_in

            fill_in(reader, card, name, fields, at, THEN, listed)
        return self.build(reader, name, fields, at, len(reader.faults) == faults_before)

    def schema(self) -> Schema:
        return self.made.schema()


EVENTS = Plain(_events, {"type": "array", "items": defined("event")})
THEN = Plain(_then, EVENTS.schema())
_HOST = Name("object", "player", words=(YOU, NONE))
_PLAYER_OR_NONE = Name("player", words=(YOU, NONE))
_TARGETS = ListOf(Name("object", "player")), "Players or objects. With no legal target it does not resolve."
_ON_RESOLVING = THEN, "The events that it causes on resolving. Here `you` is its controller."

OBJECTS = Thing(
    "object",
    Record(
        {
            "card": (LABEL, "A bundled card, which fills in its types, effects and triggers."),
            "owner": (PLAYER, "Required for a card. For any other kind it stands in for `under`."),
            "zone": (Word(*ZONES), "Where it is."),
            "kind": (Word(*KINDS), "By default a card, or in `create` a token."),
            "types": (Plain(_types, ListOf(LABEL).schema()), "Such as aura, equipment, instant, creature or siege."),
            "under": (
                PLAYER,
                "Who it entered the battlefield under, or who put it on the stack. By default its owner.",
            ),
            "cast_by": (PLAYER, "For a permanent that changed hands as a spell: who put it on the stack."),
            "effect_controller": (PLAYER, "For a token: who controlled the effect that made it."),
            "attached_to": (_HOST, "An object or a player."),
            "exiled_until_leaves": (
                Name("object", words=(NONE,)),
                "The permanent whose leaving returns it from exile.",
            ),
            "exiled_until_monarch": (
                _PLAYER_OR_NONE,
                "It returns when an opponent of this player becomes the monarch.",
            ),
            "phased_out_under": (_PLAYER_OR_NONE, "It is phased out, and this player controlled it then."),
            "attacking": (_HOST, "The player or battle that it attacks."),
            "protector": (_PLAYER_OR_NONE, "For a battle: the player who protects it."),
            "planar_deck": (FLAG, "A plane or phenomenon face down in its owner's planar deck, listed top first."),
            "targets": _TARGETS,
            "then": _ON_RESOLVING,
        }
    ),
    things.game_object,
)

_LOSES_CONTROL = Record({"player": (PLAYER, "Who controls it."), "of": (OBJECT, "The object.")}, ("player", "of"))
_UNTIL = OneOf(
    ("end_of_turn",),
    {
        "next_turn": (PLAYER, "Until this player's next turn begins."),
        "end_of_next_turn": (PLAYER, "Until this player's next turn ends."),
        "loses_control": (_LOSES_CONTROL, "For as long as a player controls an object."),
    },
)
EFFECTS = Thing(
    "effect",
    Record(
        {
            "control": (Name("object", "player"), "The object or player that it controls."),
            "to": (PLAYER, "For a resolved effect: who receives control."),
            "source": (OBJECT, "For a static ability: the object that has it."),
            "from": (OneOf((), {"next_turn": (PLAYER, "This player's next turn.")}), "The turn that it waits for."),
            "until": (_UNTIL, "When it ends. By default it does not."),
            "keeps_phased_out": (OBJECT, "This permanent cannot phase in."),
            "bars_monarch": (PLAYER, "This player cannot become the monarch."),
            "creatures_enter_under": (PLAYER, "Creatures that would enter under an opponent enter under this player."),
        }
    ),
    things.effect,
)

_WHEN = OneOf(
    OCCASIONS,
    {
        "happens": (LABEL, "A `happen` event with this label."),
        "role_taken": (Word(*TAKEN_ROLES), "A player takes this role."),
    },
)
TRIGGERS = Thing(
    "trigger",
    Record(
        {
            "source": (OBJECT, "The object that has the ability."),
            "controller": (PLAYER, "For a delayed trigger, which fires once: its controller."),
            "holder": (Word(*TAKEN_ROLES), "For the ability of a role: whoever has the role controls it."),
            "when": (_WHEN, "What sets it off."),
            "targets": _TARGETS,
            "then": _ON_RESOLVING,
        },
        ("when",),
    ),
    things.trigger,
)

_MOVE: Keys = {
    "object": (OBJECT, "What moves."),
    "to": (Word(*ZONES), "Its new zone."),
    "under": (Name("player", words=(YOU, OWNER)), "Who it enters under, or who casts it. By default its owner."),
    "attached_to": (_HOST, "What it enters attached to; or on the stack, an Aura's target."),
}
_TAKE_ROLE: Keys = {"role": (Word(*TAKEN_ROLES), "The role."), "player": (PLAYER, "Who takes it.")}
_ASK: Keys = {
    "name": _new_name("question"),
    "player": (PLAYER, "Who is asked."),
    "by": (Name("object", "trigger", words=("rule",)), "The object or trigger that asks, or `rule`."),
    "cost": (FLAG, "The choice is whether to pay a cost."),
}
_LOOK_UP: Keys = {
    "name": _new_name("question"),
    "player": (PLAYER, "Who it is about."),
    "info": (LABEL, "A label in that player's `info`."),
    "this_turn": (LABEL, "Whether they did this in this turn."),
    "last_turn": (LABEL, "Whether they did this in their own most recent turn."),
    "cards_in": (Word(*ZONES), "How many cards they own in this zone."),
}
EVENT = OneOf(
    ("end_turn", "pass_priority", *DAMAGE_PARTS),
    {
        "leave": (Plain(_leavers, ListOf(PLAYER).schema()), "A player loses or concedes; a list leaves at one moment."),
        "resolve": (Word("top", "all"), "Resolve the top of the stack, or all of it."),
        "advance_to": (Word(*STEPS), "Play on to that step of this turn."),
        "end_turn": (Plain(Reader.count, {"type": "integer", "minimum": 1}), "Play on through this many turns."),
        "move": (Record(_MOVE, ("object", "to")), "Destroy, exile, return or cast an object."),
        "create": (OBJECTS, "A new object, by default a token."),
        "add_effect": (EFFECTS, "A new continuous effect."),
        "end_effect": (Name("effect"), "End an effect."),
        "happen": (LABEL, "Anything else that a trigger waits for."),
        "take_role": (Record(_TAKE_ROLE, ("role", "player")), "A player becomes the monarch or takes the initiative."),
        "together": (EVENTS, "Events with no settling between them."),
        "expect": (EXPECTATION, "A checkpoint, which changes nothing."),
        "ask": (Record(_ASK, ("name", "player", "by")), "An object or a rule requires a choice of a player."),
        "look_up": (Record(_LOOK_UP, ("name", "player")), "An effect wants information about a player."),
    },
)

_DEEDS = MapOf(PLAYER, ListOf(LABEL))
SETTING = Record(
    {
        "format": (Plain(_format, {"const": 1}), "The version of this format."),
        "title": (TEXT, "Free text."),
        "source": (TEXT, "Free text: where the situation comes from."),
        "edition": (LABEL, "The edition to play under: a name, a date or a path. By default `current`."),
        "readings": (ListOf(Plain(_reading)), "Passages to read the other way."),
        "left": (ListOf(PLAYER), "Players who have left, and whose next turn has not yet come round."),
        "turn": (PLAYER, "Whose turn it is. By default the first player's."),
        "step": (Word(*STEPS), "The step. By default `main`."),
        "priority": (PLAYER, "Who holds priority. By default the active player."),
        "extra_turns": (ListOf(PLAYER), "Players with an extra turn coming, next first."),
        "roles": (Record(dict.fromkeys(ROLES, (_PLAYER_OR_NONE, "A player."))), "Who has each role."),
        "info": (MapOf(PLAYER, MapOf(LABEL, Plain(typed_value))), "For each player, labels and their values."),
        "this_turn": (_DEEDS, "For each player, labels of what they did in this turn."),
        "last_turn": (_DEEDS, "For each player, labels of what they did in their own most recent turn."),
        "events": (EVENTS, "What happens, in order."),
        "expect": (EXPECTATION, "The entries of the outcome that matter."),
        "expect_under": (MapOf(LABEL, EXPECTATION), "For each edition, a block that replaces `expect` there."),
    }
)
LISTS = {"objects": OBJECTS, "triggers": TRIGGERS, "effects": EFFECTS}
