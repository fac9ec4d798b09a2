"""A manifest says how an edition differs from its parent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from pyengine.editions.catalogue import catalogue, pair_of
from pyengine.editions.edition import Edition


def with_provisions(held: frozenset[str], added: Iterable[str]) -> frozenset[str]:
    """A reading or a variant displaces the other of its pair; a sentence displaces nothing."""
    for name in added:
        provision = catalogue().get(name)
        if provision and provision.kind in ("reading", "variant"):
            held -= {other.name for other in pair_of(provision)}
        held |= {name}
    return held


def root() -> Edition:
    """The parent of the first wording: no sentence, the default of each reading, and the variants marked `today`."""
    defaults = {pair_of(p)[0].name for p in catalogue().values() if p.kind == "reading"}
    defaults |= {p.name for p in catalogue().values() if p.today}
    return Edition("", provisions=frozenset(defaults))


def derive(
    parent: Edition, name: str, add: Iterable[str], drop: Iterable[str], letters: Mapping[str, str], **keys: Any
) -> Edition:
    """`keys` are other fields of the edition. One that is None is inherited, unless it is about that text alone."""
    provisions = with_provisions(parent.provisions - set(drop), add)
    keys = {"title": "", "official": False, "translates": None, **{k: v for k, v in keys.items() if v is not None}}
    return replace(parent, name=name, provisions=provisions, letters={**parent.letters, **letters}, **keys)
