import json
import re
from pathlib import Path

import pytest

from pyengine.cli import main
from pyengine.errors import InputError
from pyengine.explain.why import reasons, why
from pyengine.lookup.examples import file_or_example
from pyengine.paths import RULES
from pyengine.playing import run
from pyengine.scenario.load import load

PLAYERS = ["Alex", "Bianca", "Carlos"]
ATOM = re.compile(r"\w\(\w|[{}_]")


def example(name):
    return load(file_or_example(name))[0]


def texts(explanation):
    return [reason.text for reason in explanation.walk()]


def link(explanation, part):
    return next(reason for reason in explanation.walk() if part in reason.text)


@pytest.fixture(scope="module")
def orphan():
    return why(example("orphan"), "Hill Giant")


def test_the_orphan_is_explained_by_each_condition_of_its_clause(orphan):
    (root,) = orphan.because
    assert (root.text, root.rule, root.event) == ("Hill Giant is exiled.", "800.4c", 2)
    assert {(cause.rule, cause.event) for cause in root.because} >= {("514.2", 2), ("110.2", None), ("104.5", 1)}
    assert "No other effect gives control of Hill Giant." in texts(root)
    assert 5 <= len(str(orphan).splitlines()) <= 12


def test_a_source_is_the_line_of_the_rule_that_names_the_provision(orphan):
    path, line = orphan.because[0].source.split(":")
    lines = (RULES / path.removeprefix("rules/")).read_text("utf-8").splitlines()
    assert "orphan_by_default" in lines[int(line) - 1]
    assert all(reason.source for reason in orphan.walk())


def test_the_full_form_adds_the_minor_conditions(orphan):
    added = set(texts(why(example("orphan"), "Hill Giant", full=True))) - set(texts(orphan))
    assert "Dana is still in the game." in added


def test_a_borrowed_answer_says_that_it_is_assumed():
    explanation = why(example("orphan"), "Hill Giant", edition="en-2011")
    assert (explanation.because[0].assumed, explanation.because[0].rule) == (True, "800.4c of en-2012-02-01")
    assert "this edition is silent" in str(explanation)


def test_links_carry_the_numbers_of_their_edition():
    assert why(example("mind-control"), "Mind Control", edition="fr").because[0].rule == "600.4a"


def test_a_chain_crosses_steps_and_names_what_ended():
    explanation = why(example("mind-control"), "Assault Griffin")
    assert explanation.because[0].text == "Bianca controls Assault Griffin."
    assert "Alex owns Mind Control." in texts(link(explanation, "Mind Control leaves the game"))


def test_what_nothing_touched_is_explained_by_the_rules_that_spared_it():
    explanation = why(
        {"players": PLAYERS, "objects": {"Bear": {"owner": "Bianca"}}, "events": [{"leave": "Alex"}]}, "Bear"
    )
    spared = link(explanation, "the leaver owns")
    assert (spared.event, texts(spared)[1:]) == (1, ["Bianca owns Bear, not Alex."])


def test_what_went_and_came_back_is_not_said_to_be_as_at_the_start():
    moves = [{"move": {"object": "Bear", "to": zone}} for zone in ("exile", "battlefield")]
    explanation = why({"players": PLAYERS, "objects": {"Bear": {"owner": "Alex"}}, "events": moves}, "Bear")
    assert "from the start" not in str(explanation)
    assert "from the start" not in str(why({"players": PLAYERS, "events": [{"end_turn": 3}]}, "active_player"))


def test_each_possibility_is_explained():
    explanation = why(example("choices"), "The guess")
    assert [root.because[0].text for root in explanation.because] == [
        "The guess: Carlos decides.",
        "The guess: Dana decides.",
    ]


def test_the_newest_effect_wins_until_it_ends():
    effects = {"Old": {"control": "Bear", "to": "Bianca"}, "New": {"control": "Bear", "to": "Carlos"}}
    board = {"players": PLAYERS, "objects": {"Bear": {"owner": "Alex"}}, "effects": effects}
    assert link(why(board, "Bear"), "New is newer than Old").rule == "613.7"
    assert link(why(board, "Bear", instead="Bianca"), "New is newer than Old").rule == "613.7"
    assert "The effect New ends." in texts(why({**board, "events": [{"leave": "Carlos"}]}, "Bear"))


def test_dependent_effects_are_told_in_the_order_of_applying_them():
    objects = {
        "Bear": {"owner": "Carlos"},
        "Magic": {"owner": "Alex", "attached_to": "Bear"},
        "Steal": {"owner": "Bianca", "attached_to": "Magic"},
    }
    effects = {"Inner": {"control": "Bear", "source": "Magic"}, "Outer": {"control": "Magic", "source": "Steal"}}
    explanation = why({"players": PLAYERS, "objects": objects, "effects": effects}, "Bear")
    assert link(explanation, "Inner waits for Outer").rule == "613.8"
    assert "Outer is applied in place 1" in str(explanation)


def test_a_result_that_rests_on_a_reading_gives_the_other():
    explanation = why(example("c16"), "Avacyn")
    assert "(--reading aura_holds_on) the result is different (zone: exile)" in explanation.because[-1].text
    assert "default reading" in why(example("c16"), "Avacyn", readings=["aura_holds_on"]).because[-1].text


def test_a_key_of_the_game_can_be_asked_about():
    assert why(example("c66"), "Monarch").because[0].provision == "monarch_passes"


@pytest.mark.parametrize(
    ("file", "name", "value", "provision", "obstacle"),
    [
        ("act-of-treason", "Runeclaw Bears", "exile", "rest_exiled", "The effect Act of Treason ends."),
        ("c08", "Stake", "left game", "owned_leave", "This prevents it: What the leaver has put up as ante"),
        ("orphan", "Hill Giant", "Bianca", "back_to_default", "cannot pass to a departed player"),
        ("choices", "The tax", "Carlos", "other_choice_reassigned", "goes unpaid"),
        ("c34", "Creature", "Bianca", "newest_effect", "The effect Gift never starts."),
        ("c53", "Quest", "on_stack", "ability_triggers", "this turn is no opponent's"),
    ],
)
def test_why_not_names_the_provision_and_what_stopped_it(file, name, value, provision, obstacle):
    explanation = why(example(file), name, instead=value)
    miss = next(root for root in explanation.because if root.provision == provision)
    assert any(obstacle in text for text in texts(miss))
    assert explanation.is_result is False


def test_why_not_points_to_a_wording_that_gives_the_value():
    lacking = link(why(example("bribery"), "Serra Angel", instead="left_game"), "no such sentence")
    assert "en-2005-08-01" in lacking.because[0].text


def test_why_not_tells_of_an_event_that_was_never_played():
    explanation = why(example("astral-slide"), "Hypnotic Specter", instead="battlefield")
    assert explanation.because[0].because[0].provision == "trigger_not_stacked"


def test_why_not_looks_at_the_step_in_which_the_chance_came():
    scenario = {"players": PLAYERS, "events": [{"happen": "dawn"}, {"leave": "Bianca"}, "end_turn"]}
    miss = why(scenario, "turn", instead="Bianca").because[0]
    assert (miss.event, link(miss, "does not begin").provision) == (3, "turn_skipped")


def test_a_miss_is_dated_by_the_event_that_gave_the_chance():
    assert why(example("orphan"), "Hill Giant", instead="left_game").because[0].event == 1


def test_why_not_says_when_the_value_is_the_result():
    explanation = why(example("bribery"), "Serra Angel", instead="exile")
    assert explanation.is_result and explanation.because[0].text == "That is in fact the result."


def test_a_value_that_is_no_player_never_stands_in_for_one():
    assert not re.search(r"\bnone\b", " ".join(texts(why(example("mind-control"), "Assault Griffin", instead="none"))))


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [("Serra Angle", None, "'Serra Angel'"), ("Serra Angel", "exiled", "'exile'"), ("Alex", "exile", "'left_game'")],
)
def test_a_wrong_name_or_value_gets_the_nearest(name, value, advice):
    with pytest.raises(InputError, match=advice):
        why(example("bribery"), name, instead=value)


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.lp").write_text(
        "leaving_step(rest, zone(O), graveyard, buried) :- provision(buried), leftover(O), not warded(O).\n"
        "warded(O) :- type(O, creature).\n"
        "spared(rest, zone(O), honoured) :- provision(honoured), leftover(O), type(O, commander).\n"
    )
    (tmp_path / "house.yaml").write_text(
        "provisions:\n  buried: {says: Leftovers are buried., replaces: [rest_exiled]}\n"
        "  honoured: {clause: leaving, says: Commanders are not buried.}\nfiles: [house.lp]\n"
    )
    types = {"Relic": [], "Bear": ["creature"], "General": ["commander"]}
    objects = {name: {"owner": "Bianca", "under": "Alex", "types": listed} for name, listed in types.items()}
    scenario = {"players": PLAYERS, "objects": objects, "events": [{"leave": "Alex"}]}
    return lambda name, **keys: why(scenario, name, edition=tmp_path / "house.yaml", **keys)


def test_a_users_provision_is_explained_from_its_own_rule(house):
    root = house("Relic").because[0]
    assert (root.provision, root.says, Path(root.source).name) == ("buried", "Leftovers are buried.", "house.lp:1")
    assert {"Alex controls Relic.", "Relic is not a creature."} <= set(texts(root))


def test_why_not_finds_a_users_failed_condition_and_exception(house):
    assert texts(house("Bear", instead="graveyard").because[0])[1:] == ["Bear is a creature."]
    exception = house("General", instead="graveyard").because[0].because[0]
    assert (exception.provision, Path(exception.source).name) == ("honoured", "house.lp:3")


@pytest.mark.parametrize("name", ["orphan", "choices", "c38", "c69"])
def test_every_change_has_its_own_reason(name):
    found = reasons(example(name))
    assert list(found) == list(dict.fromkeys(run(example(name)).changes))
    for change, reason in found.items():
        assert (reason.provision, reason.rule) == (change.provision, change.rule)
        assert reason.because and not any(map(ATOM.search, texts(reason)))


def test_a_change_in_a_branch_that_merges_again_has_a_reason():
    triggers = {name: {"controller": "Alex", "when": "end_step", "then": [{"happen": name}]} for name in "AB"}
    scenario = {"players": PLAYERS, "triggers": triggers, "events": ["end_turn"]}
    assert len({change.branch for change in reasons(scenario)}) == 3


@pytest.mark.parametrize(("lang", "absence"), [("es", "Ningún otro"), ("fr", "Aucun autre"), ("ja", "他にない")])
def test_every_language_tells_the_same_chain(orphan, lang, absence):
    explanation = why(example("orphan"), "Hill Giant", lang=lang)
    assert [reason.source for reason in explanation.walk()] == [reason.source for reason in orphan.walk()]
    assert absence in str(explanation) and set(texts(explanation)).isdisjoint(texts(orphan))


def test_a_quoted_sentence_replaces_the_paraphrase():
    told = str(why(example("bribery"), "Serra Angel", text={"rest_exiled": "As printed."}))
    assert '800.4a: "As printed."' in told and "paraphrased" not in told


def test_a_long_chain_is_cut_and_says_so():
    moves = [{"move": {"object": "Card", "to": zone}} for zone in ("exile", "hand") * 9]
    scenario = {"players": PLAYERS, "objects": {"Card": {"owner": "Alex"}}, "events": moves}
    short, full = (why(scenario, "Card", full=full) for full in (False, True))
    assert any(reason.more for reason in short.walk()) and "--full" in str(short)
    assert not any(reason.more for reason in full.walk()) and len(texts(full)) > len(texts(short))


def test_the_command_prints_a_tree_for_each_scenario_that_has_the_name(tmp_path, capsys):
    file = tmp_path / "three.yaml"
    board = "players: [A, B]\nobjects: {Bear: {owner: A}}\n"
    file.write_text(f"{board}---\nplayers: [A, B]\n---\n{board}events: [leave: A]\n")
    assert main(["why", str(file), "Bear", "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert second["because"][0]["rule"] == "800.4a" and second["because"][0]["because"][0]["text"]
    assert first["because"][0]["rule"] is None


def test_the_command_keeps_names_harmless_and_shows_sources(tmp_path, capsys):
    file = tmp_path / "odd.json"
    objects = {"{Player}\x1b[31m": {"owner": "A"}}
    file.write_text(json.dumps({"players": ["A", "B"], "objects": objects, "events": [{"leave": "A"}]}))
    assert main(["why", str(file), "{Player}\x1b[31m", "--source"]) == 0
    told = capsys.readouterr().out
    assert "A owns {Player}\\x1b[31m." in told and "rules/clauses/leaving.lp:" in told


def test_the_command_refuses_an_unknown_name(capsys):
    assert main(["why", "orphan", "Giant"]) == 2
    assert "'Hill Giant'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("event", "value"),
    [
        ({"create": {"name": "Late", "types": ["creature"], "under": "Bianca"}}, "left_game"),
        ({"add_effect": {"name": "Late", "control": "Elk", "to": "Bianca"}}, "ended"),
    ],
)
def test_a_rule_that_ran_before_a_thing_existed_is_no_reason_for_what_became_of_it(event, value):
    def explained(bystanders):
        objects = {"Elk": {"owner": "Alex"}, **bystanders}
        return why(
            {"players": PLAYERS, "objects": objects, "events": [{"leave": "Bianca"}, event]}, "Late", instead=value
        )

    explanation = explained({"Bear": {"owner": "Bianca"}})
    rules = {reason.rule for reason in explanation.walk()}
    assert "800.4b" in rules and "800.4a" not in rules
    assert explanation == explained({})
