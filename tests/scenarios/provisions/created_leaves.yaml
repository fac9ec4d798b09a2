title: "Applies: a token that a departed player would own"
edition: en-2007-10-01
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Myr, under: Alex, effect_controller: Bianca}
expect:
  zone: {Myr: left_game}
---
title: "Near miss: its maker is still in the game"
edition: en-2007-10-01
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Myr, under: Alex, effect_controller: Carlos}
expect:
  zone: {Myr: battlefield}
  owner: {Myr: Carlos}
