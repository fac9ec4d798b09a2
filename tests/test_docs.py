"""The README and the manual are true: their commands and Python run, and give the output that they show.

In a `console` block each `$ pyengine ...` line is run, and the lines under it, if any, are its output. A `text` block
straight after a `python` block is that block's output. A line of `...` stands for any number of lines.

<!-- file: NAME -->  saves the next block under that name
<!-- slow -->        the next block is only parsed, unless PYENGINE_SLOW=1
"""

import inspect
import os
import re
import shlex
import shutil
from dataclasses import dataclass, fields
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

import pyengine
from pyengine.analysis.scope import TIME_LIMIT
from pyengine.cli import COMMANDS, _parser, main
from pyengine.cli.output import DONE, FOUND
from pyengine.editions.catalogue import catalogue, clause_names
from pyengine.editions.readings import reading_names
from pyengine.text import decode, documents, locate, read, wordings

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str
    note: str  # the comment before it
    output: str  # the text block after it


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    found = tokens(page)
    for before, token, after in zip([None, *found], found, [*found[1:], None], strict=False):
        if token.type == "fence":
            note = before and before.type == "html_block" and re.search(r"<!--(.*)-->\s*$", before.content)
            output = after.content if after and after.type == "fence" and after.info == "text" else ""
            place = f"{page.name}:{token.map[0] + 1}"
            yield Block(place, token.info.strip(), token.content, note[1].strip() if note else "", output)


def commands(block):
    """The words of each pyengine command, and the output shown for it."""
    for entry in re.split(r"^\$ ", block.text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        line, _, shown = entry.partition("\n")
        program, *words = shlex.split(line, comments=True)
        if program == "pyengine":
            yield words, shown


def matches(shown, printed):
    lines = [line.rstrip() for line in shown.strip("\n").splitlines()]
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + r" *\n" for line in lines)
    return not lines or bool(re.fullmatch(pattern, printed.strip("\n") + "\n"))


def run_command(block, words, shown, capsys, really):
    said = f"{block.place}: pyengine {shlex.join(words)}"
    words, target = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
    try:
        if not really:
            _parser(words).parse_args(words)
            return
        status = main(words)
    except SystemExit as stop:
        status = stop.code
    out, err = capsys.readouterr()
    assert status in (DONE, FOUND), f"{said} exits with {status}:\n{err}"
    if target:
        Path(target).write_text(out, "utf-8")
    assert matches(shown, err if target else out + err), f"{said} prints something else:\n{out}{err}"


def follow(page, capsys):
    """Does what the page shows, in order, in the current folder."""
    names = {"__name__": "__main__"}
    for block in blocks(page):
        really = block.note != "slow" or os.environ.get("PYENGINE_SLOW") == "1"
        if block.note.startswith("file:"):
            path = Path(block.note.removeprefix("file:").strip())
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block.text, "utf-8")
        elif block.language == "console":
            for words, shown in commands(block):
                run_command(block, words, shown, capsys, really)
        elif block.language == "sh":  # these need the reader's own files
            for line in re.findall(r"^pyengine (.*)", block.text, re.MULTILINE):
                run_command(block, shlex.split(line, comments=True), "", capsys, really=False)
        elif block.language == "python":
            code = compile(block.text, block.place, "exec")
            if really:
                exec(code, names)
                out = capsys.readouterr().out
                assert matches(block.output, out), f"{block.place} prints something else:\n{out}"


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    for folder in ("docs", "examples", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(wordings.STORE_VARIABLE, str(tmp_path / "store"))
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(block.language in ("console", "sh", "python") for block in blocks(page))],
    ids=lambda page: page.name,
)
def test_page_does_what_it_shows(page, scratch, capsys):
    follow(page, capsys)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```console\n$ pyengine run no-such-file\n```", "exits with 2"),
        ("```console\n$ pyengine run bribery\n...\nSerra Angel stays.\n...\n```", "prints something else"),
        ("```console\n$ pyengine run bribery\nThe briber leaves\n```", "prints something else"),
        ("<!-- slow -->\n```console\n$ pyengine audit fr --no-such-flag\n```", "exits with 2"),
        ("```python\nprint(1)\n```\n\n```text\n2\n```", "prints something else"),
    ],
)
def test_untrue_page_is_caught(text, complaint, tmp_path, capsys):
    page = tmp_path / "page.md"
    page.write_text(text)
    with pytest.raises(AssertionError, match=complaint):
        follow(page, capsys)


def links(page):
    for token in (child for parent in tokens(page) for child in (parent, *(parent.children or ()))):
        if target := token.attrGet("href") or token.attrGet("src"):
            yield target
        elif token.type.startswith("html"):
            yield from re.findall(r'(?:href|src|srcset)="([^"]+)"', token.content)


def anchors(page):
    found = tokens(page)
    headings = (text.content for start, text in zip(found, found[1:], strict=False) if start.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    parts = urlsplit(link)
    path = page.parent / unquote(parts.path) if parts.path else page
    if parts.scheme:
        return True
    return path.exists() and (not parts.fragment or path.suffix != ".md" or unquote(parts.fragment) in anchors(path))


@each_page
def test_relative_links_resolve(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_readme_links_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


@pytest.mark.parametrize("command", COMMANDS)
def test_command_is_documented_with_just_its_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    usage = capsys.readouterr().out.partition("\n\n")[0]
    (synopsis,) = re.findall(rf"^### {command}\n\n`(pyengine .*)`$", manual("commands"), re.MULTILINE)
    (scope,) = re.findall(r"^\| (.*) \| SCOPE below", manual("commands"), re.MULTILINE)
    synopsis = synopsis.replace("SCOPE", scope)
    real, documented = (set(re.findall(r"--[\w-]+", text)) for text in (usage, synopsis))
    assert documented == real - {"--json", "--lang"}


@pytest.mark.parametrize("name", pyengine.__all__)
def test_exported_name_is_documented_with_its_parameters(name):
    thing = getattr(pyengine, name)
    if inspect.isclass(thing):
        assert f"`{name}`" in manual("library")
    else:
        (parameters,) = re.findall(rf"^\| `{name}\((.*?)\)` \|", manual("library"), re.MULTILINE)
        assert re.findall(r"(?<![=\w])\w+", parameters) == list(inspect.signature(thing).parameters)


def test_every_clause_reading_and_variant_is_documented():
    page = manual("editions")
    variants = [p.name for p in catalogue().values() if p.kind == "variant"]
    assert [name for name in (*clause_names(), *variants) if f"`{name}`" not in page] == []
    readings = dict(re.findall(r"^\| `(\w+)` \|[^|]+\| `(\w+)` \|", page, re.MULTILINE))
    assert readings == {name: other for name, other in reading_names().items() if name not in catalogue()}


def test_documented_limits_of_a_text_are_the_real_ones():
    rows = re.findall(r"^\| ([\d,]+)(?: MB)? \|", manual("limits"), re.MULTILINE)
    real = [decode.SIZE_LIMIT / 2**20, documents.PAGE_LIMIT, documents.UNPACKED_LIMIT / 2**20, read.LINE_LIMIT]
    real += [read.NUMBER_LIMIT, locate.LENGTH_LIMIT, locate.SENTENCE_LIMIT, locate.STRAY_LIMIT]
    assert [int(row.replace(",", "")) for row in rows] == real


@pytest.mark.parametrize("field", [f for f in fields(pyengine.Scope) if f.type is int], ids=lambda field: field.name)
def test_documented_bounds_of_a_scope_are_the_real_ones(field):
    (row,) = re.findall(rf"`--{field.name.replace('_', '-')}` \| (\d+) \| (\d+) to (\d+) \|", manual("limits"))
    default, least, most = map(int, row)
    assert default == field.default
    with pytest.raises(pyengine.InputError, match=f"from {least} to {most} "):
        pyengine.Scope(**{field.name: most + 1})


def test_documented_time_limit_is_the_real_one():
    assert f"`--time-limit` | {TIME_LIMIT:g} |" in manual("limits")
