title: "Applies: the holder leaves after the default controller"
readings: [stranded_reverts]
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Giant, to: Dana}
events:
  - leave: Bianca
  - leave: Dana
expect:
  zone: {Giant: battlefield}
  controller: {Giant: Bianca}
---
title: "Near miss: the default controller is still there"
readings: [stranded_reverts]
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Giant, to: Dana}
events:
  - leave: Dana
expect:
  zone: {Giant: battlefield}
  controller: {Giant: Bianca}
