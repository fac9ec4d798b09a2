"""From what a user types to an edition."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from pyengine.editions.bundled import aliases, bundled
from pyengine.editions.catalogue import catalogue, pair_of
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import with_provisions

EditionLike: TypeAlias = Edition | str | PathLike[str]


def find_edition(wanted: EditionLike, readings: Iterable[str] = (), beside: Path | None = None) -> Edition:
    """A name, an alias, a date, or the path of a manifest or a rule text. A relative path starts from `beside`."""
    edition = wanted if isinstance(wanted, Edition) else bundled()[aliases().get(str(wanted), str(wanted))]
    others = [pair_of(catalogue()[name])[1].name for name in readings]
    return replace(edition, provisions=with_provisions(edition.provisions, others))
