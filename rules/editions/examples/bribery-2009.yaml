title: The briber leaves, and the creature goes to exile
source: the Bribery example since July 2009; the card varies
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Bianca, under: Alex}
events:
  - leave: Alex
expect:
  zone: {Creature: exile}
---
title: The bribed creature's owner leaves, and takes it along
source: the Bribery example since July 2009; the card varies
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Bianca, under: Alex}
events:
  - leave: Bianca
expect:
  zone: {Creature: left_game}
