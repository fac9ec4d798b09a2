title: The briber leaves, and the creature goes to the removed-from-the-game zone
source: the Bribery example from October 2006 to May 2009, read with the parenthesis on where leftovers go
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Alex
expect:
  zone: {Wall of Wood: exile}
---
title: The bribed creature's owner leaves, and takes it along
source: the Bribery example from October 2006 to May 2009, read with the parenthesis on where leftovers go
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Wall of Wood: {owner: Bianca, under: Alex}
events:
  - leave: Bianca
expect:
  zone: {Wall of Wood: left_game}
