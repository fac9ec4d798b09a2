"""Changes to a scenario that must change nothing in its result."""

from dataclasses import replace
from random import Random

import pytest

from pyengine.generate import stories
from pyengine.lookup.editions import find_edition
from pyengine.model.result import Result
from pyengine.model.things import GameObject
from pyengine.scenario.dump import dump, to_yaml
from pyengine.scenario.load import parse
from pyengine.solver.play import play_many

STORIES = {"current": 20, "en-2005-08-01": 6}


class Sample:
    def __init__(self, edition):
        self.edition = find_edition(edition)
        self.stories = list(stories(7, STORIES[edition]))
        self.results = self.play(self.stories)

    def play(self, scenarios):
        results = list(play_many(scenarios, self.edition))
        assert [result for result in results if not isinstance(result, Result)] == []
        return results

    def check(self, changed, outcomes=None):
        """The changed stories give these outcomes, by default the old ones, and rest on the same gaps and readings."""
        outcomes = outcomes or [result.outcome for result in self.results]
        for scenario, new, old, outcome in zip(changed, self.play(changed), self.results, outcomes, strict=True):
            assert new.outcome == outcome, to_yaml(scenario)
            assert (set(new.gaps), set(new.readings)) == (set(old.gaps), set(old.readings)), to_yaml(scenario)


@pytest.fixture(scope="module", params=STORIES)
def sample(request):
    return Sample(request.param)


def renamed(node, names):
    if isinstance(node, dict):
        return {renamed(key, names): renamed(value, names) for key, value in node.items()}
    if isinstance(node, list):
        return [renamed(item, names) for item in node]
    return names.get(node, node)


def test_renaming_changes_only_the_names(sample):
    dice, changed, outcomes = Random(0), [], []
    for story, result in zip(sample.stories, sample.results, strict=True):
        old = sorted({name for table, rows in result.outcome.items() if table != "game" for name in rows})
        stems = ("Žofie", "生物", 'a "b"', "x\\y", "0", "X. :-")
        new = [f"{dice.choice(stems)}{number}" for number in dice.sample(range(1000), len(old))]
        names = dict(zip(old, new, strict=True))
        changed.append(parse(renamed(dump(story), names)))
        outcomes.append(
            {
                table: {name: sorted(e, key=str) if isinstance(e, list) else e for name, e in rows.items()}
                for table, rows in renamed(result.outcome, names).items()
            }
        )
    sample.check(changed, outcomes)


def test_it_does_not_matter_which_seat_is_listed_first(sample):
    def rotated(story, by):
        first = 1 + by % (len(story.players) - 1)
        return replace(story, players=story.players[first:] + story.players[:first])

    sample.check([rotated(story, by) for by, story in enumerate(sample.stories)])


def test_a_bystander_changes_nothing_and_is_left_alone(sample):
    dice, changed, outcomes = Random(0), [], []
    for story, result in zip(sample.stories, sample.results, strict=True):
        survivors = [player for player, status in result.outcome["player"].items() if status == "in_game"]
        objects, rows = list(story.objects), {}
        # Abilities would see a leaver's permanent go, and an Aura with no host named could enchant any permanent.
        if survivors and all(caution.kind != "host_not_named" for caution in result.cautions):
            owner = dice.choice(survivors)
            objects.insert(dice.randint(0, len(objects)), GameObject("Bystander", owner, owner=owner))
            rows = {"zone": "battlefield", "owner": owner, "controller": owner, "phased": "in"}
            rows |= {"attached_to": "none", "protector": "none"}
        changed.append(replace(story, objects=tuple(objects)))
        outcomes.append(result.outcome | {t: result.outcome[t] | {"Bystander": value} for t, value in rows.items()})
    sample.check(changed, outcomes)


def shuffled(node, dice, key=None):
    """The same data with every mapping and list in a new order, save where the format gives order a meaning."""
    if isinstance(node, list):
        items = [shuffled(item, dice) for item in node]
        return dice.sample(items, len(items)) if key in ("left", "leave", "types", "targets") else items
    if not isinstance(node, dict):
        return node
    keys = list(node) if key == "effects" else dice.sample(list(node), len(node))
    if key == "objects":
        piled = [name for name, thing in node.items() if is_in_a_pile(thing)]
        in_order = iter(piled)
        keys = [next(in_order) if name in piled else name for name in keys]
    return {each: shuffled(node[each], dice, each) for each in keys}


def is_in_a_pile(thing):
    return thing.get("zone") == "stack" or thing.get("kind") in ("copy", "ability") or "planar_deck" in thing


def test_the_order_of_unordered_keys_does_not_matter(sample):
    dice = Random(0)
    sample.check([parse(shuffled(dump(story), dice)) for story in sample.stories])
