"""On texts in the project's own words."""

import random
import re
import textwrap
from pathlib import Path

import pytest

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue, clause_names
from pyengine.errors import InputError
from pyengine.text import cues
from pyengine.text.read import read

LANGUAGES = ("en", "es", "fr", "ja")
LABEL = r"(?m)^(800\.4[a-z]?)\.? "
LAYOUTS = {
    "wiki headings": lambda t: re.sub(LABEL, r"===\1===\n", t).replace("player", "[[Player (rules)|player]]"),
    "wiki list": lambda t: re.sub(LABEL, r"* '''\1''' ", t).replace("Example:", ":''Example:''"),
    "wiki templates": lambda t: (
        "{{CR|A Set|" + re.sub(r"\nExample: (.*)", r" {{CR Example|\1}}", re.sub(LABEL, r"***'''\1''' ", t)) + "}}"
    ),
    "DokuWiki": lambda t: re.sub(LABEL + "(.*)", r"<BOOKMARK:cr>\1 \2\\\\ ", t),
    "reStructuredText": lambda t: (
        re.sub(r"(?m)^800\.4([a-z]) ", r"    .. seealso::\n        :ref:`objects`\n\n    .. _here:\n\n    \1. ", t)
        .replace("800.4. ", "800.4\n-----\n\n")
        .replace("Example: ", "\n        .. admonition:: Example\n\n            ")
        .replace("rule 407", ":ref:`rule 407 <ante>`")
    ),
    "markdown": lambda t: re.sub(LABEL, r"- **\1.** ", t).replace("rule 407", "[rule 407](#r407)"),
    "html": lambda t: "".join(f"<p>{line}</p>" for line in t.split("\n")).replace("'", "&rsquo;"),
    "struck-out words": lambda t: t.replace("is exiled", "is <del>not</del> exiled"),
    "labels on their own lines": lambda t: re.sub(LABEL, r"\1\n\n. ", t),
    "bare letters": lambda t: re.sub(r"(?m)^800\.4([a-z]) ", r"(\1) ", t),
    "no space after a label": lambda t: re.sub(LABEL, r"\1.", t),
    "inline examples": lambda t: t.replace("\nExample", " Example"),
    "colour codes": lambda t: t.replace("exiled", "\x1b[1;31mexiled\x1b[0m"),
    "one line": lambda t: t.replace("\n", " "),
    "references at the margin": lambda t: re.sub(r" (?=\d{3})", "\n", t),
    "question marks for apostrophes": lambda t: t.replace("'", "?"),
    "full width": lambda t: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in t),
    "line separators inside rules": lambda t: t.replace(" stack", "\u2028stack").replace(" a ", "\xa0a "),
    "neighbours": lambda t: f"800.3. Bring snacks.\n{t}\n800.5. Sit anywhere.\nExample: Mara sits by the door.",
}


def kinds(reading):
    return [warning.kind for warning in reading.warnings]


def test_every_provision_has_a_cue_and_every_language_every_term():
    sentences = {name for name, provision in catalogue().items() if provision.kind == "sentence"}
    assert {cue.name for cue in cues.cues("provisions")} == sentences
    used = {
        t for section in ("provisions", "examples", "topics") for c in cues.cues(section) for t in c.terms | c.unless
    }
    for language in LANGUAGES:
        assert cues.vocabulary(language).keys() == used | {"player"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("layout", ["labelled", "bare", "bare and wrapped", "some letters"])
def test_another_wording_lands_on_the_right_provisions(retold, save, language, layout):
    text = retold[language]
    if layout != "labelled":
        text = re.sub(r"(?m)^800\.4[.abek] " if layout == "some letters" else LABEL, "", text)
    if layout == "bare and wrapped":
        text = "\n".join(textwrap.fill(line, 37) for line in text.split("\n") if line)
    reading = read(save(text))
    assert (reading.language, reading.edition, reading.closest) == (language, None, "en-2026-06-19")
    assert {clause.clause: clause.label for clause in reading.clauses} == official()[-1].clauses
    assert {name for part in reading.parts for name in part.provisions} == {p.name for p in official()[-1].sentences()}
    assert [len(clause.examples) for clause in reading.clauses] == [1] + [0] * 13
    assert reading.period.match == "likely"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_loose_summary_lands_on_the_right_clauses_in_any_order(save, language):
    lines = (Path(__file__).parent / "loose" / f"{language}.txt").read_text("utf-8").splitlines()  # model-written
    assert tuple(clause.clause for clause in read(save("\n".join(lines[::-1]))).clauses) == clause_names()[::-1]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_and_markup_do_not_matter(retold, reviewed, save, gist, layout):
    expected = gist(reviewed(retold["en"]))
    assert expected[1] == "reviewed"
    assert gist(save(LAYOUTS[layout](retold["en"]))) == expected


def test_japanese_may_be_broken_anywhere(retold, reviewed, save, gist):
    expected = gist(reviewed(retold["ja"]))
    for width in range(17, 27):
        lines = (line[n : n + width] for line in retold["ja"].split("\n") for n in range(0, len(line), width))
        assert gist(save("\n".join(lines))) == expected, width


def test_a_lost_accent_is_damage_but_a_dropped_word_is_not(retold, reviewed, save):
    reviewed(retold["fr"])
    damaged = read(save(retold["fr"].encode("ascii", "replace")))
    assert (damaged.edition, "encoding_damage" in kinds(damaged)) == ("reviewed", True)
    assert read(save(retold["fr"].replace("attribuée à un", "attribuée un"))).edition is None


@pytest.mark.parametrize(
    "addition",
    [
        "\n\n800.4q A departed player who would draw a card does not.",
        "\n\nDeparted players bring snacks",
        " Snacks are shared.",
    ],
)
def test_an_unknown_sentence_is_shown_and_stops_the_edition(retold, reviewed, save, addition):
    reviewed(retold["en"])
    reading = read(save(retold["en"].rstrip() + addition))
    assert [(s.status, s.text) for _, s in reading.doubtful()] == [("unknown", addition.replace("800.4q", "").strip())]
    assert reading.edition is None


def test_a_clause_is_not_called_omitted_while_another_is_unknown(retold, save):
    reading = read(save(retold["en"].replace("A departed player's turn does not start.", "Gone means gone.")))
    assert [w.arguments["clause"] for w in reading.warnings if w.kind == "unfound_clause"] == ["turn_skipped"]
    assert "omitted_clause" not in kinds(reading)


def test_a_known_remark_is_not_known_under_another_clause(retold, reviewed, save):
    reviewed(retold["en"])
    reading = read(save(retold["en"].replace("does not start.", "does not start. See rule 311.5.")))
    assert [(part.clause, s.text) for part, s in reading.doubtful()] == [("turn_skipped", "See rule 311.5.")]


@pytest.mark.parametrize(
    ("language", "sentence", "marker"),
    [
        ("de", "Wenn ein Spieler die Partie verlässt, wird das Spiel nicht beendet.", "Beispiel: "),
        ("pt", "Quando um jogador deixa o jogo, o turno dele não termina.", "Exemplo: "),
        ("zh", "牌手离开游戏时，该回合继续进行。", "例如："),
        ("ko", "플레이어가 게임을 떠나면 그 턴은 계속된다. See rule 109.", "Example: "),
    ],
)
def test_another_language_is_split_by_its_labels(save, language, sentence, marker):
    reading = read(
        save(f"800.4. {sentence}\n800.4a {sentence}\n{marker}{sentence}\n800.4b {sentence}\n800.5. {sentence}")
    )
    assert (reading.language, reading.edition, reading.closest) == (language, None, None)
    assert [(c.label, c.clause, len(c.examples)) for c in reading.clauses] == [("800.4a", None, 1), ("800.4b", None, 0)]
    assert "other_language" in kinds(reading)


@pytest.mark.parametrize(
    "text",
    ["", "Shopping: milk, eggs.", "100.1. Bring a deck.\n104.5. On leaving, see rule\n800.4.\n105.1. Colours exist."],
)
def test_a_file_without_the_rule_says_so(save, text):
    with pytest.raises(InputError, match="does not contain rule 800.4"):
        read(save(text))


def test_prose_that_touches_on_the_rule_is_not_the_rule(save):
    with pytest.raises(InputError, match="does not contain"):
        read(save("A departed player's turn does not start. " + "We had tea. " * 9))


def test_a_renumbered_rule_is_found_by_its_content(retold, save):
    reading = read(save("800.4. Bring snacks.\n" + retold["en"].replace("800.4", "800.5")))
    assert (reading.clauses[-1].label, "other_number" in kinds(reading)) == ("800.5p", True)


def test_references_from_other_rules_are_checked(retold, save):
    others = (
        "104.5. A loser leaves the game. See rule 800.4a.\n110.2b The default controller matters; see rule 800.4d.\n"
        "405.6h See rule 800.4z.\n406.1. See rule 600.4a.\n\n"
    )
    found = [w.arguments for w in read(save(others + retold["en"])).warnings if w.kind.endswith("g_reference")]
    assert [(w["line"], w["place"], w["reference"], w.get("meant_label")) for w in found] == [
        (2, "110.2b", "800.4d", "800.4c"),
        (3, "405.6h", "800.4z", None),
        (4, "406.1", "600.4a", None),
    ]


def test_a_second_copy_of_the_rule_is_reported(retold, save):
    reading = read(save(retold["en"] + "\n" + retold["fr"]))
    assert "several_copies" in kinds(reading)
    assert tuple(clause.clause for clause in reading.clauses) == clause_names()


def test_a_rule_without_end_is_refused(retold, save):
    with pytest.raises(InputError, match="runs past"):
        read(save(retold["en"] + "And so on. " * 6000))


@pytest.mark.parametrize(("filler", "cause"), [("\n", "200,000 lines"), ("800.4a ", "30,000 rule numbers")])
def test_a_file_far_larger_than_any_release_is_refused(save, filler, cause):
    with pytest.raises(InputError, match=cause):
        read(save(filler * 200_001))


def test_a_mangled_file_is_read_or_refused_and_never_crashes(retold, save):
    chance = random.Random(8004)
    scraps = [
        *"\n\r\0.。?([{<*=:\ufffd\u2028",
        "800.4",
        "\n800.4a ",
        "600.4.",
        "Example:",
        "[[",
        "<!--",
        "&#0;",
        "â€",
        "\n(a) ",
    ]
    outcomes = set()
    for _ in range(60):
        text = chance.choice(sorted(retold.values()))
        for _ in range(chance.randrange(12)):
            start, length = chance.randrange(len(text) + 1), chance.choice((0, 1, 40, 4000))
            text = text[:start] + chance.choice(scraps) * chance.choice((1, 1, 3, 300)) + text[start + length :]
        data = bytearray(text.encode(chance.choice(("utf-8", "utf-16", "cp1252", "shift_jis")), "replace"))
        for _ in range(chance.choice((0, 0, 5, 2000))):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(bool(read(save(bytes(data))).to_json()["clauses"]))
        except InputError:
            outcomes.add(None)
    assert outcomes >= {True, None}
