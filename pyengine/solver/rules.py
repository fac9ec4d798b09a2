"""The bundled rules, and which predicates depend on which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from pyengine.editions.edition import Source
from pyengine.paths import RULES
from pyengine.solver.syntax import Parsed, Rule, Signature, parse_source

_FOLDERS = ("step", "game", "variants", "clauses")


@cache
def bundled_file(path: str) -> Parsed:
    """A file under rules/."""
    return parse_source(Source(f"rules/{path}", (RULES / path).read_text("utf-8")))


@cache
def bundled_rules() -> tuple[Rule, ...]:
    return tuple(rule for folder in _FOLDERS for rule in _rules_in(folder))


@cache
def ability_rules() -> tuple[Rule, ...]:
    """Those that only a scenario with real cards, or with abilities like theirs, is played with."""
    return _rules_in("abilities")


@cache
def shortcut_rules() -> tuple[Rule, ...]:
    """Those that keep play from following choices that cannot matter."""
    return _rules_in("shortcuts")


def _rules_in(folder: str) -> tuple[Rule, ...]:
    paths = sorted((RULES / folder).glob("*.lp"))
    return tuple(rule for path in paths for rule in bundled_file(f"{folder}/{path.name}").rules)


@cache
def bundled_paths() -> frozenset[str]:
    folders = (RULES / folder for folder in (*_FOLDERS, "abilities", "shortcuts"))
    return frozenset(f"rules/{folder.name}/{path.name}" for folder in folders for path in folder.glob("*.lp"))


def inputs(kind: str) -> tuple[Signature, ...]:
    """The predicates that the `edition`, the `board` or the `state` supplies, or that the `hooks` take."""
    return bundled_file(f"step/{kind}.lp").defined


def played_inputs(kind: str) -> tuple[Signature, ...]:
    """For the `board` or the `state`: with those of abilities and shortcuts."""
    of_shortcuts = bundled_file("shortcuts/state.lp").defined if kind == "state" else ()
    return *inputs(kind), *bundled_file(f"abilities/{kind}.lp").defined, *of_shortcuts


def played_outputs() -> tuple[Signature, ...]:
    return *outputs(), *bundled_file("shortcuts/state.lp").shown


def outputs() -> tuple[Signature, ...]:
    return bundled_file("step/show.lp").shown


def downstream(rules: Iterable[Rule], start: Iterable[Signature]) -> set[Signature]:
    """These predicates, and all that depend on them."""
    return _closure(((rule.needs, rule.heads) for rule in rules), start)


def upstream(rules: Iterable[Rule], start: Iterable[Signature]) -> set[Signature]:
    """These predicates, and all that they depend on."""
    return _closure(((rule.heads, rule.needs) for rule in rules), start)


def components(rules: Iterable[Rule], goals: Iterable[Signature]) -> Iterator[list[Signature]]:
    """The goals and what they depend on, each after its needs. Predicates that depend on each other come together.

    This is Gabow's path-based search. networkx has it too, but takes longer to import than a small board takes to play.
    """
    needs: dict[Signature, set[Signature]] = defaultdict(set)
    for rule in rules:
        for head in rule.heads:
            needs[head].update(rule.needs, rule.heads)
    places: dict[Signature, int | None] = {}  # on the path; None once it has been given
    path: list[Signature] = []
    starts: list[int] = []
    walks = [(-1, iter(goals))]
    while walks:
        place, onward = walks[-1]
        for need in onward:
            if need not in places:
                places[need] = len(path)
                starts.append(len(path))
                walks.append((len(path), iter(sorted(needs[need]))))
                path.append(need)
                break
            while (back := places[need]) is not None and starts[-1] > back:
                starts.pop()
        else:
            walks.pop()
            if walks and starts[-1] == place:
                yield path[starts.pop() :]
                places.update(dict.fromkeys(path[place:]))
                del path[place:]


def _closure(edges: Iterable[tuple[set[Signature], set[Signature]]], start: Iterable[Signature]) -> set[Signature]:
    after: dict[Signature, set[Signature]] = defaultdict(set)
    for tails, heads in edges:
        for tail in tails:
            after[tail] |= heads
    reached = set(start)
    queue = list(reached)
    while queue:
        found = after[queue.pop()] - reached
        reached |= found
        queue += found
    return reached
