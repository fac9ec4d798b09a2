title: "Applies: a commander would be exiled"
edition: en-2013-07-13
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - move: {object: General, to: exile}
expect:
  zone: {General: [command, exile]}
---
title: "Near miss: it would go into a library"
edition: en-2013-07-13
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: library}
