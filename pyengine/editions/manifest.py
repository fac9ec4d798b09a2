"""A manifest says how an edition differs from its parent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pyengine.editions.catalogue import Provision, catalogue, pair_of
from pyengine.editions.edition import Edition, Source


@dataclass(frozen=True)
class Manifest:
    """Checked keys. Those left at None are inherited."""

    name: str
    title: str = ""
    official: bool = False
    translates: str | None = None
    language: str | None = None
    date: str | None = None
    number: str | None = None
    letters: Mapping[str, str] = field(default_factory=dict)
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    order: tuple[tuple[str, ...], ...] | None = None
    examples: tuple[Path, ...] | None = None
    own: tuple[Provision, ...] = ()
    sources: tuple[Source, ...] = ()


def with_provisions(held: frozenset[str], added: Iterable[str]) -> frozenset[str]:
    """A reading or a variant displaces the other of its pair; a sentence displaces nothing."""
    for name in added:
        provision = catalogue().get(name)
        if provision and provision.kind in ("reading", "variant"):
            held -= {other.name for other in pair_of(provision)}
        held |= {name}
    return held


def root() -> Edition:
    """The parent of the first wording: no sentence, and the default of each reading."""
    defaults = {pair_of(p)[0].name for p in catalogue().values() if p.kind == "reading"}
    return Edition("", provisions=frozenset(defaults))


def derive(parent: Edition, manifest: Manifest) -> Edition:
    added = (*manifest.add, *(p.name for p in manifest.own))
    return Edition(
        name=manifest.name,
        title=manifest.title,
        language=manifest.language or parent.language,
        date=manifest.date or parent.date,
        official=manifest.official,
        number=manifest.number or parent.number,
        letters={**parent.letters, **manifest.letters},
        provisions=with_provisions(parent.provisions - set(manifest.drop), added),
        order=manifest.order or parent.order,
        translates=manifest.translates,
        examples=parent.examples if manifest.examples is None else manifest.examples,
        own=(*parent.own, *manifest.own),
        sources=(*parent.sources, *manifest.sources),
    )
