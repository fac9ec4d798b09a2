"""The solver's fault atoms, as messages."""

from collections.abc import Iterable

from pyengine.errors import Fault, InputError
from pyengine.model.scenario import LISTS
from pyengine.solver.facts import Encoded
from pyengine.solver.terms import Term, text

_MESSAGES = {
    "too_few_players": "fewer than two players are in the game, so it is already over",
    "owner_has_left": "'{}' is owned by a player who has left, and only ante stays behind",
    "controller_has_left": "'{}' would be controlled by a player who has left; an effect must give it to somebody else",
    "receiver_has_left": "'{}' gives control to a player who has left, so it would have ended",
    "holder_has_left": "a player who has left cannot have '{}'",
    "nothing_to_control": "'{}' controls something that is not on the battlefield, on the stack or in the game",
    "duration_is_over": "'{}' lasts while a player controls something that they do not control",
    "aura_unattached": "the Aura '{}' is on the battlefield, so it needs attached_to",
    "cannot_attach": "'{}' is a battle, or a creature that is no Aura or Equipment, so it can have no host (704.5p)",
    "host_has_left": "'{}' is attached to a player who has left",
    "host_is_elsewhere": "'{}' is attached to something that is not on the battlefield",
    "host_is_itself": "'{}' is attached to itself",
    "host_is_phased_out": "'{}' is attached to a phased-out permanent, so it needs phased_out_under too (702.26g)",
    "not_a_permanent": "'{}' is not on the battlefield, so it cannot be attached, phased out, attacking, protected or "
    "have cast_by",
    "phased_out_attacker": "'{}' is phased out, so it cannot be attacking (506.4)",
    "attacks_no_battle": "'{}' attacks something that is not on the battlefield",
    "wrong_zone": "'{}' cannot be in that zone",
    "not_in_exile": "'{}' is exiled until something happens, so it needs zone: exile",
    "jailer_is_elsewhere": "'{}' waits for something to leave the battlefield that is not on it",
    "step_is_past": "this turn is already past the step that advance_to names; end_turn comes first",
}


def impossible(encoded: Encoded, faults: Iterable[tuple[Term, ...]]) -> InputError:
    scenario = encoded.scenario
    lines = {"game": scenario.key_lines.get("players"), **scenario.key_lines}
    lines |= {thing.name: thing.line for things in (encoded.objects, encoded.effects) for thing in things}
    paths: dict[str, tuple[str | int, ...]] = {"game": ("players",), "priority": ("priority",)}
    paths |= {role: ("roles", role) for role in scenario.roles}
    paths |= {thing.name: (key, thing.name) for key in LISTS for thing in getattr(scenario, key)}
    found = []
    for kind, subject in faults:
        name = str(encoded.value_of(subject))
        path: tuple[str | int, ...]
        if isinstance(subject, tuple) and subject[0] == "event":
            line = encoded.events[subject[1]].line
            path = ("events", encoded.places[subject[1]] - 1) if subject[1] in encoded.places else ()
        else:
            line = lines.get(name) or lines.get("roles")
            path = paths.get(name, ())
        message = _MESSAGES.get(text(kind), f"'{{}}' is impossible: {text(kind)}").format(name)
        found.append(Fault(message, scenario.file, line or scenario.line, path))
    return InputError(sorted(found, key=lambda fault: (fault.line or 0, fault.message)))
