import json
import pickle
import subprocess
import sys

import pytest
import yaml

import pyengine
from pyengine.paths import EXAMPLES

BRIBERY = EXAMPLES / "bribery.yaml"
KEYS = yaml.safe_load(BRIBERY.read_text("utf-8"))
TINY = pyengine.Scope(players=3, objects=1, effects=0, triggers=0, events=1)


@pytest.mark.parametrize("given", ["bribery", BRIBERY, str(BRIBERY), KEYS, [KEYS]])
def test_a_scenario_is_a_name_a_path_or_plain_data(given):
    assert pyengine.load(given) == pyengine.load(BRIBERY)
    assert pyengine.run(given).outcome["zone"]["Serra Angel"] == "exile"


@pytest.mark.parametrize("given", ["bribery", KEYS])
def test_every_verb_takes_a_scenario_in_the_same_forms(given):
    assert pyengine.why(given, "Serra Angel").because[0].rule == "800.4a"
    assert pyengine.what_if(given).results["Alex"].outcome["zone"]["Serra Angel"] == "exile"
    assert pyengine.compare("fr", "current", scenario=given).verdict == "different"
    report = pyengine.check(given, "current")
    assert (report.ok, report.passed) == (True, 1)


def test_an_edition_is_also_a_bundled_drafts_name_or_a_manifests_keys():
    by_name, by_path = (pyengine.run(KEYS, draft) for draft in ("exile-first", EXAMPLES / "drafts/exile-first.yaml"))
    assert by_name == by_path
    result = pyengine.run(KEYS, {"name": "mine", "parent": "fr"})
    assert (result.edition, result.outcome["zone"]["Serra Angel"]) == ("mine", "left_game")
    with pytest.raises(pyengine.InputError, match="parnet.*parent"):
        pyengine.run(KEYS, {"parnet": "fr"})


def test_a_bundled_rule_text_goes_by_its_name():
    assert pyengine.read("club-2024") == pyengine.read(EXAMPLES / "texts/club-2024.txt")
    assert pyengine.diff("club-2024", "club-2025").differs


def test_a_lone_string_is_one_reading():
    for verb in (pyengine.run, pyengine.what_if):
        assert verb(KEYS, readings="next_from_turn") == verb(KEYS, readings=["next_from_turn"])
    with pytest.raises(pyengine.InputError, match="'nonsense'"):
        pyengine.why(KEYS, "Serra Angel", readings="nonsense")


def test_every_result_gives_its_json_for_a_language():
    comparison = pyengine.compare("fr", "current", scenario=KEYS)
    results = [pyengine.run(KEYS), pyengine.what_if(KEYS), comparison, *comparison.differences]
    assert all("part en exil" in json.dumps(result.to_json(lang="fr"), ensure_ascii=False) for result in results)
    results += [pyengine.why("orphan", "Hill Giant", edition="fr"), pyengine.read("club-2024"), TINY]
    for result in results:
        assert yaml.safe_load(yaml.safe_dump(result.to_json("en"))) == json.loads(json.dumps(result.to_json()))


def test_a_borrowed_citation_keeps_its_parts_between_processes():
    result = pickle.loads(pickle.dumps(pyengine.run("orphan", "fr")))
    (rule,) = {change.rule for change in result.changes if change.subject == "Hill Giant" and change.assumed}
    assert (rule, rule.label, rule.wording) == ("800.4c of en-2012-02-01", "800.4c", "en-2012-02-01")


def test_dir_lists_every_export_and_no_module_hides_one():
    public = [name for name in dir(pyengine) if not name.startswith("_")]
    assert {"run", "what_if", "Edition", "Explanation"} <= set(public) == set(pyengine.__all__)
    assert [getattr(pyengine, name).__name__ for name in public] == public


def test_a_run_imports_no_library_that_it_does_not_use():
    code = "import sys, pyengine; pyengine.run('bribery').to_json(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "clingo" in loaded and {"jinja2", "networkx", "rich", "ftfy"}.isdisjoint(loaded)
