"""What an author can write, and what they are told when it is wrong."""

import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

import pyengine
from pyengine.analysis.scope import Scope
from pyengine.editions.bundled import official
from pyengine.editions.edition import Source
from pyengine.house.vocabulary import table, words_of
from pyengine.language.messages import language
from pyengine.lookup.draft_provisions import HOUSE_KEYS
from pyengine.lookup.editions import find_edition
from pyengine.paths import RULES
from pyengine.solver.program import program_of
from pyengine.solver.rules import bundled_rules, inputs
from pyengine.solver.syntax import parse_source

MANUAL = (Path(__file__).resolve().parents[2] / "docs/house-rules.md").read_text("utf-8")
TABLES = "\n".join(path.read_text("utf-8") for path in (RULES / "house").glob("*.yaml"))
BUNDLED = ("stolen-go-home", "concede-at-sorcery-speed", "damage-still-triggers")
SAMPLES = {"player": "monarch", "object": {"kind": "card"}, "flag": False, "number": 1, "type": "elf", "keyword": "x"}


def house(**rule):
    return find_edition({"provisions": {"mine": rule}})


def test_the_manual_has_every_word():
    filters = [word for entries in table("filters").values() for word in entries]
    words = (*HOUSE_KEYS, *words_of("occasions"), *words_of("actions"), *filters)
    assert [word for word in words if not re.search(rf"`{word}`|`\{{{word}:", MANUAL)] == []


def test_every_change_and_warning_has_a_sentence():
    changed = set(re.findall(r"(?:happens|follows)\(([a-z_]+)\(", TABLES)) - {"game", "firing"}
    english = language("en")
    assert len(changed) > 15
    assert {
        name
        for name in changed - {"zone", "effect", "damage", "phased"}
        if not english.has(f"story.change.{name}.some")
    } == set()
    assert {kind for kind in re.findall(r"caution\((\w+)", TABLES) if not english.has(f"story.caution.{kind}")} == set()


def test_every_filter_reads_only_what_the_game_has():
    def all_keys(kind):
        entries = table("filters")[kind].items()
        return [
            word if "takes" not in one else {word: SAMPLES.get(str(one["takes"])) or next(iter(one["takes"]), False)}
            for word, one in entries
            if one.get("takes") != "flag"
        ] + [{word: False} for word, one in entries if one.get("takes") == "flag"]

    players = {"any_of": all_keys("player") + all_keys("game")}
    rules = {
        "going": {"when": "player_leaves", "if": players, "then": {"end_effect": all_keys("effect")}},
        "settling": {
            "when": "would_lose",
            "if": players,
            "instead": {"move": {"object": all_keys("object"), "to": "exile"}},
        },
        "waiting": {"when": "would_lose", "instead": {"wait_until": players}},
        "stacking": {"when": "trigger_not_stacked", "about": all_keys("ability"), "instead": "goes_ahead"},
    }
    edition = find_edition({"provisions": rules})
    written = [rule for source in edition.sources for rule in parse_source(source).rules]
    defined = {head for rule in (*bundled_rules(), *written) for head in rule.heads}
    assert {need for rule in written for need in rule.needs} - defined - {*inputs("board"), *inputs("state")} == {
        ("provision", 1),
        ("trait", 2),
    }


@pytest.mark.parametrize("name", BUNDLED)
def test_the_asp_of_a_bundled_house_rule_is_a_draft_with_the_same_rules(name):
    edition = find_edition(name)
    by_hand = replace(edition, sources=tuple(Source("mine.lp", source.text) for source in edition.sources))
    assert [rule.written() for rule in program_of(by_hand).rules] == [r.written() for r in program_of(edition).rules]
    assert edition not in official()


def test_a_stored_helper_that_is_named_like_a_hook_stays_a_helper():
    text = "interlude :- left(_).\nspared(owned, zone(O), keeps) :- provision(keeps), interlude, zone(O, hand).\n"
    edition = find_edition({"provisions": {"keeps": {"clause": "ante"}}})
    board = {"players": ["A", "B", "C"], "objects": {"X": {"owner": "A", "zone": "hand"}}, "events": [{"leave": "A"}]}
    result = pyengine.run(board, replace(edition, sources=(Source("old.lp", text),)))
    assert result.outcome["zone"]["X"] == "hand"


@pytest.mark.parametrize(
    ("rule", "line", "message"),
    [
        ("instead: nothing", 2, "needs `when`"),
        ("when: leftover", 2, "either `instead` or `then`"),
        ("when: leftovers\ninstead: stays", 3, "did you mean 'leftover'"),
        ("when: player_leaves\ninstead: end_turn", 4, "write `then`"),
        ("when: leftover\nabout: {types: creatures}\ninstead: stays", 4, "did you mean 'creature'"),
        ("when: leftover\ninstead:\n  give_control: Alex", 5, "'Alex' does not describe a player"),
        ("when: leftover\ninstead: {give_control: you}", 4, "`that_player` is the player"),
        ("when: player_leaves\nthen: {move: exile}", 4, "needs `object`"),
        ("when: player_leaves\nthen: {gain_life: eliminator}", 4, "needs `amount`"),
        ("when: player_leaves\nthen: {draw_card: {player: monarch, amount: 99}}", 4, "limit of 20"),
        ("when: player_leaves\nthen: {wait_until: end_of_turn}", 4, "what is to happen"),
        ("when: leftover\ninstead: {wait_until: dawn}", 4, "takes `end_of_turn`"),
        ("when: damage_to_departed\ninstead: nothing", 4, "the word is `goes_ahead`"),
        ("when: priority_passes\ninstead: nothing", 4, "needs `give_priority`"),
        ("when: leftover\ninstead: {decide: monarch}", 4, "is for a question"),
        ("when: player_concedes\nthen: end_turn", 3, "did you mean 'concedes'"),
        ("when: leftover\ninstead: untap", 4, "tapping is not modelled"),
        ("when: monarch_passes\ninstead: {take_role: none}", 4, "`instead: nothing`"),
        ("when: player_leaves\nthen: {gain_life: 3}", 4, "needs `player`"),
        ("when: concedes\nthen: {draw_card: eliminator}", 3, "nobody eliminates"),
        ("when: leftover\nreplaces: [rest_exiled]\ninstead: stays", 4, "takes no `replaces`"),
        ('when: leftover\nabout: {types: "a). b"}\ninstead: stays', 4, "letters a to z"),
    ],
)
def test_a_fault_has_its_line_and_the_authors_words(rule, line, message, tmp_path):
    path = tmp_path / "rule.yaml"
    path.write_text("provisions:\n  mine:\n" + "".join(f"    {row}\n" for row in rule.split("\n")))
    with pytest.raises(pyengine.InputError) as error:
        find_edition(path)
    assert [(fault.line, message in fault.message) for fault in error.value.faults] == [(line, True)]


def test_why_cites_the_house_rule_and_why_not_names_it_as_the_exception():
    told = pyengine.why("orphan", "Hill Giant", edition="stolen-go-home")
    assert "stolen_go_home" in {reason.provision for reason in told.walk()}
    assert "entered the battlefield under Carlos" not in str(told)
    assert "goes to its owner's control" in str(
        pyengine.why("bribery", "Serra Angel", instead="exile", edition="stolen-go-home")
    )


def test_why_not_names_a_house_rule_that_did_not_apply_and_the_condition_that_failed():
    rule = house(says="Tokens stay.", when="leaves_with_owner", about={"kind": "token"}, instead="stays")
    board = {"players": ["A", "B", "C"], "objects": {"Bear": {"owner": "A"}}, "events": [{"leave": "A"}]}
    (miss,) = (
        one
        for one in pyengine.why(board, "Bear", instead="battlefield", edition=rule).because
        if one.provision == "mine"
    )
    assert "Tokens stay." in miss.text and "token" in miss.because[0].text


def test_a_search_takes_in_what_the_rule_reads():
    assert Scope().seeing(find_edition("concede-at-sorcery-speed")).topics == ("endings",)
    assert Scope().seeing(house(when="leftover", instead={"give_control": "teammate"}), teams=True).teams


@pytest.mark.skipif(os.environ.get("PYENGINE_SLOW") != "1", reason="a search; set PYENGINE_SLOW=1")
def test_compare_finds_a_rule_that_acts_on_what_it_remembered():
    scope = Scope(players=3, objects=1, effects=0, triggers=0, events=2, then_events=0)
    (difference,) = pyengine.compare("current", "damage-still-triggers", scope=scope).differences
    assert [list(result.outcome["damage"].values()) for result in difference.results] == [["not_assigned"], ["dealt"]]
