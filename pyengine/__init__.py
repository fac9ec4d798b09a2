"""Rule 800.4 of Magic: The Gathering, executable. The names here are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyengine.analysis.audit import audit as audit
    from pyengine.analysis.compare import compare as compare
    from pyengine.analysis.find import find as find
    from pyengine.analysis.history import history as history
    from pyengine.analysis.history import revisions as revisions
    from pyengine.analysis.reports import Audit as Audit
    from pyengine.analysis.reports import Comparison as Comparison
    from pyengine.analysis.reports import ScenarioHistory as ScenarioHistory
    from pyengine.analysis.reports import Search as Search
    from pyengine.analysis.scope import Scope as Scope
    from pyengine.batch.check import check as check
    from pyengine.errors import EngineError as EngineError
    from pyengine.errors import InputError as InputError
    from pyengine.explain.why import why as why
    from pyengine.model.result import Result as Result
    from pyengine.model.scenario import Scenario as Scenario
    from pyengine.playing import run as run
    from pyengine.scenario.load import load as load
    from pyengine.text.diff import diff as diff
    from pyengine.text.read import read as read

# Each is imported on first use, which keeps the commands quick to start.
_HOMES = {
    "Audit": "analysis.reports",
    "Comparison": "analysis.reports",
    "EngineError": "errors",
    "InputError": "errors",
    "Result": "model.result",
    "Scenario": "model.scenario",
    "ScenarioHistory": "analysis.reports",
    "Scope": "analysis.scope",
    "Search": "analysis.reports",
    "audit": "analysis.audit",
    "check": "batch.check",
    "compare": "analysis.compare",
    "diff": "text.diff",
    "find": "analysis.find",
    "history": "analysis.history",
    "load": "scenario.load",
    "read": "text.read",
    "revisions": "analysis.history",
    "run": "playing",
    "why": "explain.why",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pyengine' has no attribute '{name}'")
    return getattr(import_module(f"pyengine.{_HOMES[name]}"), name)
