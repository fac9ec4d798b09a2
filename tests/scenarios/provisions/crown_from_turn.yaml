title: "Applies: both roles fall vacant with nobody active"
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Alex
  - leave: Carlos
expect:
  game: {monarch: Bianca, initiative: Bianca}
---
title: "Near miss: the active player is there to take them"
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Carlos
expect:
  game: {monarch: Alex, initiative: Alex}
