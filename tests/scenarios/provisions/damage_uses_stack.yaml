title: "Applies: the attacker dies with its damage on the stack"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - move: {object: Bear, to: graveyard}
  - deal_damage
expect:
  damage: {Bear: dealt}
---
title: "Near miss: it dies before assigning any"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - move: {object: Bear, to: graveyard}
  - combat_damage
expect:
  damage: {Bear: not_assigned}
