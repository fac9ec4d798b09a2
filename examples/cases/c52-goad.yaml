title: With two players left a goaded creature hits the goader; its attack is stated here
source: https://github.com/magefree/mage/issues/4999
players: [Alex, Bianca, Carlos]
left: [Carlos]
turn: Bianca
step: combat
objects:
  Creature: {owner: Bianca, attacking: Alex}
effects:
  Goad: {until: {next_turn: Alex}}
events:
  - combat_damage
expect:
  damage: {Creature: dealt}
  effect: {Goad: active}
---
title: "Derived: the goader leaves, and the goad runs to the place of his next turn"
source: https://github.com/magefree/mage/issues/4999
players: [Alex, Bianca, Carlos]
effects:
  Goad: {until: {next_turn: Alex}}
events:
  - leave: Alex
  - end_turn: 2
  - expect: {effect: {Goad: active}, game: {turn: Carlos}}
  - end_turn
expect:
  effect: {Goad: ended}
  game: {turn: Bianca}
