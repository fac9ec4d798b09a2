import json
import re

import pytest

from pyengine.analysis.graphs import control_graphs
from pyengine.control.graph import Edge
from pyengine.language.messages import language
from pyengine.lookup.editions import find_edition
from pyengine.render.graph import dot_lines, mermaid_lines
from pyengine.scenario.load import loads

CHAIN = """
players: [A, B, C, D]
objects:
  Bear: {owner: C}
  First: {owner: B, attached_to: Bear}
  Second: {owner: A, attached_to: First}
effects:
  Old: {control: Bear, to: D}
  One: {control: Bear, source: First}
  Two: {control: First, source: Second}
events: [leave: A]
"""


def graphs(text, after=0, edition="current"):
    return control_graphs(loads(text)[0], find_edition(edition), after)


def controllers(graph):
    return {node.name: node.controller for node in graph.nodes if node.controller}


def test_control_runs_down_a_chain():
    (graph,) = graphs(CHAIN)
    assert controllers(graph) == {"Bear": "A", "First": "A", "Second": "A"}
    assert (graph.chains, graph.loops) == ((("Second", "First", "Bear"),), ())
    assert graph.hangs_on == {"A": ("Bear", "First", "Second"), "B": ("Bear", "First"), "C": ("Bear",), "D": ("Bear",)}
    assert [edge for edge in graph.edges if edge.overridden] == [Edge("D", "Bear", "effect", "Old", True)]


def test_after_an_event_the_graph_is_the_new_one():
    (graph,) = graphs(CHAIN, after=1)
    assert controllers(graph) == {"Bear": "B", "First": "B"}
    assert graph.hangs_on["A"] == () and graph.nodes[0].departed


def test_auras_that_control_each_other_are_a_loop():
    (graph,) = graphs(
        "players: [A, B]\nobjects: {X: {owner: A, attached_to: Y}, Y: {owner: B, attached_to: X}}\n"
        "effects: {One: {control: Y, source: X}, Two: {control: X, source: Y}}"
    )
    assert (graph.loops, graph.chains) == ((("X", "Y"),), ())
    assert controllers(graph) == {"X": "A", "Y": "A"}


def test_controlling_a_player_does_not_reach_their_objects():
    (graph,) = graphs("players: [A, B]\nobjects: {X: {owner: B}}\neffects: {Slaver: {control: B, to: A}}")
    assert graph.hangs_on == {"A": ("B",), "B": ("X",)}


@pytest.mark.parametrize(("edition", "default"), [("en-2011", "B"), ("current", "A")])
def test_the_edition_says_who_the_default_controller_is(edition, default):
    text = "players: [A, B]\nobjects: {X: {owner: A, under: B, cast_by: A}}\neffects: {Theft: {control: X, to: B}}"
    assert Edge(default, "X", "default") in graphs(text, edition=edition)[0].edges


def test_the_starting_board_may_name_what_a_later_event_creates():
    text = (
        "players: [A, B]\nobjects: {X: {owner: B}}\neffects: {Hold: {control: X, source: Aura}}\n"
        "events: [together: [create: {name: Aura, under: A, attached_to: X}]]"
    )
    assert [controllers(graphs(text, after)[0])["X"] for after in (0, 1)] == ["B", "A"]


def test_a_choice_that_changes_control_gives_a_graph_for_each_possibility():
    theft = "{{controller: A, when: upkeep, then: [add_effect: {{name: To{0}, control: X, to: {0}}}]}}"
    triggers = f"triggers: {{T: {theft.format('B')}, U: {theft.format('C')}}}"
    text = "players: [A, B, C]\nobjects: {X: {owner: A}}\n" + triggers
    assert {controllers(graph)["X"] for graph in graphs(text + "\nevents: [end_turn]", 1)} == {"B", "C"}


def test_names_stay_text_in_dot_and_mermaid():
    name = 'a"]; x --> y <b>`&amp;#9;\\N\n%%{init}%%\\'
    drawn = graphs(json.dumps({"players": ["A", "end"], "objects": {name: {"owner": "end"}}}))
    dot = "\n".join(dot_lines(drawn, language("en")))
    assert r"a\"]; x --> y <b>`&amp;amp;#9;\\N\\n%%{init}%%\\" in dot
    assert "x -->" not in re.sub(r'"(?:[^"\\]|\\.)*"', "", dot)
    (line,) = (line for line in mermaid_lines(drawn, language("en")) if "init" in line)
    label = re.fullmatch(r'  g1n3\["((?:[\w -]|#\d+;)*)<br>controlled by end"\]', line)[1]
    assert re.sub(r"#(\d+);", lambda found: chr(int(found[1])), label) == name.replace("\n", "\\n")
