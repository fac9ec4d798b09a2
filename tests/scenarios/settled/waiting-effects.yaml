title: A static effect that waits for a turn ends when its source leaves the battlefield
source: 611.3b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura, from: {next_turn: Carlos}}
events:
  - move: {object: Aura, to: graveyard}
expect:
  effect: {Hold: ended}
---
title: An effect whose duration is over when it is added never starts, though it would wait for a turn
source: 611.2b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Anchor: {owner: Carlos}
events:
  - add_effect:
      name: Hold
      control: Bear
      to: Alex
      from: {next_turn: Bianca}
      until: {loses_control: {player: Alex, of: Anchor}}
  - end_turn
expect:
  effect: {Hold: not_started}
---
title: A lock that has yet to start ends with its permanent
players: [Alex, Bianca, Carlos]
objects:
  Ghost: {owner: Alex, phased_out_under: Alex}
effects:
  Lock: {keeps_phased_out: Ghost, from: {next_turn: Bianca}}
events:
  - leave: Alex
  - end_turn
expect:
  effect: {Lock: ended}
---
title: A plane's static effect is as new as the moment when the plane is turned up
source: 613.7a, 613.7h
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Old: {owner: Alex, types: [plane]}
  New: {owner: Bianca, types: [plane], planar_deck: true}
  Bear: {owner: Carlos}
effects:
  Hold: {control: Bear, source: New}
  Theft: {control: Bear, to: Carlos}
events:
  - leave: Alex
expect:
  controller: {Bear: Bianca}
---
title: The static effect of a created emblem or plane is newer than those on the board
source: 613.7a, 613.7d
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Bear: {owner: Carlos}
  Wolf: {owner: Carlos}
effects:
  Badge hold: {control: Bear, source: Badge}
  Plane hold: {control: Wolf, source: Plane}
  Bear theft: {control: Bear, to: Bianca}
  Wolf theft: {control: Wolf, to: Bianca}
events:
  - create: {name: Badge, kind: emblem, under: Alex}
  - create: {name: Plane, kind: card, owner: Alex, types: [plane]}
expect:
  controller: {Bear: Alex, Wolf: Alex}
---
title: An effect that made creatures enter under the leaver does not start when its source arrives
source: 800.4a, 800.4b
players: [Alex, Bianca, Carlos]
objects:
  Lure: {owner: Carlos, zone: stack}
effects:
  Gather: {source: Lure, creatures_enter_under: Alex}
events:
  - leave: Alex
  - resolve: top
  - create: {name: Soldier, under: Bianca, types: [creature]}
expect:
  effect: {Gather: ended}
  controller: {Soldier: Bianca}
---
title: A waiting lock ends when its card leaves the game from exile
source: "400.7"
players: [Alex, Bianca, Carlos]
objects:
  Ghost: {owner: Carlos, zone: exile}
effects:
  Lock: {keeps_phased_out: Ghost, from: {next_turn: Bianca}}
events:
  - leave: Carlos
expect:
  effect: {Lock: ended}
---
title: A lock on a permanent that is yet to be created holds it
players: [Alex, Bianca, Carlos]
effects:
  Lock: {keeps_phased_out: Ghost}
events:
  - create: {name: Ghost, under: Bianca, phased_out_under: Bianca}
  - end_turn
expect:
  phased: {Ghost: out}
