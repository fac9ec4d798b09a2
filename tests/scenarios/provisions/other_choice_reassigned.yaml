title: "Applies: an object asks a departed player to choose"
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Carlos}
events:
  - ask: {name: Guess, player: Bianca, by: Sphinx}
expect:
  answer: {Guess: [Alex, Dana]}
---
title: "Near miss: the choice is whether to pay"
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Carlos}
events:
  - ask: {name: Tax, player: Bianca, by: Sphinx, cost: true}
expect:
  answer: {Tax: not_paid}
---
title: "Near miss: a rule asks"
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Carlos}
events:
  - ask: {name: Choice, player: Bianca, by: rule}
expect:
  answer: {Choice: Carlos}
