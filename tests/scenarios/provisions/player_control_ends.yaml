title: "Applies: the leaver controls a player"
players: [Alex, Bianca, Carlos]
turn: Carlos
effects:
  Mindslaver: {control: Carlos, to: Bianca}
events:
  - leave: Bianca
expect:
  controller: {Carlos: none}
  effect: {Mindslaver: ended}
---
title: "Gap: before October 2010 only control of objects ends"
edition: en-2009-09-04
players: [Alex, Bianca, Carlos]
turn: Carlos
effects:
  Mindslaver: {control: Carlos, to: Bianca}
events:
  - leave: Bianca
expect:
  controller: {Carlos: none}
  effect: {Mindslaver: ended}
  gaps: [leaving]
---
title: "Near miss: a player who stays controls that player"
players: [Alex, Bianca, Carlos]
turn: Carlos
effects:
  Mindslaver: {control: Carlos, to: Alex}
events:
  - leave: Bianca
expect:
  controller: {Carlos: Alex}
  effect: {Mindslaver: active}
