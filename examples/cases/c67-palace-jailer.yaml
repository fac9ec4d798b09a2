title: The jailer leaves as monarch, and the prisoner goes free
source: the ruling of 2016-08-23 on Palace Jailer, https://scryfall.com/card/mb1/192/palace-jailer, and tfausak/pawl, ExpirySpec.hs
players: [Alex, Bianca, Carlos, Dana]
turn: Carlos
roles: {monarch: Alex}
objects:
  Palace Jailer: {owner: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
events:
  - leave: Alex
expect:
  zone: {Prisoner: battlefield}
  controller: {Prisoner: Bianca}
  game: {monarch: Carlos}
---
title: With Dana already monarch, the prisoner waits for the crown to move
source: the ruling of 2016-08-23 on Palace Jailer, https://scryfall.com/card/mb1/192/palace-jailer, and tfausak/pawl, ExpirySpec.hs
players: [Alex, Bianca, Carlos, Dana]
turn: Carlos
roles: {monarch: Dana}
objects:
  Palace Jailer: {owner: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
events:
  - leave: Alex
  - expect: {zone: {Prisoner: exile}, game: {monarch: Dana}}
  - take_role: {role: monarch, player: Carlos}
expect:
  zone: {Prisoner: battlefield}
  controller: {Prisoner: Bianca}
