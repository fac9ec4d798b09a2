title: "Applies: the first mulligan of three players is free"
edition: current
players: [Alex, Bianca, Carlos]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
expect:
  hand: {Alex: 7}
---
title: "Near miss: two play"
edition: current
players: [Alex, Bianca]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
expect:
  hand: {Alex: 6}
