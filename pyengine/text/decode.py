"""From a file's bytes to its text, whatever it was saved as."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from pyengine.errors import Fault, InputError

SIZE_LIMIT = 8 * 2**20  # the largest release, as UTF-16, is a quarter of this

_LOST_MARK = "\ufffd\ufffd".encode()  # a UTF-16 byte order mark that went through a UTF-8 editor
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = {b"%PDF-": "a PDF", b"PK\x03\x04": "a Word or zip", b"\xd0\xcf\x11\xe0": "a Word", b"{\\rtf": "an RTF"}

# A release may hold only a dozen bytes beyond ASCII, too few for a statistical detector. So each legacy encoding is
# scored by the share of those characters that stand where a rules text would have them.
_PUNCTUATION = (
    r"(?<=[A-Za-z])[’‘](?=[st]\b|[aeiouhéêAEIOUH])|(?<!\w)[“‘«¿¡]|[”’»™®…](?!\w)|(?<![a-z])[—–©•·]|[—–](?![a-z])"
)
_LETTERS = "áàâäãçéèêëíîïñóôöõúùûüßœ"
_LATIN = rf"{_PUNCTUATION}|(?<![{_LETTERS}]{{2}})(?<![.,])[{_LETTERS}]|(?<!\w)[ÀÁÂÇÉÈÊÍÓÚÄÖÜÆ](?![^\W{_LETTERS}a-zA-Z])"
_LATIN += r"|(?<=[A-Z])[ÁÂÇÉÈÊÍÑÓÔÚ](?![a-z])|(?<![a-z])\xa0|\xa0(?![a-z])"
_WIDE = r"[、。・「」『』《》〔〕\u3000\uff01-\uff3f\uff41-\uff5e]"
_HAN = r"(?<![A-Za-z])[\u4e00-\u9fff](?![A-Za-z])"
_JAPANESE = rf"{_PUNCTUATION}|{_WIDE}|{_HAN}|[ぁ-ヿ]"
_PLAUSIBLE = {
    "cp1252": _LATIN,
    "cp949": rf"{_PUNCTUATION}|{_WIDE}|(?<![A-Za-z])[가-힣]",
    "shift_jis": _JAPANESE,
    "cp932": _JAPANESE,
    "euc_jp": rf"{_JAPANESE}|{_LATIN}",
    "mac_roman": _LATIN,
    "cp437": _LATIN,
    "cp850": _LATIN,
    "gb18030": rf"{_JAPANESE}|{_LATIN}",
    "cp1251": rf"{_PUNCTUATION}|(?<![A-Za-z])[а-яё](?![A-Za-z])|(?<!\w)[А-Я](?![A-Za-z])",
}
_SAMPLE = 100_000


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def decode_file(path: Path, encoding: str | None = None) -> Decoded:
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
        if len(data) > SIZE_LIMIT:
            raise ValueError(f"a rule text may be at most {SIZE_LIMIT // 2**20} MB")
        decoded = _as_told(data, encoding) if encoding else _detected(data)
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror}", str(path))) from None
    except ValueError as error:
        raise InputError(Fault(str(error), str(path))) from None
    return Decoded(decoded.text.lstrip("\ufeff"), decoded.encoding)


def _as_told(data: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding), encoding)
    except LookupError:
        raise ValueError(f"no text encoding is called {encoding!r}; try utf-8, {', '.join(_PLAUSIBLE)}") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not {encoding}; leave out --encoding to have it detected") from None


def _detected(data: bytes) -> Decoded:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise ValueError(f"this is {kind} file; save it as plain text first")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and (encoding := _unmarked_utf16(data.removeprefix(_LOST_MARK))):
        data = data.removeprefix(_LOST_MARK)
    encoding = encoding or _narrow(data)
    return Decoded(data.decode(encoding, "replace"), encoding)


def _unmarked_utf16(data: bytes) -> str | None:
    """Digits, spaces and line ends leave zero bytes on one side of each pair."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) < max(2, len(data) / 400) or min(even, odd) > 0.8 * max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _narrow(data: bytes) -> str:
    if data.isascii():
        return "iso2022_jp" if b"\x1b$B" in data else "ascii"
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    if broken * 4 <= len(text) - len(text.encode("ascii", "ignore")):
        return "utf-8"
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    scores = {name: _plausibility(sample.decode(name, "replace"), name) for name in _PLAUSIBLE}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= 0.7:
        return best
    from charset_normalizer import from_bytes

    guess = from_bytes(sample).best()
    return guess.encoding if guess and scores[best] < 0.5 else best


def _plausibility(text: str, encoding: str) -> float:
    special = len(text) - len(text.encode("ascii", "ignore"))
    return len(re.findall(_PLAUSIBLE[encoding], text)) / max(special, 1)
