title: Nobody has priority while something resolves
source: 117.2e
players: [Alex, Bianca, Carlos]
objects:
  Ping:
    kind: ability
    under: Bianca
    then:
      - expect: {game: {priority: none}}
events:
  - resolve: top
expect:
  game: {priority: Alex}
---
title: A checkpoint after the last opponent leaves sees the finished game
source: 104.2a
players: [Alex, Bianca]
triggers:
  Gloat: {controller: Alex, when: player_loses}
events:
  - together:
      - leave: Bianca
      - expect: {trigger: {Gloat: not_put_on_stack}}
expect:
  game: {winner: Alex}
---
title: The game can end in the cleanup step
source: 514.3a
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Bianca, under: Carlos}
effects:
  Loan: {control: Bear, to: Alex, until: end_of_turn}
triggers:
  Doom:
    source: Bear
    when: leaves_battlefield
    then:
      - leave: you
events:
  - end_turn
expect:
  game: {step: cleanup, winner: Bianca}
---
title: A checkpoint sees the lines of choices on which the game is already over
players: [Alex, Bianca]
objects:
  Bear: {owner: Alex}
triggers:
  Bury:
    controller: Alex
    when: {happens: go}
    then:
      - move: {object: Bear, to: graveyard}
  Win:
    controller: Alex
    when: {happens: go}
    targets: [Bear]
    then:
      - leave: Bianca
events:
  - happen: go
  - resolve: all
  - expect: {game: {winner: [Alex, none]}}
expect:
  game: {winner: [Alex, none]}
