"""Clauses whose subject is an object: it deals damage, phases out, gets a boost."""

from pyengine.oracle.amounts import DURATIONS, QUANTITIES, amount, outlast, until
from pyengine.oracle.descriptions import describe, one_by_one
from pyengine.oracle.draft import Attempt, Data, Draft, Mention, Unplayable, or_omitted, translates
from pyengine.oracle.harmless import grant, weigh_boost, weigh_counters
from pyengine.oracle.mentions import TARGETS, refer
from pyengine.oracle.parser import Node
from pyengine.oracle.words import COLOURS, listed, singular

_POTENT_SUBTYPES = listed("Aura Equipment Fortification Role Saga Siege Plains Island Swamp Mountain Forest Flagbearer")


@translates("described")
def _described(draft: Draft, node: Node) -> None:
    known = list(draft.mentions)
    subject = refer(draft, node.parts[0])
    draft.subject, draft.attempt = None, Attempt()
    links = [part for part in node.parts[1].walk() if part.name == "states"]
    for place, link in enumerate(links):
        state = link.parts[0]
        # A duration at the end governs all that comes before it
        stated = (part for later in links[place:] for part in later.walk() if part.name in DURATIONS)
        duration = next(stated, draft.duration)
        if state.name == "deal":
            _deal(draft, subject, state, known)
        elif state.name in ("phase_out", "keep_phased_out"):
            _phase(draft, subject, state, duration)
        elif state.name == "goaded" and duration and not draft.static:
            _goad(draft, subject, duration)
        else:
            _state(draft, subject, state)
            outlast(draft, duration)


def _state(draft: Draft, subject: Mention, state: Node) -> None:
    match state.name:
        case "boost":
            weigh_boost(draft, state.parts[0].text)
        case "gain_abilities" | "lose_abilities":
            for ability in (part for part in state.walk() if part.name == "ability"):
                grant(draft, ability)
        case "becomes" if not state.part("STATS", "abilities") and _only_traits(state.parts[0]):
            draft.skips.add("traits")
        case "fights_so":
            draft.skips.add("combat")
        case "needs_nothing":
            draft.skips.add("nothing")
        case "enter_with":
            weigh_counters(draft, state)
        case "goaded" if draft.static and subject.description == "enchanted":
            draft.plays.setdefault("effects", []).append({"goad": "enchanted"})
        case "enter_under_opponent" if draft.static and subject.description == "self":
            draft.plays["object"] = {"enters_under_opponent": True}
        case _:
            draft.omits = True
    for target in (part for part in state.walk() if part.name in TARGETS):
        refer(draft, target)


def _only_traits(kinds: Node) -> bool:
    """Colours, and subtypes to which the rules give no meaning."""
    words = [singular(word) for word in kinds.words if word not in ("and", ",")]
    return all(word in COLOURS.values() or (word[0].isupper() and word not in _POTENT_SUBTYPES) for word in words)


def _goad(draft: Draft, subject: Mention, duration: Node) -> None:
    end = until(draft, duration)
    one_by_one(draft, subject, lambda thing: draft.play("add_effect", {"goad": thing, "by": "you", **end}))


def _phase(draft: Draft, subject: Mention, state: Node, duration: Node | None) -> None:
    if state.name == "keep_phased_out":
        _keep_phased_out(draft, subject, until(draft, duration))
        return
    if isinstance(subject.description, dict) and "each" in subject.description:
        subject.description = draft.note(subject.description)  # no filter finds them afterwards
    things = describe(draft, subject)
    if duration is None or duration.name != "until_leaves":
        draft.play("phase_out", things)
        return
    end = until(draft, duration)
    with draft.branch() as events:
        draft.play("phase_out", things)
        _keep_phased_out(draft, subject, end | {"phases_in": True})
    draft.play("if", {"test": {"some": {"is": end["until"]["leaves"]}}, "then": events})


def _keep_phased_out(draft: Draft, subject: Mention, keys: Data) -> None:
    if not keys:
        raise Unplayable
    one_by_one(draft, subject, lambda thing: draft.play("add_effect", {"keeps_phased_out": thing, **keys}))


def _size(draft: Draft, source: Mention, blow: Node) -> Data | None:
    with or_omitted(draft):
        if source.several:
            raise Unplayable
        return amount(draft, blow)
    return None


def _deal(draft: Draft, source: Mention, state: Node, known: list[Mention]) -> None:
    is_known = source.description is not None and not source.several
    draft.approximates |= not is_known  # the damage then comes from the ability's source
    by = {"by": describe(draft, source)} if is_known and source.description != "self" else {}
    for blow in (part for part in state.walk() if part.name == "blow"):
        draft.mention(source)
        stated_first = blow.words[1] == "equal"
        size = _size(draft, source, blow) if stated_first else None
        if any(not m.is_player and m is not source for m in known):
            draft.mentions = [m for m in draft.mentions if m is not source]  # it would say "itself"
        victims = []
        for link in (part for part in blow.walk() if part.name in ("victims", "player_or_planeswalker")):
            phrase = link.parts[0]
            victims.append(source if phrase.text == "itself" else refer(draft, phrase))
            draft.approximates |= link.name != "victims"
        if not stated_first:
            # After the victim, "its power" may be the victim's or the source's
            draft.approximates |= any(part and part.says("its") for part in (blow.part(*QUANTITIES), draft.x))
            size = _size(draft, source, blow)
        if size:
            everyone = victims[0] if len(victims) == 1 else Mention(members=tuple(victims))
            draft.play("damage", {"to": describe(draft, everyone), **size, **by})
