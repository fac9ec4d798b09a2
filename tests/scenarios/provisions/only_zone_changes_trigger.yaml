title: "Applies: a borrowed permanent goes with its owner"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca, under: Carlos}
triggers:
  Beast: {source: Thragtusk, when: leaves_battlefield}
events:
  - leave: Bianca
expect:
  zone: {Thragtusk: left_game}
  trigger: {Beast: idle}
---
title: "Near miss: it dies"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca, under: Carlos}
triggers:
  Beast: {source: Thragtusk, when: leaves_battlefield}
events:
  - move: {object: Thragtusk, to: graveyard}
expect:
  trigger: {Beast: on_stack}
