"""Rule 800.4 of Magic: The Gathering, executable. The names in `pyengine.api` are the public library."""

from importlib import import_module as _module
from typing import TYPE_CHECKING

from pyengine.model.presented import presenters as _presenters

if TYPE_CHECKING:
    from pyengine.api import *  # noqa: F403

_presenters.update(
    json=lambda result, lang: _module("pyengine.render.plain").plain(result, lang),
    text=lambda result: "\n".join(_module("pyengine.render.explanation").lines(result)),
    html=lambda result: _module("pyengine.pages.page").Shown(result, getattr(result, "lang", "en"))._repr_html_(),
)


def __dir__() -> list[str]:
    return [*_module("pyengine.api").__all__, *(name for name in globals() if name.startswith("__"))]


def __getattr__(name: str) -> object:
    return getattr(_module("pyengine.api"), name)
