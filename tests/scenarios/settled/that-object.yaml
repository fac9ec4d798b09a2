title: A trigger loses its object once that has moved again, but knows who controlled it
source: 400.7, 603.6c, 608.2h
players: [Alex, Bianca, Carlos]
life: {Bianca: 9, Carlos: 9}
objects:
  Idol: {owner: Alex}
  Bear: {owner: Bianca, types: [creature]}
triggers:
  Toll:
    source: Idol
    when: another_dies
    then:
      - move: {object: that_object, to: exile}
      - lose_life: {player: {controller_of: that_object}, amount: 1}
events:
  - move: {object: Bear, to: graveyard}
  - move: {object: Bear, to: battlefield, under: Carlos}
  - resolve: all
expect:
  zone: {Bear: battlefield}
  life: {Bianca: 8, Carlos: 9}
---
title: A trigger cannot find its object in a hidden zone
source: 400.7e, 603.6
players: [Alex, Bianca, Carlos]
objects:
  Idol: {owner: Alex}
  Bear: {owner: Bianca, types: [creature]}
triggers:
  Toll: {source: Idol, when: another_leaves_battlefield, then: [move: {object: that_object, to: exile}]}
events:
  - move: {object: Bear, to: library}
  - resolve: all
expect:
  zone: {Bear: library}
---
title: A trigger follows its object through its own moves
source: 400.7j
players: [Alex, Bianca, Carlos]
objects:
  Idol: {owner: Alex}
  Bear: {owner: Bianca, types: [creature]}
triggers:
  Toll:
    source: Idol
    when: another_dies
    then: [move: {object: that_object, to: exile}, move: {object: that_object, to: battlefield}]
events:
  - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  zone: {Bear: battlefield}
