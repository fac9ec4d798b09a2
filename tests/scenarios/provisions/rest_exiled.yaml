title: "Applies: another player's card entered under the leaver"
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: exile}
  controller: {Wall: none}
  owner: {Wall: Carlos}
---
title: "Gap: a draft says nothing of leftovers, so the answer of 2005 stands in"
edition: ../../silent_editions/leftovers.yaml
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: left_game}
  gaps: [leaving]
---
title: "Near miss: somebody else holds it when she leaves"
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos, under: Bianca}
effects:
  Theft: {control: Wall, to: Alex}
events:
  - leave: Bianca
expect:
  zone: {Wall: battlefield}
  controller: {Wall: Alex}
