title: A move makes a new object under the owner, unless it says otherwise
players: [Alex, Bianca, Carlos]
objects:
  First: {owner: Bianca, zone: graveyard}
  Second: {owner: Bianca, zone: graveyard}
  Third: {owner: Bianca, zone: hand}
  Fourth: {owner: Bianca, under: Carlos}
events:
  - move: {object: First, to: battlefield}
  - move: {object: Second, to: battlefield, under: Carlos}
  - move: {object: Third, to: stack, under: Alex}
  - move: {object: Fourth, to: library}
expect:
  zone: {First: battlefield, Second: battlefield, Third: stack, Fourth: library}
  controller: {First: Bianca, Second: Carlos, Third: Alex, Fourth: none}
  owner: {Second: Bianca, Third: Bianca}
  phased: {First: in, Second: in}
---
title: A move to the zone that an object is in does nothing
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
effects:
  Theft: {control: Bear, to: Bianca}
triggers:
  Goodbye: {source: Bear, when: leaves_battlefield}
events:
  - move: {object: Bear, to: battlefield, under: Carlos}
expect:
  controller: {Bear: Bianca}
  effect: {Theft: active}
  trigger: {Goodbye: idle}
---
title: What is gone cannot be moved, and keeps its owner
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Stake: {owner: Bianca, zone: ante}
events:
  - leave: Bianca
  - move: {object: Bear, to: battlefield, under: Alex}
  - move: {object: Stake, to: battlefield, under: Alex}
expect:
  zone: {Bear: left_game, Stake: ante}
  owner: {Bear: Bianca, Stake: Bianca}
  controller: {Bear: none}
---
title: A remaining player's ante can be moved
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Bianca, zone: ante}
events:
  - move: {object: Stake, to: graveyard}
expect:
  zone: {Stake: graveyard}
---
title: A token that has left the battlefield cannot come back, and ceases when the game settles
players: [Alex, Bianca, Carlos]
objects:
  Soldier: {kind: token, under: Alex}
events:
  - together: [move: {object: Soldier, to: exile}, move: {object: Soldier, to: battlefield}, expect: {zone: {Soldier: exile}}]
expect:
  zone: {Soldier: ceased}
  owner: {Soldier: Alex}
---
title: A token dies before it ceases
players: [Alex, Bianca, Carlos]
objects:
  Soldier: {kind: token, under: Alex, types: [creature]}
triggers:
  Death: {source: Soldier, when: dies}
events:
  - move: {object: Soldier, to: graveyard}
expect:
  zone: {Soldier: ceased}
  trigger: {Death: on_stack}
---
title: A stolen token goes with its owner, and comes home when its thief leaves
players: [Alex, Bianca, Carlos]
objects:
  Hers: {kind: token, under: Bianca}
  His: {kind: token, under: Alex}
effects:
  Hers is stolen: {control: Hers, to: Alex}
  His is stolen: {control: His, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Hers: left_game, His: battlefield}
  controller: {His: Alex}
---
title: Before July 2009 a token that entered under the leaver is removed, and ceases
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Myr: {kind: token, under: Bianca, effect_controller: Alex}
events:
  - leave: Bianca
expect:
  zone: {Myr: ceased}
  owner: {Myr: Alex}
---
title: Before July 2009 a resolving spell's controller owns the token that it makes for another
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Spell:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - create: {name: Myr, under: Bianca, effect_controller: you}
events:
  - resolve: top
expect:
  owner: {Myr: Alex}
  controller: {Myr: Bianca}
---
title: Emblems, planes and phased-out permanents do not move, and instants do not enter
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Emblem: {kind: emblem, under: Alex}
  Plane: {owner: Alex, types: [plane]}
  Hidden: {owner: Alex, phased_out_under: Alex}
  Instant: {owner: Alex, zone: hand, types: [instant]}
  Sorcery: {owner: Alex, zone: graveyard, types: [sorcery]}
events:
  - move: {object: Emblem, to: exile}
  - move: {object: Plane, to: exile}
  - move: {object: Hidden, to: graveyard}
  - move: {object: Instant, to: battlefield}
  - move: {object: Sorcery, to: battlefield}
expect:
  zone: {Emblem: command, Plane: command, Hidden: battlefield, Instant: hand, Sorcery: graveyard}
---
title: A countered ability or copy ceases at once
players: [Alex, Bianca, Carlos]
objects:
  Ability: {kind: ability, under: Alex}
  Copy: {kind: copy, under: Alex, types: [instant]}
events:
  - together: [move: {object: Ability, to: graveyard}, move: {object: Copy, to: hand}, expect: {zone: {Ability: ceased, Copy: ceased}}]
expect:
  zone: {Ability: ceased, Copy: ceased}
  controller: {Ability: none, Copy: none}
---
title: A copy of a permanent spell becomes a permanent, and any other ceases
players: [Alex, Bianca, Carlos]
objects:
  Bear copy: {kind: copy, under: Bianca, types: [creature]}
  Sword copy: {kind: copy, under: Bianca, types: [equipment]}
  Bolt copy: {kind: copy, under: Bianca, types: [instant]}
  Ability: {kind: ability, under: Bianca}
events:
  - resolve: all
expect:
  zone: {Bear copy: battlefield, Sword copy: battlefield, Bolt copy: ceased, Ability: ceased}
  controller: {Bear copy: Bianca}
  owner: {Bear copy: Bianca}
---
title: A permanent that was a copy ceases when it dies
players: [Alex, Bianca, Carlos]
objects:
  Bear copy: {kind: copy, under: Bianca, types: [creature]}
events:
  - resolve: top
  - move: {object: Bear copy, to: graveyard}
expect:
  zone: {Bear copy: ceased}
---
title: A stolen copy goes with its owner
players: [Alex, Bianca, Carlos]
objects:
  Copy: {kind: copy, under: Bianca}
effects:
  Theft: {control: Copy, to: Alex}
events:
  - leave: Bianca
expect:
  zone: {Copy: left_game}
  owner: {Copy: Bianca}
  effect: {Theft: ended}
---
title: A second create of the same name does nothing
players: [Alex, Bianca, Carlos]
objects:
  Nest: {owner: Alex}
triggers:
  Hatch: {source: Nest, when: {happens: spring}, then: [create: {name: Bird, under: you}]}
events:
  - happen: spring
  - resolve: all
  - move: {object: Bird, to: graveyard}
  - happen: spring
  - resolve: all
expect:
  zone: {Bird: ceased}
  trigger: {Hatch: resolved}
---
title: Names in events that never ran are still in the outcome
players: [Alex, Bianca, Carlos]
triggers:
  Never:
    controller: Alex
    when: upkeep
    then:
      - create: {name: Bird, under: you}
      - add_effect: {name: Anthem}
      - ask: {name: Choice, player: you, by: rule}
expect:
  zone: {Bird: not_created}
  owner: {Bird: none}
  controller: {Bird: none}
  effect: {Anthem: not_started}
  answer: {Choice: none}
  trigger: {Never: idle}
---
title: Each kind of object is created in its own zone
players: [Alex, Bianca, Carlos]
events:
  - create: {name: Soldier, under: Bianca}
  - create: {name: Emblem, kind: emblem, under: Carlos}
  - create: {name: Copy, kind: copy, under: Bianca}
  - create: {name: Card, kind: card, owner: Carlos, zone: hand}
expect:
  zone: {Soldier: battlefield, Emblem: command, Copy: stack, Card: hand}
  owner: {Soldier: Bianca, Emblem: Carlos, Copy: Bianca, Card: Carlos}
  controller: {Soldier: Bianca, Emblem: Carlos, Copy: Bianca, Card: none}
---
title: A commander may go to the command zone from a graveyard
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Alex, types: [creature, commander]}
triggers:
  Death: {source: General, when: dies}
events:
  - move: {object: General, to: graveyard}
expect:
  zone: {General: [command, graveyard]}
  trigger: {Death: on_stack}
---
title: A commander may go to the command zone from a hand
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Alex, types: [creature, commander]}
triggers:
  Death: {source: General, when: dies}
events:
  - move: {object: General, to: hand}
expect:
  zone: {General: [command, hand]}
  trigger: {Death: idle}
---
title: A commander may go to the command zone from a library
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Alex, types: [creature, commander]}
triggers:
  Death: {source: General, when: dies}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: [command, library]}
---
title: A commander that is back before the game settles has no such choice
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Alex, types: [creature, commander]}
triggers:
  Death: {source: General, when: dies}
events:
  - together: [move: {object: General, to: exile}, move: {object: General, to: battlefield}]
expect:
  zone: {General: battlefield}
---
title: A commander that was in the graveyard all along stays there
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Alex, zone: graveyard, types: [commander]}
events:
  - leave: Bianca
expect:
  zone: {General: graveyard}
---
title: A permanent that was a copy is a token, and cannot come back (608.3f, 111.8)
players: [Alex, Bianca, Carlos]
objects:
  Bear copy: {kind: copy, under: Bianca, types: [creature]}
events:
  - resolve: top
  - together: [move: {object: Bear copy, to: exile}, move: {object: Bear copy, to: battlefield}]
expect:
  zone: {Bear copy: ceased}
---
title: A commander that dies as its owner leaves goes with her
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - together: [move: {object: General, to: graveyard}, leave: Bianca]
expect:
  zone: {General: left_game}
---
title: A created object can be phased out, protected, or exiled until something happens
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
events:
  - create: {name: Hidden, under: Bianca, phased_out_under: Bianca}
  - create: {name: Siege, under: Alex, types: [battle, siege], protector: Carlos}
  - create: {name: Prisoner, kind: card, owner: Bianca, zone: exile, exiled_until_leaves: Light}
  - create: {name: Hostage, kind: card, owner: Carlos, zone: exile, exiled_until_monarch: Alex}
  - move: {object: Light, to: hand}
  - take_role: {role: monarch, player: Bianca}
expect:
  phased: {Hidden: out}
  protector: {Siege: Carlos}
  zone: {Prisoner: battlefield, Hostage: battlefield}
---
title: A card that a remaining player would own is not made on a departed player's side
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Card, kind: card, owner: Alex, under: Bianca}
expect:
  zone: {Card: not_created}
---
title: Before May 2008 a token for a departed player is not made at all, rather than leaving the game
edition: en-2007-10-01
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Soldier, under: Bianca}
expect:
  zone: {Soldier: not_created}
