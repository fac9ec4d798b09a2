title: Gather Specimens ends when its caster leaves
source: tfausak/pawl, ReplacementSpec.hs
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Carlos, zone: hand, types: [creature]}
effects:
  Gather Specimens: {creatures_enter_under: Alex, until: end_of_turn}
events:
  - leave: Alex
  - move: {object: Creature, to: battlefield}
expect:
  zone: {Creature: battlefield}
  controller: {Creature: Carlos}
  effect: {Gather Specimens: ended}
---
title: On the other reading it lingers, and the creature cannot enter
source: tfausak/pawl, ReplacementSpec.hs
readings: [replacement_lingers]
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Carlos, zone: hand, types: [creature]}
effects:
  Gather Specimens: {creatures_enter_under: Alex, until: end_of_turn}
events:
  - leave: Alex
  - move: {object: Creature, to: battlefield}
expect:
  zone: {Creature: hand}
  effect: {Gather Specimens: active}
