title: "Applies: cards are bound for a departed player's battlefield and stack"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Dead: {owner: Alex, zone: graveyard}
  Held: {owner: Alex, zone: hand}
events:
  - move: {object: Dead, to: battlefield, under: Bianca}
  - move: {object: Held, to: stack, under: Bianca}
expect:
  zone: {Dead: graveyard, Held: hand}
---
title: "Gap: before September 2016 the clause does not cover them"
edition: en-2016-07-22
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Dead: {owner: Alex, zone: graveyard}
  Held: {owner: Alex, zone: hand}
events:
  - move: {object: Dead, to: battlefield, under: Bianca}
  - move: {object: Held, to: stack, under: Bianca}
expect:
  zone: {Dead: graveyard, Held: hand}
  gaps: [no_control]
---
title: "Near miss: they go to a player who is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Dead: {owner: Alex, zone: graveyard}
  Held: {owner: Alex, zone: hand}
events:
  - move: {object: Dead, to: battlefield, under: Carlos}
  - move: {object: Held, to: stack, under: Carlos}
expect:
  zone: {Dead: battlefield, Held: stack}
  controller: {Dead: Carlos, Held: Carlos}
