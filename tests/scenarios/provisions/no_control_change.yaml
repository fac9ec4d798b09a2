title: "Applies: an effect would hand a creature to a departed player"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Bear: {owner: Alex}
events:
  - add_effect: {name: Gift, control: Bear, to: Bianca}
expect:
  controller: {Bear: Alex}
  effect: {Gift: not_started}
---
title: "Gap: the French text lacks the clause"
edition: fr-2008
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Bear: {owner: Alex}
events:
  - add_effect: {name: Gift, control: Bear, to: Bianca}
expect:
  controller: {Bear: Alex}
  effect: {Gift: not_started}
  gaps: [no_control]
---
title: "Near miss: it goes to a player who is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Bear: {owner: Alex}
events:
  - add_effect: {name: Gift, control: Bear, to: Carlos}
expect:
  controller: {Bear: Carlos}
  effect: {Gift: active}
