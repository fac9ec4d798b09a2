title: An ability is created on the stack, but not for a departed player
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
events:
  - create: {name: Ping, kind: ability, under: Alex}
  - create: {name: Pong, kind: ability, under: Dana}
expect:
  zone: {Ping: stack, Pong: not_created}
---
title: A creature can enter attacking a battle, but not while phased out
players: [Alex, Bianca, Carlos, Dana]
step: combat
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
events:
  - create: {name: Cat, under: Alex, attacking: Siege}
  - create: {name: Ghost, under: Alex, attacking: Bianca, phased_out_under: Alex}
  - assign_damage
  - deal_damage
expect:
  damage: {Cat: dealt, Ghost: not_assigned}
---
title: A plane is created face up, unless it is put into a planar deck
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
events:
  - create: {name: Shown, kind: card, owner: Bianca, types: [plane]}
  - create: {name: Hidden, kind: card, owner: Bianca, types: [plane], planar_deck: true}
expect:
  controller: {Shown: Alex, Hidden: none}
---
title: A departed player neither protects nor controls something new
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
events:
  - together:
      - create: {name: Siege, under: Alex, types: [siege], protector: Dana}
      - expect: {protector: {Siege: [Bianca, Carlos]}}
  - create: {name: Bear, kind: card, owner: Alex, cast_by: Dana}
expect:
  protector: {Siege: [Bianca, Carlos]}
  controller: {Bear: Alex}
---
title: What a spell creates can be attached to you, or target you
players: [Alex, Bianca, Carlos, Dana]
objects:
  Hex:
    owner: Bianca
    zone: stack
    types: [sorcery]
    then:
      - create: {name: Curse, attached_to: you}
      - create: {name: Gift, kind: ability, targets: [you], then: [create: {name: Elf}]}
events: [resolve: all]
expect:
  attached_to: {Curse: Bianca}
  zone: {Elf: battlefield}
---
title: An ability that targets you does not resolve once you have left
players: [Alex, Bianca, Carlos, Dana]
objects:
  Hex:
    owner: Bianca
    zone: stack
    types: [sorcery]
    then:
      - create: {name: Gift, kind: ability, under: Alex, targets: [you], then: [create: {name: Elf}]}
events: [resolve: top, leave: Bianca, resolve: all]
expect:
  zone: {Elf: not_created}
---
title: A card that is exiled until something leaves which is not on the battlefield does not come back when that moves
players: [Alex, Bianca, Carlos, Dana]
objects:
  Light: {owner: Alex, zone: graveyard}
events:
  - create: {name: Bear, kind: card, owner: Bianca, zone: exile, exiled_until_leaves: Light}
  - move: {object: Light, to: hand}
expect:
  zone: {Bear: exile}
