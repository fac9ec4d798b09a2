"""One sentence for each change, event, choice and caution. Every report is built from these."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import Borrowed
from pyengine.language.messages import Language
from pyengine.language.names import capital, described_text, is_inherent, name_text
from pyengine.model.descriptions import Described
from pyengine.model.events import (
    AddEffect,
    AddPoison,
    AdvanceTo,
    Ask,
    Attack,
    Block,
    Checkpoint,
    Concede,
    Create,
    Damage,
    DrawCard,
    DrawGame,
    EndEffect,
    EndTurn,
    EndTurnOf,
    GainLife,
    Happen,
    Leave,
    LookUp,
    Lose,
    LoseLife,
    Move,
    Mulligan,
    PassPriority,
    Planeswalk,
    Resolve,
    RollPlaneswalk,
    TakeRole,
    Together,
    Win,
    moments,
    spelt_out,
)
from pyengine.model.explanation import Reason
from pyengine.model.instructions import (
    Activate,
    AddTrigger,
    Attach,
    Cast,
    Choose,
    ExtraTurn,
    ForEach,
    If,
    May,
    Modes,
    Note,
    PhaseOut,
    Wound,
)
from pyengine.model.keywords import NONE, OWNER
from pyengine.model.outcome import Entry, Value
from pyengine.model.result import Caution, Change
from pyengine.model.things import Event

_NAMES_SHOWN = 3
_VALUES_OF = {"stays": "zone", "commander": "zone", "commander_instead": "zone"}  # another table's values
_FATES = ("zone", "effect", "trigger", "damage", "answer", "result")
_TOLD_ALIKE = {
    **dict.fromkeys(("card_drawn", "draw_step", "first_draw", "crown_draws"), "drawn"),
    **dict.fromkeys(("first_mulligan_free", "every_mulligan_counts", "mulligan_taken"), "mulligan"),
}


def table_name(table: str, language: Language) -> str:
    """An outcome table, or a key of the `game` table."""
    return _known(f"story.table.{table}", language) or _spaced(table)


def clause_name(clause: str, language: Language) -> str:
    """What a clause is about, in a few words."""
    return _known(f"story.clause.{clause}", language) or _spaced(clause)


def value_name(table: str, entry: Entry, language: Language) -> str:
    """An entry of an outcome table in words. For the `game` table, `table` is the key."""
    if isinstance(entry, list):
        return language.join((value_name(table, value, language) for value in entry), "or")
    if isinstance(entry, bool) or entry == NONE:
        return language.say(f"story.value.{str(entry).lower()}")
    return _known(f"story.value.{_VALUES_OF.get(table, table)}.{entry}", language) or str(entry)


def entry_name(table: str, name: str, language: Language) -> tuple[str, str, str]:
    """For a row about `outcome[table][name]`: its subject, its heading, and the `table` to give `value_name`."""
    if table == "game":
        return table_name("game", language), table_name(name, language), name
    return name_text(name, language), table_name(table, language), table


def some_names(names: Sequence[str], language: Language, most: int = _NAMES_SHOWN) -> str:
    """All of a few names, or the first of many."""
    if len(names) <= most + 1:
        return language.join(names)
    return language.say("story.list.more", names=language.join(names[:most], "comma"), count=len(names) - most)


def change_text(change: Change, language: Language) -> str:
    """What happened, without the rule. `citation_text` gives that."""
    value = value_name(change.table, change.value, language)
    if change.table == "result" and (way := _known(f"story.way_out.{change.provision}", language)):
        return language.say(f"story.change.result.because.{change.value}", subject=change.subject, way=way)
    inherent = is_inherent(change.subject)
    table = "inherent" if inherent and change.table == "trigger" else change.table
    for form in _forms(change):
        if language.has(key := f"story.change.{table}.{form}"):
            text = language.say(key, subject=name_text(change.subject, language), value=value, other=change.other)
            return capital(text) if inherent else text
    key = "story.change.unknown_flag" if change.value is True else "story.change.unknown"
    subject = table_name("game", language) if change.subject == "game" else change.subject
    return language.say(key, subject=subject, table=table_name(change.table, language), value=value)


def _forms(change: Change) -> Iterable[str]:
    """The messages that could tell it, the most exact first. A value that is a user's name never picks one."""
    yield _TOLD_ALIKE.get(change.provision, f"by.{change.provision}")
    if change.value not in ("some", "back", "decides") and "." not in str(change.value):
        yield str(change.value)
    if change.provision == "back_to_default":
        yield "back"
    if change.table == "answer" and _is_a_choice(change.provision):
        yield "decides"
    if change.value != NONE:
        yield "some"


def _is_a_choice(name: str) -> bool:
    provision = catalogue().get(name)
    return provision is not None and provision.clause != "information" and name != "current_information"


def rule_text(rule: str | None, language: Language) -> str:
    if isinstance(rule, Borrowed):
        return language.say("story.cite.borrowed", label=rule.label, edition=rule.wording)
    return rule or ""


def citation_text(cited: Change | Reason, language: Language) -> str:
    """Its rule number, marked if assumed. It is empty where the scenario itself says so."""
    rule = rule_text(cited.rule, language)
    return language.say("story.cite.assumed", rule=rule) if cited.assumed else rule


def choice_text(choice: tuple[str, str, Value], language: Language) -> str:
    kind, subject, option = choice
    tables = _FATES if kind == "which_fate" else (kind,)
    table = next((table for table in tables if language.has(f"story.value.{table}.{option}")), kind)
    key = next(filter(language.has, (f"story.choice.{kind}", f"story.choice.{kind}.{subject}", "story.choice.unknown")))
    subject, option = (name_text(name, language) for name in (subject, value_name(table, option, language)))
    return language.say(key, kind=_spaced(kind), subject=subject, option=option)


def branch_text(branch: Iterable[tuple[str, str, Value]], language: Language) -> str:
    """The heading over what follows from these choices."""
    return language.say("story.branch", choices=language.join(choice_text(choice, language) for choice in branch))


def caution_text(caution: Caution, language: Language, edition: Edition | None = None) -> str:
    if caution.kind in ("younger_rule", "older_rule"):
        provision = (edition or Edition("")).provision(caution.subject)
        says = language.provision(edition, provision.name)
        dates = {"since": provision.since} if caution.kind == "younger_rule" else {"until": provision.until}
        return language.say(f"story.caution.{caution.kind}", rule=provision.rule, says=says, **dates)
    key = f"story.caution.{caution.kind}"
    key = key if language.has(key) else "story.caution.unknown"
    return language.say(key, subject=caution.subject, kind=_spaced(caution.kind))


def event_text(event: Event, language: Language, names: Container[str] = ()) -> str:
    """One of the scenario's `names` is told as it stands, even if it is spelt like a description."""
    described = []

    def who(written: str | Described) -> str:
        if (text := described_text(written, language, names)) != written:
            described.append(text)
        return text

    text = _sentence(event, language, names, who)
    return capital(text) if text.startswith(tuple(described)) else text


def _sentence(event: Event, language: Language, names: Container[str], who: Callable[[Any], str]) -> str:
    say = language.under("story.event")
    match event:
        case Leave(players):
            return language.count("story.event.leave", len(players), players=language.join(map(who, players)))
        case Resolve(which):
            return say(f"resolve.{which}")
        case AdvanceTo(step):
            return say("advance_to", step=value_name("step", step, language))
        case EndTurn(times):
            return language.count("story.event.end_turn", times)
        case PassPriority():
            return say("pass_priority")
        case Move(name, zone, under):
            key = "move" if under == OWNER else "move_under"
            return say(key, object=who(name), zone=value_name("zone", zone, language), player=who(under))
        case Create(thing):
            return say("create", object=thing.name, player=who(thing.under))
        case AddEffect(effect) if effect.control and effect.to:
            return say("add_control", effect=effect.name, player=who(effect.to), thing=who(effect.control))
        case AddEffect(effect) if effect.goad and effect.by:
            return say("add_goad", effect=effect.name, player=who(effect.by), thing=who(effect.goad))
        case AddEffect(effect):
            return say("add_effect", effect=effect.name)
        case EndEffect(effect_name):
            return say("end_effect", effect=effect_name)
        case Damage() | Planeswalk() | RollPlaneswalk():
            return say(event.word)
        case Happen(label):
            return say("happen", label=label)
        case TakeRole(role, player):
            return say(f"take_role.{role}", player=who(player))
        case Together():
            return _together_text(event, language, names)
        case Ask(name, player, by, cost):
            key = f"ask.{'object' if by else 'rule'}{'_cost' if cost else ''}"
            return say(key, name=name, player=who(player), by=by and who(by))
        case LookUp(name, player, what, label):
            label = value_name("zone", label, language) if what == "cards_in" else _spaced(label)
            return say(f"look_up.{what}", name=name, player=who(player), label=label)
        case Concede(one) | Lose(one) | Win(one) | DrawGame(one) | DrawCard(one) | Mulligan(one) | EndTurnOf(one):
            return say(event.word, player=who(one))
        case LoseLife(player, _, worked) | GainLife(player, _, worked) | AddPoison(player, _, worked) if worked:
            return say(f"equal_to.{event.word}", player=who(player), amount=who(worked))
        case LoseLife(player, amount) | GainLife(player, amount):
            return say(event.word, player=who(player), amount=amount)
        case AddPoison(player, amount):
            return language.count("story.event.add_poison", amount, player=who(player))
        case Attack(defenders):
            pairs = (say("attacker", name=name, others=other) for name, other in defenders.items())
            return say("attack", pairs=language.join(pairs, "comma"))
        case Block(attackers):
            pairs = (say("blocker", name=name, others=language.join(others)) for name, others in attackers.items())
            return say("block", pairs=language.join(pairs, "comma"))
        case Checkpoint():
            return say("checkpoint")
        case Cast(name, by) | Activate(name, _, by):
            key = f"{event.word}.{'by' if by else 'plain'}"
            return say(key, object=name, player=by, number=getattr(event, "ability", 1))
        case PhaseOut(name) | ExtraTurn(name):
            return say(event.word, subject=who(name))
        case Attach(name, host):
            return say("attach", object=who(name), host=who(host))
        case Wound(name, amount, equal_to):
            return say("damage", subject=who(name), amount=who(equal_to) if equal_to else amount)
        case AddTrigger() | Note() | Choose() | May() | If() | ForEach() | Modes():
            return say(f"instruction.{event.word}")
    raise TypeError(f"no words for {event!r}")


def _together_text(event: Together, language: Language, names: Container[str]) -> str:
    """Only some of its members happen at one moment. The others follow one another."""
    say, told = language.under("story.event"), []
    for moment in moments(list(spelt_out(event))):
        events = language.sentences(event_text(part, language, names) for part in moment)
        told.append(say("together", events=events) if len(moment) > 1 else events)
    if len(told) == 1:
        return told[0]
    numbered = (say("numbered", number=number, event=text) for number, text in enumerate(told, 1))
    return say("in_a_row", events=language.sentences(numbered))


def _known(key: str, language: Language) -> str | None:
    return language.say(key) if language.has(key) else None


def _spaced(name: str) -> str:
    return name.replace("_", " ")
