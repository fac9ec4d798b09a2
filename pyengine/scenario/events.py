"""From an event's keyword and value to its typed form, with the checks that no single key can make."""

from typing import Any

from pyengine import limits
from pyengine.files.hints import either, quote
from pyengine.files.tree import line_of
from pyengine.model.events import (
    EVENT_KINDS,
    LOOK_UPS,
    Ask,
    Attack,
    Block,
    Create,
    EndTurn,
    Leave,
    LookUp,
    Move,
    made_from,
)
from pyengine.model.instructions import Choose, May
from pyengine.model.things import Event
from pyengine.scenario.reader import Reader, too_many

_OF_A_PERMANENT = ("attached_to", "protector", "cast_by")


def event(reader: Reader, word: str, value: Any, at: object) -> Event | None:
    if reader.in_then and EVENT_KINDS[word].takes_time:
        reader.fault(f"`{word}` cannot be inside a `then`, which happens while something resolves", at)
    if not reader.in_then and EVENT_KINDS[word].resolving:
        reader.fault(f"`{word}` means something only inside a `then`", at)
    if word == "look_up":
        wanted = [key for key in LOOK_UPS if key in value]
        if len(wanted) != 1:
            reader.fault(f"`look_up` needs exactly one of {either(f'`{key}`' for key in LOOK_UPS)}", at, word)
            return None
        label = value.pop(wanted[0])
        value |= {"what": wanted[0], "label": label}
    made = made_from(word, value, line_of(at))
    reader.events += made.times if isinstance(made, EndTurn) else 0 if word == "together" and value else 1
    if reader.events > limits.EVENTS:
        reader.stop(too_many("event"), at)
    with reader.inside(word):
        reader.paths[id(made)] = reader.path
        _check(reader, made)
    return made


def _check(reader: Reader, made: Event) -> None:
    match made:
        case Leave(()) if not reader.faults:  # or else a faulty name was left out
            reader.fault("`leave` names nobody", made)
        case Leave(players) if len(set(players)) < len(players):
            reader.fault("`leave` names a player twice", made)
        case Create(thing) if thing.zone != "battlefield":  # the rules hold the starting board to the same
            for key in (key for key in _OF_A_PERMANENT if getattr(thing, key)):
                reader.fault(f"{quote(thing.name)} has `{key}`, so it needs `zone: battlefield`", made, key)
        case Attack(creatures) | Block(creatures) if not (creatures and all(creatures.values())) and not reader.faults:
            reader.fault(f"`{made.word}` needs creatures, each with what it {made.word}s", made)
        case Move(to=zone) if (made.exiled_until_leaves or made.exiled_until_monarch) and zone != "exile":
            reader.fault("only a move to exile can last until something happens", made, "to")
        case Move(name, zone, _, host) if host:
            if host == name:
                reader.fault(f"{quote(name)} cannot be attached to itself", made, "attached_to")
            elif zone not in ("battlefield", "stack", None):
                reader.fault("`attached_to` is for a move to the battlefield or the stack", made, "attached_to")
            elif zone == "stack":
                reader.defer(lambda: _check_aura_spell(reader, made))
        case Ask() | LookUp() | Choose() | May() if made.name:
            reader.questions[made.name] = made


def _check_aura_spell(reader: Reader, move: Move) -> None:
    spell = reader.objects.get(move.object)
    if spell and "aura" not in spell.types:
        advice = "put `aura` among its `types`, or give the object `targets`"
        message = f"{quote(spell.name)} is no Aura, so `attached_to` means nothing on the stack; {advice}"
        reader.fault(message, move, "attached_to")
