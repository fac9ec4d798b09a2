"""The vocabulary as JSON, from which the page derives its forms."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.events import EVENT, EVENT_KINDS
from pyengine.model.keywords import KEYWORDS, TYPES
from pyengine.model.scenario import HEADER, SCENARIO
from pyengine.model.shapes import Key, Shape, Thing
from pyengine.scenario.values import with_name
from pyengine.workbench.house_forms import house_forms


def vocabulary() -> dict[str, Any]:
    """A shape may hold itself, so shapes refer to one another by their places in `shapes`."""
    shapes: list[dict[str, Any]] = []
    places: dict[int, tuple[int, Shape]] = {}  # it holds each shape, so that no other gets its id

    def plain(value: Any) -> Any:
        if isinstance(value, Shape):
            if id(value) not in places:
                places[id(value)] = len(shapes), value
                shapes.append(
                    entry := {"is": next(kind.__name__ for kind in type(value).__mro__ if Shape in kind.__bases__)}
                )
                entry.update({field.name: plain(getattr(value, field.name)) for field in fields(value)})  # type: ignore[arg-type]
                entry.update({"named": plain(with_name(value))} if isinstance(value, Thing) else {})
            return {"shape": places[id(value)][0]}
        if isinstance(value, Key):
            return {name: plain(getattr(value, name)) for name in ("shape", "also", "about", "required", "bare")}
        if isinstance(value, Mapping):
            return {name: plain(part) for name, part in value.items() if name not in HEADER}
        return [plain(part) for part in value] if isinstance(value, tuple) else value

    return {
        "scenario": plain(SCENARIO),
        "event": plain(EVENT),
        "house_rules": plain(house_forms()),
        "shapes": shapes,
        "takes_time": [word for word, kind in EVENT_KINDS.items() if kind.takes_time],
        "resolving": [word for word, kind in EVENT_KINDS.items() if kind.resolving],
        "descriptions": {word: plain(one._asdict()) for word, one in DESCRIPTIONS.items()},
        "suggestions": {"type": TYPES, "keyword": KEYWORDS},
    }
