"""Rule 800.4 of Magic: The Gathering, executable. The names here are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyengine.errors import EngineError as EngineError
    from pyengine.errors import InputError as InputError
    from pyengine.playing import run as run
    from pyengine.result import Result as Result
    from pyengine.scenario.board import Scenario as Scenario
    from pyengine.scenario.load import load as load

# Each is imported on first use, which keeps the commands quick to start.
_HOMES = {
    "EngineError": "errors",
    "InputError": "errors",
    "Result": "result",
    "Scenario": "scenario.board",
    "load": "scenario.load",
    "run": "playing",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pyengine' has no attribute '{name}'")
    return getattr(import_module(f"pyengine.{_HOMES[name]}"), name)
