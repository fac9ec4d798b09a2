title: "Applies: a diverted token still belongs to its creator"
edition: current
players: [Alex, Bianca, Carlos]
effects:
  Net: {creatures_enter_under: Alex}
events:
  - create: {name: Bird, under: Bianca, types: [creature]}
expect:
  controller: {Bird: Alex}
  owner: {Bird: Bianca}
---
title: "Near miss: the token is not diverted"
edition: current
players: [Alex, Bianca, Carlos]
effects:
  Net: {creatures_enter_under: Alex}
events:
  - create: {name: Bird, under: Alex, types: [creature]}
expect:
  controller: {Bird: Alex}
  owner: {Bird: Alex}
