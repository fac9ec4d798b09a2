"""The solver's fault atoms, as messages."""

from collections.abc import Iterable

from pyengine.errors import Fault, InputError
from pyengine.model.scenario import LISTS
from pyengine.solver.encoded import Encoded
from pyengine.solver.terms import Term, as_atom, text

_MESSAGES = {
    "too_few_players": "fewer than two players are in the game, so it is already over",
    "owner_has_left": "'{}' is owned by a player who has left, and only ante stays behind",
    "controller_has_left": "'{}' would be controlled by a player who has left; an effect must give it to somebody else",
    "receiver_has_left": "'{}' gives control to a player who has left, so it would have ended",
    "holder_has_left": "a player who has left cannot have '{}'",
    "nothing_to_control": "'{}' controls something that is not on the battlefield, on the stack or in the game",
    "duration_is_over": "'{}' lasts while a player controls something that they do not control",
    "lasts_while_spell": "'{}' lasts while something stays on the stack; a trigger's duration needs a permanent",
    "aura_unattached": "the Aura '{}' is on the battlefield, so it needs attached_to",
    "cannot_attach": "'{}' is a battle, or a creature that is no Aura or Equipment, so it can have no host (704.5p)",
    "host_has_left": "'{}' is attached to a player who has left",
    "host_is_elsewhere": "'{}' is attached to something that is not on the battlefield",
    "host_is_itself": "'{}' is attached to itself",
    "host_is_phased_out": "'{}' is attached to a phased-out permanent, so it needs phased_out_under too (702.26g)",
    "not_a_permanent": "'{}' is not on the battlefield, so it cannot be attached, phased out, attacking, protected or "
    "have cast_by",
    "phased_out_attacker": "'{}' is phased out, so it cannot be attacking or blocking (506.4)",
    "attacks_no_battle": "'{}' attacks something that is not on the battlefield",
    "wrong_zone": "'{}' cannot be in that zone",
    "not_in_exile": "'{}' is exiled until something happens, so it needs zone: exile",
    "jailer_is_elsewhere": "'{}' waits for something to leave the battlefield that is not on it",
    "teams_needed": "this variant or option is played in teams, so it needs `teams`",
    "teams_not_allowed": "this variant has no teams; leave out `teams`, or name another `variant`",
    "two_attack_options": "a game has only one of attack_left, attack_right and attack_multiple (806.2b)",
    "wrong_total": "'{}' has no life or poison of their own: in Two-Headed Giant teams do, and otherwise players",
    "total_too_large": "a total of '{}' passes the limit of 1,000,000,000",
    "team_sits_apart": "'{}' shares its turns, so its players must sit together (805.1)",
    "sits_by_teammate": "'{}' sits next to a teammate, which Alternating Teams does not allow (811.3)",
    "half_a_giant": "'{}' has left, so their whole team would have (810.8)",
    "one_head": "'{}' has one player, and a Two-Headed Giant has at least two (810.1)",
    "range_needed": "'{}' is not a team of three, so `range` must give each player's (809.6a)",
    "general_without_emperor": "the emperor of '{}' has left, so the whole team would have (809.5b)",
    "no_archenemy": "Archenemy needs a team of one (904.2a)",
    "deploying_not_used": "'{}' deploys a creature, so the game needs the option deploy_creatures (804.1)",
    "deployment_ends": "'{}' deploys a creature, which has no duration (804.2)",
    "deployed_to_opponent": "'{}' deploys a creature to somebody who is no teammate of its controller (804.2)",
    "deployed_out_of_range": "'{}' deploys a creature to a teammate who is out of its controller's range (801.4)",
    "markers_outside_melee": "only Grand Melee has turn markers, or several turns at once",
    "turn_without_marker": "it is the turn of '{}', who needs a turn marker for that (807.4)",
    "too_many_markers": "there are more turn markers than one for each full four players (807.4a)",
    "extra_turn_in_melee": "extra turns in Grand Melee (807.4i) are not modelled",
    "not_their_turn": "'{}' is not taking a turn, so none of theirs can end",
    "no_planar_controller": "nobody is the planar controller; give one under `roles` (701.31a)",
    "mulligan_too_late": "'{}' can take a mulligan only at `step: opening` (103.5)",
    "mulligan_without_hand": "'{}' takes a mulligan, so `hand` must give their seven cards",
    "mulligan_after_leaving": "'{}' has left, and takes no mulligan",
    "too_many_mulligans": "'{}' has no card left to give up for another mulligan (103.5)",
    "life_not_given": "the `if` of '{}' asks about a life total that `life` does not give",
    "combat_is_past": "'{}' cannot attack, as this turn is past its combat; end_turn comes first",
    "no_creature": "'{}' is not a creature on the battlefield, so it cannot attack or block (506.3)",
    "battle_fights": "'{}' is a battle, so it cannot attack or block (508.1a, 509.1a)",
    "attacks_out_of_turn": "'{}' cannot attack, as it is not its controller's turn (508.1a)",
    "attacks_already": "'{}' is attacking already (508.1)",
    "attacks_no_defender": "'{}' can attack only a player, a planeswalker or a protected battle (506.3)",
    "attacks_no_opponent": "'{}' can attack only an opponent, or what an opponent defends (802.2)",
    "attacks_departed": "'{}' cannot attack a player who has left (802.2)",
    "attacks_out_of_range": "'{}' cannot attack beyond its controller's range of influence (801.3)",
    "attacks_not_left": "'{}' can attack only the player on its controller's left (803.1a)",
    "attacks_not_right": "'{}' can attack only the player on its controller's right (803.1b)",
    "attacks_no_neighbour": "'{}' can attack only a player who sits next to its controller (809.3c, 811.4)",
    "ignores_goad": "'{}' is goaded, so it must attack a player other than whoever goaded it (701.15b)",
    "blocks_no_attacker": "'{}' can block only a creature that is attacking and has yet to deal damage (509.1a)",
    "blocks_for_another": "'{}' can block only what attacks its controller, or what they defend (802.4a)",
    "not_at_hand": "'{}' is not there to be cast or activated: it has left the game, is phased out, or is not made yet",
    "actor_has_left": "'{}' has left the game, and can cast and activate nothing",
    "cast_already": "'{}' is on the stack already, so it cannot be cast; give it `zone: hand`",
    "cannot_be_cast": "'{}' cannot be cast; `move` puts a land onto the battlefield (305.1)",
    "cannot_pay": "the cost of the ability of '{}' cannot be paid (602.2b)",
    "cannot_target": "'{}' cannot target '{other}', which does not fit what it asks for in that place (601.2c)",
    "target_out_of_order": "'{}' cannot target '{other}' in that place; give its targets in printed order, and what it "
    "picks under `choose` (601.2c)",
    "target_is_gone": "'{}' cannot target '{other}', which has left the game, is phased out, or is not made yet",
    "target_is_elsewhere": "'{}' cannot target '{other}', which is not in the right zone then (601.2c)",
    "target_is_shielded": "'{}' cannot target '{other}', which has hexproof or shroud, or is out of range (601.2c)",
    "one_target_too_many": "'{}' takes no further target, so it cannot target '{other}' too (601.2c)",
    "no_such_mode": "'{}' has no mode with that number (700.2)",
    "nothing_to_target": "'{}' needs a target, and there is no legal one (601.2c)",
    "step_is_past": "this turn is already past the step that advance_to names; end_turn comes first",
}

_AT_KEYS = {  # the top-level keys at fault, for what is no object, effect or event. The first that is given is named.
    **dict.fromkeys(("teams_needed", "teams_not_allowed", "no_archenemy"), ("teams", "variant", "options")),
    **dict.fromkeys(("team_sits_apart", "sits_by_teammate", "one_head", "range_needed"), ("teams",)),
    **dict.fromkeys(("half_a_giant", "general_without_emperor"), ("left",)),
    **dict.fromkeys(("markers_outside_melee", "turn_without_marker", "too_many_markers"), ("turn",)),
    **dict.fromkeys(("wrong_total", "total_too_large"), ("life", "poison")),
    "two_attack_options": ("options",),
    "extra_turn_in_melee": ("extra_turns",),
}


def impossible(encoded: Encoded, faults: Iterable[tuple[Term, ...]]) -> InputError:
    scenario = encoded.scenario
    lines = {"game": scenario.key_lines.get("players"), **scenario.key_lines}
    lines |= {
        thing.name: thing.line for things in (encoded.objects, encoded.effects, encoded.triggers) for thing in things
    }
    paths: dict[str, tuple[str | int, ...]] = {"game": ("players",), "priority": ("priority",)}
    paths |= {team: ("teams", team) for team in scenario.teams}
    paths |= {role: ("roles", role) for role in scenario.roles}
    paths |= {thing.name: (key, thing.name) for key in LISTS for thing in getattr(scenario, key)}
    found = []
    for kind, subject in faults:
        head, *about = as_atom(subject)
        name = str(encoded.value_of(about[1] if head == "at" else about[0] if head == "pair" else subject))
        other = encoded.value_of(about[-1]) if head in ("pair", "at") else None
        path: tuple[str | int, ...]
        if head in ("event", "at"):
            line = encoded.events[about[0]].line
            path = ("events", encoded.places[about[0]] - 1) if about[0] in encoded.places else ()
        elif key := next(filter(scenario.key_lines.__contains__, _AT_KEYS.get(text(kind), ())), None):
            line, path = scenario.key_lines[key], (key,)
        else:
            line = lines.get(name) or lines.get("roles")
            path = paths.get(name, ())
        message = _MESSAGES.get(text(kind), f"'{{}}' is impossible: {text(kind)}").format(name, other=other)
        found.append(Fault(message, scenario.file, line or scenario.line, path))
    return InputError(sorted(found, key=lambda fault: (fault.line or 0, fault.message)))
