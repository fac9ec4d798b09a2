title: "Applies: the role skips a player who leaves at the same moment"
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Dana, types: [plane]}
events:
  - leave: [Alex, Bianca]
expect:
  game: {planar_controller: Carlos}
  zone: {Plane: command}
  controller: {Plane: Carlos}
---
title: "Gap: before September 2009 there is no such clause"
edition: en-2009-07-11
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Dana, types: [plane]}
events:
  - leave: [Alex, Bianca]
expect:
  game: {planar_controller: Carlos}
  zone: {Plane: command}
  gaps: [planar_controller]
---
title: "Near miss: another player leaves"
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Dana, types: [plane]}
events:
  - leave: Bianca
expect:
  game: {planar_controller: Alex}
  controller: {Plane: Alex}
