import pytest

from tests.oracle.invented import ability, data, events

OCCASIONS = {
    "When this creature enters": "[when: enters]",
    "When Gong Ringer enters the battlefield": "[when: enters]",
    "Whenever this creature blocks or dies": "[when: blocks, when: dies]",
    "Whenever another Yeti dies": "[{when: any_dies, about: {object: {types: [yeti], other: true}}}]",
    "Whenever a Yeti you control enters": "[{when: any_enters, about: {object: {types: [yeti], controller: you}}}]",
    "Whenever a Yeti enters the battlefield under your control": """
        [{when: any_enters, about: {object: {types: [yeti], controller: you}}}]""",
    "Whenever this creature or another Elf dies": "[{when: any_dies, about: {object: {types: [elf]}}}]",
    "Whenever one or more Yetis attack you": """
        [{when: any_attacks, about: {object: {types: [yeti]}, whom: you, attacked: [player]}, once: true}]""",
    "Whenever an opponent casts a Yeti, Ox, or Elk spell": """
        [{when: any_cast, about: {object: {any_types: [yeti, ox, elk]}, whom: opponent}}]""",
    "At the beginning of each opponent's draw step": "[{when: draw_step, about: {whom: opponent}}]",
    "At the beginning of each upkeep, if you have 99 or more life": "[{when: upkeep, provided: {life_at_least: 99}}]",
    "Whenever another player loses the game": "[{when: player_loses, about: {whom: not_you}}]",
}


@pytest.mark.parametrize("head", OCCASIONS)
def test_a_trigger_has_its_occasion_even_if_its_effect_is_harmless(head):
    played = ability(f"{head}, scry 9.")
    assert (played.kind, played.status) == ("triggered", "irrelevant")
    assert played.plays["triggers"] == data(OCCASIONS[head])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("When this creature attacks, exile it.", "self"),
        ("Whenever a Yeti attacks, exile it.", "that_object"),
        ("Whenever a Yeti attacks, this creature deals 9 damage to you. Exile that creature.", "that_object"),
        ("Whenever a Yeti attacks, tap target Ox and exile it.", "{target: 1}"),
        ("Whenever a Yeti attacks, tap target land, then exile that Yeti.", "that_object"),
        ("When this creature attacks, return the exiled card to its owner's hand.", "{exiled_with: self}"),
    ],
)
def test_a_pronoun_means_the_latest_object_that_fits(text, meant):
    assert events(ability(text))[-1]["move"]["object"] == data(meant)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Whenever a Yeti deals combat damage to a player, that player", "that_player"),
        ("Whenever a Yeti an opponent controls attacks, that player", "{controller_of: that_object}"),
        ("Whenever a Yeti dies, its owner", "{owner_of: that_object}"),
        ("When this creature dies, tap target Yeti an opponent controls. That player", "{controller_of: {target: 1}}"),
    ],
)
def test_that_player_is_the_latest_one_spoken_of(text, meant):
    assert events(ability(f"{text} loses the game.")) == [{"lose": data(meant)}]


def test_a_legend_goes_by_its_short_name():
    text = "When Borra dies, exile target Yeti until Borra leaves the battlefield."
    for name in ("Borra, Gong Ringer", "Borra the Loud", "Borra Gongsdaughter"):
        played = ability(text, "Legendary Creature — Elf", name)
        assert events(played) == data("[move: {object: {target: 1}, to: exile, exiled_until_leaves: self}]")


def test_a_trigger_that_returns_its_card_from_the_graveyard_works_there():
    played = ability("Whenever a Yeti attacks, return this card from your graveyard to your hand.")
    assert played.plays["triggers"][0]["from_zone"] == "graveyard"
