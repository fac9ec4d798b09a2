"""A file gives the rule's clauses, or is refused. The sentences are the project's own."""

import re

import pytest

from pyengine.errors import InputError
from pyengine.text.read import read

# A sentence on leaving, another sentence, and one that ends in a reference. Polish is not even identified.
WORDS = {
    "en": ("When a player departs, they take a bow.", "The decks are shuffled.", "See the rules 113.7a or{}800.4h."),
    "zh": ("牌手离开游戏时，该回合继续进行。", "每位牌手洗牌。", "见于113.7a跟{}800.4h。"),
    "de": ("Wenn ein Spieler die Partie verlässt, geht sie weiter.", "Das Deck ist neu.", "Mehr unter{}800.4h."),
    "und": ("Gdy gracz opuszcza grę, tura trwa dalej.", "Każdy tasuje karty.", "Patrz zasada{}800.4h."),
}
CHINESE = WORDS["zh"][0]


def release(language, rule, gap):
    _, other, reference = WORDS[language]
    rules = "".join(f"100.{number}. {other}\n" for number in range(1, 30))
    return f"{rules}{rule}800.5. {other}\n900.1. {other}\n\n{reference.format(gap)}\n" + f"{other}\n" * 40


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("language", WORDS)
def test_a_reference_in_a_glossary_is_never_the_rule(save, language, gap):
    rule = "".join(f"800.4{letter} {WORDS[language][0]}\n" for letter in ".abc")
    reading = read(save(release(language, rule, gap)))
    assert (reading.language, [(c.letter, len(c.sentences)) for c in reading.clauses]) == (
        language,
        [("a", 1), ("b", 1), ("c", 1)],
    )
    with pytest.raises(InputError, match="does not contain rule 800.4"):
        read(save(release(language, "", gap)))


def test_a_chance_resemblance_after_a_reference_is_not_the_rule(save):
    text = release("en", "", "\n").replace("800.4h.\n", "800.4h.\nA departed player's turn does not start.\n")
    with pytest.raises(InputError, match="does not contain rule 800.4"):
        read(save(text))


@pytest.mark.parametrize("language", ["en", "zh", "de"])
def test_another_rule_under_the_number_is_not_the_rule(save, language):
    with pytest.raises(InputError, match="text.txt:1: .* does not read as the rule on leaving"):
        read(save("".join(f"800.4{letter} {WORDS[language][1]}\n" for letter in ".abc")))


def test_an_index_is_not_the_rule(save):
    with pytest.raises(InputError, match="does not contain rule 800.4"):
        read(save("800.4a 195\n\n800.4b 195\n\n800.4c 196\n"))


@pytest.mark.parametrize("number", ["309.5", "800.4a"])
def test_a_sentence_that_opens_with_a_reference_does_not_end_the_rule(save, number):
    text = "".join(f"800.4{letter} {CHINESE}\n" for letter in ".abcd").replace(
        "\n800.4d", f"{number}另有规定。\n800.4d"
    )
    assert [(c.letter, len(c.sentences)) for c in read(save(text)).clauses] == [("a", 1), ("b", 1), ("c", 2), ("d", 1)]


def test_a_rule_in_two_places_is_not_read_in_part(retold, save):
    with pytest.raises(InputError, match="800.4k stands apart from 800.4a"):
        read(save(retold["en"].replace("800.4k", "801.1. Sit anywhere.\n\n800.4k")))


def test_what_follows_the_rule_is_not_its_last_clause(retold, save):
    with pytest.raises(InputError, match="no clear end"):
        read(save(retold["en"] + "We had tea.\n" * 70))


def paired(first, second, between="\n"):
    lines = ([line for line in text.split("\n") if line] for text in (first, second))
    return "\n\n".join(between.join(pair) for pair in zip(*lines, strict=True))


def unlabelled(text):
    return re.sub(r"(?m)^800\.4[a-z.] ", "", text)


@pytest.mark.parametrize("other", ["es", "fr", "ja", "zh"])
def test_the_english_half_of_a_bilingual_text_is_read(retold, reviewed, save, gist, other):
    english = retold["en"]
    translation = retold.get(other) or re.sub(r"(?m)^(\S+) .*", rf"\1 {CHINESE}", english).replace("Example", "例如")
    *expected, warnings = gist(reviewed(english))
    layouts = [
        paired(english, translation),
        paired(translation, english),
        paired(english, unlabelled(translation)),
        paired(translation, unlabelled(english)),
        *([paired(english, unlabelled(translation), " ")] if other in ("ja", "zh") else []),
    ]
    assert [gist(save(text)) for text in layouts] == [(*expected, ["two_languages", *warnings])] * len(layouts)


def test_a_bilingual_text_whose_english_lacks_a_clause_is_refused(retold, save):
    with pytest.raises(InputError, match="800.4k is in only one"):
        read(save(re.sub("800.4k A departed.*\n", "", paired(retold["en"], retold["ja"]))))


def test_a_text_that_is_translated_in_part_loses_no_clause(retold, save):
    text = retold["en"].partition("800.4g")[0] + "800.4g" + retold["ja"].partition("800.4g")[2]
    assert "".join(clause.letter for clause in read(save(text)).clauses) == "abcdefghijkmnp"
