"""On the official wordings, the translations and the whole releases."""

import random
import re
import textwrap

import pytest

from pyengine.editions.bundled import bundled, official
from pyengine.errors import InputError
from pyengine.text.acceptance import same_example
from pyengine.text.diff import diff
from pyengine.text.edition import edition_of
from pyengine.text.quotes import quotes
from pyengine.text.read import read
from pyengine.text.record import Review, record
from pyengine.text.traits import differences
from pyengine.text.wordings import on_record

FOUR = {"en-2011": "en-2011-09-30", "es-2026": "es-2026", "fr-2008": "fr-2008", "ja-2009": "ja-2009"}
LATER = {
    name[:7]: name for name in ("ja-2026-01-16", "ko-2016-07-22", "ko-2021-11-19", "zh-2022-06-10", "zh-2026-04-17")
}
ENCODINGS = [
    "utf-8-sig",
    "utf-16",
    "utf-16-be",
    "cp1252",
    "cp437",
    "cp850",
    "cp949",
    "shift_jis",
    "euc_jp",
    "mac_roman",
]
TODAY = "en-2026-06-19"


def file_of(texts, name):
    if name in LATER:
        return texts / "other" / f"{LATER[name]}.txt"
    return texts / f"{name}.txt" if name in FOUR else texts / "wordings" / f"{name}.txt"


def text_of(texts, name):
    return file_of(texts, name).read_text("utf-8")


def warnings(reading, kind):
    return [warning.arguments for warning in reading.warnings if warning.kind == kind]


def changes(result):
    return {part.clause: part.change for part in result.parts if part.change != "same"}


@pytest.mark.parametrize("name", bundled())
def test_a_text_states_just_what_its_manifest_says(texts, name):
    edition, reading = bundled()[name], read(file_of(texts, name))
    assert (reading.edition, reading.closest, reading.language) == (name, name, edition.language)
    assert {name for part in reading.parts for name in part.provisions} == {p.name for p in edition.sentences()}
    assert reading.clauses[0].order == edition.order
    assert {clause.clause: clause.label for clause in reading.clauses} == edition.clauses
    assert [e.name for clause in reading.clauses for e in clause.examples] == [path.stem for path in edition.examples]
    assert edition_of(file_of(texts, name)) == edition
    if edition.official:
        assert (reading.period.wordings, reading.period.match, reading.warnings) == ((name,), "wording", ())


@pytest.mark.parametrize(
    ("release", "wording", "encoding", "warned"),
    [
        ("2005-10-01", "2005-08-01", "utf-8", ["encoding_damage"]),
        ("2009-05-01", "2009-05-01", "ascii", []),
        ("2011-09-30", "2011-09-30", "ascii", []),
        ("2013-07-13", "2013-07-13", "cp850", []),
        ("2016-09-30", "2016-09-30", "utf-16", []),
        ("2019-05-03", "2018-04-27", "utf-8-sig", []),
        ("2022-10-07", "2021-07-23", "cp1252", ["wrong_reference"]),
        ("2026-08-07", "2026-06-19", "utf-8-sig", ["wrong_reference"]),
    ],
)
def test_a_whole_release_is_dated(texts, release, wording, encoding, warned):
    reading = read(texts / "whole" / f"en-{release}.txt")
    assert (reading.edition, reading.encoding) == (f"en-{wording}", encoding)
    assert reading.period.since <= release <= (reading.period.until or release)
    assert [warning.kind for warning in reading.warnings] == warned
    for stale in warnings(reading, "wrong_reference"):
        assert (stale["place"], stale["reference"], stale["meant_label"]) == (
            "Last Known Information",
            "800.4h",
            "800.4i",
        )


def test_the_release_of_2003_lacks_the_rule(texts):
    with pytest.raises(InputError, match="does not contain rule 800.4"):
        read(texts / "whole" / "en-2003-03-15.txt")


def test_a_reworded_rule_is_found_in_a_wrapped_release(texts, retold, save):
    lines = (texts / "whole" / "en-2011-09-30.txt").read_text("ascii").splitlines()
    start, end = (next(n for n, line in enumerate(lines) if line.startswith(rule)) for rule in ("800.4.", "800.5."))
    lines[start:end] = retold["en"].splitlines()
    reading = read(save("\n".join(textwrap.fill(line, 64) for line in lines)))
    assert {clause.clause: clause.label for clause in reading.clauses} == bundled()[TODAY].clauses
    assert reading.edition is None
    assert [(w["reference"], w["meant_label"]) for w in warnings(reading, "wrong_reference")] == [("800.4f", "800.4i")]


def test_the_spanish_text_lacks_ante_and_ends_with_p(texts):
    reading = read(file_of(texts, "es-2026"))
    assert [omitted["clause"] for omitted in warnings(reading, "omitted_clause")] == ["ante"]
    assert warnings(reading, "miscounted_letter") == [
        {"clause": "planar_controller", "counted": "800.4n", "label": "800.4p"}
    ]
    assert (reading.clauses[-1].label, reading.period.wordings) == ("800.4p", (TODAY,))


def test_the_french_text_mixes_2005_with_2008(texts):
    reading = read(file_of(texts, "fr-2008"))
    assert (reading.mixed, reading.period, reading.official) == (True, None, "en-2008-05-01")
    assert [c.period.wordings for c in reading.clauses] == [("en-2005-08-01",), ("en-2008-05-01", "en-2009-05-01")]
    assert [(w["older_since"], w["newer_since"]) for w in warnings(reading, "mixed_periods")] == [
        ("2005-08-01", "2008-05-01")
    ]


def test_the_japanese_text_is_of_late_2009_with_an_older_parenthesis(texts):
    reading = read(file_of(texts, "ja-2009"))
    assert (reading.period.wordings, reading.period.until) == (("en-2009-09-04",), "2010-09-30")
    assert [extra["provision"] for extra in warnings(reading, "extra_provision")] == ["unowned_removed"]


def test_the_english_page_is_the_wording_of_2011_with_damage(texts):
    reading = read(file_of(texts, "en-2011"))
    assert (reading.edition, warnings(reading, "encoding_damage")) == ("en-2011-09-30", [{"count": 16}])


@pytest.mark.parametrize("name", [*FOUR, TODAY])
def test_how_a_text_is_saved_does_not_matter(texts, save, gist, name):
    text, expected = text_of(texts, name), gist(file_of(texts, name))
    lines = text.split("\n")
    copies = {
        encoding: text.encode(encoding)
        for encoding in ENCODINGS
        if text.encode(encoding, "ignore").decode(encoding) == text
        and (name == "ja-2009" or encoding not in ("shift_jis", "euc_jp"))  # a Western text in these needs --encoding
    }
    copies |= {repr(end): end.join(lines) for end in ("\r\n", "\r", "\n \n", " ")}
    copies |= {f"wrapped at {n}": "\n".join(textwrap.fill(line, n) for line in lines if line) for n in (23, 72)}
    copies |= {title: f"{title}\n{text}" for title in ("Multiplayer rules", "Rule 800.4: leaving", "Found in 2020.")}
    copies |= {"capitals": text.upper(), "misread": text.encode().decode("latin-1")}
    if name != "ja-2009":
        copies["damaged"] = re.sub("[^\0-\x7f]|['\"]", "\ufffd", text)
    assert [how for how, copy in copies.items() if gist(save(copy)) != expected] == []


@pytest.mark.parametrize("name", [*FOUR, TODAY])
def test_one_changed_word_unsettles_that_sentence_alone(texts, save, name):
    chance = random.Random(name)
    sentences = [s for part in read(file_of(texts, name)).parts for s in part.all_sentences]
    text, end = text_of(texts, name), 0
    for sentence in sentences:
        words = re.findall(r"[ァ-ー]{2,}|[一-龥]+|ない|[^\W\d\u3000-\u9fff]{2,}", sentence.text)
        places = []
        for word in words:
            end = text.index(word, end) + len(word)
            places.append((end - len(word), end))
        start, stop = chance.choice([p for p in places if text[p[0] : p[1]] != "rule"])
        changed = text[:start] + chance.choice(["象", ""] if name == "ja-2009" else ["walrus", ""]) + text[stop:]
        reading = read(save(changed))
        assert [s.number for _, s in reading.doubtful()] == [sentence.number], changed[start - 40 : stop + 40]
        assert reading.edition is None


def test_every_dropped_negation_is_noticed(texts, save):
    text = text_of(texts, TODAY)
    negations = list(re.finditer(r"n’t|\bnot |\bno |\bnever ", text))
    assert len(negations) > 12
    for found in negations:
        assert len(list(read(save(text[: found.start()] + text[found.end() :])).doubtful())) == 1


def test_a_mix_that_nobody_listed_is_an_edition(texts, save):
    old = next(line for line in text_of(texts, "en-2011-02-04").split("\n\n") if line.startswith("800.4a"))
    paragraphs = [
        old if p.startswith("800.4a") else p for p in text_of(texts, TODAY).split("\n\n") if "800.4n" not in p
    ]
    path = save("\n\n".join(paragraphs))
    mix, today = edition_of(path), bundled()[TODAY]
    assert read(path).mixed
    assert mix.name not in bundled()
    assert mix.provisions - today.provisions == {"spells_cease"}
    assert today.provisions - mix.provisions == {"noncards_cease", "ante_stays", "ante_is_exception", "ante_see_also"}
    assert (mix.order, mix.date) == ((("owned", "stack", "effects"), ("rest",)), today.date)
    assert mix.examples == today.examples


def test_a_clause_is_known_under_any_letter(texts, save):
    swapped = re.sub("800.4([ek])", lambda m: "800.4" + "ek".replace(m[1], ""), text_of(texts, TODAY))
    path = save(swapped, "en-2005-08-01.txt")
    assert [w["clause"] for w in warnings(read(path), "misleading_letter")] == ["combat_damage", "turn_skipped"]
    assert (edition_of(path).name, edition_of(path).label("turn_skipped")) == (TODAY, "800.4e")


def test_half_of_a_provision_does_not_state_it(texts, save):
    reading = read(save(re.sub("そうでない場合、.*。", "", text_of(texts, "ja-2009"))))
    assert [(part.clause, sentence.status) for part, sentence in reading.doubtful()] == [("information", "likely")]


def test_a_renumbered_pointer_keeps_its_meaning_but_another_exception_does_not(texts, save):
    today = file_of(texts, TODAY)
    renumbered = save(text_of(texts, TODAY).replace("311.5", "312.5"), "renumbered.txt")
    assert [w["cited"] for w in warnings(read(renumbered), "new_reference")] == ["312.5"]
    assert edition_of(renumbered).provisions == bundled()[TODAY].provisions
    assert changes(diff(today, renumbered)) == {"planar_controller": "editorial"}
    redirected = save(text_of(texts, TODAY).replace("rule 800.4a", "rule 800.4b"))
    assert changes(diff(today, redirected)) == {"ante": "unreviewed"}


def test_each_revision_changes_meaning_just_where_its_manifest_does(texts):
    for old, new in zip(official(), official()[1:], strict=False):
        result = diff(file_of(texts, old.name), file_of(texts, new.name))
        found = {clause for clause, change in changes(result).items() if change in ("meaning", "added", "removed")}
        expected = {p.clause for p in {*old.sentences()} ^ {*new.sentences()}}
        assert found == expected | ({"leaving"} if old.order != new.order else set()), new.name
        assert result.differs
        assert "unreviewed" not in changes(result).values()


def test_texts_are_aligned_across_languages(texts):
    assert changes(diff(file_of(texts, TODAY), file_of(texts, "es-2026"))) == {"ante": "removed"}
    result = diff(file_of(texts, "ja-2009"), file_of(texts, "en-2011"))
    assert changes(result) == {"leaving": "meaning", "no_control": "meaning", "combat_damage": "meaning"}
    assert result.clauses[0].reordered
    assert result.clauses[0].examples == (("bribery-ja",), ("bribery-2009",))


def test_a_provision_is_quoted_in_the_words_of_the_text(texts):
    for name in ("es-2026", "ja-2009"):
        quoted = quotes(file_of(texts, name))
        assert quoted.keys() == {provision.name for provision in bundled()[name].sentences()}
        assert all(sentence in text_of(texts, name) for sentence in quoted.values())


@pytest.mark.parametrize(
    ("file", "wording"),
    [
        ("en-2014-02-01.txt", "en-2013-07-13"),  # Windows-1252, with so few accents that it could pass for Mac Roman
        ("en-2022-04-29.pdf", "en-2021-07-23"),
        ("en-2026-01-16.docx", "en-2024-07-30"),
        ("en-2026-01-16.json", "en-2024-07-30"),
        ("en-zh-2026-04-17.txt", "en-2024-07-30"),
        ("zh-en-2026-04-17.md", "en-2024-07-30"),
    ],
)
def test_another_form_of_a_release_is_its_wording(texts, file, wording):
    reading = read(texts / "other" / file)
    assert (reading.edition, reading.language) == (wording, "en")
    assert {clause.clause: clause.label for clause in reading.clauses} == bundled()[wording].clauses


@pytest.mark.parametrize(
    ("file", "wording", "examples", "doubtful"),
    [
        ("en-2009-07-11.json", "en-2009-07-11", 4, 0),  # it lacks an example
        ("en-2011-07-15.rst", "en-2011-07-15", 5, 1),  # it moves a pointer out of a sentence
    ],
)
def test_an_edited_copy_has_the_clauses_of_its_wording(texts, file, wording, examples, doubtful):
    reading = read(texts / "other" / file)
    assert [(clause.clause, clause.label) for clause in reading.clauses] == list(bundled()[wording].clauses.items())
    assert (sum(len(c.examples) for c in reading.clauses), len(list(reading.doubtful()))) == (examples, doubtful)


@pytest.mark.parametrize(
    ("name", "departures"),
    [
        ("ja-2026", []),
        ("ko-2016", ["orphan", "planar_controller"]),
        ("zh-2026", ["combat_damage"]),
    ],
)
def test_a_translation_departs_from_its_original_where_the_review_found(texts, name, departures):
    result = diff(file_of(texts, bundled()[name].translates), file_of(texts, name))
    assert changes(result) == dict.fromkeys(departures, "meaning")
    assert all(part.witness for part in result.clauses if part.clause in departures)
    assert warnings(result.b, "other_language") == []


@pytest.mark.parametrize("name", ["en-2005-08-01", "en-2011-02-04", "en-2011-07-15", TODAY, "es-2026", "fr-2008"])
def test_the_traits_and_outlines_on_record_are_those_of_the_texts(texts, name):
    reading = read(file_of(texts, name))
    for part in reading.parts:
        assert [d for s in part.sentences for d in differences(s.text, reading.language, s.provisions)] == []
        assert [same_example(part, e, reading.language, on_record()) for e in part.examples] == [
            e.name for e in part.examples
        ]


def test_accepting_keeps_the_examples_and_takes_no_other_outcome(texts, save, store):
    text, accept = text_of(texts, TODAY), Review({}, accept_likely=True)
    for old, new in (("are exiled", "are put into their owners' graveyards"), ("is exiled.\nEx", "is destroyed.\nEx")):
        with pytest.raises(InputError, match="--accept does not cover it|does not go just as"):
            record(read(save(text.replace(old, new))), accept, "changed", store)
    path = save(text.replace("Serra Angel", "Shivan Dragon").replace("It happens", "It occurs"))
    record(read(path), accept, "reworded", store)
    assert edition_of(path).examples == bundled()[TODAY].examples
    assert changes(diff(file_of(texts, TODAY), path)) == {"leaving": "editorial", "orphan": "editorial"}
