title: Each new active player becomes the planar controller
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
triggers:
  Morning: {source: Plane, when: upkeep, then: [create: {name: Goat, under: you}]}
events:
  - end_turn
expect:
  game: {planar_controller: Bianca}
  controller: {Plane: Bianca, Goat: Bianca}
---
title: A skipped turn does not move the role to the empty seat
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
triggers:
  Morning: {source: Plane, when: upkeep, then: [create: {name: Goat, under: you}]}
events:
  - leave: Bianca
  - end_turn
expect:
  game: {planar_controller: Carlos}
  controller: {Plane: Carlos}
---
title: The planar controller's top plane replaces one that leaves
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
  Her top: {owner: Bianca, types: [plane], planar_deck: true}
  His top: {owner: Alex, types: [plane], planar_deck: true}
  His second: {owner: Alex, types: [plane], planar_deck: true}
events:
  - together: [leave: Carlos, expect: {controller: {His top: Alex}}]
expect:
  zone: {Plane: left_game}
  controller: {His top: Alex, His second: none, Her top: none}
---
title: Losing a face-down plane turns nothing up
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
  Her top: {owner: Bianca, types: [plane], planar_deck: true}
  His top: {owner: Alex, types: [plane], planar_deck: true}
  His second: {owner: Alex, types: [plane], planar_deck: true}
events:
  - leave: Bianca
expect:
  zone: {Plane: command, Her top: left_game}
  controller: {Plane: Alex, His top: none}
---
title: A planar controller who takes the plane along is succeeded first, and the successor turns one up
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Alex, types: [plane]}
  His top: {owner: Alex, types: [plane], planar_deck: true}
  Her top: {owner: Bianca, types: [plane], planar_deck: true}
events:
  - leave: Alex
expect:
  zone: {Plane: left_game, His top: left_game}
  controller: {Her top: Bianca}
  game: {planar_controller: Bianca}
---
title: A phenomenon that leaves is replaced too
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Phenomenon: {owner: Carlos, types: [phenomenon], zone: command}
  Top: {owner: Alex, types: [plane], planar_deck: true}
events:
  - leave: Carlos
expect:
  zone: {Phenomenon: left_game}
  controller: {Top: Alex}
---
title: A phenomenon's ability stays on the stack under the new planar controller (901.10b)
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Phenomenon: {owner: Alex, types: [phenomenon], zone: command}
triggers:
  Encounter: {source: Phenomenon, when: {happens: encounter}, then: [create: {name: Goat, under: you}]}
events:
  - happen: encounter
  - leave: Alex
  - resolve: all
expect:
  trigger: {Encounter: resolved}
  controller: {Goat: Bianca}
---
title: A plane's ability ceases with the planar controller who had it
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
triggers:
  Chaos: {source: Plane, when: {happens: chaos}}
events:
  - happen: chaos
  - leave: Alex
expect:
  trigger: {Chaos: ceased}
  controller: {Plane: Bianca}
---
title: A phenomenon's ability stays with the planar controller when only the phenomenon's owner leaves
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Phenomenon: {owner: Carlos, types: [phenomenon], zone: command}
triggers:
  Encounter: {source: Phenomenon, when: {happens: encounter}, then: [create: {name: Goat, under: you}]}
events:
  - happen: encounter
  - leave: Carlos
  - resolve: all
expect:
  trigger: {Encounter: resolved}
  controller: {Goat: Alex}
---
title: A plane's effect starts when it is turned up
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
  Top: {owner: Alex, types: [plane], planar_deck: true}
effects:
  Old weather: {source: Plane}
  New weather: {source: Top}
events:
  - expect: {effect: {Old weather: active, New weather: not_started}}
  - leave: Carlos
expect:
  effect: {Old weather: ended, New weather: active}
