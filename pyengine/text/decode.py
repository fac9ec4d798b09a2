"""From a file's bytes to its text, whatever it was saved as."""

from pathlib import Path
from typing import NamedTuple

from pyengine.errors import Fault, InputError
from pyengine.files.encoding import USUAL, encoding_of
from pyengine.text import documents
from pyengine.text.json_rules import rules_in_json

SIZE_LIMIT = 8 * 2**20  # the largest release, as UTF-16, is a quarter of this
_ENCODINGS = (*USUAL, "mac_roman", "cp437", "cp850", "euc_jp", "iso2022_jp", "cp949", "gb18030", "cp1251")


class Decoded(NamedTuple):
    text: str
    encoding: str  # or the kind of document


def decode_file(path: Path, encoding: str | None = None) -> Decoded:
    file = str(path)
    try:
        with path.open("rb") as stream:
            data = stream.read(SIZE_LIMIT + 1)
    except (OSError, ValueError) as error:
        raise InputError(Fault(f"cannot be read: {getattr(error, 'strerror', error)}", file)) from None
    if len(data) > SIZE_LIMIT:
        raise InputError(Fault(f"a rule text may be at most {SIZE_LIMIT // 2**20} MB", file))
    if kind := documents.kind_of(data):
        return Decoded(documents.text_of(data, kind, file, SIZE_LIMIT), kind)
    name = encoding or encoding_of(data, file, _ENCODINGS)
    try:
        text = data.decode(name, "strict" if encoding else "replace").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        message = f"byte {error.start} is not {name}; leave out --encoding to have it detected"
        raise InputError(Fault(message, file)) from None
    except (LookupError, ValueError):
        raise InputError(Fault(f"no text encoding is called {name!r}; try {', '.join(_ENCODINGS)}", file)) from None
    if text.startswith("{\\rtf"):
        raise InputError(Fault("this is an RTF file; save it as plain text first", file))
    return Decoded(rules_in_json(text, file) or text, name)
