"""The keywords that several keys share."""

NONE = "none"
YOU = "you"  # inside a `then`: the controller of what is resolving
OWNER = "owner"
RESERVED = (NONE, YOU, OWNER, "rule", "draw")

ZONES = ("battlefield", "stack", "hand", "library", "graveyard", "exile", "command", "ante")
KINDS = ("card", "token", "copy", "ability", "emblem")
STEPS = ("untap", "upkeep", "draw", "main", "combat", "second_main", "end")
FIRST_STEPS = ("opening", *STEPS)
OUTCOME_STEPS = (*FIRST_STEPS, "cleanup")  # no scenario starts in cleanup, but a game can end there
TAKEN_ROLES = ("monarch", "initiative")
ROLES = (*TAKEN_ROLES, "planar_controller")
PLANAR_TYPES = frozenset(("plane", "phenomenon"))
TYPES: tuple[str, ...] = (
    "aura",
    "equipment",
    "instant",
    "sorcery",
    "creature",
    "battle",
    "siege",
    "plane",
    "phenomenon",
    "commander",
)
TYPES += ("artifact", "enchantment", "land", "planeswalker", "scheme", "ongoing", "vanguard")
KEYWORDS = ("lifelink", "trample", "deathtouch", "indestructible", "foretell", "hexproof", "shroud")
VARIANTS: tuple[str, ...] = (
    "free_for_all",
    "team_vs_team",
    "two_headed_giant",
    "emperor",
    "alternating_teams",
    "archenemy",
)
VARIANTS += ("grand_melee",)
OPTIONS = ("attack_left", "attack_right", "attack_multiple", "deploy_creatures", "shared_team_turns")

# The abilities that the rules themselves supply, as the encoding and as users name them
INHERENT = {
    "planeswalking_ability": "planeswalking ability",
    "monarch_damage": "monarch's damage ability",
    "monarch_draw": "monarch's draw ability",
    "initiative_damage": "initiative's damage ability",
}
OTHER_TYPES = ("plant", "island")  # real ones that look like slips


def default_zone(kind: str, types: tuple[str, ...]) -> str:
    if kind == "emblem" or not PLANAR_TYPES.union(("scheme", "vanguard")).isdisjoint(types):
        return "command"
    return "stack" if kind in ("copy", "ability") else "battlefield"
