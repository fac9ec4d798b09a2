import subprocess
import sys
from itertools import islice

import pytest

from pyengine.errors import InputError
from pyengine.generate import stories, story, with_checkpoints
from pyengine.model.events import Checkpoint
from pyengine.scenario.dump import dump
from pyengine.scenario.load import parse


@pytest.fixture(scope="module")
def sample():
    return list(stories(1, 600))


def test_a_story_depends_only_on_its_seed_and_place(sample):
    assert story(1, 17) == sample[17] == list(stories(1, 18))[17]
    assert story(2, 17).objects != sample[17].objects != sample[18].objects


def test_another_process_writes_the_same_stories(sample):
    code = "from pyengine.generate import stories; print(list(stories(1, 50)))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == repr(sample[:50])


def test_stories_are_written_on_demand(sample):
    assert list(islice(stories(1, 10**12), 2)) == sample[:2]


@pytest.mark.parametrize("sizes", [(4, 20, 3), (2, 0, 0), (2, 1, 9), (12, 300, 40)])
def test_exact_sizes_are_kept(sizes):
    players, objects, events = sizes
    for each in stories(0, 10, players=players, objects=objects, events=events):
        assert (len(each.players), len(each.objects), len(each.events)) == sizes


@pytest.mark.parametrize("sizes", [{"players": 1}, {"objects": -1}, {"events": (5, 2)}])
def test_impossible_sizes_are_refused_before_any_story_is_asked_for(sizes):
    with pytest.raises(InputError, match=next(iter(sizes))):
        stories(0, 1, **sizes)


def test_every_story_is_one_that_a_file_could_hold(sample):
    for each in map(with_checkpoints, sample):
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
