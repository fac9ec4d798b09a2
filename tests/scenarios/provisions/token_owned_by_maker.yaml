title: "Applies: the maker of another player's token leaves"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Myr: {kind: token, under: Carlos, effect_controller: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Myr: left_game}
  owner: {Myr: Bianca}
---
title: "Near miss: a card belongs to its owner wherever it entered"
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
objects:
  Myr: {owner: Carlos, under: Alex}
events:
  - leave: Bianca
expect:
  zone: {Myr: battlefield}
  owner: {Myr: Carlos}
