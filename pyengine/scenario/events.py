"""From an event's keyword and value to its typed form."""

from collections.abc import Callable
from typing import Any

from pyengine import limits
from pyengine.files.hints import either, quote
from pyengine.files.tree import line_of
from pyengine.model import scenario as board
from pyengine.model.keywords import DAMAGE_PARTS, LOOK_UPS
from pyengine.scenario.reader import Reader, too_many
from pyengine.scenario.shapes import Fields

_PLAY_ON = ("resolve", "advance_to", "end_turn", "pass_priority")
_OF_A_PERMANENT = ("attached_to", "protector", "cast_by")
_WITH_ONE_VALUE: dict[str, Callable[..., board.Event]] = {
    "leave": board.Leave,
    "resolve": board.Resolve,
    "advance_to": board.AdvanceTo,
    "end_turn": board.EndTurn,
    "create": board.Create,
    "add_effect": board.AddEffect,
    "end_effect": board.EndEffect,
    "happen": board.Happen,
    "together": board.Together,
    "expect": board.Checkpoint,
}


def event(reader: Reader, word: str, value: Any, at: object) -> board.Event | None:
    line = line_of(at)
    _count(reader, word, value, at)
    if reader.in_then and word in _PLAY_ON:
        reader.fault(f"`{word}` cannot be inside a `then`, which happens while something resolves", at)
    if word == "leave" and len(set(value)) < len(value):
        reader.fault("`leave` names a player twice", at)
    if word == "create":
        _check_created(reader, value, at)
    if word in DAMAGE_PARTS:
        return board.Damage(word, line=line)
    if value is None:
        return board.EndTurn(line=line) if word == "end_turn" else board.PassPriority(line=line)
    if word in _WITH_ONE_VALUE:
        return _WITH_ONE_VALUE[word](value, line=line)
    if word == "move":
        return _move(reader, board.Move(**value, line=line))
    if word == "take_role":
        return board.TakeRole(**value, line=line)
    question = _ask(value, line) if word == "ask" else _look_up(reader, value, at)
    if question:
        reader.questions[question.name] = question
    return question


def _count(reader: Reader, word: str, value: Any, at: object) -> None:
    reader.events += (value or 1) if word == "end_turn" else 0 if word == "together" and value else 1
    if reader.events > limits.EVENTS:
        reader.stop(too_many("event"), at)


def _move(reader: Reader, move: board.Move) -> board.Move:
    if move.attached_to and move.attached_to == move.object:
        reader.fault(f"{quote(move.object)} cannot be attached to itself", move)
    elif move.attached_to and move.to not in ("battlefield", "stack", None):
        reader.fault("`attached_to` is for a move to the battlefield or the stack", move)
    elif move.attached_to and move.to == "stack":
        reader.later.append(lambda: _check_aura_spell(reader, move))
    return move


def _check_aura_spell(reader: Reader, move: board.Move) -> None:
    spell = reader.objects.get(move.object)
    if spell and "aura" not in spell.types:
        advice = "put `aura` among its `types`, or give the object `targets`"
        reader.fault(f"{quote(spell.name)} is no Aura, so `attached_to` means nothing on the stack; {advice}", move)


def _check_created(reader: Reader, made: board.GameObject, at: object) -> None:
    """The rules hold the starting board to the same. An Aura spell's host has already become its target."""
    for key in _OF_A_PERMANENT:
        if getattr(made, key) and made.zone != "battlefield":
            reader.fault(f"{quote(made.name)} has `{key}`, so it needs `zone: battlefield`", at)


def _ask(fields: Fields, line: int | None) -> board.Ask:
    return board.Ask(**{**fields, "by": None if fields["by"] == "rule" else fields["by"]}, line=line)


def _look_up(reader: Reader, fields: Fields, at: object) -> board.LookUp | None:
    wanted = [key for key in LOOK_UPS if key in fields]
    if len(wanted) != 1:
        reader.fault(f"`look_up` needs exactly one of {either(f'`{key}`' for key in LOOK_UPS)}", at)
        return None
    return board.LookUp(fields["name"], fields["player"], wanted[0], fields[wanted[0]], line=line_of(at))
