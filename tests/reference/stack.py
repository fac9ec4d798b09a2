"""Resolving spells and abilities (608)."""

from dataclasses import replace

from tests.reference import triggers
from tests.reference.descriptions import Resolving
from tests.reference.events import perform_all
from tests.reference.settling import at_once, settle
from tests.reference.state import PERMANENT_TYPES, Firing
from tests.reference.zones import Trip, entering_under, travel


def resolve_all(game):
    while game.stack and not game.is_over:
        resolve_top(game)
        game.line.pause(game)


def resolve_top(game):
    if not game.stack:
        return
    top = game.stack[-1]
    game.priority = None  # 117.2e
    legal = game.legal_targets(top)
    needs_target = bool(top.targets) or (not isinstance(top, Firing) and top.is_a("aura"))  # 303.4a
    fizzles = needs_target and not legal  # 608.2b
    illegal = frozenset(top.targets) - set(legal)
    resolving = Resolving(top.controller, top.spec.name, top.spec.source, top.source_life, illegal)
    game.crowned = top.crowned
    if not isinstance(top, Firing):
        resolving = replace(resolving, source=top.spec.source or top.name)
    if isinstance(top, Firing):
        (name, _), (was, found_as) = top.subject, top.subject_lives
        is_lost = name is not None and game.things[name].life != found_as
        resolving = replace(resolving, subject=top.subject, subject_life=was)
        resolving = replace(resolving, subject_is_lost=is_lost)
        fizzles |= not triggers.condition_holds(game, top.spec, top.controller)
        game.stack.pop()
        triggers.record(game, top, "ceased" if fizzles else "resolved")
        perform_all(game, () if fizzles else top.spec.then, resolving)
    elif fizzles:
        travel(game, [Trip(top, "graveyard")])
    elif _is_permanent_spell(top):
        _become_permanent(game, top, legal)
        perform_all(game, top.spec.then, resolving)
    else:
        life = top.life
        perform_all(game, top.spec.then, resolving)
        if top.life == life and not game.is_over:
            travel(game, [Trip(top, "graveyard")])
    game.crowned = None
    settle(game)
    game.give_priority()


def _is_permanent_spell(thing):
    if thing.kind == "card":
        return not thing.is_a("instant", "sorcery")
    return thing.kind == "copy" and thing.is_a(*PERMANENT_TYPES)


def _become_permanent(game, spell, targets):
    """Its default controller is whoever put it on the stack (110.2b), unless a replacement sends it elsewhere."""
    under = entering_under(game, spell, spell.controller)
    default = spell.default if under == spell.controller else under
    host = targets[0] if targets and spell.is_a("aura") else None
    if spell.kind == "copy":
        spell.kind = "token"  # 608.3f
    travel(game, [Trip(spell, "battlefield", default, host, spell_resolved=True)])
    at_once(game)
