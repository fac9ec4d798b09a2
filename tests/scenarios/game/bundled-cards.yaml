title: A control Aura stops with its owner
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {card: Mind Control, owner: Alex, attached_to: Bear}
events:
  - expect: {controller: {Bear: Alex}}
  - leave: Alex
expect:
  controller: {Bear: Bianca}
---
title: A control Aura that is cast starts to work when it enters
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {card: Control Magic, owner: Alex, zone: stack, targets: [Bear]}
events:
  - expect: {controller: {Bear: Bianca}}
  - resolve: all
expect:
  controller: {Bear: Alex}
---
title: Act of Treason lasts for the turn, and Bribery's prize is exiled with the briber
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Angel: {owner: Bianca, zone: library}
  Act: {card: Act of Treason, owner: Alex, targets: [Bear]}
  Bribery: {card: Bribery, owner: Alex, targets: [Angel]}
events:
  - resolve: all
  - expect: {controller: {Bear: Alex, Angel: Alex}, zone: {Act: graveyard}}
  - end_turn
  - expect: {controller: {Bear: Bianca, Angel: Alex}}
  - leave: Alex
expect:
  zone: {Angel: exile}
---
title: Worst Fears and Mindslaver each wait for one turn
players: [Alex, Bianca, Carlos]
objects:
  Fears: {card: Worst Fears, owner: Alex, targets: [Bianca]}
  Slaver: {card: Mindslaver, owner: Alex, targets: [Carlos]}
events:
  - resolve: all
  - end_turn
  - expect: {controller: {Bianca: Alex, Carlos: none}, zone: {Fears: exile}}
  - end_turn
expect:
  controller: {Bianca: none, Carlos: Alex}
---
title: Master Thief lets go when it dies
players: [Alex, Bianca, Carlos]
objects:
  Ring: {owner: Bianca}
  Thief: {card: Master Thief, owner: Alex, targets: [Ring]}
events:
  - expect: {controller: {Ring: Alex}}
  - move: {object: Thief, to: graveyard}
expect:
  controller: {Ring: Bianca}
---
title: When their owner leaves, only the exile that needs a trigger goes on
players: [Alex, Bianca, Carlos]
turn: Carlos
roles: {monarch: Alex}
objects:
  Grasp: {card: Grasp of Fate, owner: Alex, targets: [First, Second]}
  Jailer: {card: Palace Jailer, owner: Alex, targets: [Jailed]}
  Ring: {card: Oblivion Ring, owner: Alex, targets: [Ringed]}
  First: {owner: Bianca, zone: exile}
  Second: {owner: Carlos, zone: exile}
  Jailed: {owner: Bianca, zone: exile}
  Ringed: {owner: Bianca, zone: exile}
events:
  - leave: Alex
  - resolve: all
expect:
  zone: {First: battlefield, Second: battlefield, Jailed: battlefield, Ringed: exile}
  trigger: {Ring trigger: not_put_on_stack}
---
title: Admonition Angel gives back all that it exiled
players: [Alex, Bianca, Carlos]
objects:
  Angel: {card: Admonition Angel, owner: Alex, targets: [First, Second]}
  First: {owner: Bianca, zone: exile}
  Second: {owner: Carlos, zone: exile}
events:
  - move: {object: Angel, to: graveyard}
  - resolve: all
expect:
  controller: {First: Bianca, Second: Carlos}
---
title: A borrowed Thragtusk leaves its borrower a token
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {card: Thragtusk, owner: Bianca}
  Agent: {card: Agent of Treachery, owner: Carlos, targets: [Thragtusk]}
events:
  - leave: Bianca
  - resolve: all
expect:
  controller: {Thragtusk token: Carlos}
