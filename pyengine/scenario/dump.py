"""From a scenario back to plain data or YAML, leaving out what the format would fill in."""

import io
from collections.abc import Iterable
from typing import Any

import yaml

from pyengine.model import scenario as board
from pyengine.model.keywords import default_zone
from pyengine.model.scenario import Effect, Event, Expectation, GameObject, Scenario, Trigger, Until

_Data = dict[str, Any]
_ONE_VALUE = {
    board.Resolve: ("resolve", "which"),
    board.AdvanceTo: ("advance_to", "step"),
    board.EndEffect: ("end_effect", "effect"),
    board.Happen: ("happen", "label"),
}


def dump(scenario: Scenario) -> _Data:
    """Data that is ready for JSON, and that `parse` turns into the same scenario."""
    s = scenario
    data = _given(
        title=s.title,
        source=s.source,
        edition=s.edition,
        readings=list(s.readings),
        players=list(s.players),
        left=list(s.left),
        turn=_unless(s.turn, s.players[0]),
        step=_unless(s.step, "main"),
        priority=s.priority,
        extra_turns=list(s.extra_turns),
        roles=dict(s.roles),
        info={player: dict(row) for player, row in s.info.items()},
        this_turn={player: list(row) for player, row in s.this_turn.items()},
        last_turn={player: list(row) for player, row in s.last_turn.items()},
        objects={o.name: _object(o, "card") for o in s.objects},
        effects={e.name: _effect(e) for e in s.effects},
        triggers={t.name: _trigger(t) for t in s.triggers},
        events=_events(s.events),
    )
    if s.expect is not None:
        data["expect"] = _expectation(s.expect)
    return data | _given(expect_under={name: _expectation(block) for name, block in s.expect_under.items()})


def _given(**keys: Any) -> _Data:
    return {key: value for key, value in keys.items() if value}


def _unless(value: str | None, default: str | None) -> str | None:
    return None if value == default else value


def _object(o: GameObject, default_kind: str) -> _Data:
    data = _given(
        kind=_unless(o.kind, default_kind),
        owner=o.owner,
        under=_unless(o.under, o.owner),
        zone=_unless(o.zone, default_zone(o.kind, o.types)),
    )
    if o.types != (("aura",) if o.attached_to else ()):
        data["types"] = list(o.types)
    return data | _given(
        cast_by=o.cast_by,
        effect_controller=_unless(o.effect_controller, o.under),
        attached_to=o.attached_to,
        exiled_until_leaves=o.exiled_until_leaves,
        exiled_until_monarch=o.exiled_until_monarch,
        phased_out_under=o.phased_out_under,
        attacking=o.attacking,
        protector=o.protector,
        planar_deck=o.planar_deck,
        targets=list(o.targets),
        then=_events(o.then),
    )


def _effect(e: Effect) -> _Data:
    return _given(
        control=e.control,
        to=e.to,
        source=e.source,
        keeps_phased_out=e.keeps_phased_out,
        bars_monarch=e.bars_monarch,
        creatures_enter_under=e.creatures_enter_under,
        **{"from": _given(next_turn=e.from_next_turn)},
        until=e.until and _until(e.until),
    )


def _until(until: Until) -> str | _Data:
    if until.player is None:
        return until.kind
    return {until.kind: {"player": until.player, "of": until.of} if until.of else until.player}


def _trigger(t: Trigger) -> _Data:
    when = {t.when: t.label} if t.label else t.when
    return _given(
        source=t.source,
        controller=t.controller,
        holder=t.holder,
        when=when,
        targets=list(t.targets),
        then=_events(t.then),
    )


def _expectation(expect: Expectation) -> _Data:
    tables = {
        table: {name: list(entry) if isinstance(entry, list) else entry for name, entry in rows.items()}
        for table, rows in expect.tables.items()
    }
    return tables | _given(gaps=list(expect.gaps))


def _events(events: Iterable[Event]) -> list[str | _Data]:
    return [_event(event) for event in events]


def _event(event: Event) -> str | _Data:
    match event:
        case board.Leave(players):
            return {"leave": players[0] if len(players) == 1 else list(players)}
        case board.EndTurn(times):
            return "end_turn" if times == 1 else {"end_turn": times}
        case board.PassPriority():
            return "pass_priority"
        case board.Damage(part):
            return part
        case board.Move(moved, to, under, host):
            return {"move": _given(object=moved, to=to, under=_unless(under, board.OWNER), attached_to=host)}
        case board.Create(made):
            return {"create": {"name": made.name, **_object(made, "token")}}
        case board.AddEffect(effect):
            return {"add_effect": {"name": effect.name, **_effect(effect)}}
        case board.TakeRole(role, player):
            return {"take_role": {"role": role, "player": player}}
        case board.Together(events):
            return {"together": _events(events)}
        case board.Checkpoint(expect):
            return {"expect": _expectation(expect)}
        case board.Ask(name, player, by, cost):
            return {"ask": _given(name=name, player=player, by=by or "rule", cost=cost)}
        case board.LookUp(name, player, what, label):
            return {"look_up": {"name": name, "player": player, what: label}}
    word, attribute = _ONE_VALUE[type(event)]
    return {word: getattr(event, attribute)}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Only double quotes can spell out what a reader would change or a terminal obey."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isprintable() else '"')

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        self.allow_unicode = False
        super().write_double_quoted(text, False)
        self.allow_unicode = True


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(scenario: Scenario) -> str:
    """One line for each object, effect, event and table, as a person would write it."""
    node = _Dumper(io.StringIO(), sort_keys=False).represent_data(dump(scenario))
    _lay_out(node, "scenario")
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=1_000_000)
    return text


def _lay_out(node: yaml.Node, role: str) -> None:
    """`role` says what the node is. Collections with no role of their own go on one line."""
    if isinstance(node, yaml.SequenceNode):
        node.flow_style = role != "events"
        for item in node.value:
            _lay_out(item, "event" if role == "events" else "")
    elif isinstance(node, yaml.MappingNode):
        has_then = role == "thing" and any(key.value == "then" for key, _ in node.value)
        node.flow_style = not (has_then or role in _BLOCKS)
        for key, value in node.value:
            _lay_out(value, _BLOCKS.get(role) or _ROLES.get((role, key.value), ""))


_BLOCKS = {"scenario": "", "event": "", "rows": "row", "things": "thing"}
_ROLES = {
    **{("scenario", key): "things" for key in ("objects", "effects", "triggers")},
    **{("scenario", key): "rows" for key in ("info", "this_turn", "last_turn", "expect", "expect_under")},
    ("scenario", "events"): "events",
    ("thing", "then"): "events",
    ("event", "together"): "events",
    ("event", "create"): "thing",
}
