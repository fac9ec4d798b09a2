title: "Applies: even a choice about a cost gets a stand-in, and that is no gap"
edition: en-2019-08-23
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Tax, player: Bianca, by: Study, cost: true}
expect:
  answer: {Tax: [Carlos, Dana]}
---
title: "Gap: the French text lacks the clause"
edition: fr-2008
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Tax, player: Bianca, by: Study, cost: true}
expect:
  answer: {Tax: [Carlos, Dana]}
  gaps: [object_choice]
---
title: "Near miss: the player asked is still in the game"
edition: en-2019-08-23
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Tax, player: Carlos, by: Study, cost: true}
expect:
  answer: {Tax: Carlos}
