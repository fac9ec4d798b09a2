title: "Applies: the leftover is another player's card"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Carlos, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: exile}
---
title: "Near miss: the card is the leaver's own"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
objects:
  Wall: {owner: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Wall: left_game}
