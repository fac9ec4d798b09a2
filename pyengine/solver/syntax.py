"""ASP statements, cut up just enough to rename their atoms.

clingo's own syntax tree takes about ten times as long to walk from Python, which a cold start cannot afford. Text from
users comes here as clingo's parser prints it, so only line comments are known. A test holds the two to the same result.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pyengine.editions.edition import Source

Signature: TypeAlias = tuple[str, int]

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|%.*")
_STATEMENT = re.compile(rf'(?=\S)(?:[^."]++|\.\.|{_STRING})++\.')
_DECLARATION = re.compile(r"(#defined|#show)\s+(\w+)/(\d+)\s*\.")
_TOKEN = re.compile(rf"{_STRING}|#\w+|[\w']+|:-|\S")
_NAME = re.compile(r"_*[a-z][\w']*")
_BRACKETS = r"\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)"
_PLAIN_ATOM = re.compile(rf"\s*+(not\s++)?(_*[a-z][\w']*+(?:{_BRACKETS})?)\s*+(,|:-|\.$)")
_COMPARISON = re.compile(r"\s*+\w++ (?:[<>=]|[!<>]=) \w++(?:,|\.$)")
_ARGUMENT = re.compile(rf"(?:[^,;()]++|{_BRACKETS})++")
_AFTER_ATOM = {",", ";", ":", ":-", ".", "}"}
_AGGREGATES = {"#count", "#sum", "#min", "#max", "#minimize", "#maximize"}


class Literal(NamedTuple):
    """An atom in a rule. `role` is head, positive, negative, or condition for one inside braces or behind a colon."""

    name: str
    pool: tuple[tuple[str, ...], ...]  # its arguments; more than one list where `;` joins several
    role: str

    @property
    def signature(self) -> Signature:
        return self.name, len(self.pool[0])

    def written(self, name: str | None = None, first: str | None = None) -> str:
        """As ASP, perhaps under another name, or with one more argument in front."""
        lists = ";".join(",".join((first, *arguments) if first else arguments) for arguments in self.pool)
        return f"{name or self.name}({lists})" if lists else name or self.name


@dataclass(frozen=True)
class Rule:
    """Equal by value: threads and evictions make a cache hand out several copies of one rule."""

    pieces: tuple[str | Literal, ...]
    path: str
    line: int
    literals: list[Literal] = field(init=False, compare=False, repr=False)
    heads: set[Signature] = field(init=False, compare=False, repr=False)
    needs: set[Signature] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        literals = [piece for piece in self.pieces if not isinstance(piece, str)]
        heads: set[Signature] = set()
        needs: set[Signature] = set()
        for name, pool, role in literals:
            (heads if role == "head" else needs).add((name, len(pool[0])))
        vars(self).update(literals=literals, heads=heads, needs=needs)

    def __hash__(self) -> int:
        return hash((self.path, self.line))

    def written(self, write: Callable[[Literal], str] = Literal.written, guard: str | None = None) -> str:
        """As ASP, with each atom as `write` has it, and perhaps one more condition."""
        text = "".join(piece if isinstance(piece, str) else write(piece) for piece in self.pieces)
        if guard is None:
            return text
        has_body = any(isinstance(piece, str) and ":-" in piece for piece in self.pieces)
        return f"{text[:-1]}{';' if has_body else ' :-'} {guard}."


class Parsed(NamedTuple):
    rules: tuple[Rule, ...]
    defined: tuple[Signature, ...]  # by #defined
    shown: tuple[Signature, ...]  # by #show


def parse_rule(statement: str, path: str, line: int) -> Rule:
    return Rule(_plain_pieces(statement) or _pieces(statement), path, line)


def parse_source(source: Source) -> Parsed:
    rules = []
    declared: dict[str, list[Signature]] = {"#defined": [], "#show": []}
    for line, statement in _statements(_COMMENT.sub(lambda found: found[1] or "", source.text)):
        if found := _DECLARATION.fullmatch(statement):
            declared[found[1]].append((found[2], int(found[3])))
        else:
            rules.append(parse_rule(statement, source.path, line))
    return Parsed(tuple(rules), tuple(declared["#defined"]), tuple(declared["#show"]))


def _statements(text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for found in _STATEMENT.finditer(text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        yield line, found[0]


def _plain_pieces(statement: str) -> tuple[str | Literal, ...] | None:
    """As `_pieces`, several times as fast, for the many rules that have only atoms and simple comparisons."""
    found = _PLAIN_ATOM.match(statement)
    if not found or found[1] or found[3] == "," or '"' in statement:
        return None
    pieces: list[str | Literal] = [statement[: found.start(2)], _literal(found[2], "head")]
    copied, at, size = found.end(2), found.end(), len(statement)
    while at < size:
        if found := _PLAIN_ATOM.match(statement, at):
            start, end = found.span(2)
            pieces += statement[copied:start], _literal(found[2], "negative" if found[1] else "positive")
            copied = end
        elif not (found := _COMPARISON.match(statement, at)):
            return None
        at = found.end()
    return *pieces, statement[copied:]


@lru_cache(maxsize=1 << 12)
def _literal(atom: str, role: str) -> Literal:
    name, _, inside = atom.partition("(")
    arguments = _ARGUMENT.findall(inside, 0, len(inside) - 1)
    if ",".join(arguments) != inside[:-1] or inside[:-1].isspace():  # as in a pool
        return Literal(name, _arguments(atom, list(_TOKEN.finditer(atom)), 0)[1], role)
    return Literal(name, (tuple(map(str.strip, arguments)),), role)


def _pieces(statement: str) -> tuple[str | Literal, ...]:
    tokens = list(_TOKEN.finditer(statement))
    words = [token[0] for token in tokens]
    pieces: list[str | Literal] = []
    copied = index = 0
    may_start, in_body, negated, in_braces, in_aggregate, in_condition = True, False, False, False, False, False
    while index < len(words):
        word = words[index]
        if word == "not":
            negated = True
        elif may_start and _NAME.fullmatch(word):
            last, pool = _arguments(statement, tokens, index)
            if words[last + 1] in _AFTER_ATOM:
                inner = in_condition or (in_braces and in_body)
                role = "condition" if inner else "head" if not in_body else "negative" if negated else "positive"
                pieces += statement[copied : tokens[index].start()], Literal(word, pool, role)
                copied = tokens[last].end()
            index, may_start = last, False
        elif word == "(":
            index, may_start = _arguments(statement, tokens, index - 1)[0], False
        else:
            if word == "{":
                in_braces, in_aggregate = True, words[index - 1] in _AGGREGATES or words[index - 1] == "+"
            elif word == "}":
                in_braces = in_aggregate = False
            in_body = in_body or word == ":-"
            in_condition = word == ":" or (in_condition and word not in ("{", "}", ";", ":-"))
            may_start = word in (",", ";", ":", ":-", "{") and (in_condition or not in_aggregate)
            negated = False
        index += 1
    return (*pieces, statement[copied:])


def _arguments(statement: str, tokens: list[re.Match[str]], name: int) -> tuple[int, tuple[tuple[str, ...], ...]]:
    """The last token of the term whose name is at this index, and its arguments."""
    if tokens[name + 1][0] != "(":
        return name, ((),)
    pool: list[list[str]] = [[]]
    depth, start, index = 0, tokens[name + 1].end(), name + 1
    while True:
        token = tokens[index]
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 0 or (depth == 1 and token[0] in (",", ";")):
            if argument := statement[start : token.start()].strip():
                pool[-1].append(argument)
            start = token.end()
            if depth == 0:
                return index, tuple(map(tuple, pool))
            if token[0] == ";":
                pool.append([])
        index += 1
