"""Every scenario file is a test, and between them they cover every provision."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

import pyengine
from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue
from pyengine.editions.gaps import borrowed
from pyengine.expectations import Trial, mismatches, trials
from pyengine.model.events import Checkpoint
from pyengine.model.scenario import Scenario
from pyengine.solver.play import play_many

ROOT = Path(__file__).resolve().parent.parent
PROVISIONS = ROOT / "tests/scenarios/provisions"
NOT_SCENARIOS = [ROOT / "examples" / name for name in ("texts", "drafts", "queries")]
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
BATCH = 200  # enough to share the solver's start-up, without one test playing the whole corpus


@dataclass(frozen=True, eq=False)
class Play:
    scenario: Scenario
    trial: Trial


def scenario_files():
    found = sorted(path for folder in ("examples", "tests/scenarios") for path in (ROOT / folder).rglob("*"))
    return [p for p in found if p.suffix in SUFFIXES and not any(map(p.is_relative_to, NOT_SCENARIOS))]


@cache
def plays_in(path, edition=None):
    """For each scenario in the file, its plays: under that edition, or else under all that it names."""
    return [[Play(s, trial) for trial in trials(s, [edition] if edition else [])] for s in pyengine.load(path)]


def corpus():
    """A file that cannot be read is one failing test, and the rest still run."""
    for path in scenario_files():
        name = path.relative_to(ROOT).as_posix()
        try:
            yield from (pytest.param(plays, id=f"{name}: {plays[0].scenario.title}") for plays in plays_in(path))
        except pyengine.InputError as error:
            yield pytest.param(error, id=name)


def printed_examples(edition):
    return [play for path in edition.examples for plays in plays_in(path, edition) for play in plays]


def titled(provision, kind):
    path = PROVISIONS / f"{provision}.yaml"
    found = plays_in(path) if path.exists() else []
    return [play for plays in found for play in plays if play.scenario.title.startswith(f"{kind}: ")]


def expects_something(scenario):
    checkpoints = [event.expect for event in scenario.all_events() if isinstance(event, Checkpoint)]
    blocks = [scenario.expect, *scenario.expect_under.values(), *checkpoints]
    return any(block.gaps or any(block.tables.values()) for block in blocks if block)


CORPUS = list(corpus())
WITH_RULES = [p for p in catalogue().values() if p.kind != "supporting" and not p.gloss and not p.never_applies]
QUESTIONS = list(dict.fromkeys(q for p in WITH_RULES if p.kind == "sentence" for q in p.answers))


@pytest.fixture(scope="session")
def result_of():
    """Plays on first request, in a batch with other plays under the same edition."""
    by_edition, results = defaultdict(list), {}
    readable = [case.values[0] for case in CORPUS if isinstance(case.values[0], list)]
    for plays in (*readable, *map(printed_examples, official())):
        for play in plays:
            by_edition[play.trial.edition].append(play)

    def result(play):
        if play not in results:
            alike = by_edition[play.trial.edition]
            start = alike.index(play) // BATCH * BATCH
            batch = alike[start : start + BATCH]
            results.update(zip(batch, play_many([p.scenario for p in batch], play.trial.edition), strict=True))
        if isinstance(results[play], Exception):
            raise results[play]
        return results[play]

    return result


def failures(plays, result_of):
    return [
        f"{play.scenario.file}:{mismatch.line} under {play.trial.edition.name}: {mismatch}"
        for play in plays
        for mismatch in mismatches(result_of(play), play.trial.expectation)
    ]


@pytest.mark.parametrize("plays", CORPUS)
def test_scenario_ends_as_it_expects(plays, result_of):
    if isinstance(plays, Exception):
        raise plays
    assert expects_something(plays[0].scenario), "this scenario expects nothing"
    assert failures(plays, result_of) == []


@pytest.mark.parametrize(
    ("ending", "counts"),
    [
        ("", False),
        ("expect: {}", False),
        ("expect: {zone: {}}", False),
        ("expect: {game: {turn: Alex}}", True),
        ("expect_under: {fr: {gaps: [orphan]}}", True),
        ("events: [expect: {game: {turn: Alex}}]", True),
    ],
)
def test_only_an_entry_or_a_gap_counts_as_expecting_something(ending, counts, tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(f"players: [Alex, Bianca, Carlos]\n{ending}\n")
    assert expects_something(pyengine.load(path)[0]) is counts


@pytest.mark.parametrize("edition", official(), ids=lambda edition: edition.name)
def test_official_wording_bears_out_its_printed_examples(edition, result_of):
    plays = printed_examples(edition)
    assert len(edition.examples) == 5
    assert all(expects_something(play.scenario) for play in plays)
    assert failures(plays, result_of) == []


@pytest.mark.parametrize("provision", [p.name for p in WITH_RULES])
def test_provision_plays_a_part_where_it_applies(provision, result_of):
    plays = titled(provision, "Applies")
    assert plays, f"{provision}.yaml needs a scenario titled 'Applies: ...'"
    assert all(provision in play.trial.edition.provisions for play in plays)
    assert [play.scenario.title for play in plays if provision not in result_of(play).provisions] == []


@pytest.mark.parametrize("provision", [p.name for p in WITH_RULES])
def test_provision_plays_no_part_in_a_near_miss(provision, result_of):
    plays = titled(provision, "Near miss")
    assert any(provision in play.trial.edition.provisions for play in plays), (
        f"{provision}.yaml needs a scenario titled 'Near miss: ...', under an edition that has the provision"
    )
    assert [play.scenario.title for play in plays if provision in result_of(play).provisions] == []


@pytest.mark.parametrize("question", QUESTIONS)
def test_unanswered_question_is_a_gap_and_its_answer_is_marked_as_assumed(question, result_of):
    answers = [p for p in WITH_RULES if question in p.answers]
    plays = [play for provision in answers for play in titled(provision.name, "Gap")]
    assert plays, f"one of {[p.name for p in answers]} needs a scenario titled 'Gap: ...'"
    for play in plays:
        (stand_in,) = (p for p in answers if p.name in borrowed(play.trial.edition))
        changes = [change for change in result_of(play).changes if change.provision == stand_in.name]
        assert stand_in.clause in play.trial.expectation.gaps
        assert changes
        assert all(change.assumed for change in changes)


def test_every_gloss_points_at_a_covered_provision():
    covered = {p.name for p in WITH_RULES if titled(p.name, "Applies") and titled(p.name, "Near miss")}
    assert {p.gloss for p in catalogue().values() if p.gloss} <= covered


def test_every_provision_file_is_named_after_a_provision():
    assert {path.stem for path in PROVISIONS.iterdir()} <= set(catalogue())


@pytest.mark.parametrize(
    ("topic", "title", "cautions"),
    [
        ("attachments", "An Aura with nothing to enchant", [("host_not_named", "Aura")]),
        ("attachments", "An Aura spell enters attached", []),
        ("combat", "Damage is not dealt to a defender who leaves", [("split_damage", "Bear")]),
        ("combat", "Playing on deals damage that was assigned", []),
        ("objects", "What is gone cannot be moved", [("silent_on_ante", "Stake")]),
        ("objects", "A remaining player's ante can be moved", []),
        ("objects", "A second create of the same name", [("already_created", "Bird")]),
        ("objects", "Each kind of object is created", []),
        ("questions", "When the object's controller has left too", [("silent_on_stand_in", "Piles")]),
        ("questions", "The object's present controller names", []),
    ],
)
def test_convention_that_the_rules_do_not_back_carries_a_warning(topic, title, cautions, result_of):
    found = plays_in(ROOT / f"tests/scenarios/game/{topic}.yaml")
    (play,) = (play for plays in found for play in plays if play.scenario.title.startswith(title))
    assert [(caution.kind, caution.subject) for caution in result_of(play).cautions] == cautions


@pytest.mark.parametrize(
    ("topic", "title", "cautions"),
    [
        ("phasing", "An Aura that cannot phase in", [("left_behind_while_out", "Aura")]),
        ("entering", "Nothing is put onto", [("host_in_graveyard", "Role"), ("host_in_graveyard", "Spell")]),
        ("entering", "An Aura that is moved to the stack", []),
    ],
)
def test_assumption_about_a_host_carries_a_warning(topic, title, cautions, result_of):
    found = plays_in(ROOT / f"tests/scenarios/settled/{topic}.yaml")
    (play,) = (play for plays in found for play in plays if play.scenario.title.startswith(title))
    assert [(caution.kind, caution.subject) for caution in result_of(play).cautions] == cautions


def test_advancing_to_an_earlier_step_is_bad_input(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text("players: [Alex, Bianca, Carlos]\nevents:\n  - end_turn\n  - advance_to: upkeep\n")
    with pytest.raises(pyengine.InputError, match="board.yaml:4: .*already past"):
        pyengine.run(pyengine.load(path)[0])
