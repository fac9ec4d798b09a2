title: "Applies: an effect asks what a departed player did"
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [cast a spell], Carlos: [cast a spell]}
events:
  - leave: Bianca
  - look_up: {name: Cast, player: Bianca, this_turn: cast a spell}
expect:
  answer: {Cast: true}
---
title: "Gap: before August 2019 the clause does not cover actions"
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [cast a spell], Carlos: [cast a spell]}
events:
  - leave: Bianca
  - look_up: {name: Cast, player: Bianca, this_turn: cast a spell}
expect:
  answer: {Cast: true}
  gaps: [information]
---
title: "Near miss: that player is still in the game"
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [cast a spell], Carlos: [cast a spell]}
events:
  - leave: Bianca
  - look_up: {name: Cast, player: Carlos, this_turn: cast a spell}
expect:
  answer: {Cast: true}
