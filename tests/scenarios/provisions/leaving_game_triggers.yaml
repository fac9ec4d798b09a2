title: "Applies: a borrowed permanent goes with its owner"
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca, under: Carlos}
triggers:
  Beast: {source: Thragtusk, when: leaves_battlefield}
events:
  - leave: Bianca
expect:
  zone: {Thragtusk: left_game}
  trigger: {Beast: on_stack}
---
title: "Near miss: it was phased out"
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca, under: Carlos, phased_out_under: Carlos}
triggers:
  Beast: {source: Thragtusk, when: leaves_battlefield}
events:
  - leave: Bianca
expect:
  zone: {Thragtusk: left_game}
  trigger: {Beast: idle}
