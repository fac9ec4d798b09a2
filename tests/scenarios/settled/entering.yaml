title: A copy of a spell that is put onto the battlefield without resolving ceases to exist
source: 704.5e, 608.3f
players: [Alex, Bianca, Carlos]
objects:
  Copy: {kind: copy, under: Alex, types: [creature]}
events:
  - move: {object: Copy, to: battlefield}
expect:
  zone: {Copy: ceased}
---
title: Nothing is put onto the battlefield attached to a creature that has died
source: 303.4i, 301.5e
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, types: [creature]}
  Sword: {owner: Alex, zone: hand, types: [equipment]}
  Spell: {owner: Alex, zone: stack, types: [aura], targets: [Bear]}
events:
  - move: {object: Bear, to: graveyard}
  - create: {name: Role, under: Alex, attached_to: Bear}
  - move: {object: Sword, to: battlefield, attached_to: Bear}
  - move: {object: Spell, to: battlefield, attached_to: Bear}
expect:
  zone: {Role: not_created, Sword: battlefield, Spell: graveyard}
  attached_to: {Sword: none}
---
title: An Aura that is moved to the stack targets the host that is named, even in a graveyard
source: 303.4a, 608.3c
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, zone: graveyard}
  Aura: {owner: Alex, zone: hand, types: [aura]}
events:
  - move: {object: Aura, to: stack, attached_to: Bear}
  - resolve: top
expect:
  zone: {Aura: battlefield}
  attached_to: {Aura: Bear}
---
title: An Aura that is cast again forgets its old target
source: 303.4a, 400.7
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Wolf: {owner: Carlos}
  Aura: {owner: Alex, zone: stack, types: [aura], targets: [Bear]}
events:
  - move: {object: Aura, to: hand}
  - move: {object: Aura, to: stack, attached_to: Wolf}
  - resolve: top
expect:
  attached_to: {Aura: Wolf}
---
title: An Aura that was moved to the stack never enters if its host has gone
source: 608.3b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Watcher: {owner: Carlos}
  Aura: {owner: Alex, zone: hand, types: [aura]}
triggers:
  Greet: {source: Watcher, when: another_enters}
events:
  - move: {object: Aura, to: stack, attached_to: Bear}
  - leave: Bianca
  - resolve: top
expect:
  zone: {Aura: graveyard}
  trigger: {Greet: idle}
---
title: A creature cannot be put onto the battlefield attached
source: 303.4h, 704.5p
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
  Relic: {owner: Bianca}
events:
  - move: {object: Bear, to: battlefield, attached_to: Relic}
expect:
  attached_to: {Bear: none}
---
title: A permanent that is created phased out has entered first
players: [Alex, Bianca, Carlos]
objects:
  Warden: {owner: Alex}
triggers:
  Greet: {source: Warden, when: another_enters}
events:
  - create: {name: Ghost, under: Bianca, phased_out_under: Bianca}
expect:
  trigger: {Greet: on_stack}
---
title: A card that is exiled before its jailer arrives does not return when that permanent leaves
source: 400.7, 610.3
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex, zone: hand}
events:
  - create: {name: Prisoner, kind: card, owner: Bianca, zone: exile, exiled_until_leaves: Jailer}
  - move: {object: Jailer, to: battlefield}
  - leave: Alex
expect:
  zone: {Prisoner: exile}
---
title: An Aura that is cast again onto a new host no longer targets what it did before
source: 303.4a, 400.7, 608.2b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, types: [creature]}
  Wolf: {owner: Bianca, types: [creature]}
  Curse: {owner: Alex, zone: stack, types: [aura], targets: [Bear], then: [{move: {object: Bear, to: exile}}]}
  Charm: {owner: Alex, zone: hand, types: [aura], targets: [Carlos, Wolf], then: [{move: {object: Wolf, to: exile}}]}
events:
  - move: {object: Curse, to: hand}
  - move: {object: Curse, to: stack, attached_to: Carlos}
  - move: {object: Charm, to: stack, attached_to: Carlos}
  - resolve: all
expect:
  zone: {Bear: exile, Wolf: exile}
  attached_to: {Curse: Carlos, Charm: Carlos}
---
title: An Aura that is cast again with no host named has its written targets back
source: 400.7, 608.2b
players: [Alex, Bianca, Carlos]
objects:
  Wolf: {owner: Bianca, types: [creature]}
  Charm: {owner: Alex, zone: hand, types: [aura], targets: [Carlos, Wolf], then: [{move: {object: Wolf, to: exile}}]}
events:
  - move: {object: Charm, to: stack, attached_to: Bianca}
  - move: {object: Charm, to: hand}
  - move: {object: Charm, to: stack}
  - move: {object: Wolf, to: graveyard}
  - resolve: all
expect:
  zone: {Wolf: graveyard, Charm: battlefield}
