title: "Applies: a token for a departed player"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Soldier, under: Bianca, effect_controller: Alex}
expect:
  zone: {Soldier: not_created}
  owner: {Soldier: none}
---
title: "Applies: even where a remaining player would own it"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Soldier, under: Bianca, effect_controller: Alex}
expect:
  zone: {Soldier: not_created}
---
title: "Gap: the French text lacks the clause"
edition: fr-2008
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Soldier, under: Bianca, effect_controller: Alex}
expect:
  zone: {Soldier: not_created}
  gaps: [no_control]
---
title: "Near miss: a token for a player who is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Soldier, under: Carlos, effect_controller: Alex}
expect:
  zone: {Soldier: battlefield}
  controller: {Soldier: Carlos}
