title: "Applies: the next seat is empty"
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - end_turn
expect:
  game: {turn: Carlos, active_player: Carlos, priority: Carlos}
---
title: "Gap: before July 2016 there is no such clause"
edition: en-2013-07-13
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - end_turn
expect:
  game: {turn: Carlos}
  gaps: [turn_skipped]
---
title: "Near miss: the empty seat comes later"
players: [Alex, Bianca, Carlos]
events:
  - leave: Carlos
  - end_turn
expect:
  game: {turn: Bianca}
