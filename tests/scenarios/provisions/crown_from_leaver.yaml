title: "Applies: both roles fall vacant with nobody active"
readings: [crown_from_leaver]
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Alex
  - leave: Carlos
expect:
  game: {monarch: Dana, initiative: Dana}
---
title: "Near miss: the active player is there to take them"
readings: [crown_from_leaver]
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Carlos
expect:
  game: {monarch: Alex, initiative: Alex}
