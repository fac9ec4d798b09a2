"""JSON, PDF and Word files give what the plain text gives."""

import io
import json
import sys
import textwrap

import docx
import pytest

from pyengine.errors import InputError
from pyengine.text import documents
from pyengine.text.read import read

SHAPES = {
    "by number": lambda rules: {
        n: {"ruleNumber": n, "ruleText": t, "examples": e and f"Example: {e}", "navigation": {"nextRule": "800.4a"}}
        for n, t, e in rules
    },
    "listed": lambda rules: {
        "Rules": [{"Number": n, "Type": "Sub Rule", "Body": [t], "Examples": [e] if e else []} for n, t, e in rules]
    },
    "strings": lambda rules: {n: f"{t} Example: {e}" if e else t for n, t, e in rules},
    "nested": lambda rules: {
        "800.4": {"en": rules[-1][1], **{n[-1]: {"en": t, "example": e} for n, t, e in rules[:-1]}},
    },
    "lines": lambda rules: [f"{n} {t} Example: {e}" if e else f"{n} {t}" for n, t, e in rules[::-1]],
}


def pdf_of(text):
    """Twenty lines to a page, so that pages break inside sentences."""
    lines = [part for line in text.split("\n") for part in textwrap.wrap(line, 60)]
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"]
    for start in range(0, len(lines) or 1, 20):
        stream = "BT /F 9 Tf 12 TL 20 700 Td " + " ".join(f"({line})'" for line in lines[start : start + 20]) + " ET"
        page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects += [
            f"<<{page}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    pages = [f"{number} 0 R" for number in range(4, len(objects), 2)]
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def word_of(text):
    """With a clause in a table, a struck-out word, a tracked deletion and a tracked insertion."""
    document, saved = docx.Document(), io.BytesIO()
    for line in text.split("\n"):
        paragraph = (document.add_table(1, 1).cell(0, 0) if "800.4e" in line else document).add_paragraph(line[:20])
        paragraph.add_run(" not ").font.strike = True
        for change, words in (("del", " never "), ("ins", line[20:])):
            run = paragraph.add_run(words).element
            run.addprevious(tracked := run.makeelement(run.tag.removesuffix("r") + change))
            tracked.append(run)
    document.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("shape", SHAPES)
def test_json_is_read_in_the_order_of_its_numbers(retold, reviewed, save, gist, shape):
    rules = []
    for paragraph in retold["en"].strip().split("\n\n")[::-1]:
        number, _, rest = paragraph.partition(" ")
        text, _, example = rest.partition("\nExample: ")
        rules.append((number, text, example or None))
    expected = gist(reviewed(retold["en"]))
    assert gist(save(json.dumps(SHAPES[shape](rules)), "rules.json")) == expected


@pytest.mark.parametrize("saved_as", [pdf_of, word_of])
def test_a_document_is_read_whatever_it_is_called(retold, reviewed, save, gist, saved_as):
    expected = gist(reviewed(retold["en"]))
    assert gist(save(saved_as(retold["en"]))) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"800.4a": "A departed', "text.txt:1: this is not valid JSON"),
        ('{"players": ["Mara"]}', "does not contain rule 800.4"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
        (b"%PDF-1.7", "this PDF file cannot be read"),
        pytest.param(pdf_of(""), "holds no text; a scan", id="scan"),
        (b"PK\3\4word/document.xml", "this Word file cannot be read"),
    ],
)
def test_a_document_that_cannot_be_read_is_refused_with_the_cause(save, content, cause):
    with pytest.raises(InputError, match=cause):
        read(save(content))


@pytest.mark.parametrize(
    ("saved_as", "library", "limit"), [(pdf_of, "pypdfium2", "PAGE_LIMIT"), (word_of, "docx", "UNPACKED_LIMIT")]
)
def test_a_limit_or_a_missing_library_is_named(save, monkeypatch, saved_as, library, limit):
    path = save(saved_as("800.4k A departed player's turn does not start."))
    monkeypatch.setattr(documents, limit, 0)
    with pytest.raises(InputError, match="more than 0"):
        read(path)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(InputError, match=r"pip install 'mtg-pyengine\[documents\]'"):
        read(path)
