title: "Applies: the attacker's owner leaves with its damage on the stack"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - leave: Alex
  - expect: {damage: {Bear: assigned}}
  - deal_damage
expect:
  zone: {Bear: left_game}
  damage: {Bear: dealt}
---
title: "Near miss: nobody leaves until the damage has been dealt"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - combat_damage
  - leave: Alex
expect:
  zone: {Bear: left_game}
  damage: {Bear: dealt}
