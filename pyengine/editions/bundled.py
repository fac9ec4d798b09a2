"""The editions that ship with the project."""

from functools import cache

from pyengine.editions.catalogue import bundled_yaml
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import derive, root
from pyengine.paths import RULES

FOLDER = RULES / "editions"


@cache
def _edition(name: str) -> Edition:
    keys = bundled_yaml(FOLDER / f"{name}.yaml")
    parent = _edition(keys.pop("parent")) if "parent" in keys else root()
    keys["official"] = keys.get("official") == "true"
    if "order" in keys:
        keys["order"] = tuple(map(tuple, keys["order"]))
    if "examples" in keys:
        keys["examples"] = tuple(FOLDER / "examples" / f"{stem}.yaml" for stem in keys["examples"])
    return derive(parent, name, keys.pop("add", ()), keys.pop("drop", ()), keys.pop("letters", {}), **keys)


@cache
def bundled() -> dict[str, Edition]:
    """The official wordings, oldest first, and then the other texts."""
    editions = (_edition(path.stem) for path in FOLDER.glob("*.yaml"))
    return {e.name: e for e in sorted(editions, key=lambda e: (not e.official, e.date, e.name))}


def official() -> list[Edition]:
    return [edition for edition in bundled().values() if edition.official]


@cache
def aliases() -> dict[str, str]:
    """Other names: those on file, `current`, and otherwise each language's newest edition."""
    newest = {e.language: e.name for e in sorted(bundled().values(), key=lambda e: (e.date, e.official))}
    return {**newest, **bundled_yaml(FOLDER / "aliases.txt"), "current": official()[-1].name}
