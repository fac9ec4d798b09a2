"""Words that could be taken to belong to the wrong noun, sentence or round."""

import pytest

from tests.oracle.invented import ability, data, events, spell


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        (
            "Exile target Yeti with power less than the number of Elves you control.",
            "[object: {types: [yeti], unchecked: true}]",
        ),
        (
            "Exile target Ox card and target Yeti card from your graveyard.",
            """[object: {types: [ox], zone: graveyard, owner: you},
            object: {types: [yeti], zone: graveyard, owner: you}]""",
        ),
        (
            "Exile target Ox. Exile another target Ox.",
            "[object: {types: [ox]}, {object: {types: [ox]}, another: true}]",
        ),
    ],
)
def test_a_restriction_goes_to_its_own_target(text, slots):
    assert spell(text).plays["targeting"] == data(slots)


def test_this_turn_in_a_restriction_is_no_duration():
    assert events(spell("Gain control of target Yeti that attacked this turn.")) == data(
        "[add_effect: {control: {target: 1}, to: you}]"
    )


def test_another_permanent_is_not_the_source():
    assert events(ability("{9}: Sacrifice another permanent."))[0]["choose"]["among"]["each"]["other"]


def test_what_each_round_moves_is_gathered_first():
    assert events(spell("For each Yeti, its owner puts it on the bottom of their library.")) == data("""
        - for_each: {of: {each: {types: [yeti]}}, as: a, then: [note: {what: {noted: a}, as: b}]}
        - move: {object: {noted: b}, to: library}""")


def test_instead_speaks_of_the_target_where_it_was():
    assert events(spell("Destroy target Yeti. If it yodels, exile it instead.")) == data("""
        - if:
            test: {unknown: true}
            then: [move: {object: {target: 1}, to: exile}]
            else: [move: {object: {target: 1}, to: graveyard, how: destroy}]""")


def test_a_reflexive_trigger_has_its_own_targets():
    played = spell("Exile target Ox. When you do, exile target Yeti.")
    assert played.plays["targeting"] == data("[object: {types: [ox]}]")
    assert events(played)[1]["if"]["then"] == data("""
        - add_trigger:
            when: reflexive
            targeting: [object: {types: [yeti]}]
            then: [move: {object: {target: 1}, to: exile}]""")


def test_the_size_of_a_hand_bears_on_cards():
    assert ability("You have no maximum hand size.").skips == ("cards",)
