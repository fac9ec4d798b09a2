title: "Applies: the active player leaves"
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Alex
expect:
  game: {turn: Alex, step: main, active_player: none, priority: Carlos}
---
title: "Gap: before February 2007 there is no such clause"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Alex
expect:
  game: {turn: Alex, step: main, active_player: none}
  gaps: [turn_continues]
---
title: "Near miss: another player leaves"
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Bianca
expect:
  game: {turn: Alex, active_player: Alex, priority: Carlos}
