title: "Applies: the last hold ends on a permanent that entered under the leaver"
edition: en-2012-02-01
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
---
title: "Gap: before February 2012 there is no such clause"
edition: en-2011-09-30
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
  gaps: [orphan]
---
title: "Near miss: the leaver only cast it, and it entered under its thief"
edition: en-2012-02-01
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Carlos, cast_by: Bianca, under: Alex}
effects:
  Loan: {control: Giant, to: Alex}
events:
  - leave: Bianca
  - end_effect: Loan
expect:
  zone: {Giant: battlefield}
  controller: {Giant: Alex}
