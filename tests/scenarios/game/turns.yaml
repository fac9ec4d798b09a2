title: A bare board is the first player's main step
players: [Alex, Bianca, Carlos]
expect:
  game:
    turn: Alex
    step: main
    active_player: Alex
    priority: Alex
    monarch: none
    initiative: none
    planar_controller: none
    winner: none
  player: {Alex: in_game, Bianca: in_game, Carlos: in_game}
---
title: Turns go round the table
players: [Alex, Bianca, Carlos]
turn: Bianca
step: combat
priority: Alex
events:
  - end_turn
  - expect: {game: {turn: Carlos, step: main, active_player: Carlos, priority: Carlos}}
  - end_turn: 2
expect:
  game: {turn: Bianca, step: main}
---
title: Advancing stops with the step's triggers on the stack, and again to that step does nothing
players: [Alex, Bianca, Carlos]
step: untap
objects:
  Clock: {owner: Bianca}
triggers:
  Morning: {source: Clock, when: upkeep}
events:
  - advance_to: upkeep
  - advance_to: upkeep
  - expect: {trigger: {Morning: on_stack}, game: {step: upkeep, priority: Alex}}
  - advance_to: draw
expect:
  trigger: {Morning: resolved}
  game: {step: draw}
---
title: Several empty seats are skipped, round after round
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca, Carlos]
events:
  - end_turn
  - expect: {game: {turn: Dana}}
  - end_turn: 2
expect:
  game: {turn: Dana}
---
title: A player who leaves in her upkeep still has her turn played out
players: [Alex, Bianca, Carlos]
triggers:
  Pact: {controller: Bianca, when: upkeep, then: [leave: you]}
events:
  - end_turn
expect:
  game: {turn: Bianca, step: main, active_player: none, priority: Carlos}
---
title: Extra turns come in order, and play goes on from the last ordinary turn
players: [Alex, Bianca, Carlos, Dana]
extra_turns: [Dana, Carlos]
events:
  - end_turn
  - expect: {game: {turn: Dana}}
  - end_turn
  - expect: {game: {turn: Carlos}}
  - end_turn
expect:
  game: {turn: Bianca}
---
title: The active player's extra turn follows his own
players: [Alex, Bianca, Carlos]
extra_turns: [Alex]
events:
  - end_turn
  - expect: {game: {turn: Alex}}
  - end_turn
expect:
  game: {turn: Bianca}
---
title: A leaver's extra turn is skipped, and is where his next turn would have started
players: [Alex, Bianca, Carlos]
extra_turns: [Carlos]
last_turn: {Carlos: [attacked]}
objects:
  Hidden: {owner: Alex, phased_out_under: Carlos}
effects:
  Detention: {until: {next_turn: Carlos}}
events:
  - leave: Carlos
  - end_turn
  - look_up: {name: Attacked, player: Carlos, last_turn: attacked}
expect:
  game: {turn: Bianca}
  effect: {Detention: ended}
  phased: {Hidden: in}
  answer: {Attacked: false}
---
title: Without the extra turn, all three wait for his seat
players: [Alex, Bianca, Carlos]
last_turn: {Carlos: [attacked]}
objects:
  Hidden: {owner: Alex, phased_out_under: Carlos}
effects:
  Detention: {until: {next_turn: Carlos}}
events:
  - leave: Carlos
  - end_turn
  - look_up: {name: Attacked, player: Carlos, last_turn: attacked}
expect:
  game: {turn: Bianca}
  effect: {Detention: active}
  phased: {Hidden: out}
  answer: {Attacked: true}
---
title: Another player's extra turn does not bring a leaver's seat round
players: [Alex, Bianca, Carlos]
extra_turns: [Carlos]
effects:
  Detention: {until: {next_turn: Bianca}}
events:
  - leave: Bianca
  - end_turn
  - expect: {game: {turn: Carlos}, effect: {Detention: active}}
  - end_turn
expect:
  game: {turn: Carlos}
  effect: {Detention: ended}
---
title: A new turn moves the last player's actions to his last turn, and clears everybody's
players: [Alex, Bianca, Carlos]
this_turn: {Alex: [attacked], Carlos: [cast a spell]}
last_turn: {Alex: [drew], Carlos: [drew]}
events:
  - end_turn
  - look_up: {name: Alex attacked now, player: Alex, this_turn: attacked}
  - look_up: {name: Alex attacked then, player: Alex, last_turn: attacked}
  - look_up: {name: Alex drew then, player: Alex, last_turn: drew}
  - look_up: {name: Carlos cast now, player: Carlos, this_turn: cast a spell}
  - look_up: {name: Carlos cast then, player: Carlos, last_turn: cast a spell}
  - look_up: {name: Carlos drew then, player: Carlos, last_turn: drew}
expect:
  answer:
    Alex attacked now: false
    Alex attacked then: true
    Alex drew then: false
    Carlos cast now: false
    Carlos cast then: false
    Carlos drew then: true
---
title: The turn in which a player leaves is his last, until his seat comes round
players: [Alex, Bianca, Carlos]
this_turn: {Alex: [attacked]}
events:
  - leave: Alex
  - end_turn: 2
  - look_up: {name: Before, player: Alex, last_turn: attacked}
  - end_turn
  - look_up: {name: After, player: Alex, last_turn: attacked}
expect:
  answer: {Before: true, After: false}
---
title: A trigger set off in cleanup resolves in that turn, and cleanup is repeated (514.3a)
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Alex, under: Carlos}
  Watcher: {owner: Bianca}
effects:
  Loan: {control: Giant, to: Alex, until: end_of_turn}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield, then: [add_effect: {name: Boost, until: end_of_turn}]}
events:
  - leave: Carlos
  - end_turn
expect:
  zone: {Giant: exile}
  trigger: {Saw it go: resolved}
  effect: {Boost: ended}
  game: {turn: Bianca}
