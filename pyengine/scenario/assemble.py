"""From a document's tree to a checked scenario."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pyengine.files.hints import fold, hint, quote
from pyengine.files.tree import Text, line_of
from pyengine.model.events import Happen, LookUp
from pyengine.model.keywords import YOU
from pyengine.model.scenario import HEADER, LISTS, SCENARIO, Scenario
from pyengine.model.shapes import NewName, Thing
from pyengine.model.things import GameObject
from pyengine.scenario import values
from pyengine.scenario.reader import Reader
from pyengine.scenario.seating import check_seating, first_seat, respelt

_KEYS = SCENARIO.keys
_SETTING = {name: key for name, key in _KEYS.items() if name not in ("players", "teams", *LISTS)}


def assemble(reader: Reader, tree: object) -> Scenario:
    """Every fault is raised at once."""
    if not isinstance(tree, Mapping):
        reader.stop("a scenario is a mapping that has at least `players`; put `---` between two scenarios", tree)
    top = reader.mapping(tree, "a scenario")
    given = reader.keys(top, _KEYS, "a scenario")
    with reader.inside("players"):
        players = _players(reader, given.pop("players", None), tree)
    teams = values.read_at(reader, "teams", _KEYS["teams"].shape, given.get("teams"), "`teams`")
    given = respelt(reader, given, players)
    if isinstance(turn := given.get("turn"), str) and turn.strip() in teams:
        given["turn"] = first_seat(turn.strip(), teams, tuple(map(str, reader.items(given.get("left")))))
    listed = {key: _declared(reader, thing, given.pop(key, None), key) for key, thing in LISTS.items()}
    reader.cast = set(_cast(given.get("events")))
    objects = _things(reader, "objects", listed["objects"])
    fields = values.fields(
        reader, _SETTING, {k: v for k, v in given.items() if k != "teams"}, tree, "a scenario", misspelt=False
    )
    fields = {name: value for name, value in fields.items() if name not in HEADER}
    scenario = Scenario(
        players=players,
        teams=teams,
        turn=fields.pop("turn", None) or (fields.get("markers") or players)[0],
        triggers=_things(reader, "triggers", listed["triggers"]),
        effects=_things(reader, "effects", listed["effects"]),
        objects=tuple(_exiled_by_card(reader, o) for o in objects) if reader.exiled else objects,
        file=reader.file,
        line=line_of(tree),
        key_lines={str(key) if key in _KEYS else fold(key): key.line for key in top if isinstance(key, Text)},
        **fields,
    )
    reader.finish_checks()
    for name, (_, at) in reader.exiled.items():
        if name in reader.objects:
            reader.fault(
                f"{quote(name)} is what this card has exiled, so list it with `zone: exile`", at, "objects", name
            )
    check_seating(reader, scenario, given)
    _check_labels(reader, scenario)
    reader.finish()
    return replace(scenario, copies=tuple(reader.copies)) if reader.copies else scenario


def _cast(events: object) -> Iterator[str]:
    """A glance ahead, as a spell that is yet to be cast does not start on the stack."""
    for event in events if isinstance(events, list | tuple) else (events,):
        for word, value in event.items() if isinstance(event, Mapping) else ():
            if fold(str(word)) == "cast":
                keys = value if isinstance(value, Mapping) else {"object": value}
                yield from (str(name).strip() for key, name in keys.items() if fold(str(key)) == "object")


def _players(reader: Reader, node: object, tree: object) -> tuple[str, ...]:
    """Without them every other name would be a fault too, so reading stops."""
    seats = reader.items(node)
    if any(isinstance(seat, list | tuple) for seat in seats):
        reader.stop("`players` is one list of names; say who plays with whom under `teams`", node)
    players = tuple(name for seat in seats if (name := reader.declare(seat, "player")))
    if len(seats) < 2:
        reader.stop("a scenario needs `players`, a list of at least two, such as [Alex, Bianca, Carlos]", node or tree)
    if not players:
        reader.finish()
    return players


def _declared(reader: Reader, thing: Thing, node: object, key: str) -> list[tuple[str, object, object]]:
    with reader.inside(key):
        entries = {} if node == [] else reader.mapping(node, f"`{key}`")
        reader.check_count(thing.kind, len(entries), node)
        names = (values.read_at(reader, str(at), NewName(thing.kind), at, "") for at in entries)
        return [(name, keys, at) for name, (at, keys) in zip(names, entries.items(), strict=True) if name]


def _things(reader: Reader, key: str, entries: list[tuple[str, object, object]]) -> tuple[Any, ...]:
    """What cards supply comes first, unless the scenario gives it a place by listing its name."""
    thing = LISTS[key]

    def read(name: str, node: object, at: object) -> Any:
        with reader.inside(key), reader.inside(name):
            return values.listed(reader, thing, name, node, at)

    listed = [read(*entry) for entry in entries]
    supplied = [name for name in list(reader.supplied.get(thing.kind, ())) if reader.declare(name, thing.kind)]
    return (*(read(str(name), {}, name) for name in supplied), *listed)


def _exiled_by_card(reader: Reader, game_object: GameObject) -> GameObject:
    if game_object.zone != "exile" or game_object.name not in reader.exiled:
        return game_object
    keys, _ = reader.exiled.pop(game_object.name)
    lacking: dict[str, Any] = {key: value for key, value in keys.items() if getattr(game_object, key) is None}
    return replace(game_object, **lacking)


def _check_labels(reader: Reader, scenario: Scenario) -> None:
    """A label is the user's own text, so two spellings of it would silently be two labels."""
    deeds = {label for table in (scenario.this_turn, scenario.last_turn) for row in table.values() for label in row}
    awaited = {trigger.label for trigger in scenario.triggers if trigger.when == "happens" and trigger.label}
    spellings = {fold(label): label for label in deeds}, {fold(label): label for label in awaited}
    for event in scenario.all_events():
        if isinstance(event, LookUp) and event.what == "info":
            _check_info(reader, scenario, event)
        elif isinstance(event, Happen) or (isinstance(event, LookUp) and event.what != "cards_in" and event.label):
            known, spelt = (awaited, spellings[1]) if isinstance(event, Happen) else (deeds, spellings[0])
            if event.label not in known and (other := spelt.get(fold(event.label))):
                reader.fault(
                    f"the label {quote(event.label)} is spelled {quote(other)} elsewhere",
                    event,
                    *reader.paths[id(event)],
                )


def _check_info(reader: Reader, scenario: Scenario, event: LookUp) -> None:
    if event.player == YOU:
        who, labels = "no player has", [label for row in scenario.info.values() for label in row]
    else:
        who, labels = f"{quote(event.player or '')} has no", list(scenario.info.get(event.player, ()))
    if event.label and event.label not in labels and event.player in (YOU, *scenario.players):
        message = f"{who} `info` labelled {quote(event.label)}{hint(event.label, dict.fromkeys(labels))}"
        reader.fault(message, event, *reader.paths[id(event)], "info")
