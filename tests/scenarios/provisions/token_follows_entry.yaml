title: "Applies: a diverted token belongs to the player who gets it"
edition: en-2012-02-01
players: [Alex, Bianca, Carlos]
effects:
  Net: {creatures_enter_under: Alex}
events:
  - create: {name: Bird, under: Bianca, types: [creature]}
expect:
  controller: {Bird: Alex}
  owner: {Bird: Alex}
---
title: "Near miss: the token is not diverted"
edition: en-2012-02-01
players: [Alex, Bianca, Carlos]
effects:
  Net: {creatures_enter_under: Alex}
events:
  - create: {name: Bird, under: Alex, types: [creature]}
expect:
  controller: {Bird: Alex}
  owner: {Bird: Alex}
