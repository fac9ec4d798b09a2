title: The briber leaves, and the creature is said to go out of the game
source: the Bribery example of the Japanese text, which claims the reverse of its own rule
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Alex
expect:
  zone: {Wall of Wood: left_game}
---
title: The bribed creature's owner leaves, and it is said to go to exile
source: the Bribery example of the Japanese text, which claims the reverse of its own rule
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Bianca
expect:
  zone: {Wall of Wood: exile}
