import pytest

from tests.oracle.invented import ability, card, data, events, spell


@pytest.mark.parametrize(
    ("duration", "until"),
    [
        ("", None),
        (" until end of turn", "end_of_turn"),
        (" until your next turn", "{next_turn: you}"),
        (" until the end of your next turn", "{end_of_next_turn: you}"),
        (" for as long as you control this creature", "{loses_control: {player: you, of: self}}"),
        (" for as long as Gong Ringer remains on the battlefield", "{leaves: self}"),
    ],
)
def test_control_lasts_as_long_as_the_text_says(duration, until):
    played = ability(f"{{7}}: Gain control of target Yeti{duration}.")
    effect = {"control": {"target": 1}, "to": "you"} | ({"until": data(until)} if until else {})
    assert (played.status, events(played)) == ("modelled", [{"add_effect": effect}])


SPELLS = {
    "Target opponent gains control of target Yeti.": "[add_effect: {control: {target: 2}, to: {target: 1}}]",
    "Return each Yeti to its owner's hand.": "[move: {object: {each: {types: [yeti]}}, to: hand}]",
    "Return target Yeti card from a graveyard to the battlefield.": """
        [move: {object: {target: 1}, to: battlefield, under: you}]""",
    "Exile target Yeti, then return it to the battlefield under its owner's control.": """
        - move: {object: {target: 1}, to: exile, as: a}
        - move: {object: {noted: a}, to: battlefield, under: owner}""",
    "Exile all Yetis. At the beginning of your next upkeep, put those cards onto the battlefield.": """
        - move: {object: {each: {types: [yeti]}}, to: exile, as: a}
        - add_trigger:
            {when: upkeep, about: {whom: you}, then: [move: {object: {noted: a}, to: battlefield, under: you}]}""",
    "Tap target Yeti. Destroy that Yeti at the beginning of the next upkeep.": """
        - note: {what: {target: 1}, as: a}
        - add_trigger: {when: upkeep, then: [move: {object: {noted: a}, to: graveyard, how: destroy}]}""",
    "Destroy target Yeti. Its owner creates two 1/4 red Ox creature tokens.": """
        - move: {object: {target: 1}, to: graveyard, how: destroy}
        - create:
            {types: [creature], traits: [red, ox], power: 1, toughness: 4, under: {owner_of: {target: 1}}, count: 2}""",
    "Each opponent sacrifices a Yeti.": """
        - for_each:
            of: each_opponent
            as: a
            then: [choose: {among: {each: {types: [yeti], controller: {noted: a}}}, as: b, player: {noted: a}}]
        - move: {object: {noted: b}, to: graveyard, how: sacrifice, by: each_player}""",
    "Each player gains control of all Yetis they own.": """
        - for_each:
            of: each_player
            as: a
            then:
              - for_each:
                  of: {each: {types: [yeti], owner: {noted: a}}}
                  as: b
                  then: [add_effect: {control: {noted: b}, to: {noted: a}}]""",
    "Target player loses 9 life and takes the initiative, then draw a card.": """
        - lose_life: {player: {target: 1}, amount: 9}
        - take_role: {role: initiative, player: {target: 1}}
        - draw_card: you""",
    "You become the monarch unless target opponent pays {9}.": """
        [may: {player: {target: 1}, cost: true, else: [take_role: {role: monarch, player: you}]}]""",
    "You may sacrifice a Yeti. If you do, take an extra turn after this one.": """
        - may:
            cost: true
            then:
              - choose: {among: {each: {types: [yeti], controller: you}}, as: a}
              - move: {object: {noted: a}, to: graveyard, how: sacrifice, as: b}
        - if: {test: {noted: b}, then: [extra_turn: you]}""",
    "At the beginning of your next end step, pay {9}. If you don't, you lose 9 life.": """
        - add_trigger:
            when: end_step
            about: {whom: you}
            then: [may: {cost: true, else: [lose_life: {player: you, amount: 9}]}]""",
    "If you control no Yetis, you lose the game. Otherwise, you win the game.": """
        [if: {test: {"no": {types: [yeti], controller: you}}, then: [lose: you], else: [win: you]}]""",
    "If the moon is full, target Yeti phases out.": "[if: {test: {unknown: true}, then: [phase_out: {target: 1}]}]",
    "Goad target Yeti.": "[add_effect: {goad: {target: 1}, by: you, until: {next_turn: you}}]",
    "Until your next turn, Yetis get +9/+9.": "[add_effect: {until: {next_turn: you}}]",
    "Exchange control of target Yeti and target Ox.": """
        - if:
            test: {exchangeable: [{target: 1}, {target: 2}]}
            then:
              - note: {what: {controller_of: {target: 1}}, as: a}
              - note: {what: {controller_of: {target: 2}}, as: b}
              - add_effect: {control: {target: 1}, to: {noted: b}}
              - add_effect: {control: {target: 2}, to: {noted: a}}""",
    "Choose one —\n• Target Yeti phases out.\n• Scry 9.": "[modes: [[phase_out: {target: 1}], []]]",
}


@pytest.mark.parametrize("text", SPELLS)
def test_a_spell_plays_what_it_says(text):
    assert (spell(text).status, events(spell(text))) == ("modelled", data(SPELLS[text]))


@pytest.mark.parametrize(
    ("phrase", "slot"),
    [
        ("target nonwhite, non-Elf creature", "{object: {not_types: [white, elf], types: [creature]}}"),
        ("target Yeti or Ox you don't own", "{object: {any_types: [yeti, ox], owner: not_you}}"),
        ("target red or blue Yeti spell", "{object: {types: [yeti], zone: stack, any_types: [red, blue]}}"),
        ("up to nine target Wolves", "{object: {types: [wolf]}, count: 9, optional: true}"),
        ("another target Ox with power 9 or less", "{object: {types: [ox], at_most: {power: 9}, other: true}}"),
        ("target Ox card in your graveyard", "{object: {types: [ox], zone: graveyard, owner: you}}"),
    ],
)
def test_a_target_has_the_restrictions_of_its_phrase(phrase, slot):
    assert spell(f"Exile {phrase}.").plays["targeting"] == [data(slot)]


def test_a_target_for_each_opponent_is_one_slot():
    played = spell("For each opponent, exile target Yeti that player controls.")
    assert played.plays["targeting"] == data("[{object: {types: [yeti], controller: opponent}, per_opponent: true}]")


def test_an_aura_says_what_it_enchants_and_that_it_gives_control():
    enchant, control = card("Enchant land\nYou control enchanted Forest.", "Enchantment — Aura").abilities
    assert enchant.plays == data("object: {targeting: [{object: {types: [land]}}], enchants: [land]}")
    assert control.plays == data("effects: [control: enchanted]")


def test_a_cost_that_moves_the_source_or_takes_life_is_paid():
    played = ability("{9}, Pay 9 life, Sacrifice this creature: Scry 9.")
    assert (played.status, played.plays) == ("modelled", data("cost: {life: 9, to: graveyard}"))


def test_a_cost_can_sacrifice_another_permanent():
    played = ability("Sacrifice another Yeti: Scry 9.")
    assert (played.status, played.plays) == ("modelled", data("cost: {sacrifice: {types: [yeti], other: true}}"))


def test_what_phases_out_until_the_source_leaves_phases_in_then():
    assert events(ability("{9}: Target Yeti phases out until Gong Ringer leaves the battlefield.")) == data("""
        - if:
            test: {some: {is: self}}
            then:
              - phase_out: {target: 1}
              - add_effect: {keeps_phased_out: {target: 1}, until: {leaves: self}, phases_in: true}""")
