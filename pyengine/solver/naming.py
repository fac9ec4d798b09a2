"""The solver's terms for a change or a choice, in the user's names."""

from collections.abc import Iterable

from pyengine.model.outcome import Value
from pyengine.solver.encoded import Encoded
from pyengine.solver.terms import Term, as_atom, text

Choices = tuple[tuple[str, str, Value], ...]


def table_and_subject(encoded: Encoded, thing: Term) -> tuple[str, str]:
    """zone(7) is the `zone` of a name; game(priority) is the `priority` of the game."""
    table, *arguments = as_atom(thing)
    if table == "game":
        return text(arguments[0]), "game"
    subject = str(encoded.value_of(arguments[0])) if arguments else "game"
    return "trigger" if table == "firing" else table, subject


def other_name(encoded: Encoded, thing: Term) -> str:
    """The commander of commander_damage(1, 7)."""
    table, *arguments = as_atom(thing)
    return str(encoded.value_of(arguments[1])) if table == "commander_damage" else ""


def branch_of(encoded: Encoded, path: Iterable[tuple[Term, Term]]) -> Choices:
    def subject(choice: Term) -> tuple[str, str]:
        kind, *about = as_atom(choice)
        if kind == "described":
            return kind, as_atom(about[0])[0]
        return (
            (kind, table_and_subject(encoded, about[0])[1])
            if kind == "which_fate"
            else table_and_subject(encoded, choice)
        )

    return tuple((*subject(choice), encoded.value_of(option)) for choice, option in path)
