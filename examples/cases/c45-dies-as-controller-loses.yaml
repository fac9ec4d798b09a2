title: A creature that dies as its controller loses has still died
source: https://boardgames.stackexchange.com/questions/27775/creatures-dying-at-same-time-controller-loses
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Memnite: {owner: Bianca, types: [creature]}
  Blood Artist: {owner: Carlos}
triggers:
  Drain: {source: Blood Artist, when: another_dies, targets: [Alex], then: [leave: Alex]}
events:
  - together: [move: {object: Memnite, to: graveyard}, leave: Bianca]
  - expect: {trigger: {Drain: on_stack}}
  - resolve: all
expect:
  zone: {Memnite: left_game}
  trigger: {Drain: resolved}
  game: {winner: Carlos}
