"""What a question is about: a name's entries in the outcome, and the value that was expected."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pyengine.errors import InputError
from pyengine.files.hints import fold, hint, quote
from pyengine.language.messages import Language
from pyengine.language.story import value_name
from pyengine.model.keywords import INHERENT, NONE, ROLES
from pyengine.model.outcome import GAME, TABLES, Entry, Value
from pyengine.model.result import Result, shown
from pyengine.model.shapes import Name, Word
from pyengine.solver.encoded import Encoded
from pyengine.solver.terms import Term

COUNTS = ("life", "poison", "hand", "library")
_FLAGS = ("blocked", "revealed")
_OF_SIDES = ("winner", "priority", "active_player", "turn")
_ABILITIES = {name: term for term, name in INHERENT.items()}


class NoSuchValue(InputError):
    """The value asked about makes no sense for the name."""


@dataclass(frozen=True)
class Cell:
    """One entry of the outcome: `outcome[table][name]`."""

    table: str
    name: str
    thing: Term

    @property
    def words(self) -> str:
        """The table that its values are worded by."""
        return self.name if self.table == "game" else self.table

    @property
    def unlisted(self) -> str:
        """Its value where the outcome leaves it out, as it does an inherent ability that has not fired."""
        return "idle" if self.table == "trigger" else NONE

    def entry(self, result: Result) -> Entry:
        return result.outcome[self.table].get(self.name, self.unlisted)

    def possibilities(self, result: Result) -> list[Value]:
        entry = self.entry(result)
        return entry if isinstance(entry, list) else [entry]


@dataclass(frozen=True)
class Wish:
    """The value that a `why not` asks about."""

    cell: Cell
    value: Value
    term: Term

    def is_met(self, result: Result) -> bool:
        return any(map(self.is_met_by, self.cell.possibilities(result)))

    def is_met_by(self, value: Value) -> bool:
        """A range is asked about one player at a time."""
        if self.cell.table == "in_range":
            return f", {self.value}, " in f", {value}, "
        return str(value) == str(self.value)


def names_in(encoded: Encoded) -> list[str]:
    return [*encoded.numbers, *(key for key in (*GAME, *_ABILITIES) if key not in encoded.numbers)]


def known_name(name: str, encoded: Encoded) -> str | None:
    """As the scenario spells it. Case and spacing are forgiven where that leaves no doubt."""
    names = names_in(encoded)
    alike = [name] if name in names else [known for known in names if fold(known) == fold(name)]
    return alike[0] if len(alike) == 1 else None


def unknown_name(name: str, names: list[str]) -> InputError:
    return InputError(f"nothing is called {quote(name)}{hint(name, dict.fromkeys(names), 3)}")


def cells_of(name: str, encoded: Encoded, result: Result) -> list[Cell]:
    """Its main entry comes first. A team has its members' results, and a player the team's life and poison."""
    if name not in encoded.numbers:
        table = "trigger" if name in _ABILITIES else "game"
        return [Cell(table, name, (table, _ABILITIES.get(name, name)))]
    teams = encoded.scenario.teams
    results = [Cell("result", member, ("result", encoded.numbers[member])) for member in teams.get(name, ())]
    shared = (cell for team in teams if name in teams[team] for cell in _own_cells(team, encoded, result))
    return [*results, *_own_cells(name, encoded, result), *shared]


def _own_cells(name: str, encoded: Encoded, result: Result) -> list[Cell]:
    tables = [table for table, entries in result.outcome.items() if table != "game" and name in entries]
    tables += ["phased"] if "zone" in tables and "phased" not in tables else []
    return [Cell(table, name, (table, encoded.numbers[name])) for table in sorted(tables, key=lambda t: t != "player")]


def roles_of(name: str, encoded: Encoded) -> list[Cell]:
    """The entries of the game that a player or a team could fill."""
    keys: tuple[str, ...] = ROLES if name in encoded.scenario.players else ()
    keys += _OF_SIDES if keys or name in encoded.scenario.teams else ()
    return [Cell("game", key, ("game", key)) for key in keys]


def wish_for(asked: Value, name: str, encoded: Encoded, result: Result, language: Language) -> Wish:
    """`asked` is a value, or `table=value` where the value alone could belong to several tables."""
    wish = _as_written(shown(asked), name, encoded, result, language)
    teams = encoded.scenario.teams
    team = next((team for team in teams if wish.value in teams[team]), None)
    is_shared = Cell("game", "turn", NONE).possibilities(result)[0] in teams
    if team and wish.cell.words in (_OF_SIDES if is_shared else ("winner",)):  # it is a team that fills these
        return Wish(wish.cell, team, encoded.numbers[team])
    return wish


def _as_written(written: str, name: str, encoded: Encoded, result: Result, language: Language) -> Wish:
    cells = cells_of(name, encoded, result)
    table, _, rest = written.partition("=")
    if written not in encoded.numbers and (only := [cell for cell in cells if cell.table == fold(table) and rest]):
        cells, written = only, rest.strip()
    wishes = [wish for cell in cells for wish in _wishes(cell, encoded, written)]
    if name in encoded.scenario.teams:  # a member who lacks the value shows why the team does
        wishes.sort(key=lambda wish: wish.is_met(result))
    spelt = {shown(wish.value): wish for wish in reversed(wishes)}
    for cell in roles_of(name, encoded):
        spelt.setdefault(cell.name, Wish(cell, name, encoded.numbers[name]))
    if written in spelt:
        return spelt[written]
    alike = [wish for key, wish in spelt.items() if fold(key) == fold(written)]
    alike += (wish for wish in wishes if fold(value_name(wish.cell.words, wish.value, language)) == fold(written))
    if alike:
        return alike[0]
    valid = [*reversed(spelt), *(f"{cell.table}=NUMBER" for cell in cells if cell.table in COUNTS)]
    advice = hint(written, valid, 3) or f"; some that are: {', '.join(map(quote, valid[:12]))}"
    raise NoSuchValue(f"{quote(written)} is no possible result for {quote(name)}{advice}")


def _wishes(cell: Cell, encoded: Encoded, written: str) -> Iterator[Wish]:
    shape = GAME[cell.name] if cell.table == "game" else TABLES[cell.table].values
    if isinstance(shape, Word):
        words = (word for word in shape.words if word != NONE or cell.table == "marker")
        yield from (Wish(cell, word, word) for word in words if word != "waiting")
    elif cell.table == "in_range":
        yield from (Wish(cell, name, encoded.numbers[name]) for name in encoded.scenario.players if name != cell.name)
    elif isinstance(shape, Name):
        names = [name for kind in shape.kinds for name in encoded.named[kind]]
        yield from (Wish(cell, name, encoded.numbers[name]) for name in names)
        yield from (Wish(cell, word, word) for word in shape.words)
    if cell.table in (*_FLAGS, "answer"):
        yield from (Wish(cell, truth, shown(truth)) for truth in (True, False))
    if cell.table == "answer":
        yield from (Wish(cell, value, ("value", index)) for index, value in enumerate(encoded.values))
    if cell.table in (*COUNTS, "answer") and re.fullmatch(r"-?[0-9]{1,8}", written):
        yield Wish(cell, int(written), ("count", int(written)))
