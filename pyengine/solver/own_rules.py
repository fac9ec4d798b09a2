"""A user's own provisions, checked before clingo is trusted with them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import clingo
import clingo.ast

from pyengine.editions.catalogue import Provision, catalogue
from pyengine.editions.edition import Source
from pyengine.errors import Fault, InputError
from pyengine.files.hints import hint
from pyengine.solver.program import bundled_rules, inputs, outputs
from pyengine.solver.syntax import Rule, Signature, parse_source, without_comments

_STRING = re.compile(r'"(?:[^"\\\n]|\\["\\n])*"')
_ALLOWED_DIRECTIVES = {"#count", "#sum", "#min", "#max", "#sup", "#inf", "#true", "#false", "#defined"}
_LARGEST_NUMBER = 1_000_000  # integers wrap silently at 32 bits
_LONGEST_RANGE = 1_000
_DEEPEST = 32
_MESSAGE = re.compile(r"<\w+>:(\d+):[\d:-]+ (?:error|info): (.*)", re.DOTALL)


@lru_cache(maxsize=32)
def checked_rules(name: str, own: tuple[Provision, ...], sources: tuple[Source, ...]) -> tuple[Rule, ...]:
    """An edition's own rules, or every fault in them."""
    rules = plain_rules(sources)
    faults = [*_unknown_predicates(rules, bundled_rules()), *_misplaced_heads(rules), *_unused(name, own, rules)]
    faults = faults or [*circles(rules, bundled_rules())]
    if faults:
        raise InputError(faults)
    return rules


def plain_rules(sources: Iterable[Source]) -> tuple[Rule, ...]:
    """Only rules with one atom for a head are taken: a step has exactly one result."""
    sources = list(sources)
    faults = [fault for source in sources for fault in (list(_unsafe_text(source)) or _syntax(source))]
    if faults:
        raise InputError(faults)
    return tuple(rule for source in sources for rule in parse_source(source).rules)


def _unsafe_text(source: Source) -> Iterator[Fault]:
    """What would end the process, run code, or read other files, were clingo to see it."""
    for number, line in enumerate(without_comments(source.text).split("\n"), 1):
        code = _STRING.sub("0", line)
        if found := re.search(r"[^\t\r -~]", line):
            yield Fault(f"the character {found[0]!a} can only stand in a comment", source.path, number)
        for directive in re.findall(r"#\w*", code):
            if directive not in _ALLOWED_DIRECTIVES:
                yield Fault(f"{directive} is not allowed here: write plain rules", source.path, number)
        if "@" in code or "&" in code or re.search(r"(?<![\w'])_[A-Za-z]", code):
            yield Fault("@, & and names that start with _ are not allowed here", source.path, number)
        if any(len(digits) > 7 or int(digits) > _LARGEST_NUMBER for digits in re.findall(r"\b\d+", code)):
            yield Fault(f"a number passes the limit of {_LARGEST_NUMBER}", source.path, number)
        elif any(int(end) > _LONGEST_RANGE for end in re.findall(r"\.\.\s*(\d+)", code)):
            yield Fault(f"a range passes the limit of {_LONGEST_RANGE}", source.path, number)
    depth = 0
    for bracket in re.findall(r"[()]", without_comments(source.text)):
        depth += 1 if bracket == "(" else -1
        if depth > _DEEPEST:
            yield Fault(f"brackets pass the limit of {_DEEPEST} levels", source.path)
            return


def _syntax(source: Source) -> list[Fault]:
    faults: list[Fault] = []

    def heard(_: clingo.MessageCode, message: str) -> None:
        found = _MESSAGE.match(message)
        said = found[2] if found else message
        if unsafe := re.findall(r"'(\w+)' is unsafe", said):
            said = f"nothing in this rule's positive conditions gives {', '.join(unsafe)} a value"
        faults.append(Fault(" ".join(said.split()), source.path, int(found[1]) if found else None))

    def read(statement: clingo.ast.AST) -> None:
        if statement.ast_type not in (clingo.ast.ASTType.Program, clingo.ast.ASTType.Defined) and not _plain(statement):
            message = "only rules with one atom for a head are allowed: no choices, constraints or classical negation"
            faults.append(Fault(message, source.path, statement.location.begin.line))

    text = without_comments(source.text)
    try:
        clingo.ast.parse_string(text, read, logger=heard)
        if not faults:
            control = clingo.Control(["--warn=none"], logger=heard)
            control.add("unused", [], text)
            control.ground([])  # checks that every variable is bound, and instantiates nothing
    except RuntimeError as error:
        return faults or [Fault(str(error), source.path)]
    return faults


def _plain(statement: clingo.ast.AST) -> bool:
    types = clingo.ast.ASTType
    if statement.ast_type != types.Rule or statement.head.ast_type != types.Literal:
        return False
    atoms = [part.atom for part in (statement.head, *statement.body) if part.ast_type == types.Literal]
    if any(atom.ast_type == types.SymbolicAtom and atom.symbol.ast_type == types.UnaryOperation for atom in atoms):
        return False
    return bool(statement.head.sign == clingo.ast.Sign.NoSign and statement.head.atom.ast_type == types.SymbolicAtom)


def _all_inputs() -> set[Signature]:
    return {*inputs("edition"), *inputs("board"), *inputs("state")}


def _unknown_predicates(rules: tuple[Rule, ...], others: tuple[Rule, ...]) -> Iterator[Fault]:
    known = _all_inputs().union(*(rule.heads for rule in (*others, *rules)))
    names = sorted(f"{name}/{arity}" for name, arity in known)
    for rule in rules:
        for name, arity in sorted(rule.needs - known):
            yield Fault(f"nothing defines {name}/{arity}{hint(f'{name}/{arity}', names)}", rule.path, rule.line)


def refuse_unknown_predicates(rules: tuple[Rule, ...], others: tuple[Rule, ...]) -> None:
    if faults := list(_unknown_predicates(rules, others)):
        raise InputError(faults)


def _misplaced_heads(rules: tuple[Rule, ...]) -> Iterator[Fault]:
    """A head that nothing reads is a slip, and the state is the step's to change."""
    read = set(outputs()).union(*(rule.needs for rule in (*bundled_rules(), *rules)))
    names = sorted(f"{name}/{arity}" for name, arity in read)
    for rule in rules:
        for name, arity in rule.heads:
            if (name, arity) in _all_inputs():
                yield Fault(f"{name}/{arity} describes the board; a rule can only read it", rule.path, rule.line)
            elif (name, arity) not in read:
                yield Fault(f"nothing reads {name}/{arity}{hint(f'{name}/{arity}', names)}", rule.path, rule.line)


def _unused(edition: str, own: tuple[Provision, ...], rules: tuple[Rule, ...]) -> Iterator[Fault]:
    names = [*catalogue(), *(provision.name for provision in own)]
    guards = set()
    for rule in rules:
        for literal in rule.literals:
            if literal.signature == ("provision", 1) and (name := literal.pool[0][0])[0].islower():
                guards.add(name)
                if name not in names:
                    yield Fault(f"no provision is called '{name}'{hint(name, names)}", rule.path, rule.line)
    for provision in own:
        if provision.name not in guards:
            yield Fault(f"{edition}: no rule in its files has the condition provision({provision.name})")


def circles(rules: tuple[Rule, ...], others: tuple[Rule, ...]) -> Iterator[Fault]:
    """A rule that depends on its own result being absent could give a step no result, or several."""
    import networkx as nx

    everything = (*others, *rules)
    graph: nx.DiGraph[Signature] = nx.DiGraph(
        (need, head) for rule in everything for need in rule.needs for head in rule.heads
    )
    for circle in nx.strongly_connected_components(graph):
        inside = [rule for rule in everything if rule.heads & circle and rule.needs & circle]
        negated = any(i.signature in circle and i.role not in ("head", "positive") for r in inside for i in r.literals)
        for rule in (rule for rule in inside if rule in rules):
            builds = any(
                "(" in a or re.search(r"[-+*]", a) for i in rule.literals if i.role == "head" for a in i.pool[0]
            )
            if negated or builds or "=" in rule.written().replace("!=", ""):
                name = min(rule.needs & circle)[0]
                yield Fault(f"this rule goes in a circle: {name} depends on what it concludes", rule.path, rule.line)
