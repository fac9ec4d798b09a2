title: A delayed return happens once for each time, and not for a departed creator
source: 603.7d, 800.4d
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Bianca, types: [creature]}
  Yak: {owner: Bianca, types: [creature]}
  Fade:
    owner: Bianca
    zone: hand
    types: [instant]
    targeting: [{object: {types: [creature]}}]
    then:
      - move: {object: {target: 1}, to: exile, as: gone}
      - add_trigger: {name: Back, when: end_step, then: [move: {object: {noted: gone}, to: battlefield}]}
events:
  - cast: {object: Fade, targets: [Ox]}
  - resolve: all
  - cast: {object: Fade, by: Carlos, targets: [Elk]}
  - resolve: all
  - cast: {object: Fade, targets: [Yak]}
  - resolve: all
  - move: {object: Yak, to: graveyard}
  - leave: Carlos
  - end_turn
expect:
  zone: {Ox: battlefield, Elk: exile, Yak: graveyard}
  trigger: {Back: resolved, Back 2: not_put_on_stack, Back 3: resolved}
---
title: A jailer that is blinked gives back what it had, and its old trigger takes nothing for the new one
source: 607.2a, 400.7
players: [Alex, Bianca, Carlos]
objects:
  Cage: {owner: Alex, types: [enchantment]}
  Ox: {owner: Bianca, types: [creature], zone: exile, exiled_by: Cage}
  Blink: {owner: Alex, zone: stack, types: [instant], then: [move: {object: Cage, to: exile}, move: {object: Cage, to: battlefield}]}
triggers:
  Release: {source: Cage, when: leaves_battlefield, then: [move: {object: {exiled_with: self}, to: battlefield}]}
events: [resolve: all]
expect: {zone: {Ox: battlefield, Cage: battlefield}}
---
title: A source that has gone and come back is not the one that its trigger meant
source: 400.7, 611.2b
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Siren: {owner: Alex, types: [creature]}
triggers:
  Song:
    source: Siren
    when: end_step
    then: [add_effect: {name: Charmed, control: Ox, to: you, until: {leaves: self}}]
events:
  - advance_to: end
  - move: {object: Siren, to: exile}
  - move: {object: Siren, to: battlefield}
  - resolve: all
  - expect: {controller: {Ox: Bianca}}
  - end_turn: 2
  - expect: {controller: {Ox: Alex}}
  - move: {object: Siren, to: hand}
expect: {controller: {Ox: Bianca}}
---
title: A static ability serves whoever controls its source
source: 611.3a, 104.3b
players: [Alex, Bianca, Carlos]
life: {Alex: 1, Bianca: 1}
objects:
  Halo: {owner: Alex, types: [artifact]}
effects:
  Grace: {source: Halo, cannot_lose: you}
events:
  - damage: {to: Alex, amount: 3}
  - expect: {result: {Alex: playing}, life: {Alex: -2}}
  - add_effect: {name: Theft, control: Halo, to: Bianca}
expect: {result: {Alex: lost}}
---
title: An if about life lost is checked in each turn afresh
source: 603.4
players: [Alex, Bianca, Carlos]
objects:
  Shrine: {owner: Alex, types: [enchantment]}
triggers:
  Feast:
    source: Shrine
    when: end_step
    provided: {player: opponent, lost_life_at_least: 2}
    then: [create: {name: Imp, types: [creature], count: 1}]
events:
  - lose_life: {player: Bianca, amount: 1}
  - end_turn
  - lose_life: {player: Bianca, amount: 1}
  - end_turn
  - expect: {trigger: {Feast: idle}}
  - lose_life: {player: Bianca, amount: 1}
  - lose_life: {player: Bianca, amount: 1}
  - end_turn
expect: {zone: {Imp: battlefield, Imp 2: not_created}}
---
title: The beginning of combat comes before the attack, and the damage names the player
source: 507.1, 510.3a
players: [Alex, Bianca, Carlos]
life: {Bianca: 20, Carlos: 20}
objects:
  Raider: {owner: Alex, types: [creature], power: 2, toughness: 2}
  Ox: {owner: Bianca, types: [creature], power: 3, toughness: 3}
  Urn: {owner: Bianca, types: [artifact]}
  Jar: {owner: Carlos, types: [artifact]}
triggers:
  Muster:
    source: Raider
    when: combat_step
    about: {whom: you}
    then: [add_effect: {name: Pressed, control: Ox, to: you, until: end_of_turn}]
  Plunder:
    source: Raider
    when: deals_combat_damage
    targeting: [{object: {types: [artifact], controller: that_player}}]
    then: [move: {object: {target: 1}, to: graveyard, how: destroy}, damage: {to: that_player, equal_to: {power_of: self}}]
events: [attack: {Raider: Carlos, Ox: Bianca}, advance_to: end]
expect:
  life: {Bianca: 17, Carlos: 16}
  zone: {Urn: battlefield, Jar: graveyard}
---
title: A control Aura that is moved takes its new host
source: 701.3a, 613.7e
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Leash: {owner: Alex, attached_to: Ox}
effects:
  Led: {control: enchanted, source: Leash}
  Later: {control: Elk, to: Bianca}
events: [attach: {object: Leash, to: Elk}]
expect: {controller: {Ox: Bianca, Elk: Alex}}
