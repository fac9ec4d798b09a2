"""The user's own copy of the rule, provision by provision."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from pyengine.text.read import read
from pyengine.text.reading import Reading, joined


class Quotation(NamedTuple):
    text: str
    edition: str


def quotes(path: str | PathLike[str]) -> dict[str, str]:
    """The sentence that states each provision. One that merely resembles a provision is never quoted for it."""
    return _stating(read(path))


def quotes_by_edition(paths: Iterable[str | PathLike[str]]) -> dict[str, dict[str, str]]:
    """The same for several files. One that is no known wording goes by its own name."""
    return {reading.edition or Path(reading.file).name: _stating(reading) for reading in map(read, paths)}


def quotations(names: Sequence[str], edition: str, texts: Mapping[str, Mapping[str, str]]) -> list[Quotation]:
    """The sentences for these provisions: from that edition's text if it is there, and else from one that has them."""
    nearest = sorted(texts, key=lambda name: name != edition)
    found = (next((Quotation(texts[one][name], one) for one in nearest if name in texts[one]), None) for name in names)
    return list(dict.fromkeys(filter(None, found)))


def _stating(reading: Reading) -> dict[str, str]:
    known = [sentence for part in reading.parts for sentence in part.sentences if sentence.status == "known"]
    names = dict.fromkeys(name for sentence in known for name in sentence.provisions)
    return {name: joined(tuple({s.digest: s for s in known if name in s.provisions}.values())) for name in names}
