title: A phased-in Thragtusk leaves a Beast for its controller
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca}
effects:
  Theft: {control: Thragtusk, to: Carlos}
triggers:
  Make a Beast: {source: Thragtusk, when: leaves_battlefield, then: [create: {name: Beast, under: you}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Thragtusk: left_game, Beast: battlefield}
  controller: {Beast: Carlos}
  trigger: {Make a Beast: resolved}
---
title: A phased-out one leaves nothing
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca, phased_out_under: Carlos}
effects:
  Theft: {control: Thragtusk, to: Carlos}
triggers:
  Make a Beast: {source: Thragtusk, when: leaves_battlefield, then: [create: {name: Beast, under: you}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Thragtusk: left_game, Beast: not_created}
  trigger: {Make a Beast: idle}
