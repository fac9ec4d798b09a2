"""Results as self-contained pages, and as Jupyter shows them. Neither has a script or fetches anything."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pyengine.errors import Fault, InputError
from pyengine.language.messages import Language
from pyengine.language.messages import language as language_for
from pyengine.pages.subjects import markup

_SIGNATURE = b'<meta name="generator" content="pyengine">'


def write_page(path: str | PathLike[str], subject: object, language: Language | str = "en") -> None:
    """An existing file is replaced only if it is one of these pages."""
    path = Path(path)
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as earlier:
            if _SIGNATURE not in earlier.read(500):
                raise InputError(Fault("this file is not a page of pyengine's, so it is not overwritten", str(path)))
    page = markup(subject, language_for(language) if isinstance(language, str) else language, "page.html")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8")


@dataclass(frozen=True)
class Shown:
    """What Jupyter displays for any subject of a page, lists included, in any language."""

    subject: object
    lang: str = "en"

    def _repr_html_(self) -> str:
        return markup(self.subject, language_for(self.lang), "cell.html")
