"""A finished game, in the user's names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import clause_names
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed, citation
from pyengine.errors import EngineError
from pyengine.model.events import Checkpoint
from pyengine.model.keywords import NONE
from pyengine.model.outcome import GAME, TABLES, Entry, Outcome, Value
from pyengine.model.result import Caution, Change, CombatFact, Result, Snapshot
from pyengine.model.things import doubtful_types
from pyengine.solver.encoded import Encoded
from pyengine.solver.game import Game, View
from pyengine.solver.naming import Choices, branch_of, other_name, table_and_subject
from pyengine.solver.terms import Atom, State, as_atom, state_atom, text
from pyengine.solver.unplayed import card_data, unplayed

# Changes of one moment are told in this order, causes before their consequences.
_TELLING = {
    table: place
    for place, table in enumerate(
        (
            "concedes",
            *("result", "player", "revealed", "passes", "marker", "marker_gone", "gets_marker", "waits", "skips_turn"),
            *("followed", *GAME, "begins_turn", "keeps", "recalled", "test", "may", "picks"),
            *("zone", "enters_under", "mode", "targets"),
            *("stays", "added", "effect", "lets_go", "answer"),
            *("attached_to", "attacking", "blocks", "blocked", "controller", "damage", "damage_waits", "marked"),
            *("life", "commander_damage", "poison", "hand", "library", "draws_nothing", "face_down", "face_up"),
        )
    )
}
_UNMADE = {"object": ("zone", "not_created"), "effect": ("effect", "not_started"), "trigger": ("trigger", "idle")}
_TAKEN_ALONG = ("emperor_falls", "giants_fall_together")  # told after the loss that they follow from


def result_of(game: Game, edition: Edition) -> Result:
    return results_of(game, [edition])[0]


def results_of(game: Game, editions: Iterable[Edition]) -> list[Result]:
    """For editions that have all played it in just this way. They still cite it each in their own."""
    encoded, told = game.encoded, list(_changes(game))
    causes = dict.fromkeys(change[4] for change in told)
    hinges = {atom[1] for atom in game.remarks if atom[0] == "hinges_on"}
    parts = {text(atom[1]) for atom in game.remarks if atom[0] == "plays_part"}
    outcome, gaps = outcome_of(encoded, game.end), _in_rule_order(game.end.gaps)
    unmodelled, cards = tuple(unplayed(encoded)), card_data(encoded)
    in_part = (Caution("unplayed", name) for name in dict.fromkeys(one.object for one in unmodelled if one.matters))
    cautions, checkpoints = (*in_part, *_cautions(game)), tuple(_snapshots(game))
    places = range(1, len(encoded.scenario.events) + 2) if game.watched else ()
    timeline = tuple(outcome_of(encoded, game.before_event[p]) if p in game.before_event else outcome for p in places)
    combat = tuple(_combat(encoded, game.before_event.get(place, game.end)) for place in places)

    def under(edition: Edition) -> Result:
        cited, assumed = {cause: _citation(edition, cause) for cause in causes}, borrowed(edition)
        in_force = edition.provisions if hinges else ()
        readings = sorted(name for name in in_force if not hinges.isdisjoint(edition.provision(name).answers))
        provisions = frozenset((*causes, *parts, *readings))
        return Result(
            title=encoded.scenario.title,
            edition=edition.name,
            outcome=outcome,
            gaps=gaps,
            readings=tuple(readings),
            changes=tuple(
                Change(place, subject, table, value, cause, cited[cause], cause in assumed, branch, other, apart)
                for place, subject, table, value, cause, branch, other, apart in told
            ),
            cautions=(*cautions, *_anachronisms(edition, provisions)),
            provisions=provisions,
            checkpoints=checkpoints,
            timeline=timeline,
            combat=combat,
            unmodelled=unmodelled,
            card_data=cards,
            choices=tuple(game.choices),
        )

    return list(map(under, editions))


def _citation(edition: Edition, cause: str) -> str | None:
    try:
        return citation(edition, cause)
    except KeyError:
        raise EngineError(f"a rule gives '{cause}' as its cause, which is not a provision") from None


def _combat(encoded: Encoded, view: View) -> tuple[CombatFact, ...]:
    held = Counter(atom for state, noticed in view.states for atom in _in_combat(state, noticed))
    facts = []
    for atom in sorted(held, key=text):
        kind, creature, other = atom
        value = other if kind == "marked" else None if other == "nothing" else encoded.names[other]
        facts.append(CombatFact(encoded.names[creature], kind, value, held[atom] == len(view.states)))
    return tuple(facts)


def _in_combat(state: State, noticed: list[tuple[Any, ...]]) -> Iterator[Atom]:
    """A state lags a step behind a change of control, which takes a permanent out of combat."""
    gone = {thing[1] for thing, _, _ in noticed if thing[0] == "controller"}
    for thing, value in state.items():
        match atom := state_atom(thing, value):
            case ("marked", _, _):
                yield atom
            case ("blocking", blocker, attacker) if gone.isdisjoint((blocker, attacker)):
                yield atom
            case ("attacking", attacker, defender) if attacker not in gone:
                yield "attacking", attacker, "nothing" if defender in gone and ("zone", defender) in state else defender


def outcome_of(encoded: Encoded, view: View) -> Outcome:
    tables = [_one_outcome(encoded, atoms) for atoms in view.outcomes]
    if len(tables) == 1:
        return tables[0]
    merged: Outcome = {}
    for table in tables[0]:
        seen: dict[str, dict[str, Value]] = defaultdict(dict)
        for one in tables:
            for name, value in one[table].items():
                assert not isinstance(value, list)
                seen[name][str(value)] = value
        merged[table] = {name: _entry(values) for name, values in seen.items()}
    return merged


def _entry(values: dict[str, Value]) -> Entry:
    possibilities = [values[key] for key in sorted(values)]
    return possibilities if len(possibilities) > 1 else possibilities[0]


def _one_outcome(encoded: Encoded, atoms: list[tuple[Any, ...]]) -> Outcome:
    outcome: Outcome = {
        name: {one: NONE for kind in table.kinds if table.lists_all for one in encoded.named[kind]}
        for name, table in TABLES.items()
    }
    outcome["game"] = dict.fromkeys(GAME, NONE)
    for original in encoded.originals.values():  # a copy may be younger than this view
        table, value = _UNMADE[original.kind]
        outcome[table] = dict.fromkeys(outcome[table], value)
    in_range = [(thing[1], other) for thing, other in atoms if thing[0] == "in_range"]
    # The solver's order depends on what else was in the batch.
    atoms = sorted((atom for atom in atoms if atom[0][0] != "in_range"), key=lambda atom: str(atom[0][1]))
    if len({atom[0] for atom in atoms}) < len(atoms):
        raise EngineError("the rules give an entry of the outcome two values at once")
    for thing, value in atoms:
        table, subject = as_atom(thing)
        outcome[table][str(encoded.value_of(subject))] = encoded.value_of(value)
    for player in {player for player, _ in in_range}:  # each is in their own range
        others = sorted(encoded.names[other] for one, other in in_range if one == player != other)
        outcome["in_range"][encoded.names[player]] = ", ".join(others) or NONE
    for table in (name for name, table in TABLES.items() if not table.lists_all):
        outcome[table] = dict(sorted(outcome[table].items(), key=lambda item: encoded.numbers[item[0]]))
    return outcome


def _changes(game: Game) -> Iterator[tuple[int, str, str, Value, str, Choices, str, bool]]:
    """The fields of each `Change` that are the same under every edition."""
    encoded = game.encoded
    for place, path, reports, apart in sorted(game.reports, key=lambda report: report[0]):
        branch = branch_of(encoded, path)
        moment = set()
        for thing, value, cause in reports:
            table, subject = table_and_subject(encoded, thing)
            order = (_TELLING.get(table, len(_TELLING)), table, cause in _TAKEN_ALONG)
            about = (encoded.numbers.get(subject, 0), subject, other_name(encoded, thing), str(value))
            moment.add((order, about, text(cause), value))
        for (_, table, _), (_, subject, other, _), cause, value in sorted(moment, key=lambda told: told[:3]):
            yield place, subject, table, encoded.value_of(value), cause, branch, other, apart


def _cautions(game: Game) -> list[Caution]:
    found = set()
    for _, kind, about in (atom for atom in game.remarks if atom[0] == "caution"):
        subject = (
            table_and_subject(game.encoded, about)[1] if isinstance(about, tuple) else game.encoded.value_of(about)
        )
        found.add((text(kind), str(subject)))
    found |= {("doubtful_type", word) for word in doubtful_types(game.encoded.objects)}
    return [Caution(*caution) for caution in sorted(found)]


def _anachronisms(edition: Edition, provisions: frozenset[str]) -> list[Caution]:
    younger = (name for name in sorted(provisions) if (edition.provision(name).since or "") > edition.date)
    ends = {name: end for name in sorted(provisions) if (end := edition.provision(name).until or "") > edition.date}
    replaced = (name for name, until in ends.items() if not any(edition.date < e.date <= until for e in official()))
    return [*(Caution("younger_rule", name) for name in younger), *(Caution("older_rule", name) for name in replaced)]


def _snapshots(game: Game) -> Iterator[Snapshot]:
    """A checkpoint in a `then` that never ran sees nothing."""
    for number, event in enumerate(game.encoded.events):
        if isinstance(event, Checkpoint):
            view = game.checkpoints.get(number)
            gaps = _in_rule_order(view.gaps) if view else ()
            yield Snapshot(event.expect, outcome_of(game.encoded, view) if view else None, gaps)


def _in_rule_order(clauses: set[str]) -> tuple[str, ...]:
    return tuple(clause for clause in clause_names() if clause in clauses)
