title: "Applies: another player's card entered under the leaver"
edition: en-2005-08-01
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: left_game}
---
title: "Near miss: she only had it through an effect"
edition: en-2005-08-01
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos}
effects:
  Theft: {control: Wall, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: battlefield}
  controller: {Wall: Carlos}
