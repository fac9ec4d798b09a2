"""Ground terms as plain data: a number, a constant, or a tuple of a name and its arguments."""

import re
from functools import lru_cache
from typing import Any, TypeAlias

Term: TypeAlias = int | str | tuple[Any, ...]
Atom: TypeAlias = tuple[Any, ...]
State: TypeAlias = dict[Term, Term]  # thing -> value, as rules/step/state.lp describes

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^(),]+|[()]')


def text(term: Term) -> str:
    if not isinstance(term, tuple):
        return str(term)
    return f"{term[0]}({','.join(map(text, term[1:]))})" if len(term) > 1 else str(term[0])


@lru_cache(maxsize=1 << 14)
def parse(printed: str) -> Term:
    """The inverse of `text`. A nameless tuple has the name ""."""
    stack: list[list[Term]] = [[]]
    end = -1
    for found in _TOKEN.finditer(printed):
        token = found[0]
        if token == "(":
            stack.append([stack[-1].pop() if found.start() == end else ""])
        elif token == ")":
            done = tuple(stack.pop())
            stack[-1].append(done)
        else:
            stack[-1].append(int(token) if token.lstrip("-").isdigit() else token)
            end = found.end()
    return stack[0][0]


def variables(arity: int) -> list[str]:
    return [f"X{place}" for place in range(arity)]


def as_atom(term: Term) -> Atom:
    return term if isinstance(term, tuple) else (term,)


def state_atom(thing: Term, value: Term) -> Atom:
    """The fact that says a thing has this value."""
    return as_atom(thing) if value == "yes" else (*as_atom(thing), value)
