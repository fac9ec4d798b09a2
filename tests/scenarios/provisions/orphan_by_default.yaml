title: "Applies: the last hold ends, and the default controller has left"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - end_effect: Loan
expect:
  zone: {Giant: exile}
  effect: {Loan: ended}
---
title: "Applies: the leaver cast it, and it entered under its thief"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, cast_by: Bianca, under: Alex}
effects:
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - end_effect: Loan
expect:
  zone: {Giant: exile}
---
title: "Applies: the exile does not wait for state-based actions"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, cast_by: Bianca, under: Alex}
effects:
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - together: [end_effect: Loan, expect: {zone: {Giant: exile}}]
expect:
  zone: {Giant: exile}
---
title: "Applies: the hold was an Aura's, and the Aura is destroyed"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, under: Bianca}
  Aura: {owner: Alex, attached_to: Giant}
effects:
  Hold: {control: Giant, source: Aura}
events:
  - leave: Bianca
  - move: {object: Aura, to: graveyard}
expect:
  zone: {Giant: exile, Aura: graveyard}
---
title: "Near miss: another effect still gives it to a remaining player"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, under: Bianca}
effects:
  Older hold: {control: Giant, to: Carlos}
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - end_effect: Loan
expect:
  zone: {Giant: battlefield}
  controller: {Giant: Carlos}
---
title: "Near miss: the default controller is still in the game"
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Alex, under: Carlos}
effects:
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - end_effect: Loan
expect:
  zone: {Giant: battlefield}
  controller: {Giant: Carlos}
