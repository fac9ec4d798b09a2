"""Reads `expect` blocks: the shape of an outcome, with only the entries that matter."""

from collections.abc import Callable
from functools import partial

from pyengine.editions.catalogue import clause_names
from pyengine.files.hints import fold, quote
from pyengine.files.tree import Text, line_of
from pyengine.model.events import LookUp
from pyengine.model.keywords import INHERENT, NONE
from pyengine.model.outcome import GAME, TABLES, Entry, Expectation, Outcome, Value
from pyengine.model.shapes import FLAG, Number, Shape
from pyengine.scenario.reader import Reader

_Read = Callable[[object, str], Value | None]
_LOOKED_UP = {"this_turn": FLAG, "last_turn": FLAG, "cards_in": Number()}


def _value(reader: Reader, shape: Shape, node: object, what: str) -> Value | None:
    if shape == FLAG or isinstance(shape, Number):
        if isinstance(node, str) and fold(node) == NONE:
            return NONE
        if shape == FLAG:
            return reader.flag(node, what)
    value: Value | None = reader.simple(shape, node, what)
    return value


def _values(reader: Reader, table: str, name: str) -> _Read:
    question = reader.questions.get(name)
    if table != "answer" or (question and not isinstance(question, LookUp)):
        return partial(_value, reader, TABLES[table].values)
    shape = _LOOKED_UP.get(question.what) if isinstance(question, LookUp) else None
    return partial(_value, reader, shape) if shape else reader.value


def _entry(reader: Reader, name: str, node: object, read: _Read, what: str) -> Entry:
    nodes = node if isinstance(node, list | tuple) else [node]
    with reader.inside(name):
        if not nodes:
            reader.fault(f"{what} lists no possibility", node)
        values = [read(_none_at(item) if reader.is_null(item) else item, what) for item in nodes]
    possibilities = sorted({(str(v), type(v).__name__): v for v in values if v is not None}.items())
    return possibilities[0][1] if len(possibilities) == 1 else [value for _, value in possibilities]


def _none_at(node: object) -> str:
    if not isinstance(node, Text):
        return NONE
    none = Text(NONE)
    none.line, none.plain = node.line, True
    return none


def _table(reader: Reader, table: str, node: object) -> dict[str, Entry]:
    if table == "game":
        return {
            key: _entry(reader, key, value, partial(_value, reader, GAME[key]), f"the expected `{key}`")
            for key, value in reader.keys(node, GAME, "`game`").items()
        }
    entries: dict[str, Entry] = {}
    inherent = {fold(name): name for name in INHERENT.values() if table == "trigger"}
    for key, value in reader.mapping(node, f"the expected `{table}`").items():
        with reader.inside(str(key)):
            name = inherent.get(fold(str(key))) if key not in reader.kinds else None
            name = name or reader.refer(key, TABLES[table].kinds, f"the `{table}` table")
        if name in entries:
            reader.fault(f"{quote(name)} is given twice", key, name)
        elif name is not None:
            what = f"the expected `{table}` of {quote(name)}"
            entries[name] = _entry(reader, name, value, _values(reader, table, name), what)
    return entries


def expectation(reader: Reader, node: object, what: str) -> Expectation:
    """Its tables are filled in at the end, when every name and question is known."""
    given = reader.keys(node, (*TABLES, "game", "gaps"), what)
    with reader.inside("gaps"):
        gaps = {reader.keyword(gap, clause_names(), "a gap") for gap in reader.items(given.pop("gaps", None))}
    tables: Outcome = {}

    def fill() -> None:
        for table, rows in given.items():
            with reader.inside(table):
                tables[table] = _table(reader, table, rows)

    reader.defer(fill)
    return Expectation(tables, tuple(c for c in clause_names() if c in gaps) if gaps else (), line_of(node))
