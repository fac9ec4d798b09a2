title: "Applies: a commander would go into a library"
edition: current
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: [command, library]}
---
title: "Near miss: it is no commander"
edition: current
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature]}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: library}
