"""Reads `expect` blocks: the shape of an outcome, with only the entries that matter."""

import re

from pyengine.editions.catalogue import clause_names
from pyengine.files.hints import fold, quote
from pyengine.files.tree import Text, line_of
from pyengine.model.keywords import NONE, OUTCOME_STEPS, ROLES, ZONES
from pyengine.model.scenario import Ask, Entry, Expectation, Outcome, Value
from pyengine.scenario.reader import Reader
from pyengine.scenario.shapes import SCALAR, ListOf, MapOf, Name, Plain, Record, Schema, Shape, Word, defined

_SOMEBODY = Name("player", words=(NONE,))
_DECIDER = Name("player", words=(NONE, "not_paid"))

# table -> the kinds of name that it lists, and its values
TABLES: dict[str, tuple[tuple[str, ...], Shape]] = {
    "zone": (("object",), Word(*ZONES, "left_game", "ceased", "not_created")),
    "controller": (("object", "player"), _SOMEBODY),
    "owner": (("object",), _SOMEBODY),
    "attached_to": (("object",), Name("object", "player", words=(NONE,))),
    "protector": (("object",), _SOMEBODY),
    "phased": (("object",), Word("in", "out", NONE)),
    "effect": (("effect",), Word("active", "ended", "not_started")),
    "trigger": (
        ("trigger",),
        Word("idle", "waiting", "on_stack", "resolved", "not_put_on_stack", "ceased", "left_game"),
    ),
    "damage": (("object",), Word("dealt", "assigned", "not_assigned", "not_dealt", NONE)),
    "answer": (("question",), _DECIDER),
    "player": (("player",), Word("in_game", "left_game")),
}
GAME: dict[str, Shape] = {
    "turn": _SOMEBODY,
    "step": Word(*OUTCOME_STEPS),
    **dict.fromkeys(("active_player", "priority", *ROLES), _SOMEBODY),
    "winner": Name("player", words=(NONE, "draw")),
}
_WHOLE = re.compile(r"(0|-?[1-9][0-9]{0,299})(\.0+)?")  # some programs write every number with a point


def typed_value(reader: Reader, node: object, what: str) -> Value | None:
    """Unquoted, `3` and `3.0` are a number and `true` a truth value, but `007` and `no` stay text."""
    if reader.is_null(node):
        return NONE
    text = reader.text(node, what)
    if text is None or (isinstance(node, str) and not (isinstance(node, Text) and node.plain)):
        return text
    if (number := _WHOLE.fullmatch(text)) and not (number[2] and text in reader.kinds):
        return int(number[1])
    if isinstance(node, bool) or text not in reader.kinds:
        return {"true": True, "false": False}.get(text.lower(), text)
    return text


def _truth(reader: Reader, node: object, what: str) -> Value | None:
    return NONE if isinstance(node, str) and fold(node) == NONE else reader.flag(node, what)


def _number(reader: Reader, node: object, what: str) -> Value | None:
    text = reader.text(node, what)
    if text is None or fold(text) == NONE:
        return text and NONE
    if number := re.fullmatch(r"(\d{1,18})(\.0+)?", text):
        return int(number[1])
    reader.fault(f"{what} counts cards, so it must be a whole number, not {quote(text)}", node)
    return None


_LOOKED_UP = {"info": typed_value, "this_turn": _truth, "last_turn": _truth, "cards_in": _number}


def _answers(reader: Reader, name: str) -> Shape:
    question = reader.questions.get(name)
    if isinstance(question, Ask):
        return _DECIDER
    return Plain(_LOOKED_UP[question.what] if question else typed_value)


def _entry(reader: Reader, node: object, shape: Shape, what: str) -> Entry:
    nodes = node if isinstance(node, list | tuple) else [node]
    if not nodes:
        reader.fault(f"{what} lists no possibility", node)
    values = (shape.read(reader, _none_at(item) if reader.is_null(item) else item, what) for item in nodes)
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
        given = reader.keys(node, GAME, "`game`")
        return {key: _entry(reader, value, GAME[key], f"the expected `{key}`") for key, value in given.items()}
    kinds, shape = TABLES[table]
    entries: dict[str, Entry] = {}
    for key, value in reader.mapping(node, f"the expected `{table}`").items():
        name = reader.refer(key, kinds, f"the `{table}` table")
        if name in entries:
            reader.fault(f"{quote(name)} is given twice", key)
        elif name is not None:
            values = _answers(reader, name) if table == "answer" else shape
            entries[name] = _entry(reader, value, values, f"the expected `{table}` of {quote(name)}")
    return entries


def _expectation(reader: Reader, node: object, what: str) -> Expectation:
    """Its tables are filled in at the end, when every name and question is known."""
    given = reader.keys(node, (*TABLES, "game", "gaps"), what)
    gaps = {reader.keyword(gap, clause_names(), "a gap") for gap in reader.items(given.pop("gaps", None))}
    tables: Outcome = {}
    reader.later.append(lambda: tables.update({table: _table(reader, table, rows) for table, rows in given.items()}))
    return Expectation(tables, tuple(c for c in clause_names() if c in gaps) if gaps else (), line_of(node))


def expectation_schema() -> Schema:
    nullable = {"type": [*SCALAR["type"], "null"]}
    possibilities = {
        key: ListOf(shape if isinstance(shape, Word) else Plain(typed_value, nullable)) for key, shape in GAME.items()
    }
    keys: dict[str, tuple[Shape, str]] = {
        table: (MapOf(Name(*kinds), ListOf(shape)), f"For each {' or '.join(kinds)}: a value, or its possibilities.")
        for table, (kinds, shape) in TABLES.items()
    }
    game = Record({key: (shape, "A value, or its possibilities.") for key, shape in possibilities.items()})
    keys["game"] = game, "The state of the game as a whole."
    keys["gaps"] = ListOf(Word(*clause_names())), "Exactly the clauses on which the edition is silent here."
    return Record(keys).schema()


EXPECTATION = Plain(_expectation, defined("expectation"))
