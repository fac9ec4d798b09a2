"""How a result offers its JSON and its page without knowing who makes them."""

from collections.abc import Callable
from typing import Any

presenters: dict[str, Callable[..., Any]] = {}  # `pyengine/__init__.py` fills it


class Exportable:
    __slots__ = ()

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        """What the command prints with `--json`. Sentences that are still to be made are made in this language."""
        return dict(presenters["json"](self, lang))


class Displayable(Exportable):
    """Jupyter shows it as tables and pictures."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(presenters["html"](self))
