title: A creature that enters attacking after the damage step deals none
source: "510.1"
players: [Alex, Bianca, Carlos]
step: combat
life: {Bianca: 9}
objects:
  Ox: {owner: Alex, types: [creature], attacking: Bianca, power: 1}
triggers:
  Herd: {source: Ox, when: deals_combat_damage, then: [create: {name: Calf, types: [creature], power: 2, attacking: Bianca}]}
events: [combat_damage, end_turn]
expect: {life: {Bianca: 8}, damage: {Calf: not_assigned}}
---
title: An if sees the crown that passes at the same moment as the initiative
source: 603.4, 725.4, 726.4
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
objects:
  Idol: {owner: Alex}
triggers:
  Old: {source: Idol, when: {role_taken: initiative}, if: {player: Carlos, is_monarch: true}}
  New: {source: Idol, when: {role_taken: initiative}, if: {is_monarch: true}}
events: [concede: Carlos]
expect: {trigger: {Old: idle, New: on_stack}}
---
title: A plane's question reaches a stand-in at any distance
source: 801.18, 800.4g
players: [Alex, Bianca, Carlos, Dana, Emre]
range: 1
left: [Bianca]
roles: {planar_controller: Alex}
objects:
  World: {owner: Alex, types: [plane]}
events: [ask: {name: Which, player: Bianca, by: World}]
expect: {answer: {Which: [Carlos, Dana, Emre]}}
---
title: One life total is every player's
players: [Alex, Bianca, Carlos]
life: 40
events: [lose_life: {player: Bianca, amount: 40}]
expect: {life: {Alex: 40}, result: {Bianca: lost}}
---
title: One life total is every team's in Two-Headed Giant
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: 30
events: [lose_life: {player: Bianca, amount: 4}]
expect: {life: {Red: 26, Blue: 30}}
