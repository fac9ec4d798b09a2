title: Two players leave at the same moment, each holding the other's card
players: [Alex, Bianca, Carlos, Dana]
objects:
  Hers: {owner: Bianca, under: Carlos}
  His: {owner: Carlos, under: Bianca}
  Bystander: {owner: Alex}
effects:
  First: {control: Bystander, to: Bianca}
  Second: {control: Bystander, to: Carlos}
events:
  - leave: [Bianca, Carlos]
expect:
  zone: {Hers: left_game, His: left_game, Bystander: battlefield}
  controller: {Bystander: Alex}
  effect: {First: ended, Second: ended}
  player: {Alex: in_game, Bianca: left_game, Carlos: left_game, Dana: in_game}
  game: {winner: none}
---
title: One after the other, a card goes to exile first and with its owner later
players: [Alex, Bianca, Carlos, Dana]
objects:
  Hers: {owner: Bianca, under: Carlos}
  His: {owner: Carlos, under: Bianca}
  Bystander: {owner: Alex}
effects:
  First: {control: Bystander, to: Bianca}
  Second: {control: Bystander, to: Carlos}
events:
  - leave: Carlos
  - expect: {zone: {Hers: exile, His: left_game}, controller: {Bystander: Bianca}}
  - leave: Bianca
expect:
  zone: {Hers: left_game}
  controller: {Bystander: Alex}
---
title: One departure brings on the next through triggers
players: [Alex, Bianca, Carlos, Dana]
objects:
  First lives: {owner: Alex, under: Bianca}
  Second lives: {owner: Bianca, under: Carlos}
triggers:
  First loss: {source: First lives, when: leaves_battlefield, then: [leave: you]}
  Second loss: {source: Second lives, when: leaves_battlefield, then: [leave: you]}
events:
  - leave: Alex
  - resolve: top
  - expect: {player: {Bianca: left_game, Carlos: in_game}, trigger: {Second loss: on_stack}}
  - resolve: top
expect:
  player: {Carlos: left_game, Dana: in_game}
  trigger: {First loss: resolved, Second loss: resolved}
  game: {winner: Dana}
---
title: A player cannot leave twice
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Alex}
triggers:
  Gloat: {source: Watcher, when: player_loses}
events:
  - leave: Bianca
  - resolve: all
  - leave: Bianca
expect:
  trigger: {Gloat: resolved}
  game: {winner: none}
---
title: A permanent that goes with its owner triggers for the player who held it then
players: [Alex, Bianca, Carlos]
objects:
  Thragtusk: {owner: Bianca}
  Watcher: {owner: Carlos}
effects:
  Theft: {control: Watcher, to: Bianca}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
  Saw her lose: {source: Watcher, when: player_loses}
events:
  - leave: Bianca
expect:
  controller: {Watcher: Carlos}
  trigger: {Saw it go: not_put_on_stack, Saw her lose: not_put_on_stack}
---
title: A watcher that has gone home sees the leftovers exiled for its new controller
players: [Alex, Bianca, Carlos]
objects:
  Leftover: {owner: Alex, under: Bianca}
  Watcher: {owner: Carlos}
effects:
  Theft: {control: Watcher, to: Bianca}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield, then: [create: {name: Clue, under: you}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Leftover: exile}
  controller: {Clue: Carlos}
---
title: A permanent sees its owner lose before it goes with her
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Bianca, under: Carlos}
triggers:
  Gloat: {source: Watcher, when: player_loses, then: [create: {name: Clue, under: you}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Watcher: left_game}
  controller: {Clue: Carlos}
---
title: A card that returns because a player left has missed her loss
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Bianca}
  Watcher: {owner: Carlos, zone: exile, exiled_until_leaves: Light}
triggers:
  Gloat: {source: Watcher, when: player_loses}
events:
  - leave: Bianca
expect:
  zone: {Watcher: battlefield}
  trigger: {Gloat: idle}
---
title: The leaver's trigger on the stack ceases, and another player's stays
players: [Alex, Bianca, Carlos]
objects:
  Hers: {owner: Alex, under: Bianca}
  His: {owner: Bianca, under: Carlos}
triggers:
  Her trigger: {source: Hers, when: {happens: dawn}}
  His trigger: {source: His, when: {happens: dawn}}
events:
  - happen: dawn
  - leave: Bianca
expect:
  trigger: {Her trigger: ceased, His trigger: on_stack}
---
title: A card that the leaver cast and that is exiled from the stack does not resolve
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, under: Bianca, zone: stack, types: [sorcery], then: [create: {name: Soldier, under: Alex}]}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Spell: exile, Soldier: not_created}
---
title: Before October 2012 too, the leaver's trigger on the stack ceases
edition: en-2012-05-01
players: [Alex, Bianca, Carlos]
triggers:
  Hers: {controller: Bianca, when: {happens: dawn}}
  His: {controller: Carlos, when: {happens: dawn}}
events:
  - happen: dawn
  - leave: Bianca
expect:
  trigger: {Hers: ceased, His: on_stack}
