title: "Applies: a departed player is asked to pay"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Tax, player: Bianca, by: Study, cost: true}
expect:
  answer: {Tax: not_paid}
---
title: "Near miss: the payer is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Tax, player: Carlos, by: Study, cost: true}
expect:
  answer: {Tax: Carlos}
---
title: "Near miss: the choice is not about a cost"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Guess, player: Bianca, by: Study}
expect:
  answer: {Guess: Carlos}
