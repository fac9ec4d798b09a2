title: The leaver's graveyard counts as empty
source: the ruling on Sewer Nemesis
players: [Alex, Bianca, Carlos]
objects:
  Sewer Nemesis: {owner: Alex}
  First card: {owner: Carlos, zone: graveyard}
  Second card: {owner: Carlos, zone: graveyard}
  Third card: {owner: Carlos, zone: graveyard}
events:
  - leave: Carlos
  - look_up: {name: Size of the Nemesis, player: Carlos, cards_in: graveyard}
expect:
  answer: {Size of the Nemesis: 0}
---
title: On the other reading the count is frozen
source: the ruling on Sewer Nemesis
readings: [zone_count_is_frozen]
players: [Alex, Bianca, Carlos]
objects:
  Sewer Nemesis: {owner: Alex}
  First card: {owner: Carlos, zone: graveyard}
  Second card: {owner: Carlos, zone: graveyard}
  Third card: {owner: Carlos, zone: graveyard}
events:
  - leave: Carlos
  - look_up: {name: Size of the Nemesis, player: Carlos, cards_in: graveyard}
expect:
  answer: {Size of the Nemesis: 3}
