"""From a scenario back to plain data or YAML, leaving out what the format would fill in."""

import io
from collections.abc import Mapping
from typing import Any

import yaml

from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.events import EVENT, option_of
from pyengine.model.keywords import NONE
from pyengine.model.scenario import SCENARIO, Scenario
from pyengine.model.shapes import Expectations, Key, ListOf, MapOf, Name, OneOf, Record, Script, Shape, Thing


def dump(scenario: Scenario) -> dict[str, Any]:
    """Data that is ready for JSON, and that `parse` turns into the same scenario."""
    return _record(SCENARIO.keys, scenario)


def _record(keys: Mapping[str, Key], holder: object) -> dict[str, Any]:
    data = {}
    for name, key in keys.items():
        value, implied = key.value_in(holder), key.implied and key.implied(holder)
        if value is None and key.absent != NONE:
            data[name] = key.absent
        elif value is not None and value != implied and (key.is_given(value) or implied or key.required):
            data[name] = _plain(key.shape, value)
    return data


def _plain(shape: Shape | None, value: Any) -> Any:
    match shape:
        case Name() if isinstance(value, Described):
            return {value.word: _plain(DESCRIPTIONS[value.word].of, value.of)}
        case ListOf(item):
            return [_plain(item, one) for one in value]
        case MapOf(_, Thing(_, record)):
            return {thing.name: _record(record.keys, thing) for thing in value}
        case MapOf(_, inner):
            return {name: _plain(inner, one) for name, one in value.items()}
        case Record(keys):
            return _record(keys, value)
        case OneOf(options):
            word, option = value[0], options[value[0]]
            plain = _plain(option.shape, value[1])
            if option.shape is None or (option.bare and plain in (1, {})):
                return word
            return {
                word: plain[0] if isinstance(option.shape, ListOf) and len(plain) == 1 and word != "modes" else plain
            }
        case Thing(kind, record):
            keys = _record(record.keys, value)
            if kind == "object":  # what an event makes is by default a token
                keys = {"kind": value.kind, **keys} if value.kind != "token" else {k: keys[k] for k in [*keys][1:]}
            return {"name": value.name, **keys}
        case Script():
            return [_plain(EVENT, option_of(event)) for event in value]
        case Expectations():
            tables = {
                table: {name: list(entry) if isinstance(entry, list) else entry for name, entry in rows.items()}
                for table, rows in value.tables.items()
            }
            return tables | ({"gaps": list(value.gaps)} if value.gaps else {})
    return value


class Dumper(yaml.SafeDumper):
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


Dumper.add_representer(str, Dumper.represent_str)


def to_yaml(scenario: Scenario) -> str:
    """One line for each object, effect, event and table, as a person would write it."""
    return laid_out(dump(scenario))


def laid_out(keys: Mapping[str, Any], dumper: type[Dumper] = Dumper) -> str:
    node = dumper(io.StringIO(), sort_keys=False).represent_data(keys)
    _lay_out(node, "scenario")
    text: str = yaml.serialize(node, Dumper=dumper, allow_unicode=True, width=1_000_000)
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


_BLOCKS = {"scenario": "", "event": "", "rows": "row", "things": "thing", "provisions": "rows"}
_ROLES = {
    **{("scenario", key): "things" for key in ("objects", "effects", "triggers")},
    **{("scenario", key): "rows" for key in ("info", "this_turn", "last_turn", "expect", "expect_under")},
    ("scenario", "events"): "events",
    ("scenario", "provisions"): "provisions",  # of a manifest
    ("thing", "then"): "events",
    ("event", "together"): "events",
    ("event", "create"): "thing",
}
