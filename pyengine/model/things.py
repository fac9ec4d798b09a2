"""Objects, effects and triggers, and their keys."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pyengine.model.abilities import CHOICES, FILTER, PLACE, PRINTED, SLOT, TARGETS, TEST, WHO, WORDS, Part
from pyengine.model.keywords import KEYWORDS, KINDS, OTHER_TYPES, TAKEN_ROLES, TYPES, ZONES, default_zone
from pyengine.model.shapes import (
    AMOUNT,
    FLAG,
    LABEL,
    OBJECT,
    PLAYER,
    PLAYER_OR_OBJECT,
    PLAYERS,
    SIGNED_AMOUNT,
    TRUTH,
    TYPE_LIST,
    Key,
    ListOf,
    Name,
    Number,
    OneOf,
    Record,
    Scalar,
    Script,
    Thing,
    Word,
    key,
    keys,
    record_of,
)


@dataclass(frozen=True, slots=True)
class Event:
    """events.py has the kinds."""

    word: ClassVar[str]
    line: int | None = field(default=None, compare=False, kw_only=True)


def _targets(**more: Any) -> Any:
    about = "The players or objects that it targets. With no legal target, it does not resolve."
    return key(ListOf(PLAYER_OR_OBJECT), about, (), fact="target(X,V)", **more)


def _then() -> Any:
    return key(Script(then=True), "The events that happen when it resolves.", ())


def _targeting() -> Any:
    about = "What it can target: a slot for each word 'target'. Then `targets` fills the slots in order."
    return key(ListOf(SLOT, ordered=True), about, (), fact="target_slot(X,K,V)", ability=True)


def _chosen_targets() -> Any:
    return key(TARGETS, "Another word for `targets`, beside `targeting`.", (), fact="plan(X,target,K,V)", ability=True)


def _choose() -> Any:
    about = "The answers to its choices that are not targets, in order."
    return key(CHOICES, about, (), fact="plan(X,choice,K,V)", ability=True)


def _mode() -> Any:
    return key(PLACE, "Which of its modes is chosen.", fact="plan_mode(X,V)", ability=True)


def _link(shape: Any, about: str, state: str, detail: str = "", **more: Any) -> Any:
    """What ties an object to a player or to another object, until either goes."""
    return key(shape.or_none, about, **{"start": f"{state}(X),V", "made": f"with({detail or state},V)", **more})


def implied_types(attached_to: object, protector: object) -> tuple[str, ...]:
    return ("aura",) if attached_to else ("battle",) if protector else ()


@dataclass(frozen=True, slots=True)
class GameObject:
    """`owner` is set for a card alone, and `effect_controller` for a token alone; the rules work out the rest."""

    name: str
    under: str = key(
        PLAYER,
        "The player it entered under, or who put it on the stack. By default that is its `owner`.",
        start="under(X),V",
        starts_in=("battlefield", "stack"),
        made="under(V)",
        always=True,
        implied=lambda thing: thing.owner,
    )
    kind: str = key(Word(KINDS), "By default it is a card, or in a `create` a token.", "card", fact="kind(X,V)")
    zone: str = key(
        Word(ZONES),
        "By default a copy or an ability is on the stack; an emblem, plane, phenomenon, scheme or vanguard is in the "
        "command zone; and anything else is on the battlefield.",
        "battlefield",
        start="zone(X),V",
        made="to(V)",
        implied=lambda thing: default_zone(thing.kind, thing.types),
    )
    owner: str | None = key(
        PLAYER,
        "A card must have one. On any other kind it is another word for `under`.",
        start="belongs(X),V",
        made="belongs(V)",
        always=True,
        get=lambda thing: thing.owner or thing.under,
        implied=lambda thing: None if thing.owner else thing.under,
    )
    types: tuple[str, ...] = key(
        TYPE_LIST,
        f"Any words. These matter: `{'`, `'.join(TYPES)}`. A Siege is a battle too. With no `types`, an object that "
        "has `attached_to` is an Aura, and one that has a `protector` is a battle.",
        (),
        fact="type(X,V)",
        implied=lambda thing: implied_types(thing.attached_to, thing.protector),
    )
    cast_by: str | None = _link(
        PLAYER, "Who cast a permanent that was stolen as a spell (110.2b). List the control effect too.", "cast_by"
    )
    effect_controller: str | None = key(
        PLAYER,
        "Who controlled the effect that made a token; by default, `under`. The edition says which of the two owns it.",
        start="maker(X),V",
        made="maker(V)",
        implied=lambda thing: thing.under,
    )
    attached_to: str | None = _link(
        PLAYER_OR_OBJECT, "Its host. For an Aura on the stack, this is its target.", "attached", "host"
    )
    exiled_until_leaves: str | None = _link(
        OBJECT,
        "This exiled card returns when that permanent leaves, with no trigger (610.3).",
        "until_leaves",
        start="exiled_until(X,leaves(V)),yes",
        zone="exile",
    )
    exiled_until_monarch: str | None = _link(
        PLAYER,
        "This exiled card returns when an opponent of that player becomes the monarch.",
        "until_monarch",
        start="exiled_until(X,monarch(V)),yes",
        zone="exile",
    )
    phased_out_under: str | None = _link(
        PLAYER, "It is phased out, and this player controlled it then.", "phased_out", zone="battlefield"
    )
    attacking: str | None = _link(
        PLAYER_OR_OBJECT,
        "The player, planeswalker or battle that it attacks.",
        "attacking",
        fact="attacker(X)",
        zone="battlefield",
    )
    protector: str | None = _link(PLAYER, "The player who protects a battle.", "protector")
    planar_deck: bool = key(
        FLAG,
        "This plane or phenomenon is face down in its owner's planar deck.",
        False,
        start="face_down(X),yes",
        made="face_down",
    )
    targets: tuple[str, ...] = _targets(start="aims(X,V),yes", starts_in=("stack",))
    then: tuple[Event, ...] = _then()
    power: int | None = key(SIGNED_AMOUNT, "As it stands. Without it, damage has no amount.", fact="power(X,V)")
    toughness: int | None = key(SIGNED_AMOUNT, "As it stands.", fact="toughness(X,V)")
    keywords: tuple[str, ...] = key(
        ListOf(Scalar("keyword")), f"Any words. These matter: `{'`, `'.join(KEYWORDS)}`.", (), fact="keyword(X,V)"
    )
    blocking: tuple[str, ...] = key(
        ListOf(OBJECT),
        "The attackers that it blocks.",
        (),
        start="blocking(X,V),yes blocked(V),yes",
        made="with(blocking,V)",
        zone="battlefield",
    )
    source: str | None = key(OBJECT, "The object that an ability on the stack comes from.", fact="ability_source(X,V)")
    enchants: tuple[str, ...] = key(
        TYPE_LIST,
        "The types that an Aura can enchant, or `player`. It matters if the Aura enters with no host named.",
        (),
        fact="enchants(X,V)",
    )
    scheme_deck: bool = key(
        FLAG, "This scheme is face down in its owner's scheme deck.", False, start="face_down(X),yes", made="face_down"
    )
    face_down: bool = key(
        FLAG, "It is face down, as with morph or foretell.", False, start="hidden(X),yes", made="with(hidden,yes)"
    )
    exiled_from: str | None = key(
        Word(ZONES),
        "Where an exiled card came from, and so where it returns to; by default the battlefield.",
        start="exiled_from(X),V",
        made="with(exiled_from,V)",
        zone="exile",
    )
    exiled_by: str | None = _link(OBJECT, "What exiled it, for `exiled_with`.", "exiled_by", zone="exile")
    traits: tuple[str, ...] = key(
        WORDS, "Its colours, supertypes and subtypes.", (), fact="trait(X,V)", ability=True, passive=True
    )
    mana_value: int | None = key(AMOUNT, "As printed.", fact="mana_value(X,V)", ability=True, passive=True)
    printed: Part = key(PRINTED, "What `card` found, and what is not played of it.", {}, ability=True, passive=True)
    targeting: tuple[Part, ...] = _targeting()
    chosen_targets: tuple[str, ...] = _chosen_targets()
    choose: tuple[str, ...] = _choose()
    mode: int | None = _mode()
    enters_under_opponent: bool = key(
        FLAG, "It enters under an opponent, who is chosen.", False, fact="enters_under_opponent(X)", ability=True
    )
    chooses_on_entry: str | None = key(
        Word(("opponent", "player")), "Who is chosen as it enters.", fact="chooses_on_entry(X,V)", ability=True
    )
    count: int | None = key(
        Number(1, 1000),
        "In a `create`: this many are made, and new ones each time. Further ones are numbered from 2.",
        fact="how_many(X,V)",
        ability=True,
    )
    label: str | None = key(
        LABEL, "In a `create`: the label that it is noted under.", made="as(V)", name="as", ability=True
    )
    line: int | None = field(default=None, compare=False)


def doubtful_types(objects: Iterable[GameObject]) -> set[str]:
    """Any word is a type, so slips go unnoticed: a word that resembles one that matters, or a spell's only type."""
    known, found = {*TYPES, *OTHER_TYPES}, set()
    for types, is_spell in {(one.types, one.zone == "stack" and one.kind != "ability") for one in objects}:
        for word in set(types) - known:
            from difflib import get_close_matches

            if (is_spell and known.isdisjoint(types)) or get_close_matches(word, TYPES, cutoff=0.75):
                found.add(word)
    return found


@dataclass(frozen=True, slots=True)
class Until:
    kind: str
    player: str | None = None
    of: str | None = None

    @property
    def option(self) -> tuple[str, object]:
        return self.kind, {"player": self.player, "of": self.of} if self.of and self.player else self.player or self.of


_WATCHED = keys(
    player=Key(PLAYER, "Who controls it.", "effect_key(X,while_player,V)", required=True),
    of=Key(OBJECT, "The object.", "effect_key(X,while_object,V)", required=True),
)
DURATIONS = OneOf(
    keys(
        end_of_turn=Key(None, "It ends in this turn's cleanup step.", "effect_key(X,until,end_of_turn)"),
        next_turn=Key(PLAYER, "It ends as that player's next turn begins.", "effect_key(X,until_turn,V)"),
        end_of_next_turn=Key(PLAYER, "It ends with that player's next turn.", "effect_key(X,through_turn,V)"),
        loses_control=Key(Record(_WATCHED), "It lasts for as long as a player controls an object."),
        leaves=Key(OBJECT, "It lasts while that permanent stays.", "effect_key(X,while_object,V)", ability=True),
        loses_monarchy=Key(
            PLAYER, "It lasts while they are the monarch.", "effect_key(X,while_monarch,V)", ability=True
        ),
    )
)


@dataclass(frozen=True, slots=True)
class Effect:
    name: str
    control: str | None = key(
        PLAYER_OR_OBJECT,
        "The object or player that it controls. It then needs either `to` or `source`, and does nothing else.",
        fact="effect_key(X,control,V)",
    )
    to: str | None = key(
        PLAYER,
        "Who gets control, from a spell or ability that has resolved. Write an exchange as two effects.",
        fact="effect_key(X,to,V)",
    )
    source: str | None = key(
        OBJECT,
        "The object whose static ability this is. Control goes to that object's controller.",
        fact="effect_key(X,source,V)",
    )
    from_next_turn: str | None = key(
        OneOf(keys(next_turn=Key(PLAYER, "That player's next turn.", "effect_key(X,from,V)"))),
        "The turn that it waits for.",
        name="from",
        get=lambda effect: effect.from_next_turn and ("next_turn", effect.from_next_turn),
    )
    until: Until | None = key(
        DURATIONS, "Its duration. Without one it has no end.", get=lambda effect: effect.until and effect.until.option
    )
    keeps_phased_out: str | None = key(OBJECT, "This permanent cannot phase in.", fact="effect_key(X,keeps_out,V)")
    bars_monarch: str | None = key(
        PLAYERS, "This player cannot become the monarch.", fact="effect_key(X,bars_monarch,V)"
    )
    creatures_enter_under: str | None = key(
        PLAYER, "This player gets the creatures that would enter under an opponent.", fact="effect_key(X,enter_under,V)"
    )
    goad: str | None = key(OBJECT, "This creature is goaded, by the player under `by`.", fact="effect_key(X,goad,V)")
    by: str | None = key(PLAYER, "Who goaded it.", fact="effect_key(X,by,V)")
    cannot_lose: str | None = key(
        PLAYERS, "This player cannot lose, though they can concede.", fact="effect_key(X,cannot_lose,V)"
    )
    cannot_win: str | None = key(PLAYERS, "No effect makes this player win.", fact="effect_key(X,cannot_win,V)")
    deployed: bool = key(
        FLAG, "This control effect deploys a creature to a teammate (804.2).", False, fact="deployment(X)"
    )
    phases_in: bool = key(
        FLAG, "As it ends, what it keeps phased out phases in (610.4).", False, fact="lets_phase_in(X)", ability=True
    )
    repeats: bool = key(
        FLAG, "In an `add_effect`: each time makes a new effect. Further ones are numbered from 2.", False, ability=True
    )
    line: int | None = field(default=None, compare=False)


_OF_THE_SOURCE = {
    "leaves_battlefield": "Its `source` leaves the battlefield.",
    "dies": "Its `source` dies.",
    "enters": "Its `source` enters.",
    "attacks": "Its `source` is declared as an attacker.",
    "blocks": "Its `source` is declared as a blocker.",
    "deals_combat_damage": "Its `source` deals combat damage to a player.",
    "planeswalk": "Its `source`, a plane or phenomenon, is turned face up.",
    "set_in_motion": "Its `source`, a scheme, is turned face up.",
}
_OF_ANYTHING = {
    "another_leaves_battlefield": "Any other permanent leaves the battlefield.",
    "another_dies": "Any other permanent dies.",
    "another_enters": "Any other permanent enters.",
    "player_loses": "A player leaves the game.",
    "upkeep": "The upkeep begins, in any turn.",
    "end_step": "The end step begins, in any turn.",
    "opponent_end_step": "The end step begins in an opponent's turn.",
}
_OF_ABILITIES = {
    "cast": "Its `source` is cast.",
    "blocked": "Its `source` becomes blocked.",
    "blocked_by": "A creature blocks its `source`. It is about that creature.",
    "dealt_damage": "Its `source` is dealt damage.",
    "targeted": "Its `source` becomes a target. It is about the spell or ability, and that one's controller.",
    "reflexive": "It has just been created by an `add_trigger` (603.12).",
    "any_cast": "Any spell is cast.",
    "any_sacrificed": "Any permanent is sacrificed, by a cost or by a `move` that says so.",
    "any_enters": "Any permanent enters, its `source` included.",
    "any_dies": "Any permanent goes to the graveyard.",
    "any_leaves_battlefield": "Any permanent leaves the battlefield.",
    "any_attacks": "Any creature is declared as an attacker.",
    "any_blocks": "Any creature is declared as a blocker.",
    "any_deals_combat_damage": "Any creature deals combat damage to a player.",
    "draw_step": "The draw step begins, in any turn.",
    "main_step": "The first main phase begins, in any turn.",
    "combat_step": "Combat begins, in any turn.",
}
NEEDS_A_SOURCE = tuple(_OF_THE_SOURCE)
OCCASIONS = OneOf(
    keys(
        **{word: Key(None, says, f"trigger_when(X,{word})") for word, says in (_OF_THE_SOURCE | _OF_ANYTHING).items()},
        role_taken=Key(Word(TAKEN_ROLES), "A player takes that role.", "trigger_when(X,role_taken(V))"),
        happens=Key(LABEL, "A `happen` event has that label.", "trigger_when(X,happens(V))"),
        **{word: Key(None, says, f"trigger_when(X,{word})", ability=True) for word, says in _OF_ABILITIES.items()},
    )
)


_WHOSE = Name(("player",), ("you", "opponent", "enchanted"))
_ABOUT = keys(
    types=Key(TYPE_LIST, "The object has all of these types.", "about_type(X,V)"),
    controller=Key(_WHOSE, "The object is this player's.", "about_controller(X,V)"),
    player=Key(_WHOSE, "It is this player, or this player's step.", "about_player(X,V)"),
    object=Key(FILTER, "The object fits this filter.", "about_object(X,V)", ability=True),
    whom=Key(WHO, "As `player`, with the words that a filter has for players.", "about_whom(X,V)", ability=True),
    attacked=Key(
        ListOf(Word(("player", "planeswalker"))),
        "What is attacked is one of these.",
        "about_attacked(X,V)",
        ability=True,
    ),
)
_CONDITION = keys(
    player=Key(Name(("player",), ("you",)), "Who the next five are about; by default `you`.", "if_player(X,V)"),
    in_game=Key(TRUTH, "That player is in the game, or is not.", "only_if(X,in_game(V))"),
    is_monarch=Key(TRUTH, "That player is the monarch, or is not.", "only_if(X,is_monarch(V))"),
    controls=Key(OBJECT, "That player controls this permanent.", "only_if(X,controls(V))"),
    life_at_least=Key(AMOUNT, "That player has at least this much life.", "only_if(X,life_at_least(V))"),
    life_at_most=Key(AMOUNT, "That player has at most this much life.", "only_if(X,life_at_most(V))"),
    on_battlefield=Key(OBJECT, "This object is on the battlefield.", "only_if(X,on_battlefield(V))"),
)


@dataclass(frozen=True, slots=True)
class Trigger:
    """`when` is a keyword; `happens` has its label in `label`, and `role_taken` its role."""

    name: str
    when: str = key(OCCASIONS, "What sets it off.", required=True, get=lambda trigger: (trigger.when, trigger.label))
    label: str | None = None
    source: str | None = key(OBJECT, "The object that has the ability.", fact="trigger_source(X,V)")
    controller: str | None = key(
        PLAYER, "The controller of a delayed trigger, which fires once.", fact="trigger_controller(X,V)"
    )
    holder: str | None = key(
        Word(TAKEN_ROLES), "The ability belongs to a role, and whoever has it controls it.", fact="trigger_holder(X,V)"
    )
    targets: tuple[str, ...] = _targets()
    then: tuple[Event, ...] = _then()
    about: Mapping[str, Any] = key(Record(_ABOUT), "It narrows what sets the trigger off.", {})
    condition: Mapping[str, Any] = key(
        Record(_CONDITION),
        "All of this must hold as it triggers, and again as it resolves (603.4).",
        {},
        name="if",
        get=lambda trigger: trigger.condition,
    )
    until: Until | None = key(
        DURATIONS,
        "A delayed trigger with a duration fires every time until then.",
        get=lambda trigger: trigger.until and trigger.until.option,
    )
    provided: Part = key(TEST, "A test that is made as `if` is.", {}, fact="provided(X,V)", ability=True)
    targeting: tuple[Part, ...] = _targeting()
    chosen_targets: tuple[str, ...] = _chosen_targets()
    choose: tuple[str, ...] = _choose()
    mode: int | None = _mode()
    once: bool = key(FLAG, "It triggers once for all that happens at one moment.", False, fact="once(X)", ability=True)
    single: bool = key(FLAG, "It fires once at most, though it has `until`.", False, fact="single(X)", ability=True)
    from_zone: str | None = key(Word(ZONES), "It works only there.", fact="works_from(X,V)", ability=True)
    line: int | None = field(default=None, compare=False)


_CARD = Key(LABEL, "A real card, which fills in its types, numbers and abilities.", get=lambda _: None)
OBJECTS = Thing("object", record_of(GameObject, "card kind owner under", card=_CARD))
EFFECTS = Thing("effect", record_of(Effect))
TRIGGERS = Thing("trigger", record_of(Trigger, "source controller holder when about if until"))
