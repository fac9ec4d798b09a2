title: "Applies: the opponents of a winner lose and leave"
edition: en-2011-09-30
players: [Alex, Bianca, Carlos]
events:
  - win: Alex
expect:
  result: {Alex: won, Bianca: lost}
  player: {Bianca: left_game}
---
title: "Near miss: there is a range of influence"
edition: en-2011-09-30
players: [Alex, Bianca, Carlos, Dana]
range: 1
events:
  - win: Alex
expect:
  result: {Alex: playing, Bianca: lost, Carlos: playing, Dana: lost}
