title: "Applies: the first mulligan of three players costs a card"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
expect:
  hand: {Alex: 6}
---
title: "Near miss: two play"
edition: en-2006-10-01
players: [Alex, Bianca]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
expect:
  hand: {Alex: 6}
