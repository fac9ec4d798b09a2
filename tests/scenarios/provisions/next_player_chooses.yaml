title: "Applies: the choice skips a second empty seat"
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca, Carlos]
events:
  - ask: {name: Choice, player: Bianca, by: rule}
expect:
  answer: {Choice: Dana}
---
title: "Gap: before June 2017 there is no such clause"
edition: en-2016-09-30
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca, Carlos]
events:
  - ask: {name: Choice, player: Bianca, by: rule}
expect:
  answer: {Choice: Dana}
  gaps: [rule_choice]
---
title: "Near miss: the player asked is still in the game"
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca, Carlos]
events:
  - ask: {name: Choice, player: Dana, by: rule}
expect:
  answer: {Choice: Dana}
