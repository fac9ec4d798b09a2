title: The control Aura's owner leaves
source: the first example of the leaving clause, in every text; the cards vary
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Creature}
effects:
  Aura's hold: {control: Creature, source: Aura}
events:
  - leave: Alex
expect:
  zone: {Aura: left_game, Creature: battlefield}
  controller: {Creature: Bianca}
---
title: The enchanted creature's owner leaves
source: the first example of the leaving clause, in every text; the cards vary
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Creature}
effects:
  Aura's hold: {control: Creature, source: Aura}
events:
  - leave: Bianca
expect:
  zone: {Creature: left_game, Aura: graveyard}
