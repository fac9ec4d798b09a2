import json
import pickle
from pathlib import Path

import pytest

from pyengine import limits, run
from pyengine.errors import InputError
from pyengine.expectations import mismatches
from pyengine.model.events import Create, EndTurn, Leave
from pyengine.model.outcome import Expectation
from pyengine.model.scenario import Scenario
from pyengine.model.things import GameObject
from pyengine.scenario.dump import dump, to_yaml
from pyengine.scenario.load import load, loads, parse, read_document, split

EVERY_KEY = Path(__file__).with_name("every_key.yaml")
SEATS = "players: [Alex, Bianca, Carlos]\n"


def one(text):
    [scenario] = loads(SEATS + text)
    return scenario


def faults(text):
    with pytest.raises(InputError) as caught:
        loads(text, "s.yaml")
    return [(fault.line, fault.message) for fault in caught.value.faults]


def test_only_players_is_required():
    assert one("") == Scenario(("Alex", "Bianca", "Carlos"), "Alex")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("owner: Alex", {"under": "Alex", "owner": "Alex"}),
        ("owner: Alex, cast_by: Alex", {"under": "Alex", "owner": "Alex"}),
        ("owner: Alex, attached_to: none", {"under": "Alex", "owner": "Alex"}),
        ("kind: token, owner: Alex", {"under": "Alex", "kind": "token", "effect_controller": "Alex"}),
        ("kind: ability, owner: Alex", {"under": "Alex", "kind": "ability", "zone": "stack"}),
        ("kind: emblem, under: Alex", {"under": "Alex", "kind": "emblem", "zone": "command"}),
        ("owner: Alex, types: Siege", {"under": "Alex", "owner": "Alex", "types": ("siege", "battle")}),
        ("owner: Alex, types: Land Creature", {"under": "Alex", "owner": "Alex", "types": ("land", "creature")}),
        ("owner: Alex, types: [plane]", {"under": "Alex", "owner": "Alex", "types": ("plane",), "zone": "command"}),
        (
            "owner: Alex, zone: stack, attached_to: Bianca",
            {"under": "Alex", "owner": "Alex", "types": ("aura",), "zone": "stack", "targets": ("Bianca",)},
        ),
    ],
)
def test_an_objects_defaults_are_filled_in(keys, expected):
    assert one(f"objects: {{X: {{{keys}}}}}").objects == (GameObject("X", **expected),)


def test_what_a_then_creates_is_yours_by_default():
    [trigger] = one("triggers: {T: {controller: Alex, when: upkeep, then: [create: {name: X}]}}").triggers
    assert trigger.then == (Create(GameObject("X", "you", "token", effect_controller="you")),)


def test_values_keep_their_type_and_names_stay_text():
    [scenario] = load(EVERY_KEY)
    assert scenario.players == ("Alex", "Bianca", "José", "007", "no")
    assert repr(scenario.info) == repr({"Bianca": {"hand_size": 3, "blessed": True, "rival": "007", "motto": "3"}})
    assert repr(scenario.expect.tables["answer"]) == repr({"Pick": ["007", "no"], "Hand": 3, "Hurt": True, "Buried": 0})
    assert scenario.expect.tables["zone"]["Bear"] == ["exile", "graveyard"]
    assert scenario.expect.tables["protector"] == {"Invasion": "none"}
    assert scenario.expect_under == {"en-2011": Expectation({}, ("orphan",))}


def test_the_question_tells_a_numbered_seat_from_a_number():
    scenario = parse(
        {
            "players": [1, 2, 3],
            "info": {1: {"life": 2}},
            "events": [
                {"ask": {"name": "Who", "player": 1, "by": "rule"}},
                {"look_up": {"name": "Life", "player": 1, "info": "life"}},
            ],
            "expect": {"answer": {"Who": 2, "Life": 2}},
        }
    )
    assert scenario.expect.tables["answer"] == {"Who": "2", "Life": 2}


def test_a_whole_number_may_be_written_with_a_point():
    text = """\
players: [Alex, 2.0]
info: {Alex: {life: 3.0, half: 1.50, motto: '3.0', rival: 2.0}}
events: [look_up: {name: Q, player: Alex, cards_in: hand}]
expect: {answer: {Q: 0.0}}
"""
    [scenario] = loads(text)
    assert repr(scenario.info["Alex"]) == repr({"life": 3, "half": "1.50", "motto": "3.0", "rival": "2.0"})
    assert repr(scenario.expect.tables["answer"]) == repr({"Q": 0})
    assert loads(to_yaml(scenario)) == [scenario]


def test_a_checkpoint_can_expect_the_cleanup_step():
    scenario = one("""\
objects: {Giant: {owner: Alex, under: Carlos}, Watcher: {owner: Bianca}}
effects: {Loan: {control: Giant, to: Alex, until: end_of_turn}}
triggers: {T: {source: Watcher, when: another_leaves_battlefield, then: [expect: {game: {step: Cleanup}}]}}
events: [leave: Carlos, end_turn]
""")
    result = run(scenario)
    assert (len(result.checkpoints), mismatches(result, None)) == (1, [])


def test_a_name_outranks_the_keyword_that_it_resembles():
    [scenario] = loads("players: [You, Null, None]\nturn: Null\nevents: [leave: You]\nroles: {monarch: None}")
    assert (scenario.turn, scenario.events, scenario.roles) == ("Null", (Leave(("You",)),), {"monarch": "None"})


def test_keywords_may_have_any_case_and_spaces():
    loose = "Effects: {E: {Until: End of turn}}\nEVENTS: [End Turn, Advance-to: END]\nexpect: {Game: {Turn: None}}"
    plain = "effects: {E: {until: end_of_turn}}\nevents: [end_turn, advance_to: end]\nexpect: {game: {turn: none}}"
    assert one(loose) == one(plain)


def test_every_key_survives_being_written_out():
    [scenario] = load(EVERY_KEY)
    assert parse(dump(scenario)) == scenario
    assert loads(json.dumps(dump(scenario))) == loads(to_yaml(scenario)) == [scenario]
    assert pickle.loads(pickle.dumps(scenario)) == scenario


def test_yaml_is_written_as_compactly_as_a_person_would():
    text = """\
players: [Alex, Bianca]
objects:
  Hill Giant: {owner: Alex, under: Bianca}
triggers:
  Return:
    controller: Alex
    when: end_step
    then:
      - move: {object: Hill Giant, to: exile}
events:
  - leave: Bianca
  - end_turn
expect:
  zone: {Hill Giant: exile}
"""
    assert to_yaml(loads(text)[0]) == text


X = "objects: {X: {owner: Alex}}\n"
THEN = "triggers: {T: {controller: Alex, when: upkeep, then: [%s]}}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("objcts: {}", "did you mean 'objects'?"),
        ("turn: Bianka", "did you mean 'Bianca'?"),
        ("turn: alex", "did you mean 'Alex'?"),
        ("step: upkep", "did you mean 'upkeep'?"),
        ("format: 2", "reads format 1"),
        ("teams: [[Alex, Bianca]]", "`teams` must be a mapping"),
        ("Range of influence: 1", "did you mean 'range'?"),
        ("readings: [joined_step]", "did you mean 'joined_steps'?"),
        ("left: [Alex, Alex]", "twice"),
        ("turn: Alex\nTurn: Bianca", "given twice"),
        ("turn: Alex\nturn: Bianca", "given twice"),
        ("objects: [X]", "must be a mapping"),
        ("objects: {X: {}}", "needs an `owner`"),
        ("objects: {X: {onwer: Alex}}", "did you mean 'owner'?"),
        ("objects: {Alex: {owner: Alex}}", "already names a player"),
        ("objects: {rule: {owner: Alex}}", "reserved"),
        ("objects: {X: {owner: you}}", "only inside a `then`"),
        ("objects: {X: {owner: X}}", "must be a player, but 'X' is an object"),
        ("objects: {X: {kind: token, owner: Alex, under: Bianca}}", "effect_controller"),
        ("objects: {X: {kind: copy, owner: Alex, under: Bianca}}", "cannot differ"),
        ("objects: {X: {kind: token}}", "needs `under`"),
        ("objects: {X: {owner: Alex, effect_controller: Alex}}", "only a token"),
        ("objects: {X: {owner: Alex, types: [plane], zone: hand}}", "only be `command`"),
        ("objects: {X: {owner: Alex, planar_deck: true}}", "`plane` or `phenomenon`"),
        ("objects: {X: {owner: Alex, exiled_until_monarch: Alex}}", "`zone: exile`"),
        ("objects: {X: {owner: Alex, attached_to: X}}", "itself"),
        ("objects: {X: {owner: Alex, attached_to: Y}}", "no object or player named 'Y'"),
        ("objects: {X: {owner: Alex, zone: stack, attached_to: Alex, targets: [Bianca]}}", "one target"),
        ("objects: {X: {owner: Alex, attacking: Y}, Y: {owner: Bianca}}", "a player, a planeswalker or a battle"),
        ("objects: {'Jace, Jr': {owner: Alex}}\nevents: [move: {object: Jace, to: hand}]", "'Jace, Jr' needs quotes"),
        (X + "effects: {E: {control: X}}", "exactly one of `to`"),
        (X + "effects: {E: {control: X, to: Alex, source: X}}", "exactly one of `to`"),
        (X + "effects: {E: {control: X, to: Alex, bars_monarch: Alex}}", "two effects"),
        ("effects: {E: {to: Alex}}", "needs `control`"),
        ("effects: {E: {until: next_turn}}", "needs a value"),
        ("objects: {A: {kind: ability, under: Alex}}\neffects: {E: {control: Alex, source: A}}", "is an ability"),
        ("triggers: {T: {controller: Alex}}", "needs `when`"),
        ("triggers: {T: {when: upkeep}}", "exactly one of `source`"),
        ("triggers: {T: {controller: Alex, when: dies}}", "no `source`"),
        (THEN % "end_turn", "cannot be inside a `then`"),
        (THEN % "together: [resolve: top]", "cannot be inside a `then`"),
        ("triggers: {T: {controller: Alex, when: {happens: a roll}}}\nevents: [happen: A Roll]", "spelled 'a roll'"),
        (X + "events: [move: {object: X, to: stack, attached_to: Alex}]", "'X' is no Aura"),
        (X + "events: [move: {object: X, to: hand, attached_to: Alex}]", "the battlefield or the stack"),
        (THEN % "move: {object: Y, to: stack, attached_to: you}, create: {name: Y}", "'Y' is no Aura"),
        ("events: [create: {name: Y, under: Alex, zone: exile, attached_to: Alex}]", "`attached_to`, so it needs"),
        (THEN % "create: {name: Y, kind: copy, types: equipment, attached_to: Alex}", "`attached_to`, so it needs"),
        (THEN % "create: {name: Y, kind: card, zone: hand, protector: Alex}", "`protector`, so it needs"),
        (THEN % "create: {name: Y, kind: copy, cast_by: Alex}", "`cast_by`, so it needs"),
        ("step: cleanup", "not valid as `step`"),
        ("events: [leave: []]", "names nobody"),
        ("events: [{leave: Alex, resolve: all}]", "exactly one key"),
        ("events: [resolve]", "top or all"),
        ("events: [end_turn: 0]", "from 1 up"),
        ("events: [combat_damage: 3]", "takes no value"),
        ("events: [create: {name: Alex, under: Alex}]", "already names a player"),
        ("events: [ask: {name: Q, player: Alex, by: Bianca}]", "an object or a trigger"),
        ("events: [look_up: {name: Q, player: Alex}]", "exactly one of `info`"),
        ("info: {Alex: {life: 3}}\nevents: [look_up: {name: Q, player: Bianca, info: life}]", "'Bianca' has no `info`"),
        ("expect: {zones: {}}", "did you mean 'zone'?"),
        ("expect: {zone: {Alex: exile}}", "must be an object"),
        (X + "expect: {zone: {X: exiled}}", "did you mean 'exile'?"),
        (X + "expect: {zone: {X: []}}", "no possibility"),
        (X + "expect_under: {fr: {controller: {X: Dana}}}", "no player named 'Dana'"),
        ("expect: {gaps: [orphans]}", "did you mean 'orphan'?"),
    ],
)
def test_one_slip_is_one_fault_that_names_its_cause(text, cause):
    [(line, message)] = faults(SEATS + text)
    assert cause in message
    assert line >= 2


@pytest.mark.parametrize("text", ["title: x", "players: Alex, Bianca", "players: [Alex]"])
def test_a_game_needs_two_players(text):
    [(_, message)] = faults(text)
    assert "at least two" in message


def test_all_faults_of_all_documents_come_at_once_in_line_order():
    text = SEATS + "turn: Dana\nobjects:\n  X: {owner: Alex, zone: lost}\n---\n" + SEATS + "a: b: c\n---\ntitle: x\n"
    assert [line for line, _ in faults(text)] == [2, 4, 7, 9]


def test_a_fault_in_json_has_its_line():
    assert [line for line, _ in faults('{\n\t"players": ["A", "B"],\n\t"turn": "C"\n}')] == [3]


def test_a_bad_line_of_a_batch_spoils_no_other(tmp_path):
    path = tmp_path / "batch.jsonl"
    path.write_bytes(b'{"players": ["A", "B"]}\n\n{"players": \n{"title": "\x81\xff"}\n{"players": ["C", "D"]}')
    first, broken, garbled, last = pickle.loads(pickle.dumps(list(split(path))))
    assert (read_document(first).turn, read_document(last).turn, read_document(last).line) == ("A", "C", 5)
    for document, cause in ((broken, ":3: not valid JSON"), (garbled, ":4: this is not UTF-8")):
        with pytest.raises(InputError, match=cause):
            read_document(document)


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        ({"players": list(range(limits.PLAYERS + 1))}, "more players than the limit of 100"),
        ({"events": [{"end_turn": limits.EVENTS}, "end_turn"]}, "more events than the limit of 1,000"),
        ({"events": [{"together": ["combat_damage"] * (limits.EVENTS + 1)}]}, "more events"),
        ({"objects": dict.fromkeys(range(limits.OBJECTS + 1))}, "more objects than the limit of 200,000"),
        ({"effects": dict.fromkeys(range(limits.EFFECTS + 1))}, "more effects"),
        ({"triggers": dict.fromkeys(range(limits.TRIGGERS + 1))}, "more triggers"),
        ({"events": ["nonsense"] * 500}, "limit of 100 faults"),
    ],
)
def test_past_a_limit_the_refusal_names_it(data, limit):
    with pytest.raises(InputError, match=limit):
        parse({"players": ["A", "B"], **data})


@pytest.mark.parametrize("key", ["Players", "events", "objects", "effects", "triggers"])
def test_reading_stops_once_too_many_are_listed(monkeypatch, key):
    """The broken end of the file is never reached."""
    monkeypatch.setattr("pyengine.scenario.reader._MOST", dict.fromkeys(("player", "object", "effect", "trigger"), 100))
    entry = "  - x{}\n" if key in ("Players", "events") else "  x{}: {{}}\n"
    [(line, message)] = faults(f"{key}:\n" + "".join(map(entry.format, range(5000))) + "}")
    assert (line, f"more {key.lower()} than the limit" in message) == (2, True)


def test_a_scenario_at_the_limit_of_events_is_taken():
    assert one(f"events: [end_turn: {limits.EVENTS}]").events == (EndTurn(limits.EVENTS),)


def test_data_that_contains_itself_is_refused():
    events = []
    events.append({"together": events})
    with pytest.raises(InputError, match="nesting"):
        parse({"players": ["A", "B"], "events": events})


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"turn": "Dana"}, ("turn",)),
        ({"objects": {"X": {"owner": "Alex", "zone": "lost"}}}, ("objects", "X", "zone")),
        ({"objects": {"X": {"owner": "Alex", "targets": ["Alex", "Y"]}}}, ("objects", "X", "targets", 1)),
        ({"objects": {"X": {"owner": "Alex", "types": "aura"}}}, ("objects", "X")),
        ({"events": ["end_turn", {"take_role": {"role": "monarch"}}]}, ("events", 1, "take_role", "player")),
        ({"events": [{"together": [{"leav": "Alex"}]}]}, ("events", 0, "together", 0)),
        ({"events": [{"advance_to": "upkeep"}]}, ("events", 0)),
        ({"expect": {"player": {"Alex": "gone"}}}, ("expect", "player", "Alex")),
    ],
)
def test_a_fault_carries_the_path_of_its_field(keys, path):
    with pytest.raises(InputError) as caught:
        run({"players": ["Alex", "Bianca"], **keys})
    assert [fault.path for fault in caught.value.faults] == [path]


@pytest.mark.parametrize(
    ("types", "doubted"),
    [("instnat", ["instnat"]), ("Rituel", ["rituel"]), ("Artifact Creatrue", ["creatrue"]), ("Creature Plant Elf", [])],
)
def test_a_type_that_may_be_a_slip_gets_a_warning(types, doubted):
    cautions = run(one(f"objects: {{X: {{owner: Alex, zone: stack, types: {types}}}}}")).cautions
    assert [caution.subject for caution in cautions if caution.kind == "doubtful_type"] == doubted
