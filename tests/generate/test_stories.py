import subprocess
import sys
from itertools import islice

import pytest

from pyengine.errors import InputError
from pyengine.generate import stories, story, with_checkpoints
from pyengine.model.events import Attack, Block, Checkpoint
from pyengine.model.keywords import VARIANTS
from pyengine.scenario.dump import dump
from pyengine.scenario.load import parse
from tests.reference import play


@pytest.fixture(scope="module")
def sample():
    return list(stories(1, 600))


def test_a_story_depends_only_on_its_seed_and_place(sample):
    assert story(1, 17) == sample[17] == list(stories(1, 18))[17]
    assert story(2, 17).objects != sample[17].objects != sample[18].objects


def test_another_process_writes_the_same_stories(sample):
    code = "from pyengine.generate import stories; print(list(stories(1, 50)), list(stories(1, 50, variant='any')))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == f"{sample[:50]} {list(stories(1, 50, variant='any'))}"


def test_stories_are_written_on_demand(sample):
    assert list(islice(stories(1, 10**12), 2)) == sample[:2]


@pytest.mark.parametrize("variant", [None, "any"])
@pytest.mark.parametrize("sizes", [(4, 20, 3), (2, 0, 0), (2, 1, 9), (12, 300, 40)])
def test_exact_sizes_are_kept(sizes, variant):
    players, objects, events = sizes
    for each in stories(0, 10, players=players, objects=objects, events=events, variant=variant):
        assert (len(each.players), len(each.objects), len(each.events)) == sizes


@pytest.mark.parametrize(
    "sizes",
    [{"players": 1}, {"objects": -1}, {"events": (5, 2)}, {"variant": "chess"}, {"players": 5, "variant": "emperor"}],
)
def test_impossible_sizes_are_refused_before_any_story_is_asked_for(sizes):
    with pytest.raises(InputError, match=next(iter(sizes))):
        stories(0, 1, **sizes)


def test_every_story_is_one_that_a_file_could_hold(sample):
    for each in map(with_checkpoints, [*sample[:300], *stories(1, 300, variant="any")]):
        assert parse(dump(each)) == each


def test_checkpoints_come_only_on_request_and_displace_nothing(sample):
    def own_events(scenario):
        return [type(event) for event in scenario.all_events() if not isinstance(event, Checkpoint)]

    for each in sample:
        assert own_events(with_checkpoints(each)) == [type(event) for event in each.all_events()]


def test_some_control_auras_control_each_other(sample):
    def has_loop(scenario):
        links = {(effect.source, effect.control) for effect in scenario.effects if effect.source}
        return any((held, source) in links for source, held in links)

    assert any(map(has_loop, sample))


@pytest.mark.parametrize("variant", VARIANTS)
def test_declared_attacks_and_blocks_are_legal_in_each_variant(variant):
    """The reference model refuses one that is not."""
    fights = [s for s in stories(1, 60, variant=variant) if any(isinstance(e, Attack) for e in s.events)]
    assert {each.variant for each in fights} == {variant}
    assert any(isinstance(event, Block) for each in fights for event in each.events)
    assert all(play(each)["damage"] for each in fights)
