"""No word is dropped silently."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyengine.model.card import ABILITY_KINDS, STATUSES, Face
from pyengine.oracle.coverage import Share, coverage
from tests.oracle.invented import ability, card, data, events, spell
from tests.oracle.test_effects import SPELLS


@pytest.mark.parametrize(
    ("text", "skips"),
    [
        ("Yetis get +9/+9.", ("combat",)),
        ("Yetis can't attack or block.", ("nothing",)),
        ("{9}: Scry 9.", ("cards", "nothing")),
        ('Yetis have "{9}: Untap this creature."', ("nothing",)),
    ],
)
def test_harmless_words_are_irrelevant_and_say_what_they_could_change(text, skips):
    assert (ability(text).status, ability(text).skips) == ("irrelevant", skips)


@pytest.mark.parametrize(
    "text",
    [
        "Yetis yodel.",
        "Yetis get +9/-9.",
        "Yetis get +9/+9 and have indestructible.",
        "Yetis with flying yodel and get +9/+9.",
        'Yetis have "{9}: Destroy this creature."',
        "Sacrifice two Yetis: Scry 9.",
        "{9}: Prevent all damage that would be dealt to target Yeti this turn.",
        "Whenever a Yeti yodels, scry 9.",
        "Whenever a Yeti becomes tapped, destroy it.",
        "If a Yeti would die, exile it instead.",
        "As long as you control a Yeti, you can't lose the game.",
        "If you control a Yeti, you can't lose the game.",
        "Max speed — {9}: Destroy target Yeti.",
        "II — Scry 9.",
        "Ward—Sacrifice a Yeti.",
        "When this creature enters,",
    ],
)
def test_what_may_matter_and_is_not_played_is_unmodelled(text):
    assert (ability(text).status, events(ability(text))) == ("unmodelled", [])


@pytest.mark.parametrize(
    "text",
    [
        "Destroy each tapped Yeti.",
        "Exile target Ox, Yeti with flying, or land.",
        "Sacrifice an Ox, then return another Yeti card from your graveyard to your hand.",
        "Exile the top card of your library. If it's a Yeti card, you win the game.",
        "Destroy target Yeti that yodels.",
        "Destroy target Yeti and yodel.",
        "Destroy target Yeti. Each player discards X cards.",
        "Destroy target Yeti and draw a card. If it yodels, exile it instead.",
        "Destroy target basic land or Yeti.",
        "Destroy all red and all blue Yetis.",
        "Exile each Yeti and each Ox you control.",
        "Create a 1/4 red Ox creature token with infect.",
        "Put a Yeti card from your hand into your graveyard.",
        "Tap target Yeti. Scry 9 at the beginning of the next upkeep. If it yodels, destroy that Yeti.",
    ],
)
def test_what_is_played_only_in_part_is_partial(text):
    assert spell(text).status == "partial"


@pytest.mark.parametrize("after", ["Destroy it.", "If you do, you win the game.", "Otherwise, you win the game."])
def test_a_sentence_that_leans_on_one_that_was_not_understood_is_not_played(after):
    assert events(spell(f"Tap target Yeti. Summon an echo. {after}")) == []


def test_a_target_in_words_that_were_not_understood_keeps_its_place():
    played = spell("Serenade target Ox. Target Yeti phases out.")
    assert played.plays == data("""
        targeting: [{object: {types: [ox]}}, {object: {types: [yeti]}}]
        then: [phase_out: {target: 2}]""")


@pytest.mark.parametrize("text", [text for text in SPELLS if "If" not in text and "\n" not in text])
def test_a_strange_word_anywhere_brings_a_warning(text):
    words = text.split(" ")
    for place in range(len(words)):
        assert spell(" ".join([*words[:place], "yodelling", *words[place:]])).status in ("partial", "unmodelled")


WORDS = sorted({*" ".join(SPELLS).split(), "When", "it", ":", "—", '"', "(", "\n", "~", "{T}"})


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_any_jumble_of_words_compiles(words):
    for type_line in ("Sorcery", "Creature"):
        for one in card(" ".join(words), type_line).abilities:
            assert one.kind in ABILITY_KINDS and one.status in STATUSES


def test_coverage_counts_a_card_as_played_only_if_that_effect_is():
    texts = [
        "When this creature dies, gain control of target Yeti.",
        "Infect\nWhen this creature dies, gain control of target Yeti.",
        "When this creature dies, you gain 9 life. Yodel to gain control of the valley.",
    ]
    found = coverage(Face("Gong Ringer", "Creature", text) for text in texts)
    assert found.kinds["gain_control"] == found.kinds["core"] == Share(cards=3, played=2, whole=1)
    assert found.abilities == {"modelled": 2, "partial": 1, "irrelevant": 0, "unmodelled": 1}
