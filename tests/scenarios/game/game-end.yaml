title: The last player wins, and later events do nothing
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
  Spell: {owner: Carlos, zone: stack, types: [instant]}
events:
  - leave: Alex
  - expect: {game: {winner: none}}
  - leave: Bianca
  - move: {object: Bear, to: graveyard}
  - resolve: all
  - create: {name: Soldier, under: Carlos}
  - ask: {name: Choice, player: Carlos, by: rule}
  - end_turn
  - leave: Carlos
expect:
  game: {winner: Carlos, priority: none, turn: Alex, step: main}
  player: {Carlos: in_game}
  zone: {Bear: battlefield, Spell: stack, Soldier: not_created}
  answer: {Choice: none}
---
title: Everybody leaving at once is a draw
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
events:
  - leave: [Alex, Bianca, Carlos]
expect:
  game: {winner: draw, priority: none, active_player: none}
  zone: {Bear: left_game}
  player: {Alex: left_game, Bianca: left_game, Carlos: left_game}
---
title: The last two leaving at once is a draw
players: [Alex, Bianca, Carlos]
left: [Carlos]
roles: {monarch: Alex, initiative: Bianca}
events:
  - leave: [Alex, Bianca]
expect:
  game: {winner: draw, monarch: none, initiative: none}
---
title: At the end the leaving procedure and returns still happen, but the game does not settle
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Light: {owner: Bianca}
  Prisoner: {owner: Alex, zone: exile, exiled_until_leaves: Light}
  Leftover: {owner: Alex, under: Bianca}
  Aura: {owner: Alex, attached_to: Light}
  Watcher: {owner: Alex}
triggers:
  Gloat: {source: Watcher, when: player_loses}
events:
  - leave: Bianca
expect:
  zone: {Light: left_game, Prisoner: battlefield, Leftover: exile, Aura: battlefield}
  trigger: {Gloat: not_put_on_stack}
  game: {winner: Alex, priority: none}
---
title: The end of the game cuts a resolving spell short
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [sorcery], then: [leave: Bianca, create: {name: Soldier, under: you}]}
events:
  - resolve: top
expect:
  zone: {Soldier: not_created}
  game: {winner: Alex}
---
title: A game that ends in an upkeep stops there
players: [Alex, Bianca, Carlos]
left: [Carlos]
triggers:
  Pact: {controller: Bianca, when: upkeep, then: [leave: you]}
events:
  - end_turn: 2
expect:
  game: {winner: Alex, turn: Bianca, step: upkeep}
---
title: A game of two ends when one leaves
players: [Alex, Bianca]
events:
  - leave: Alex
expect:
  game: {winner: Bianca}
---
title: After a draw there is no planar controller
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
events:
  - leave: [Alex, Bianca, Carlos]
expect:
  game: {winner: draw, planar_controller: none}
---
title: The departure that ends the game raises no question of priority or turns
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
left: [Carlos]
events:
  - leave: Alex
expect:
  game: {winner: Bianca, priority: none}
