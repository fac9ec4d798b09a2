title: A spell takes the targets of its cast, and its effect starts as it resolves
source: 601.2c, 608.2b
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Lure: &lure
    owner: Alex
    zone: hand
    types: [sorcery]
    targeting: [{object: {types: [creature], controller: opponent}}]
    then: [add_effect: {name: Lured, control: {target: 1}, to: you, until: end_of_turn, repeats: true}]
events:
  - cast: {object: Lure, targets: [Ox]}
  - expect: {zone: {Lure: stack}, controller: {Ox: Bianca, Lure: Alex}}
  - resolve: all
  - expect: {controller: {Ox: Alex}, zone: {Lure: graveyard}}
  - end_turn
  - cast: {object: Lure, by: Carlos, targets: [Ox]}
  - resolve: all
expect:
  controller: {Ox: Carlos}
  effect: {Lured: ended, Lured 2: active}
---
title: A target that is left open is followed every way
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Ward: {owner: Carlos, types: [creature], keywords: [hexproof]}
  Own: {owner: Alex, types: [creature]}
  Urn: {owner: Carlos, types: [artifact]}
  Lure:
    owner: Alex
    zone: hand
    types: [sorcery]
    targeting: [{object: {types: [creature], controller: opponent}}]
    then: [add_effect: {name: Lured, control: {target: 1}, to: you}]
events: [cast: {object: Lure}, resolve: all]
expect:
  controller: {Ox: [Alex, Bianca], Elk: [Alex, Carlos], Ward: Carlos, Urn: Carlos}
---
title: A target that no longer fits is illegal, and the rest of the spell goes on
source: 608.2b
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Cull:
    owner: Alex
    zone: stack
    types: [sorcery]
    targeting: [{object: {controller: opponent}, count: 2}]
    targets: [Ox, Elk]
    then: [move: {object: {target: 1}, to: graveyard, how: destroy}]
events:
  - add_effect: {name: Theft, control: Ox, to: Alex}
  - resolve: all
expect:
  zone: {Ox: battlefield, Elk: graveyard}
---
title: A spell whose target player has left does not resolve
source: 608.2b
players: [Alex, Bianca, Carlos]
life: {Alex: 20}
objects:
  Sap:
    owner: Alex
    zone: hand
    types: [instant]
    targeting: [{player: opponent}]
    then: [lose_life: {player: {target: 1}, amount: 2}, gain_life: {player: you, amount: 2}]
events: [cast: {object: Sap, targets: [Carlos]}, concede: Carlos, resolve: all]
expect: {life: {Alex: 20}, zone: {Sap: graveyard}}
---
title: The targets of a cast serve the Aura and then its enters trigger
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Urn: {owner: Carlos, types: [artifact]}
  Leash: {owner: Alex, zone: hand, types: [aura], targeting: [{object: {types: [creature]}}]}
effects:
  Led: {control: enchanted, source: Leash}
triggers:
  Snap:
    source: Leash
    when: enters
    targeting: [{object: {types: [artifact]}}]
    then: [move: {object: {target: 1}, to: exile, exiled_until_leaves: self}]
events:
  - cast: {object: Leash, targets: [Ox, Urn]}
  - resolve: all
  - expect: {controller: {Ox: Alex}, zone: {Urn: exile}}
  - leave: Alex
expect: {controller: {Ox: Bianca, Urn: Carlos}}
---
title: A trigger whose named target has gone takes another, and one with none is removed
source: 603.3d
players: [Alex, Bianca, Carlos, Dana]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Idol: {owner: Alex, types: [artifact]}
triggers:
  Hunger:
    source: Idol
    when: upkeep
    targeting: [{object: {types: [creature]}}]
    targets: [Ox]
    then: [move: {object: {target: 1}, to: exile}]
events:
  - leave: Bianca
  - end_turn
  - expect: {zone: {Elk: exile}, trigger: {Hunger: resolved}}
  - end_turn
expect: {trigger: {Hunger: ceased}}
---
title: One target for each opponent is illegal once another opponent has it
source: 608.2b
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Raid:
    owner: Alex
    zone: hand
    types: [sorcery]
    targeting: [{object: {}, per_opponent: true}]
    then:
      - for_each: {of: {target: 1}, as: one, then: [add_effect: {name: Loot, control: {noted: one}, to: you, repeats: true}]}
events:
  - cast: {object: Raid}
  - add_effect: {name: Gift, control: Ox, to: Carlos}
  - resolve: all
expect: {controller: {Ox: Carlos, Elk: Alex}}
---
title: The target that is named tells the mode
source: 700.2a
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Urn: {owner: Carlos, types: [artifact]}
  Charm:
    owner: Alex
    zone: hand
    types: [instant]
    targeting: [{object: {types: [creature]}, mode: 1}, {object: {types: [artifact]}, mode: 2}]
    then:
      - modes: [[move: {object: {target: 1}, to: hand}], [move: {object: {target: 2}, to: exile}]]
events:
  - cast: {object: Charm, targets: [Urn]}
  - resolve: all
  - expect: {zone: {Ox: battlefield, Urn: exile}}
  - cast: {object: Charm, mode: 1}
  - resolve: all
expect: {zone: {Ox: hand}}
---
title: An ability outlives its source, whose sacrifice was its cost
source: 602.2, 113.7a, 500.7
players: [Alex, Bianca, Carlos]
life: {Alex: 5}
objects:
  Clock: {owner: Alex, types: [artifact]}
events:
  - activate:
      object: Clock
      cost: {to: graveyard, life: 2}
      does: {name: Chime, kind: ability, under: Alex, targeting: [{player: any_player}], targets: [Carlos], then: [extra_turn: {target: 1}]}
  - expect: {zone: {Clock: graveyard, Chime: stack}, life: {Alex: 3}}
  - resolve: all
  - end_turn
  - expect: {game: {turn: Carlos}}
  - end_turn
expect: {game: {turn: Bianca}}
