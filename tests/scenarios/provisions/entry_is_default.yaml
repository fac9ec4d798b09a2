title: "Applies: the thief of a creature spell leaves"
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos, cast_by: Carlos, under: Bianca}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Bear: exile}
---
title: "Near miss: it was stolen only after it entered"
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Carlos}
