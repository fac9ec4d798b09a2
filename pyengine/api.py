"""The public library. `pyengine` itself offers these names, and imports each on first use."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyengine.lookup.examples import text_file

if TYPE_CHECKING:
    from pyengine.analysis.audit import audit
    from pyengine.analysis.compare import compare
    from pyengine.analysis.find import find
    from pyengine.analysis.history import history, revisions
    from pyengine.analysis.reports import Audit, Comparison, ScenarioHistory, Search, WhatIf
    from pyengine.analysis.scope import Scope
    from pyengine.analysis.what_if import what_if
    from pyengine.batch.check import check
    from pyengine.cards.showing import card
    from pyengine.editions.edition import Edition
    from pyengine.errors import EngineError, InputError
    from pyengine.explain.why import why
    from pyengine.model.explanation import Explanation
    from pyengine.model.result import Result
    from pyengine.model.scenario import Scenario
    from pyengine.playing import load, run
    from pyengine.surveying.survey import survey
    from pyengine.text.diff import TextDiff
    from pyengine.text.reading import Reading

__all__ = ["audit", "check", "compare", "diff", "find", "history", "load", "read", "revisions", "run", "what_if", "why"]
__all__ += ["Audit", "Comparison", "Edition", "Explanation", "Result", "Scenario", "ScenarioHistory", "Scope", "Search"]
__all__ += ["WhatIf", "EngineError", "InputError", "card", "survey"]

_HOMES = {
    **{verb: f"analysis.{verb}" for verb in ("audit", "compare", "find", "history", "what_if")},
    **dict.fromkeys(("Audit", "Comparison", "ScenarioHistory", "Search", "WhatIf"), "analysis.reports"),
    **dict.fromkeys(("EngineError", "InputError"), "errors"),
    **dict.fromkeys(("load", "run"), "playing"),
    "Edition": "editions.edition",
    "Explanation": "model.explanation",
    "Result": "model.result",
    "Scenario": "model.scenario",
    "Scope": "analysis.scope",
    "card": "cards.showing",
    "check": "batch.check",
    "revisions": "analysis.history",
    "survey": "surveying.survey",
    "why": "explain.why",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pyengine' has no attribute '{name}'")
    return getattr(import_module(f"pyengine.{_HOMES[name]}"), name)


def read(path: str | PathLike[str], *, encoding: str | None = None, store: Path | None = None) -> "Reading":
    """Recognise and date a rule text. `store` is the folder of your recorded wordings, if not the usual one."""
    from pyengine.text.read import read

    return read(text_file(path), encoding=encoding, store=store)


def diff(
    a: str | PathLike[str], b: str | PathLike[str], *, encoding: str | None = None, store: Path | None = None
) -> "TextDiff":
    """Two rule texts, clause by clause."""
    from pyengine.text.diff import diff

    return diff(text_file(a), text_file(b), encoding=encoding, store=store)
