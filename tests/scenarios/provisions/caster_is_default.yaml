title: "Applies: the thief of a creature spell leaves"
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, cast_by: Carlos, under: Bianca}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Carlos}
---
title: "Near miss: it was stolen only after it entered"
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
