"""The keyword abilities, each with the kind of ability that it counts as, and what it can bear on."""

from typing import NamedTuple


class Keyword(NamedTuple):
    kind: str
    bearing: str  # "engine" if the engine plays it by its name, one of SIDE_EFFECTS if harmless, or else "matters"


_TABLE = {
    ("keyword", "engine"): "lifelink trample deathtouch indestructible hexproof shroud flashback split_second",
    (
        "keyword",
        "combat",
    ): """first_strike double_strike banding exalted prowess bushido rampage battle_cry melee mentor training
        renown evolve dethrone enlist unleash riot bloodthirst increment""",
    ("keyword", "nothing"): """flash convoke improvise affinity assist undaunted kicker multikicker partner
        friends_forever choose_a_background doctors_companion devoid changeling surge spectacle prowl freerunning
        firebending flying reach vigilance haste menace defender fear intimidate shadow skulk horsemanship landwalk
        provoke morph megamorph disguise""",
    (
        "keyword",
        "matters",
    ): """enchant delve protection ward hexproof_from partner_with
        cumulative_upkeep echo suspend daybound nightbound disturb madness foretell start_your_engines infect wither
        toxic poisonous bestow storm gravestorm buyback plot evoke warp cascade rebound mutate entwine escape ascend
        splice more_than_meets_the_eye flanking overload aftermath sneak living_metal gift backup soulshift exploit
        persist undying modular soulbond myriad devour bargain dash offspring fuse prototype replicate
        vanishing fading spree miracle extort living_weapon job_select for_mirrodin blitz double_team retrace casualty
        mayhem fabricate sunburst mobilize umbra_armor totem_armor emerge hidden_agenda double_agenda cipher squad
        awaken hideaway annihilator dredge graft jump_start phasing ravenous cleave champion harmonize companion
        conspire afflict afterlife tribute haunt web_slinging read_ahead amplify ingest escalate compleated tiered
        recover demonstrate offering impending epic ripple decayed frenzy absorb paradigm teamwork""",
    ("activated", "matters"): """equip cycling typecycling crew unearth craft ninjutsu commander_ninjutsu station
        saddle encore level_up reconfigure embalm eternalize scavenge transmute transfigure reinforce fortify
        aura_swap specialize augment""",
    ("activated", "combat"): "outlast",
}
KEYWORDS = {name: Keyword(*entry) for entry, names in _TABLE.items() for name in names.split()}
_LANDS = ("plains", "island", "swamp", "mountain", "forest", "desert", "land")


def keyword_named(name: str) -> Keyword | None:
    if name.endswith("walk") and name.removesuffix("walk").endswith(_LANDS):
        return KEYWORDS["landwalk"]
    return KEYWORDS.get(name) or (KEYWORDS["typecycling"] if name.endswith("cycling") else None)
