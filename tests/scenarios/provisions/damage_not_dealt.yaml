title: "Applies: the defender has left"
edition: en-2009-07-11
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Bianca
  - combat_damage
expect:
  damage: {Bear: not_dealt}
---
title: "Gap: before July 2009 there is no such clause"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Bianca
  - combat_damage
expect:
  damage: {Bear: not_dealt}
  gaps: [combat_damage]
---
title: "Near miss: somebody else has left"
edition: en-2009-07-11
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Carlos
  - combat_damage
expect:
  damage: {Bear: dealt}
