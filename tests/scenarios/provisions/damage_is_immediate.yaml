title: "Applies: the attacker dies between the two halves"
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - move: {object: Bear, to: graveyard}
  - deal_damage
expect:
  damage: {Bear: not_dealt}
---
title: "Near miss: it dies before assigning any"
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - move: {object: Bear, to: graveyard}
  - combat_damage
expect:
  damage: {Bear: not_assigned}
