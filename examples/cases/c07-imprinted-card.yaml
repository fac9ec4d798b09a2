title: The imprinted card goes, and an undamaged Ingester stays
source: https://github.com/magefree/mage/issues/1213
players: [Alex, Bianca, Carlos]
objects:
  Phyrexian Ingester: {owner: Alex}
  Imprinted card: {owner: Bianca, zone: exile}
events:
  - leave: Bianca
expect:
  zone: {Imprinted card: left_game, Phyrexian Ingester: battlefield}
---
title: A damaged Ingester dies without its bonus, stated here as a move
source: https://github.com/magefree/mage/issues/1213
players: [Alex, Bianca, Carlos]
objects:
  Phyrexian Ingester: {owner: Alex}
  Imprinted card: {owner: Bianca, zone: exile}
events:
  - leave: Bianca
  - move: {object: Phyrexian Ingester, to: graveyard}
expect:
  zone: {Imprinted card: left_game, Phyrexian Ingester: graveyard}
