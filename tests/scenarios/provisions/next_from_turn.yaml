title: "Applies: the seat after the active player is not the seat after the leaver"
readings: [next_from_turn]
players: [Alex, Bianca, Carlos, Dana]
left: [Carlos]
events:
  - ask: {name: Choice, player: Carlos, by: rule}
expect:
  answer: {Choice: Bianca}
---
title: "Near miss: the player asked is still in the game"
readings: [next_from_turn]
players: [Alex, Bianca, Carlos, Dana]
left: [Carlos]
events:
  - ask: {name: Choice, player: Dana, by: rule}
expect:
  answer: {Choice: Dana}
