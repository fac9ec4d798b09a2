title: "Applies: the next player takes over"
edition: ko-2021
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Dana, types: [plane]}
events:
  - leave: Alex
expect:
  game: {planar_controller: Bianca}
  controller: {Plane: Bianca}
---
title: "Applies: the role goes to a player who leaves at the same moment"
edition: ko-2021
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
events:
  - leave: [Alex, Bianca]
expect:
  game: {planar_controller: Bianca}
  player: {Bianca: left_game}
---
title: "Applies: when everybody leaves, nobody takes over"
edition: ko-2021
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
events:
  - leave: [Alex, Bianca, Carlos]
expect:
  game: {planar_controller: none}
---
title: "Near miss: another player leaves"
edition: ko-2021
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
events:
  - leave: Bianca
expect:
  game: {planar_controller: Alex}
