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
---
title: Only the active player's creature can enter attacking
source: 506.3b
players: [Alex, Bianca, Carlos]
step: combat
events:
  - create: {name: Soldier, under: Carlos, types: [creature], attacking: Bianca}
  - combat_damage
expect:
  damage: {Soldier: not_assigned}
---
title: A diverted attacker enters, but does not attack
source: 506.3b
players: [Alex, Bianca, Carlos]
step: combat
effects:
  Gather: {creatures_enter_under: Carlos}
events:
  - create: {name: Soldier, under: Alex, types: [creature], attacking: Bianca}
  - combat_damage
expect:
  damage: {Soldier: not_assigned}
---
title: A creature cannot enter attacking its own controller
source: "508.4"
players: [Alex, Bianca, Carlos]
step: combat
events:
  - create: {name: Soldier, under: Alex, types: [creature], attacking: Alex}
  - combat_damage
expect:
  damage: {Soldier: not_assigned}
---
title: A creature cannot enter attacking a battle that its controller protects
source: 508.4a, 310.9b
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Bianca, types: [siege], protector: Alex}
events:
  - create: {name: Soldier, under: Alex, types: [creature], attacking: Siege}
  - combat_damage
expect:
  damage: {Soldier: not_assigned}
---
title: A creature that is created attacking before combat fights in it, like one on the board
players: [Alex, Bianca, Carlos]
events:
  - create: {name: Soldier, under: Alex, types: [creature], attacking: Bianca}
  - end_turn
expect:
  damage: {Soldier: dealt}
---
title: A battle has its protector from the moment it enters
source: 310.9a, 310.12a
players: [Alex, Bianca, Carlos]
events:
  - together:
      - create: {name: Siege, under: Alex, types: [siege]}
      - expect: {protector: {Siege: [Bianca, Carlos]}}
expect:
  protector: {Siege: [Bianca, Carlos]}
---
title: Nothing enters attacking once combat is over
source: 506.3b
players: [Alex, Bianca, Carlos]
step: second_main
events:
  - create: {name: Soldier, under: Alex, attacking: Bianca}
  - combat_damage
expect:
  damage: {Soldier: not_assigned}
