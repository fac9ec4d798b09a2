import json
import unicodedata
from functools import partial

import pytest
import yaml

from pyengine import limits
from pyengine.errors import InputError
from pyengine.files.checker import Checker
from pyengine.files.documents import documents, documents_in, only_document
from pyengine.files.hints import hint
from pyengine.files.tree import Builder
from pyengine.paths import EXAMPLES

YAML = "names:\n  - José\n  - no\n  - 007\n"
DATA = {"names": ["José", "no", "007"]}


def trees(found):
    return [document.tree([]) for document in found]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n"])
@pytest.mark.parametrize(("name", "text"), [("a.yaml", YAML), ("a.jsonl", json.dumps(DATA, ensure_ascii=False) + "\n")])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end, name, text):
    (tmp_path / name).write_bytes(text.replace("\n", line_end).encode(encoding))
    assert trees(documents(tmp_path / name)) == [DATA]


@pytest.mark.parametrize("name", ["é", "ß", "Łó", "Ị", "Ωμ", "Ян", "דן", "علي", "रा", "ก", "李", "ｱ", "민", "🐻", "’"])
def test_the_shortest_utf8_file_is_not_misread(tmp_path, name):
    (tmp_path / "a.yaml").write_text(f"a: {name}", "utf-8")
    assert trees(documents(tmp_path / "a.yaml")) == [{"a": name}]


def test_a_bundled_file_needs_no_detector(monkeypatch):
    monkeypatch.delattr("pyengine.files.encoding.encoding_of")
    assert "players" in only_document(EXAMPLES / "orphan.yaml").tree([])


def test_a_short_shift_jis_file_is_read(tmp_path):
    (tmp_path / "a.yaml").write_bytes("name: アレックス".encode("cp932"))
    assert trees(documents(tmp_path / "a.yaml")) == [{"name": "アレックス"}]


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\r\n"), ("cp1252", "\n"), ("utf-16", "\r\n")])
def test_json_lines_stream_in_blocks_and_an_accent_may_come_late(tmp_path, monkeypatch, encoding, line_end):
    monkeypatch.setattr("pyengine.files.encoding._BLOCK", 64)
    data = [{"names": ["Alex"]}] * 20 + [DATA] * 20
    text = line_end.join(json.dumps(each, ensure_ascii=False) for each in data)
    (tmp_path / "a.jsonl").write_bytes(text.encode(encoding))
    found = list(documents(tmp_path / "a.jsonl"))
    assert trees(found) == data
    assert [document.line for document in found] == list(range(1, 41))


def test_a_stream_that_changes_its_encoding_ends_in_a_fault(tmp_path, monkeypatch):
    monkeypatch.setattr("pyengine.files.encoding._BLOCK", 64)
    line = '{"name": "José"}\n'
    (tmp_path / "a.jsonl").write_bytes(line.encode() * 10 + line.encode("cp1252"))
    first, *_, last = documents(tmp_path / "a.jsonl")
    assert trees([first]) == [{"name": "José"}]
    assert "save it as UTF-8" in last.fault.message


def test_accents_are_composed():
    assert Checker().text(unicodedata.normalize("NFD", "José "), "a name") == "José"


def test_spaces_pasted_from_a_web_page_still_indent():
    assert trees(documents_in("a:\n\xa0\xa0b:\xa0c")) == [{"a": {"b": "c"}}]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("%YAML 1.1\n---\na: x\n...\n# only a comment\n--- {a: y}\n---\n", [3, 6]),
        ('{"a": "x"}\n{"a": "y"}\n', [1, 2]),
        ('[\n{"a": "x"},\n{"a": "y"}\n]', [2, 3]),
        ('{\n"a": "x"\n}\n{\n"a": "y"\n}', [1, 4]),
        ("```yaml\na: x\n---\na: y\n```\n", [2, 4]),
        ("{a: x}\n---\n{a: y}", [1, 3]),
    ],
)
def test_each_document_keeps_its_line(text, lines):
    found = trees(documents_in(text))
    assert found == [{"a": "x"}, {"a": "y"}]
    assert [tree.line for tree in found] == lines


LINE, INDENTED = json.dumps(DATA) + "\n", json.dumps(DATA, indent=1) + "\n"


@pytest.mark.parametrize("file", ["a.json", "a.jsonl", "a.yaml", "/dev/stdin"])
@pytest.mark.parametrize("around", ["%s", "\n\n%s", "```json\n%s\n```\n"])
@pytest.mark.parametrize(
    "text",
    [json.dumps([DATA] * 2, indent=1), json.dumps([DATA] * 2), f"[{LINE.strip()},\n{LINE}]", INDENTED * 2, LINE * 2],
    ids=range(5),
)
def test_several_json_values_are_read_however_they_are_laid_out(file, around, text):
    assert trees(documents_in(around % text, file)) == [DATA, DATA]


@pytest.mark.parametrize("bad", ['[{"a": 1}]', '[{"a"', "{", "nonsense"])
def test_a_bad_first_line_spoils_no_other(bad):
    _, *others = documents_in(f"{bad}\n{LINE * 2}", "a.jsonl")
    assert trees(others) == [DATA, DATA]


def test_json_lines_in_a_pipe_are_read_a_line_at_a_time(monkeypatch):
    monkeypatch.setattr(limits, "FILE_SIZE", len(LINE))
    assert trees(documents_in(LINE * 3, "/dev/stdin")) == [DATA] * 3


@pytest.mark.parametrize(
    ("file", "text", "suffix"),
    [
        ("a.jsonl", YAML, ".yaml"),
        ("a.json", YAML, ".yaml"),
        ("a.yaml", LINE * 2 + "{", ".jsonl"),
    ],
    ids=range(3),
)
def test_a_file_that_does_not_fit_its_name_is_told_the_right_one(file, text, suffix):
    with pytest.raises(InputError, match=f"rename the file .*in {suffix}"):
        trees(documents_in(text, file))


def test_a_broken_value_among_indented_ones_is_blamed_at_its_own_line():
    *good, broken = documents_in(INDENTED * 2 + '{\n "a": oops\n}', "a.json")
    assert trees(good) == [DATA, DATA]
    with pytest.raises(InputError, match=":16: not valid JSON: expecting value"):
        broken.tree([])


@pytest.mark.parametrize(("typed", "cause"), [("Hill\xa0Giant", "U+00A0, no-break"), ("Hill Giant\u200b", "U+200B")])
def test_a_hint_names_a_difference_that_does_not_show(typed, cause):
    assert cause in hint(typed, ["Hill Giant"])
    assert cause in hint("Hill Giant", [typed])
    assert hint(typed, ["Hill Giants"]).endswith("?")


def test_json_escapes_are_read_as_json_reads_them():
    data = {"a": '😀 "x" \\ \x7f\0', "b": []}
    assert trees(documents_in(json.dumps(data))) == [data]


def test_aliases_and_merges_expand():
    [tree] = trees(documents_in("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\nc: *base"))
    assert (tree["b"], tree["c"]) == ({"x": "1", "y": "3"}, {"x": "1", "y": "2"})


@pytest.mark.parametrize(
    ("merging", "pairs"),
    [("<<: *a, z: 3", "x1 y1 z3"), ("z: 3, <<: *a", "z3 x1 y1"), ("<<: [*a, *b], z: 3, x: 3", "x3 y1 w2 z3")],
)
def test_merged_keys_stand_where_the_merge_is_written(merging, pairs):
    [tree] = trees(documents_in(f"a: &a {{x: 1, y: 1}}\nb: &b {{w: 2, y: 2}}\nc: {{{merging}}}"))
    assert [key + value for key, value in tree["c"].items()] == pairs.split()


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
LADDER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("a.yaml", "a: " + "[" * 200_000, "nesting is deeper than the limit of 64"),
        ("a.yaml", "- " * 200_000, "nesting"),
        ("a.json", '{"a":' * 200_000, "nesting"),
        ("a.json", '{"a":' + "[" * 64 + "]" * 64 + "}", "nesting"),
        ("a.yaml", LADDER, "nesting"),
        ("a.yaml", LAUGHS, "aliases expand to more than the limit"),
        ("a.yaml", "a: &a [*a]", "no finished anchor"),
        ("a.yaml", "a: !!python/object:os.system x", "YAML tag"),
        ("a.yaml", "a:\n\tb: c", ":2: .*not tabs"),
        ("a.yaml", "a: b\ntitle: Who: me", ":2: .*needs quotes"),
        ("a.yaml", "a: b\nc: \0", r":2: .*U\+0000"),
        ("a.yaml", "{[a]: b}", "a key must be text"),
        ("a.yaml", "# nothing\n", "empty"),
        ("a.json", '{\n"a": 1,\n}', "not valid JSON.*comma"),
        ("a.json", '// mine\n{"a": 1}', ":1: .*no comments"),
        ("a.jsonl", "// mine", "no comments"),
        ("a.json", "{\n“a”: 1}", ":2: .*straight double quotes"),
    ],
    ids=range(17),
)
def test_a_malformed_file_is_refused_with_its_cause(file, text, cause):
    with pytest.raises(InputError, match=cause):
        trees(documents_in(text, file))


def test_the_limit_on_size_is_per_line_for_json_lines_and_per_file_otherwise(monkeypatch):
    monkeypatch.setattr(limits, "FILE_SIZE", 20)
    short = '{"a": "x"}\n'
    found = list(documents_in(short * 3 + '{"a": "' + "x" * 50 + '"}\n' + short, "a.jsonl"))
    assert [(d.line, bool(d.fault)) for d in found] == [(1, False), (2, False), (3, False), (4, True), (5, False)]
    with pytest.raises(InputError, match="longer than the limit of 20"):
        trees(documents_in("a: x\n---\n" * 5))


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 5)
    with pytest.raises(InputError, match="limit of 5 values"):
        trees(documents_in("a: [b, c, d]"))


@pytest.fixture
def built(monkeypatch):
    """The scalars that have been built, with a count ahead from the first value on."""
    monkeypatch.setattr("pyengine.files.tree._LOOK_EVERY", 1)
    monkeypatch.setattr("pyengine.files.tree._COUNT_AHEAD_AFTER", 1)
    found, scalar = [], Builder.scalar
    monkeypatch.setattr(Builder, "scalar", lambda self, *given: (found.append(given), scalar(self, *given)))
    return found


@pytest.mark.parametrize("write", [json.dumps, partial(json.dumps, indent=1, ensure_ascii=False), yaml.safe_dump])
def test_values_are_counted_exactly_before_they_are_built(monkeypatch, built, write):
    text = write({"a": [{"b": 'é, "[x]": {}', "c": [], "d": {}, "e": [""]}] + [[str(n)] for n in range(20)]})
    monkeypatch.setattr(limits, "VALUES", 78)
    with pytest.raises(InputError, match="limit of 78 values"):
        trees(documents_in(text))
    assert len(built) == 1
    monkeypatch.setattr(limits, "VALUES", 79)
    assert trees(documents_in(text))


@pytest.mark.parametrize(("ending", "cause"), [("", "^2: not valid YAML"), ("\0", r"^2: .*U\+0000")])
def test_a_large_file_that_is_broken_is_refused_before_it_is_built(monkeypatch, built, ending, cause):
    monkeypatch.setattr(limits, "VALUES", 50)
    with pytest.raises(InputError, match=cause):
        trees(documents_in("a: b\nc: [" + "d, " * 20_000 + ending))
    assert len(built) == 1


def test_a_count_that_takes_too_long_changes_no_verdict(monkeypatch, built):
    monkeypatch.setattr("pyengine.files.yaml_tree._COUNTING_SECONDS", -1)
    monkeypatch.setattr(limits, "VALUES", 7)
    assert trees(documents_in("a: [b, c]")) == [{"a": ["b", "c"]}]
    with pytest.raises(InputError, match="limit of 7 values"):
        trees(documents_in("a: [b, c, d]"))


def test_a_file_that_cannot_be_read_is_one_faulty_document(tmp_path):
    (tmp_path / "orphan.yaml").write_text("a: b\n---\nc: d")
    [missing], [folder] = documents(tmp_path / "orphn.yaml"), documents(tmp_path)
    assert "orphan.yaml'?" in missing.fault.message
    assert "cannot be read" in folder.fault.message
    with pytest.raises(InputError, match="second document"):
        only_document(tmp_path / "orphan.yaml")
