title: Priority goes round the table, and the top of the stack resolves when all have passed
players: [Alex, Bianca, Carlos]
priority: Bianca
objects:
  Lower: {owner: Alex, zone: stack, types: [instant]}
  Upper: {owner: Bianca, zone: stack, types: [instant]}
events:
  - pass_priority
  - expect: {game: {priority: Carlos}}
  - pass_priority
  - expect: {game: {priority: Alex}, zone: {Upper: stack}}
  - pass_priority
expect:
  zone: {Upper: graveyard, Lower: stack}
  game: {priority: Alex, step: main}
---
title: A resolution starts a new round
players: [Alex, Bianca, Carlos]
priority: Bianca
objects:
  Lower: {owner: Alex, zone: stack, types: [instant]}
  Upper: {owner: Bianca, zone: stack, types: [instant]}
events:
  - pass_priority
  - pass_priority
  - pass_priority
  - pass_priority
  - pass_priority
expect:
  zone: {Upper: graveyard, Lower: stack}
  game: {priority: Carlos}
---
title: With an empty stack a full round ends the step, and empty seats are skipped
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - pass_priority
  - expect: {game: {priority: Carlos, step: main}}
  - pass_priority
expect:
  game: {priority: Alex, step: combat}
---
title: Any other event starts the round afresh, and leaves priority where it is
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - pass_priority
  - happen: a land is tapped
  - expect: {game: {priority: Carlos}}
  - pass_priority
expect:
  game: {priority: Alex, step: main}
---
title: A full round in the end step takes play to the next upkeep
players: [Alex, Bianca, Carlos]
left: [Bianca]
step: end
events:
  - pass_priority
  - pass_priority
expect:
  game: {turn: Carlos, step: upkeep, priority: Carlos}
---
title: With nobody active, the remaining players' passes end the step
players: [Alex, Bianca, Carlos]
events:
  - leave: Alex
  - pass_priority
  - expect: {game: {priority: Carlos, step: main}}
  - pass_priority
expect:
  game: {step: combat, priority: Bianca, active_player: none}
---
title: A turn that starts out with nobody active gives priority to the next seat
players: [Alex, Bianca, Carlos]
left: [Bianca]
turn: Bianca
expect:
  game: {turn: Bianca, active_player: none, priority: Carlos}
---
title: Casting, creating and triggering leave priority where it is
players: [Alex, Bianca, Carlos]
priority: Carlos
objects:
  Spell: {owner: Bianca, zone: hand, types: [instant]}
triggers:
  Ring: {controller: Bianca, when: {happens: dawn}}
events:
  - move: {object: Spell, to: stack}
  - create: {name: Soldier, under: Alex}
  - happen: dawn
expect:
  game: {priority: Carlos}
  trigger: {Ring: on_stack}
---
title: Priority passes on when its holder leaves together with something else
players: [Alex, Bianca, Carlos, Dana]
priority: Bianca
objects:
  Bear: {owner: Alex}
events:
  - together: [move: {object: Bear, to: graveyard}, leave: Bianca]
expect:
  game: {priority: Carlos}
---
title: Nobody holds priority during a resolution, so an old wording has no gap there
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
priority: Bianca
objects:
  Spell: {owner: Carlos, zone: stack, types: [instant], then: [leave: Bianca]}
events:
  - resolve: top
expect:
  game: {priority: Alex}
---
title: Counted from the turn's seat, a leaver's priority goes backwards
readings: [next_from_turn]
players: [Alex, Bianca, Carlos, Dana]
priority: Carlos
events:
  - leave: Carlos
expect:
  game: {priority: Bianca}
---
title: Priority that was only passed to a leaver moves on, and then on again
players: [Alex, Bianca, Carlos, Dana]
events:
  - leave: Alex
  - leave: Bianca
  - expect: {game: {priority: Carlos}}
  - pass_priority
expect:
  game: {priority: Dana, step: main}
---
title: A checkpoint does not restart the round of passes
players: [Alex, Bianca, Carlos]
left: [Bianca]
step: upkeep
events:
  - pass_priority
  - expect: {game: {step: upkeep}}
  - pass_priority
expect:
  game: {step: draw}
---
title: A full round in combat deals the damage and moves on
players: [Alex, Bianca, Carlos]
left: [Bianca]
step: combat
objects:
  Bear: {owner: Alex, attacking: Carlos}
events:
  - pass_priority
  - pass_priority
expect:
  damage: {Bear: dealt}
  game: {step: second_main, priority: Alex}
---
title: A full round in the end step ends this turn's effects and stops with upkeep triggers on the stack
players: [Alex, Bianca, Carlos]
left: [Bianca]
step: end
effects:
  Boost: {until: end_of_turn}
triggers:
  Morning: {controller: Alex, when: upkeep}
events:
  - pass_priority
  - pass_priority
expect:
  effect: {Boost: ended}
  trigger: {Morning: on_stack}
  game: {turn: Carlos, step: upkeep}
