title: "Applies: a player leaves in the middle of a round of passes"
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [instant]}
events:
  - pass_priority
  - leave: Bianca
  - pass_priority
expect:
  zone: {Spell: stack}
  game: {priority: Alex}
---
title: "Near miss: nobody had passed yet"
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [instant]}
events:
  - leave: Bianca
  - pass_priority
  - pass_priority
expect:
  zone: {Spell: graveyard}
  game: {priority: Alex, step: main}
