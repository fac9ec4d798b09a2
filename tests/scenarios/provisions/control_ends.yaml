title: "Applies: the effect gives the leaver control"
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
  effect: {Theft: ended}
---
title: "Gap: a draft says nothing of the leaver's control effects"
edition: ../../silent_editions/controlled_objects.yaml
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Bianca
expect:
  controller: {Bear: Carlos}
  effect: {Theft: ended}
  gaps: [leaving]
---
title: "Near miss: the effect gives control to a player who stays"
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
effects:
  Theft: {control: Bear, to: Alex}
events:
  - leave: Bianca
expect:
  controller: {Bear: Alex}
  effect: {Theft: active}
