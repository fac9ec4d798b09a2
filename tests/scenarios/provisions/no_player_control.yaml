title: "Applies: a departed player would control another"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - add_effect: {name: Mindslaver, control: Carlos, to: Bianca}
expect:
  controller: {Carlos: none}
  effect: {Mindslaver: not_started}
---
title: "Gap: before October 2010 the clause covers objects alone"
edition: en-2009-09-04
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - add_effect: {name: Mindslaver, control: Carlos, to: Bianca}
expect:
  controller: {Carlos: none}
  effect: {Mindslaver: not_started}
  gaps: [no_control]
---
title: "Near miss: the controller is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - add_effect: {name: Mindslaver, control: Carlos, to: Alex}
expect:
  controller: {Carlos: Alex}
  effect: {Mindslaver: active}
