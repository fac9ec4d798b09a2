# Uses every key of the format once. It tests reading, and makes no claim about how the board plays.
format: 1
title: "Every key: once"
source: none in particular
edition: current
readings: [joined_steps]
players: [Alex, Bianca, José, 007, no]
left: [no]
turn: Bianca
step: second_main
priority: José
extra_turns: [Alex, Alex]
roles: {monarch: Alex, initiative: 007, planar_controller: Bianca}
info:
  Bianca: {hand_size: 3, blessed: true, rival: 007, motto: "3"}
this_turn:
  Bianca: [lost life]
last_turn:
  Alex: [attacked]
objects:
  Bear: {owner: Alex, under: Bianca, cast_by: José, types: [creature], attacking: Invasion}
  Aura: {owner: Alex, attached_to: Bear}
  Invasion: {owner: Alex, types: [siege], protector: José}
  Myr: {kind: token, under: Bianca, effect_controller: Alex, phased_out_under: Bianca}
  Held: {owner: Bianca, zone: exile, exiled_until_leaves: Aura}
  Jailed: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
  Krosa: {owner: Alex, types: [plane], planar_deck: true}
  Crest: {kind: emblem, owner: Alex}
  Beast maker: {card: Thragtusk, owner: Alex}
  Bolt:
    kind: copy
    under: Alex
    targets: [Bear, Bianca]
    then:
      - leave: you
      - create: {name: Spirit}
      - add_effect: {name: Grip, control: Bear, to: you, until: {end_of_next_turn: you}}
effects:
  Hold: {control: Bear, source: Aura}
  Slaver: {control: Bianca, to: Alex, from: {next_turn: Bianca}, until: end_of_turn}
  Lock: {keeps_phased_out: Myr, until: {next_turn: Alex}}
  Bar: {bars_monarch: Alex, until: {loses_control: {player: Alex, of: Aura}}}
  Gather: {creatures_enter_under: Alex}
triggers:
  Venture: {holder: initiative, when: {role_taken: initiative}}
  Watch: {source: Aura, when: {happens: a roll}, targets: [Bear]}
  Return:
    controller: Alex
    when: opponent_end_step
    then:
      - move: {object: Held, to: battlefield, under: you, attached_to: Spirit}
events:
  - pass_priority
  - leave: [José, 007]
  - resolve: top
  - advance_to: end
  - end_turn
  - end_turn: 2
  - end_effect: Grip
  - combat_damage
  - together:
      - happen: a roll
      - take_role: {role: monarch, player: Bianca}
  - expect: {trigger: {Watch: waiting}, answer: {Tax: not_paid}}
  - ask: {name: Tax, player: Bianca, by: Watch, cost: true}
  - ask: {name: Pick, player: Bianca, by: rule}
  - look_up: {name: Hand, player: Bianca, info: hand_size}
  - look_up: {name: Hurt, player: Bianca, this_turn: lost life}
  - look_up: {name: Fought, player: Alex, last_turn: attacked}
  - look_up: {name: Buried, player: Alex, cards_in: graveyard}
expect:
  zone: {Bear: [graveyard, exile], Spirit: not_created}
  controller: {Bear: none, Bianca: Alex}
  owner: {Myr: Alex}
  attached_to: {Aura: Bear}
  protector: {Invasion: null}
  phased: {Myr: out}
  effect: {Grip: ended}
  damage: {Bear: dealt}
  answer: {Pick: [no, 007], Hand: 3, Hurt: true, Buried: 0}
  player: {no: left_game}
  game: {step: draw, winner: draw, monarch: none}
expect_under:
  en-2011: {gaps: [orphan]}
