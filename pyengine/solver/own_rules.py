"""Users' rules, checked and given names that cannot meet ours.

A predicate that they conclude is a helper, unless rules/offered.txt or rules/step/hooks.lp has it. A helper's name gets
a mark at its end.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from pyengine.editions.catalogue import Provision, catalogue
from pyengine.editions.edition import Source
from pyengine.errors import Fault, InputError
from pyengine.files.hints import hint
from pyengine.paths import RULES
from pyengine.solver.own_size import oversized
from pyengine.solver.own_syntax import plain_rules
from pyengine.solver.rules import bundled_rules, inputs, outputs
from pyengine.solver.syntax import Rule, Signature

_IN_DRAFT, _IN_QUERY = "'", "'q"
_HOUSE_CIRCLE = "what it does would change whether it applies"
_TRAIT: Signature = ("trait", 2)  # the one fact about real cards that a draft can read
_WANTED: Signature = ("wanted", 0)


@cache
def offered(*to: str) -> dict[Signature, str]:
    """Each predicate as users write it, with today's name."""
    rows = re.findall(r"^(\w+)/(\d+) +(\w+) *(\w*)", (RULES / "offered.txt").read_text("utf-8"), re.MULTILINE)
    return {(name, int(arity)): today or name for name, arity, users, today in rows if users in to}


@lru_cache(maxsize=32)
def checked_rules(name: str, own: tuple[Provision, ...], sources: tuple[Source, ...]) -> tuple[Rule, ...]:
    """An edition's own rules, or every fault in them."""
    written = plain_rules([_with_namesakes(source, own) for source in sources if not source.lines])
    names = _names_in_draft(written)
    rules = _renamed(written, names)
    stated = tuple(rule for source in sources if source.lines for rule in _house_rules(source))
    _refuse(*_unknown(written, {*names, *_heads(bundled_rules())}), *_misplaced(rules))
    _refuse(*_unknown(stated, _heads((*bundled_rules(), *stated))), *_unused(name, own, (*rules, *stated)))
    _refuse(*_circles((*rules, *stated), bundled_rules(), {(rule.path, rule.line) for rule in stated}))
    _refuse(*oversized(rules))
    return *rules, *stated


def _names_in_draft(written: tuple[Rule, ...]) -> dict[Signature, str]:
    """A hook that is younger than a draft may be one of its helpers, and then the draft reads it."""
    hooks = set(inputs("hooks")).difference(*(rule.needs for rule in written))
    return {head: head[0] + _IN_DRAFT for head in _heads(written) - hooks} | offered("drafts")


def _house_rules(source: Source) -> Iterator[Rule]:
    """They share no helper with a draft's files."""
    written = plain_rules([source])
    return (replace(rule, line=source.lines[rule.line - 1]) for rule in _renamed(written, _names_in_draft(written)))


def query_rules(source: Source, edition_rules: Sequence[Rule], search_rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """A query's `asp`, which concludes `wanted`. It can read whatever those other rules conclude."""
    written, ours = plain_rules([source]), offered("drafts", "queries")
    helpers = {(name[:-1], arity): name for name, arity in _heads(edition_rules) if name.endswith(_IN_DRAFT)}
    own = {head: head[0] + _IN_QUERY * (head != _WANTED) for head in _heads(written)}
    names = offered("searches") | helpers | own | ours
    faults = [*_unknown(written, {*names, *_heads((*edition_rules, *search_rules))})]
    for rule in written:
        for name, arity in rule.heads & ours.keys():
            faults.append(Fault(f"the rules already use {name}/{arity}; give yours another name", rule.path, rule.line))
    if _WANTED not in own:
        faults.append(Fault("`asp` needs a rule that concludes `wanted`", source.path))
    rules = _renamed(written, names)
    _refuse(*faults, *_circles(rules, ()))
    _refuse(*oversized([*(rule for rule in edition_rules if rule not in bundled_rules()), *rules]))
    return rules


def _with_namesakes(source: Source, own: tuple[Provision, ...]) -> Source:
    """In a user's rules, a name that a bundled provision has too means theirs."""
    text = source.text
    for provision in (provision for provision in own if provision.name != provision.as_written):
        text = re.sub(rf"(?<![\w']){provision.as_written}(?![\w']|\s*\()", provision.name, text)
    return replace(source, text=text)


def _refuse(*faults: Fault) -> None:
    if faults:
        raise InputError(dict.fromkeys(faults))


def _heads(rules: Iterable[Rule]) -> set[Signature]:
    return {head for rule in rules for head in rule.heads}


def _renamed(rules: Iterable[Rule], names: dict[Signature, str]) -> tuple[Rule, ...]:
    return tuple(
        replace(
            rule,
            pieces=tuple(
                p if isinstance(p, str) else p._replace(name=names.get(p.signature, p.name)) for p in rule.pieces
            ),
        )
        for rule in rules
    )


def as_written(signature: Signature) -> str:
    """As the user wrote it."""
    return re.sub(f"({_IN_QUERY}|{_IN_DRAFT})$", "", signature[0]) + f"/{signature[1]}"


def _all_inputs() -> set[Signature]:
    return {*inputs("edition"), *inputs("board"), *inputs("state")}


def _unknown(written: tuple[Rule, ...], defined: set[Signature]) -> Iterator[Fault]:
    known = defined | _all_inputs() | {_TRAIT}
    names = sorted(map(as_written, known))
    for rule in written:
        for name, arity in sorted(rule.needs - known):
            yield Fault(f"nothing defines {name}/{arity}{hint(f'{name}/{arity}', names)}", rule.path, rule.line)


def _misplaced(rules: tuple[Rule, ...]) -> Iterator[Fault]:
    """A head that nothing reads is a slip, and the state is the step's to change."""
    read = set(outputs()).union(*(rule.needs for rule in (*bundled_rules(), *rules)))
    names = sorted(map(as_written, offered("drafts").keys() & read | {need for rule in rules for need in rule.needs}))
    for rule in rules:
        for head in rule.heads:
            if head in _all_inputs():
                yield Fault(f"{as_written(head)} describes the board; a rule can only read it", rule.path, rule.line)
            elif head not in read:
                yield Fault(f"nothing reads {as_written(head)}{hint(as_written(head), names)}", rule.path, rule.line)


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
            yield Fault(f"{edition}: no rule in its files has the condition provision({provision.as_written})")


def _circles(
    rules: tuple[Rule, ...], others: tuple[Rule, ...], stated: Container[tuple[str, int]] = ()
) -> Iterator[Fault]:
    """A rule that depends on its own result being absent could give a step no result, or several.

    `stated` are the places of house rules, whose authors know no predicate.
    """
    import networkx as nx

    everything = (*others, *rules)
    graph: nx.DiGraph[Signature] = nx.DiGraph(
        (need, head) for rule in everything for need in rule.needs for head in rule.heads
    )
    concluded = {head for rule in rules for head in rule.heads}
    for circle in (circle for circle in nx.strongly_connected_components(graph) if circle & concluded):
        inside = [rule for rule in everything if rule.heads & circle and rule.needs & circle]
        negated = any(i.signature in circle and i.role not in ("head", "positive") for r in inside for i in r.literals)
        for rule in (rule for rule in inside if rule in rules):
            builds = any(
                "(" in a or re.search(r"[-+*]", a) for i in rule.literals if i.role == "head" for a in i.pool[0]
            )
            if negated or builds or "=" in rule.written().replace("!=", ""):
                name = as_written(min(rule.needs & circle))
                why = _HOUSE_CIRCLE if (rule.path, rule.line) in stated else f"{name} depends on what it concludes"
                yield Fault(f"this rule goes in a circle: {why}", rule.path, rule.line)
