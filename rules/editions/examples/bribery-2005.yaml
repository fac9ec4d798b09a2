title: The briber leaves, and the creature goes out of the game
source: the Bribery example of August 2005, and of the French text
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Alex
expect:
  zone: {Wall of Wood: left_game}
---
title: The bribed creature's owner leaves, and takes it along
source: the Bribery example of August 2005, and of the French text
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Bianca
expect:
  zone: {Wall of Wood: left_game}
