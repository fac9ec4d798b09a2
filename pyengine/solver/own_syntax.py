"""Users' ASP, as clingo's own parser prints it: no comments, no pools, and one atom for each head."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import prod

import clingo
from clingo.ast import AST, ASTSequence, ASTType, ProgramBuilder, Sign, parse_string

from pyengine.editions.edition import Source
from pyengine.errors import Fault, InputError
from pyengine.limits import RULE_NESTING, RULE_NUMBER, RULE_POOLS
from pyengine.solver.syntax import Rule, parse_rule

# What would end the process, run code, read other files or wrap at 32 bits. Its first character is masked with one that
# clingo refuses anywhere but in a comment or a string, so clingo alone decides where those are.
_MASK = "\1"
_FORBIDDEN = {
    r"[^\t\r\n -~]": "the character {!a} can only stand in a comment",
    r"#(?!(?:count|sum|min|max|sup|inf|true|false|defined)\b)\w*": "{} is not allowed here: write plain rules",
    r"[@&]|(?<![\w'])_+[A-Za-z]": "@, & and names that start with _ are not allowed here",
    rf"\b(?!{RULE_NUMBER}\b)\d{{{len(str(RULE_NUMBER))},}}": f"a number passes the limit of {RULE_NUMBER}",
}
_SUSPECT = re.compile(r'("(?:\\["\\n]|(?!#include|#script)[ !#-\[\]-~])*")|' + "|".join(_FORBIDDEN))
_FLAT_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"|%\*((?:(?!%\*[^%])[\s\S])*?)\*%|%.*')
_MESSAGE = re.compile(r"<string>:(\d+):(\d+)[\d:-]* \w+: (.*)", re.DOTALL)
_NOT_PLAIN = "only rules with one atom for a head are allowed: no choices, constraints or classical negation"
_UNCLOSED = "this %* comment is never closed: each %* needs its own *%"


def plain_rules(sources: Iterable[Source]) -> tuple[Rule, ...]:
    """Only rules with one atom for a head are taken: a step has exactly one result."""
    faults: list[Fault] = []
    rules = tuple(rule for source in sources for rule in _rules(source, faults))
    if faults:
        raise InputError(dict.fromkeys(faults))
    return rules


def _rules(source: Source, faults: list[Fault]) -> Iterator[Rule]:
    messages: list[str] = []
    statements: list[AST] = []
    text = _SUSPECT.sub(lambda found: found[1] or _MASK + found[0][1:], source.text)
    control = clingo.Control(["--warn=none"], logger=lambda _, said: messages.append(said))
    try:
        parse_string(text, statements.append, logger=lambda _, said: messages.append(said))
        with ProgramBuilder(control) as builder:
            for statement in statements:
                line = statement.location.begin.line
                if statement.ast_type in (ASTType.Program, ASTType.Defined, ASTType.Comment):
                    continue
                if refusal := _refusal(statement):
                    faults.append(Fault(refusal, source.path, line))
                    continue
                builder.add(statement)
                yield from (parse_rule(str(one), source.path, line) for one in statement.unpool())
        control.ground([])  # checks that every variable is bound, and instantiates nothing
    except RuntimeError as error:
        found = [_fault(message, source, statements) for message in messages or [str(error)]]
        mended = _FLAT_COMMENT.sub(lambda it: f"%*{it[1].replace('%', ' ')}*%" if it[1] else it[0], source.text)
        if mended != source.text and any(fault.message == _UNCLOSED for fault in found):
            yield from _rules(Source(source.path, mended), faults)  # in `%* 50% sure *%`, clingo misses the end
            return
        faults += (next(on_one_line) for _, on_one_line in groupby(found, lambda fault: fault.line))


def _fault(message: str, source: Source, read: list[AST]) -> Fault:
    if not (found := _MESSAGE.match(message)):
        return Fault(message, source.path)
    line, said, lines = int(found[1]), " ".join(found[3].split()), source.text.split("\n")
    if unsafe := re.findall(r"'(\w+)' is unsafe", said):
        said = f"nothing in this rule's positive conditions gives {', '.join(unsafe)} a value"
    elif said == "lexer error, unexpected <EOF>":
        last = read[-1].location.end
        rest = "\n".join(lines[last.line - 1 :])[last.column - 1 :]
        said, line = _UNCLOSED, last.line + rest.partition("%*")[0].count("\n")
    elif _MASK in said:
        rest = lines[line - 1][int(found[2]) - 1 :]
        said = next((why.format(it[0]) for what, why in _FORBIDDEN.items() if (it := re.match(what, rest))), said)
    return Fault(said, source.path, line)


def _refusal(statement: AST) -> str | None:
    if statement.ast_type != ASTType.Rule or statement.head.ast_type != ASTType.Literal:
        return _NOT_PLAIN
    if statement.head.sign != Sign.NoSign or statement.head.atom.ast_type != ASTType.SymbolicAtom:
        return _NOT_PLAIN
    if _MASK in str(statement):
        return "a string can hold no directive, and a character outside ASCII can only stand in a comment"
    try:
        return f"this rule's pools pass the limit of {RULE_POOLS} rules" if _copies(statement) > RULE_POOLS else None
    except ValueError as error:
        return str(error)


def _copies(node: AST, depth: int = 0) -> int:
    """How many it stands for without pools. This walk also meets what is too deep, or classically negated."""
    if depth > RULE_NESTING:
        raise ValueError(f"this rule passes the limit of {RULE_NESTING} levels")
    if node.ast_type == ASTType.SymbolicAtom and node.symbol.ast_type == ASTType.UnaryOperation:
        raise ValueError(_NOT_PLAIN)
    children = (getattr(node, key) for key in node.child_keys)
    parts = (
        part
        for child in children
        if child is not None
        for part in (child if isinstance(child, ASTSequence) else [child])
    )
    counts = [_copies(part, depth + 1) for part in parts]
    return sum(counts) if node.ast_type == ASTType.Pool else prod(counts)
