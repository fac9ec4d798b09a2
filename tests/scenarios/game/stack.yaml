title: The stack resolves from the top, and only when told to
players: [Alex, Bianca, Carlos]
priority: Carlos
objects:
  Bear: {owner: Alex, zone: stack, types: [creature]}
  Sorcery: {owner: Bianca, zone: stack, types: [sorcery]}
  Instant: {owner: Carlos, zone: stack, types: [instant]}
events:
  - happen: nothing
  - expect: {zone: {Instant: stack}, game: {priority: Carlos}}
  - resolve: top
  - expect: {zone: {Instant: graveyard, Sorcery: stack, Bear: stack}, game: {priority: Alex}}
  - resolve: all
expect:
  zone: {Sorcery: graveyard, Bear: battlefield}
  controller: {Bear: Alex}
  game: {step: main}
---
title: What is cast or created goes on top
players: [Alex, Bianca, Carlos]
priority: Carlos
objects:
  Old: {owner: Alex, zone: stack, types: [instant]}
  New: {owner: Bianca, zone: hand, types: [instant]}
events:
  - move: {object: New, to: stack}
  - create: {name: Copy, kind: copy, under: Bianca, types: [instant]}
  - resolve: top
  - expect: {zone: {Copy: ceased, New: stack}}
  - resolve: top
expect:
  zone: {New: graveyard, Old: stack}
---
title: Resolving an empty stack does nothing
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - resolve: top
  - resolve: all
expect:
  game: {step: main, priority: Carlos}
---
title: Playing on resolves the stack on the way
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [instant], then: [create: {name: Soldier, under: you}]}
events:
  - advance_to: combat
expect:
  zone: {Spell: graveyard, Soldier: battlefield}
  game: {step: combat}
---
title: A permanent spell enters before its events, and an instant leaves after them
players: [Alex, Bianca, Carlos]
objects:
  Bear:
    owner: Alex
    zone: stack
    types: [creature]
    then:
      - look_up: {name: During the bear, player: Alex, cards_in: graveyard}
      - move: {object: Bear, to: hand}
  Instant:
    owner: Alex
    zone: stack
    types: [instant]
    then:
      - look_up: {name: During the instant, player: Alex, cards_in: graveyard}
  Warden: {owner: Carlos}
triggers:
  Welcome: {source: Warden, when: another_enters}
events:
  - resolve: top
  - resolve: top
expect:
  answer: {During the instant: 0, During the bear: 1}
  zone: {Bear: hand, Instant: graveyard}
  trigger: {Welcome: on_stack}
---
title: A spell that exiles itself stays in exile
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [sorcery], then: [move: {object: Spell, to: exile}]}
events:
  - resolve: top
expect:
  zone: {Spell: exile}
---
title: A spell finishes resolving though its controller leaves
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
  Spell:
    owner: Bianca
    zone: stack
    types: [sorcery]
    then:
      - leave: you
      - move: {object: Bear, to: graveyard}
      - create: {name: Soldier, under: you}
events:
  - resolve: top
expect:
  zone: {Spell: left_game, Bear: graveyard, Soldier: not_created}
---
title: The game does not settle in the middle of a spell
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
  Aura: {owner: Alex, attached_to: Bear}
  Spell:
    owner: Bianca
    zone: stack
    types: [sorcery]
    then:
      - move: {object: Bear, to: exile}
      - look_up: {name: During, player: Alex, cards_in: graveyard}
events:
  - resolve: top
  - look_up: {name: After, player: Alex, cards_in: graveyard}
expect:
  answer: {During: 0, After: 1}
---
title: A spell can counter the one below it
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: stack, types: [creature]}
  Counter: {owner: Bianca, zone: stack, types: [instant], targets: [Bear], then: [move: {object: Bear, to: graveyard}]}
events:
  - resolve: all
expect:
  zone: {Bear: graveyard, Counter: graveyard}
