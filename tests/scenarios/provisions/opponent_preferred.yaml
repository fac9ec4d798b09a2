title: "Applies: the controller must pick the one other opponent"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Sphinx: {owner: Alex}
events:
  - ask: {name: Guess, player: Bianca, by: Sphinx}
expect:
  answer: {Guess: Carlos}
---
title: "Near miss: the opponent asked is still in the game"
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Sphinx: {owner: Alex}
events:
  - ask: {name: Guess, player: Carlos, by: Sphinx}
expect:
  answer: {Guess: Carlos}
