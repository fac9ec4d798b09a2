title: A legal target lets the spell resolve, even after a change of control
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Spell: {owner: Alex, zone: stack, types: [instant], targets: [Bear], then: [create: {name: Clue, under: you}]}
events:
  - add_effect: {name: Theft, control: Bear, to: Carlos}
  - resolve: top
expect:
  zone: {Spell: graveyard, Clue: battlefield}
---
title: A target that went with its owner is illegal
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Spell: {owner: Alex, zone: stack, types: [instant], targets: [Bear], then: [create: {name: Clue, under: you}]}
events:
  - leave: Bianca
  - resolve: top
expect:
  zone: {Spell: graveyard, Clue: not_created}
---
title: A target that left and came back is illegal
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Spell: {owner: Alex, zone: stack, types: [instant], targets: [Bear], then: [create: {name: Clue, under: you}]}
events:
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
  - resolve: top
expect:
  zone: {Spell: graveyard, Clue: not_created, Bear: battlefield}
---
title: A phased-out target is illegal
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
  Ability: {kind: ability, under: Alex, targets: [Bear], then: [create: {name: Clue, under: you}]}
events:
  - resolve: top
expect:
  zone: {Ability: ceased, Clue: not_created}
---
title: A permanent spell with no legal target goes to the graveyard
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: stack, types: [creature], targets: [Bianca]}
events:
  - leave: Bianca
  - resolve: top
expect:
  zone: {Bear: graveyard}
---
title: With one legal target left, the illegal one is not moved
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Wolf: {owner: Carlos}
  Spell:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Bear, Wolf]
    then:
      - move: {object: Bear, to: hand}
      - move: {object: Wolf, to: hand}
events:
  - move: {object: Bear, to: graveyard}
  - resolve: top
expect:
  zone: {Bear: graveyard, Wolf: hand, Spell: graveyard}
---
title: With one legal target left, the illegal one is not stolen
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Wolf: {owner: Carlos}
  Spell:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Bear, Wolf]
    then:
      - add_effect: {name: Bear theft, control: Bear, to: you}
      - add_effect: {name: Wolf theft, control: Wolf, to: you}
events:
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
  - resolve: top
expect:
  effect: {Bear theft: not_started, Wolf theft: active}
  controller: {Bear: Bianca, Wolf: Alex}
---
title: A spell that flickers its own target brings it back
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Spell:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Bear]
    then:
      - move: {object: Bear, to: exile}
      - move: {object: Bear, to: battlefield, under: you}
events:
  - resolve: top
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Alex}
---
title: A trigger with no legal target never reaches the stack
players: [Alex, Bianca, Carlos]
objects:
  Pinger: {owner: Alex}
triggers:
  Ping: {source: Pinger, when: {happens: dawn}, targets: [Bianca], then: [create: {name: Clue, under: you}]}
events:
  - leave: Bianca
  - happen: dawn
expect:
  trigger: {Ping: ceased}
  zone: {Clue: not_created}
---
title: A trigger whose target leaves stays on the stack until it would resolve
players: [Alex, Bianca, Carlos]
objects:
  Pinger: {owner: Alex}
triggers:
  Ping: {source: Pinger, when: {happens: dawn}, targets: [Bianca], then: [create: {name: Clue, under: you}]}
events:
  - happen: dawn
  - leave: Bianca
  - expect: {trigger: {Ping: on_stack}}
  - resolve: top
expect:
  trigger: {Ping: ceased}
  zone: {Clue: not_created}
---
title: A trigger takes its target as it is when it goes on the stack
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Priest: {owner: Alex}
triggers:
  Raise:
    source: Priest
    when: another_dies
    targets: [Bear]
    then:
      - move: {object: Bear, to: battlefield, under: you}
events:
  - move: {object: Bear, to: graveyard}
  - resolve: top
expect:
  trigger: {Raise: resolved}
  controller: {Bear: Alex}
---
title: A trigger loses a target that moves again
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Priest: {owner: Alex}
triggers:
  Raise:
    source: Priest
    when: another_dies
    targets: [Bear]
    then:
      - move: {object: Bear, to: battlefield, under: you}
events:
  - move: {object: Bear, to: graveyard}
  - move: {object: Bear, to: exile}
  - resolve: top
expect:
  trigger: {Raise: ceased}
  zone: {Bear: exile}
---
title: A card takes its target as it is when it is cast
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Spell: {owner: Alex, zone: stack, types: [instant], targets: [Bear], then: [move: {object: Bear, to: graveyard}]}
events:
  - move: {object: Spell, to: hand}
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
  - move: {object: Spell, to: stack}
  - resolve: top
expect:
  zone: {Bear: graveyard, Spell: graveyard}
