title: "Applies: the holder leaves after the default controller"
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Giant, to: Dana}
events:
  - leave: Bianca
  - leave: Dana
expect:
  zone: {Giant: exile}
---
title: "Applies: they leave together"
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Giant, to: Dana}
events:
  - leave: [Bianca, Dana]
expect:
  zone: {Giant: exile}
---
title: "Near miss: the default controller is still there"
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
