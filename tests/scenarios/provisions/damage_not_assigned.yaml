title: "Applies: the defender has left"
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
  Wolf: {owner: Alex, attacking: Carlos}
events:
  - leave: Bianca
  - combat_damage
expect:
  damage: {Bear: not_assigned, Wolf: dealt}
---
title: "Near miss: somebody else has left"
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Carlos
  - combat_damage
expect:
  damage: {Bear: dealt}
