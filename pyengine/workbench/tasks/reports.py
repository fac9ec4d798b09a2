"""The pages that the commands write, about the table as it stands."""

from typing import Any

from pyengine.analysis.compare import compare
from pyengine.analysis.graphs import control_graphs
from pyengine.analysis.history import history as history_of
from pyengine.language.messages import Language
from pyengine.pages.plays import PlayedScenario, SideBySide
from pyengine.pages.subjects import markup
from pyengine.solver.play import play
from pyengine.workbench.tasks.asked import Asked


def fragment(subject: object, language: Language) -> dict[str, Any]:
    return {"html": markup(subject, language, "fragment.html")}


def graph(asked: Asked) -> dict[str, Any]:
    return fragment(control_graphs(asked.picked, asked.edition, asked.number("step") or 0), asked.language)


def side_by_side(asked: Asked) -> dict[str, Any]:
    comparison = compare(*asked.two_wordings(), scenario=asked.scenario)
    return fragment(SideBySide(asked.scenario, comparison), asked.language)


def history(asked: Asked) -> dict[str, Any]:
    return fragment(history_of(asked.scenario), asked.language)


def page(asked: Asked) -> dict[str, Any]:
    played = PlayedScenario(asked.scenario, asked.edition, play(asked.scenario, asked.edition, timeline=True))
    return {"html": markup(played, asked.language, "page.html")}
