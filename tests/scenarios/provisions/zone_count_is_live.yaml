title: "Applies: counting a departed player's graveyard"
players: [Alex, Bianca, Carlos]
objects:
  First: {owner: Bianca, zone: graveyard}
  Second: {owner: Bianca, zone: graveyard}
  Held: {owner: Bianca, zone: hand}
  Other: {owner: Carlos, zone: graveyard}
events:
  - leave: Bianca
  - look_up: {name: Count, player: Bianca, cards_in: graveyard}
expect:
  answer: {Count: 0}
---
title: "Near miss: counting a remaining player's graveyard"
players: [Alex, Bianca, Carlos]
objects:
  First: {owner: Bianca, zone: graveyard}
  Second: {owner: Bianca, zone: graveyard}
  Held: {owner: Bianca, zone: hand}
  Other: {owner: Carlos, zone: graveyard}
events:
  - leave: Bianca
  - look_up: {name: Count, player: Carlos, cards_in: graveyard}
expect:
  answer: {Count: 1}
