"""What a question is about: a name's entries in the outcome, and the value that was expected."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyengine.errors import InputError
from pyengine.files.hints import fold, hint, quote
from pyengine.language.messages import Language, section
from pyengine.language.story import value_name
from pyengine.model.keywords import NONE, OUTCOME_STEPS, ROLES
from pyengine.model.outcome import GAME, Entry, Value
from pyengine.model.result import Result, shown
from pyengine.solver.facts import Encoded
from pyengine.solver.terms import Term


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

    def entry(self, result: Result) -> Entry:
        return result.outcome[self.table].get(self.name, NONE)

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
        return any(str(value) == str(self.value) for value in self.cell.possibilities(result))


def names_in(encoded: Encoded) -> list[str]:
    return [*encoded.numbers, *(key for key in GAME if key not in encoded.numbers)]


def known_name(name: str, encoded: Encoded) -> str | None:
    """As the scenario spells it. Case and spacing are forgiven where that leaves no doubt."""
    names = names_in(encoded)
    alike = [name] if name in names else [known for known in names if fold(known) == fold(name)]
    return alike[0] if len(alike) == 1 else None


def unknown_name(name: str, names: list[str]) -> InputError:
    return InputError(f"nothing is called {quote(name)}{hint(name, dict.fromkeys(names), 3)}")


def cells_of(name: str, encoded: Encoded, result: Result) -> list[Cell]:
    """Its main entry comes first."""
    if name not in encoded.numbers:
        return [Cell("game", name, ("game", name))]
    tables = [table for table, entries in result.outcome.items() if table != "game" and name in entries]
    tables += ["phased"] if "zone" in tables and "phased" not in tables else []
    return [Cell(table, name, (table, encoded.numbers[name])) for table in sorted(tables, key=lambda t: t != "player")]


def roles_of(name: str, encoded: Encoded) -> list[Cell]:
    """The entries of the game that a player could fill."""
    keys = (*ROLES, "winner", "priority", "active_player", "turn") if name in encoded.scenario.players else ()
    return [Cell("game", key, ("game", key)) for key in keys]


def wish_for(asked: Value, name: str, encoded: Encoded, result: Result, language: Language) -> Wish:
    """`asked` is a value, or `table=value` where the value alone could belong to several tables."""
    written = shown(asked)
    cells = cells_of(name, encoded, result)
    table, _, rest = written.partition("=")
    if written not in encoded.numbers and (only := [cell for cell in cells if cell.table == fold(table) and rest]):
        cells, written = only, rest.strip()
    wishes = [wish for cell in cells for wish in _wishes(cell, encoded, written)]
    spelt = {shown(wish.value): wish for wish in reversed(wishes)}
    for cell in roles_of(name, encoded):
        spelt.setdefault(cell.name, Wish(cell, name, encoded.numbers[name]))
    if written in spelt:
        return spelt[written]
    alike = [wish for key, wish in spelt.items() if fold(key) == fold(written)]
    alike += (wish for wish in wishes if fold(value_name(wish.cell.words, wish.value, language)) == fold(written))
    if alike:
        return alike[0]
    valid = list(reversed(spelt))
    advice = hint(written, valid, 3) or f"; some that are: {', '.join(map(quote, valid[:12]))}"
    raise NoSuchValue(f"{quote(written)} is no possible result for {quote(name)}{advice}")


def _wishes(cell: Cell, encoded: Encoded, written: str) -> Iterator[Wish]:
    prefix = f"value.{cell.words}."
    keywords = [key.removeprefix(prefix) for key in section("en", "story") if key.startswith(prefix)]
    keywords = list(OUTCOME_STEPS) if cell.words == "step" else [word for word in keywords if word != "waiting"]
    yield from (Wish(cell, word, word) for word in keywords)
    if keywords and cell.words not in ("answer", "winner"):
        return
    names = [*encoded.scenario.players, *(thing.name for thing in encoded.objects if cell.table == "attached_to")]
    yield from (Wish(cell, name, encoded.numbers[name]) for name in names)
    yield Wish(cell, NONE, NONE)
    if cell.table == "answer":
        yield from (Wish(cell, truth, shown(truth)) for truth in (True, False))
        yield from (Wish(cell, value, ("value", index)) for index, value in enumerate(encoded.values))
        if written.isascii() and written.isdigit() and len(written) < 9:
            yield Wish(cell, int(written), ("count", int(written)))
