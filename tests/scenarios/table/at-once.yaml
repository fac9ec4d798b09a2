# tests/test_table.py plays each of these in every order.
title: A watcher that dies in a wipe sees the others die
source: 603.10a
players: [Alex, Bianca, Carlos]
life: {Alex: 20}
objects:
  Artist: {owner: Alex, types: [creature]}
  Bear: {owner: Bianca, types: [creature]}
  Wolf: {owner: Carlos, types: [creature]}
triggers:
  Sketch:
    source: Artist
    when: another_dies
    then:
      - gain_life: {player: you, amount: 1}
events:
  - together:
      - move: {object: Artist, to: graveyard}
      - move: {object: Bear, to: graveyard}
      - move: {object: Wolf, to: graveyard}
  - resolve: all
expect:
  life: {Alex: 22}
---
title: A stolen creature that dies with the Aura dies under the thief
source: 603.10a, 603.3a
players: [Alex, Bianca, Carlos]
life: {Alex: 20, Bianca: 20}
objects:
  Bear: {owner: Bianca, types: [creature]}
  Leash: {owner: Alex, attached_to: Bear}
effects:
  Leashed: {control: Bear, source: Leash}
triggers:
  Last gift:
    source: Bear
    when: dies
    then:
      - gain_life: {player: you, amount: 3}
events:
  - together:
      - move: {object: Leash, to: graveyard}
      - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  life: {Alex: 23, Bianca: 20}
---
title: Creatures that enter together see each other
source: 603.6a
players: [Alex, Bianca, Carlos]
life: {Alex: 20}
objects:
  Warden: {owner: Alex, zone: graveyard, types: [creature]}
  Bear: {owner: Bianca, zone: graveyard, types: [creature]}
triggers:
  Welcome:
    source: Warden
    when: another_enters
    then:
      - gain_life: {player: you, amount: 1}
events:
  - together:
      - move: {object: Bear, to: battlefield}
      - move: {object: Warden, to: battlefield}
  - resolve: all
expect:
  life: {Alex: 21}
---
title: The last players draw, however each of them leaves
source: 104.4a
players: [Alex, Bianca, Carlos]
events:
  - together: [lose: Alex, concede: Bianca, leave: Carlos]
expect:
  result: {Alex: draw, Bianca: draw, Carlos: draw}
  game: {winner: draw}
---
title: Two emperors who fall together draw
source: 104.4d, 809.5b
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
events:
  - together: [lose: Bianca, lose: Eli]
expect:
  game: {winner: draw}
---
title: A creature is exiled when its borrower and its default controller leave together
source: 800.4a, 725.4
players: [Alex, Bianca, Carlos, Dana]
turn: Bianca
roles: {monarch: Carlos}
objects:
  Giant: {owner: Alex, under: Bianca, types: [creature]}
effects:
  Loan: {control: Giant, to: Carlos}
events:
  - together: [concede: Bianca, lose: Carlos]
expect:
  zone: {Giant: exile}
  game: {monarch: Dana}
