title: "Applies: the game ends with the others still in it"
edition: current
players: [Alex, Bianca, Carlos]
events:
  - win: Alex
expect:
  result: {Alex: won, Bianca: lost}
  player: {Bianca: in_game}
---
title: "Near miss: there is a range of influence"
edition: current
players: [Alex, Bianca, Carlos, Dana]
range: 1
events:
  - win: Alex
expect:
  result: {Alex: playing, Bianca: lost, Carlos: playing, Dana: lost}
