title: The plane passes on before its controller leaves
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4p
players: [Alex, Bianca, Carlos]
turn: Carlos
roles: {planar_controller: Carlos}
objects:
  Krosa: {owner: Bianca, types: [plane]}
  Carlos's top plane: {owner: Carlos, types: [plane], planar_deck: true}
  Alex's top plane: {owner: Alex, types: [plane], planar_deck: true}
events:
  - leave: Carlos
expect:
  zone: {Krosa: command, Carlos's top plane: left_game}
  controller: {Krosa: Alex, Alex's top plane: none}
  game: {planar_controller: Alex}
---
title: "Derived: the plane's owner leaves, and a new plane is turned up"
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4p
players: [Alex, Bianca, Carlos]
turn: Carlos
roles: {planar_controller: Carlos}
objects:
  Krosa: {owner: Bianca, types: [plane]}
  Carlos's top plane: {owner: Carlos, types: [plane], planar_deck: true}
  Alex's top plane: {owner: Alex, types: [plane], planar_deck: true}
events:
  - leave: Bianca
expect:
  zone: {Krosa: left_game, Carlos's top plane: command}
  controller: {Carlos's top plane: Carlos, Alex's top plane: none}
  game: {planar_controller: Carlos}
