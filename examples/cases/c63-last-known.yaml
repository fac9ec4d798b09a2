title: The leaver's hand size is as it last was
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4i
players: [Alex, Bianca, Carlos]
info: {Bianca: {hand_size: 3}}
objects:
  Life gain: {kind: ability, under: Alex, then: [look_up: {name: Cards in hand, player: Bianca, info: hand_size}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  answer: {Cards in hand: 3}
---
title: The leaver's spell counts for storm
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4i
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [cast a spell]}
events:
  - leave: Bianca
  - look_up: {name: Bianca cast one, player: Bianca, this_turn: cast a spell}
  - look_up: {name: Carlos cast one, player: Carlos, this_turn: cast a spell}
expect:
  answer: {Bianca cast one: true, Carlos cast one: false}
