title: "Applies: a commander would go into a library"
edition: en-2016-07-22
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: [command, library]}
---
title: "Near miss: it is no commander"
edition: en-2016-07-22
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature]}
events:
  - move: {object: General, to: library}
expect:
  zone: {General: library}
