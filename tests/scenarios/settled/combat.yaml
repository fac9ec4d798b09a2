title: An attacker that goes before damage has assigned none
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Carlos, under: Alex, attacking: Bianca}
events:
  - leave: Carlos
  - combat_damage
expect:
  damage: {Bear: not_assigned}
---
title: A decision goes to the top of a chain of controlled players (723.5)
players: [Alex, Bianca, Carlos]
effects:
  First: {control: Carlos, to: Bianca}
  Second: {control: Bianca, to: Alex}
events:
  - ask: {name: Which, player: Carlos, by: rule}
expect:
  answer: {Which: Alex}
