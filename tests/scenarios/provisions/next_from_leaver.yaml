title: "Applies: the seat after the leaver is not the seat after the active player"
players: [Alex, Bianca, Carlos, Dana]
left: [Carlos]
events:
  - ask: {name: Choice, player: Carlos, by: rule}
expect:
  answer: {Choice: Dana}
---
title: "Near miss: the player asked is still in the game"
players: [Alex, Bianca, Carlos, Dana]
left: [Carlos]
events:
  - ask: {name: Choice, player: Dana, by: rule}
expect:
  answer: {Choice: Dana}
