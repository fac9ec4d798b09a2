"""The keywords of the scenario format."""

NONE = "none"
RESERVED = (NONE, "you", "owner", "rule", "draw")

ZONES = ("battlefield", "stack", "hand", "library", "graveyard", "exile", "command", "ante")
KINDS = ("card", "token", "copy", "ability", "emblem")
STEPS = ("untap", "upkeep", "draw", "main", "combat", "second_main", "end")
OUTCOME_STEPS = (*STEPS, "cleanup")  # no scenario starts in cleanup, but a game can end there
TAKEN_ROLES = ("monarch", "initiative")
ROLES = (*TAKEN_ROLES, "planar_controller")
PLANAR_TYPES = frozenset(("plane", "phenomenon"))
OF_THE_SOURCE = ("leaves_battlefield", "dies")
OCCASIONS = (
    *OF_THE_SOURCE,
    "another_leaves_battlefield",
    "another_dies",
    "another_enters",
    "player_loses",
    "upkeep",
    "end_step",
    "opponent_end_step",
)
DAMAGE_PARTS = ("combat_damage", "assign_damage", "deal_damage")
LOOK_UPS = ("info", "this_turn", "last_turn", "cards_in")


def default_zone(kind: str, types: tuple[str, ...]) -> str:
    if kind == "emblem" or not PLANAR_TYPES.isdisjoint(types):
        return "command"
    return "stack" if kind in ("copy", "ability") else "battlefield"
