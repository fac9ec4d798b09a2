title: "Applies: the recipient of another player's token leaves"
players: [Alex, Bianca, Carlos]
objects:
  Myr: {kind: token, under: Bianca, effect_controller: Carlos}
events:
  - leave: Bianca
expect:
  zone: {Myr: left_game}
  owner: {Myr: Bianca}
---
title: "Near miss: a card belongs to its owner wherever it entered"
players: [Alex, Bianca, Carlos]
objects:
  Myr: {owner: Carlos, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Myr: exile}
  owner: {Myr: Carlos}
