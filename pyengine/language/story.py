"""One sentence for each change, event, choice and caution. Every report is built from these."""

from collections.abc import Iterable, Sequence

from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import Borrowed
from pyengine.language.messages import Language
from pyengine.model.events import (
    AddEffect,
    AdvanceTo,
    Ask,
    Checkpoint,
    Create,
    Damage,
    EndEffect,
    EndTurn,
    Happen,
    Leave,
    LookUp,
    Move,
    PassPriority,
    Resolve,
    TakeRole,
    Together,
)
from pyengine.model.explanation import Reason
from pyengine.model.keywords import NONE, OWNER
from pyengine.model.outcome import Entry, Value
from pyengine.model.result import Caution, Change
from pyengine.model.things import Event

_NAMES_SHOWN = 3
_VALUES_OF = {"stays": "zone", "commander": "zone"}  # these take another table's values
_FATES = ("zone", "effect", "trigger", "damage", "answer")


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
    return name, table_name(table, language), table


def some_names(names: Sequence[str], language: Language, most: int = _NAMES_SHOWN) -> str:
    """All of a few names, or the first of many."""
    if len(names) <= most + 1:
        return language.join(names)
    return language.say("story.list.more", names=language.join(names[:most], "comma"), count=len(names) - most)


def change_text(change: Change, language: Language) -> str:
    """What happened, without the rule. `citation_text` gives that."""
    value = value_name(change.table, change.value, language)
    for form in _forms(change):
        if language.has(key := f"story.change.{change.table}.{form}"):
            return language.say(key, subject=change.subject, value=value)
    key = "story.change.unknown_flag" if change.value is True else "story.change.unknown"
    subject = table_name("game", language) if change.subject == "game" else change.subject
    return language.say(key, subject=subject, table=table_name(change.table, language), value=value)


def _forms(change: Change) -> Iterable[str]:
    """The messages that could tell it, the most exact first. A value that is a user's name never picks one."""
    if change.value not in ("some", "back", "decides"):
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
    key = f"story.choice.{kind}" if language.has(f"story.choice.{kind}") else "story.choice.unknown"
    return language.say(key, kind=_spaced(kind), subject=subject, option=value_name(table, option, language))


def branch_text(branch: Iterable[tuple[str, str, Value]], language: Language) -> str:
    """The heading over what follows from these choices."""
    return language.say("story.branch", choices=language.join(choice_text(choice, language) for choice in branch))


def caution_text(caution: Caution, language: Language, edition: Edition | None = None) -> str:
    if caution.kind == "younger_rule":
        provision = (edition or Edition("")).provision(caution.subject)
        says = language.provision(edition, provision.name)
        return language.say("story.caution.younger_rule", rule=provision.rule, since=provision.since, says=says)
    key = f"story.caution.{caution.kind}"
    key = key if language.has(key) else "story.caution.unknown"
    return language.say(key, subject=caution.subject, kind=_spaced(caution.kind))


def event_text(event: Event, language: Language) -> str:
    say = language.under("story.event")
    match event:
        case Leave(players):
            return language.count("story.event.leave", len(players), players=language.join(players))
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
            return say(key, object=name, zone=value_name("zone", zone, language), player=under)
        case Create(thing):
            return say("create", object=thing.name, player=thing.under)
        case AddEffect(effect):
            key = "add_control" if effect.control and effect.to else "add_effect"
            return say(key, effect=effect.name, player=effect.to, thing=effect.control)
        case EndEffect(effect_name):
            return say("end_effect", effect=effect_name)
        case Damage(part):
            return say(part)
        case Happen(label):
            return say("happen", label=label)
        case TakeRole(role, player):
            return say(f"take_role.{role}", player=player)
        case Together(events):
            return say("together", events=language.sentences(event_text(part, language) for part in events))
        case Ask(name, player, by, cost):
            return say(f"ask.{'object' if by else 'rule'}{'_cost' if cost else ''}", name=name, player=player, by=by)
        case LookUp(name, player, what, label):
            label = value_name("zone", label, language) if what == "cards_in" else _spaced(label)
            return say(f"look_up.{what}", name=name, player=player, label=label)
        case Checkpoint():
            return say("checkpoint")
    raise TypeError(f"no words for {event!r}")


def _known(key: str, language: Language) -> str | None:
    return language.say(key) if language.has(key) else None


def _spaced(name: str) -> str:
    return name.replace("_", " ")
