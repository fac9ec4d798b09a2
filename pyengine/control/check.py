"""Holds the solver's controllers against the graph's. networkx is slow to import, so that waits until it is needed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pyengine import limits
from pyengine.control.layer import ControlEffect, controllers
from pyengine.errors import EngineError, Fault, InputError
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect


def check_layer(layer: Sequence[tuple[Any, ...]], outcome: Sequence[tuple[Any, ...]], names: Sequence[str]) -> None:
    """`layer` and `outcome` are the solver's atoms of those names for one step."""
    parts = defaultdict(list)
    for ((kind, *arguments),) in layer:
        parts[kind].append(arguments)
    solved = dict(parts["result"]) | {thing[1]: player for thing, player in outcome if thing[0] == "controller"}
    barred = {player for (player,) in parts["barred"]}
    departed = {player for (player,) in parts["left"]}
    expected = dict(parts["default"])
    if parts["to"] or parts["from"]:
        stamps = dict(parts["stamp"])
        effects = [ControlEffect((stamps.get(e, 0), e), thing, receiver=player) for e, thing, player in parts["to"]]
        for e, thing, source in parts["from"]:
            far = {(player, other) for effect, player, other in parts["far"] if effect == e}
            effects.append(ControlEffect((stamps.get(e, 0), e), thing, None, source, far, thing not in expected))
        contested = {thing for _, thing, _ in (*parts["to"], *parts["from"])}
        expected |= {  # 800.4b: these stay with their holders, whom their own effects then serve
            thing: holder
            for thing, holder in parts["kept"]
            if thing not in contested and expected.get(thing) in departed and holder not in departed
        }
        expected = controllers(effects, expected, barred)
    expected |= {thing: holder for thing, holder in parts["kept"] if expected.get(thing) in departed}
    if solved != expected:
        thing = min(key for key in solved.keys() | expected.keys() if solved.get(key) != expected.get(key))
        one, other = (names[found[thing]] if thing in found else "nobody" for found in (solved, expected))
        raise EngineError(f"the solver gives '{names[thing]}' to {one}, but the graph check gives it to {other}")


def refuse_large_knots(scenario: Scenario, effects: Sequence[Effect]) -> None:
    """Effects that compete for one thing, or depend on each other, cost more than linear time."""
    if len(effects) <= limits.KNOT_EFFECTS:
        return
    import networkx as nx

    hosts = {thing.name: thing.attached_to for thing in scenario.objects}
    effects = [replace(e, control=hosts.get(e.source or "")) if e.control == "enchanted" else e for e in effects]
    controlling = [effect for effect in effects if effect.control]
    links: nx.utils.UnionFind[str | None] = nx.utils.UnionFind()
    for effect in controlling:
        links.union(effect.control, effect.source or effect.control)
    controlled = {effect.control for effect in controlling}
    knots = {links[effect.source] for effect in controlling if effect.source in controlled}
    sizes: Counter[str | None] = Counter()
    for effect in (e for e in effects if e.control or e.creatures_enter_under):
        group = links[effect.control] if effect.control and links[effect.control] in knots else effect.control
        sizes[group] += 1
        if sizes[group] > limits.KNOT_EFFECTS:
            message = f"'{effect.name}' passes the limit of {limits.KNOT_EFFECTS} control effects in one chain or loop"
            raise InputError(Fault(message, scenario.file, effect.line))
