"""The text of a PDF or Word file. The libraries are an extra, and are imported only here."""

import io
import zipfile
from collections.abc import Iterator

from pyengine.errors import Fault, InputError

PAGE_LIMIT = 2000  # a release has about 300
UNPACKED_LIMIT = 64 * 2**20  # bytes
_NAMES = {"pdf": "PDF", "docx": "Word"}
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def kind_of(data: bytes) -> str | None:
    if data.startswith(b"%PDF-"):
        return "pdf"
    return "docx" if data.startswith(b"PK\3\4") and b"word/" in data else None


def text_of(data: bytes, kind: str, file: str, limit: int) -> str:
    parts, size = [], 0
    try:
        for part in _pages(data) if kind == "pdf" else _paragraphs(data):
            parts.append(part)
            if (size := size + len(part)) > limit:
                raise ValueError(f"it holds more than {limit:,} characters")
    except ImportError:
        message = f"reading a {_NAMES[kind]} file needs an extra: pip install 'mtg-pyengine[documents]'"
        raise InputError(Fault(f"{message}. Or save it as plain text", file)) from None
    except Exception as error:  # a damaged file can fail anywhere in the libraries and their parsers
        raise InputError(Fault(f"this {_NAMES[kind]} file cannot be read: {error}", file)) from None
    if not any(map(str.strip, parts)):
        raise InputError(Fault(f"this {_NAMES[kind]} file holds no text; a scan needs text recognition first", file))
    return "\n".join(parts)


def _pages(data: bytes) -> Iterator[str]:
    import pypdfium2

    document = pypdfium2.PdfDocument(data)
    try:
        if len(document) > PAGE_LIMIT:
            raise ValueError(f"it has more than {PAGE_LIMIT:,} pages")
        for page in document:
            yield page.get_textpage().get_text_bounded().replace("\x02", "-")  # PDFium's hyphen at the end of a line
            page.close()
    finally:
        document.close()


def _paragraphs(data: bytes) -> Iterator[str]:
    """With tables and tracked insertions, which the library's own list leaves out, and without struck-out words."""
    import docx
    from docx.text.run import Run

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
            raise ValueError(f"it unpacks to more than {UNPACKED_LIMIT // 2**20} MB")
    document = docx.Document(io.BytesIO(data))
    for paragraph in document.element.body.iter(f"{_WORD}p"):
        gone = {run for change in paragraph.iter(f"{_WORD}del", f"{_WORD}moveFrom") for run in change}
        runs = (Run(run, document) for run in paragraph.iter(f"{_WORD}r") if run not in gone)
        yield "".join(run.text for run in runs if not (run.font.strike or run.font.double_strike))
