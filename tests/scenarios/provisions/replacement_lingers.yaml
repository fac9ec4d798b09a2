title: "Applies: the player who would get the creatures leaves"
readings: [replacement_lingers]
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Gather: {creatures_enter_under: Bianca, until: end_of_turn}
events:
  - leave: Bianca
  - move: {object: Bear, to: battlefield}
expect:
  zone: {Bear: hand}
  effect: {Gather: active}
---
title: "Near miss: somebody else leaves"
readings: [replacement_lingers]
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Gather: {creatures_enter_under: Bianca, until: end_of_turn}
events:
  - leave: Carlos
  - move: {object: Bear, to: battlefield}
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Bianca}
  effect: {Gather: active}
