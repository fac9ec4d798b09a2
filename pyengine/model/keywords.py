"""The keywords that several keys share."""

NONE = "none"
YOU = "you"  # inside a `then`: the controller of what is resolving
OWNER = "owner"
RESERVED = (NONE, YOU, OWNER, "rule", "draw")

ZONES = ("battlefield", "stack", "hand", "library", "graveyard", "exile", "command", "ante")
KINDS = ("card", "token", "copy", "ability", "emblem")
STEPS = ("untap", "upkeep", "draw", "main", "combat", "second_main", "end")
OUTCOME_STEPS = (*STEPS, "cleanup")  # no scenario starts in cleanup, but a game can end there
TAKEN_ROLES = ("monarch", "initiative")
ROLES = (*TAKEN_ROLES, "planar_controller")
PLANAR_TYPES = frozenset(("plane", "phenomenon"))
TYPES = ("aura", "equipment", "instant", "sorcery", "creature", "battle", "siege", "plane", "phenomenon", "commander")
OTHER_TYPES = ("artifact", "enchantment", "land", "planeswalker", "plant")  # real, and neither matter nor are slips


def default_zone(kind: str, types: tuple[str, ...]) -> str:
    if kind == "emblem" or not PLANAR_TYPES.isdisjoint(types):
        return "command"
    return "stack" if kind in ("copy", "ability") else "battlefield"
