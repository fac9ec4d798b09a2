title: A static effect starts when its source enters
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, zone: hand, types: [aura]}
effects:
  Hold: {control: Bear, source: Aura}
  Anthem: {source: Aura}
events:
  - expect: {effect: {Hold: not_started, Anthem: not_started}, controller: {Bear: Alex}}
  - move: {object: Aura, to: battlefield, attached_to: Bear}
expect:
  effect: {Hold: active, Anthem: active}
  controller: {Bear: Bianca}
  attached_to: {Aura: Bear}
---
title: A static effect is stamped when its source enters
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, zone: hand, types: [aura]}
effects:
  Hold: {control: Bear, source: Aura}
  Theft: {control: Bear, to: Carlos}
events:
  - move: {object: Aura, to: battlefield, attached_to: Bear}
expect:
  controller: {Bear: Bianca}
---
title: When a source comes back its control effect stays ended, and its other effect starts again
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Lord: {owner: Bianca}
effects:
  Hold: {control: Bear, source: Lord}
  Anthem: {source: Lord}
events:
  - move: {object: Lord, to: exile}
  - expect: {effect: {Hold: ended, Anthem: ended}}
  - move: {object: Lord, to: battlefield}
expect:
  effect: {Hold: ended, Anthem: active}
  controller: {Bear: Alex}
---
title: A permanent that leaves and comes back is a new object
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Carlos}
  Aura: {owner: Alex, attached_to: Bear}
  Sword: {owner: Alex, types: [equipment], attached_to: Bear}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - together: [move: {object: Bear, to: exile}, move: {object: Bear, to: battlefield}]
  - leave: Carlos
expect:
  zone: {Bear: battlefield, Aura: graveyard, Sword: battlefield}
  controller: {Bear: Alex}
  effect: {Theft: ended}
  attached_to: {Aura: none, Sword: none}
---
title: A control effect takes only what is on the stack or phased in
players: [Alex, Bianca, Carlos]
objects:
  Held: {owner: Alex, zone: hand}
  Hidden: {owner: Alex, phased_out_under: Alex}
  Spell: {owner: Alex, zone: stack}
  Bear: {owner: Alex}
events:
  - add_effect: {name: On the card, control: Held, to: Bianca}
  - add_effect: {name: On the hidden, control: Hidden, to: Bianca}
  - add_effect: {name: On the spell, control: Spell, to: Bianca}
  - add_effect: {name: On the bear, control: Bear, to: Bianca}
expect:
  effect: {On the card: not_started, On the hidden: not_started, On the spell: active, On the bear: active}
  controller: {Held: none, Hidden: Alex, Spell: Bianca, Bear: Bianca}
---
title: A duration that is already over stops the effect from starting
players: [Alex, Bianca, Carlos]
objects:
  Thief: {owner: Alex, under: Carlos}
  Relic: {owner: Bianca}
events:
  - add_effect: {name: Theft, control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
expect:
  effect: {Theft: not_started}
  controller: {Relic: Bianca}
---
title: Losing control of the source ends the effect for good
players: [Alex, Bianca, Carlos]
objects:
  Thief: {owner: Alex}
  Relic: {owner: Bianca}
events:
  - add_effect: {name: Theft, control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
  - expect: {controller: {Relic: Alex}}
  - add_effect: {name: Loan, control: Thief, to: Carlos}
  - end_effect: Loan
expect:
  effect: {Theft: ended}
  controller: {Relic: Bianca, Thief: Alex}
---
title: Durations run out in a chain when the first source goes with its owner
players: [Alex, Bianca, Carlos, Dana]
objects:
  First thief: {owner: Dana, under: Alex}
  Second thief: {owner: Bianca}
  Relic: {owner: Carlos}
effects:
  First theft: {control: Second thief, to: Alex, until: {loses_control: {player: Alex, of: First thief}}}
  Second theft: {control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Second thief}}}
events:
  - leave: Dana
expect:
  effect: {First theft: ended, Second theft: ended}
  controller: {Second thief: Bianca, Relic: Carlos}
---
title: They go on when a bystander leaves
players: [Alex, Bianca, Carlos, Dana]
objects:
  First thief: {owner: Alex}
  Second thief: {owner: Bianca}
  Relic: {owner: Carlos}
effects:
  First theft: {control: Second thief, to: Alex, until: {loses_control: {player: Alex, of: First thief}}}
  Second theft: {control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Second thief}}}
events:
  - leave: Dana
expect:
  effect: {First theft: active, Second theft: active}
  controller: {Second thief: Alex, Relic: Alex}
---
title: Until end of turn lasts through the end step, and no duration means no end
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
effects:
  Loan: {control: Bear, to: Alex, until: end_of_turn}
  Forever: {}
events:
  - advance_to: end
  - expect: {effect: {Loan: active}}
  - end_turn
expect:
  effect: {Loan: ended, Forever: active}
  controller: {Bear: Bianca}
---
title: Until end of turn runs out in a turn whose player has left
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
effects:
  Loan: {control: Bear, to: Carlos, until: end_of_turn}
events:
  - leave: Alex
  - expect: {effect: {Loan: active}}
  - end_turn
expect:
  effect: {Loan: ended}
  controller: {Bear: Bianca}
---
title: A next turn is never the turn in progress
players: [Alex, Bianca, Carlos]
effects:
  Start: {until: {next_turn: Alex}}
  Finish: {until: {end_of_next_turn: Alex}}
events:
  - end_turn: 2
  - expect: {effect: {Start: active, Finish: active}}
  - end_turn
  - expect: {effect: {Start: ended, Finish: active}, game: {turn: Alex}}
  - end_turn
expect:
  effect: {Start: ended, Finish: ended}
---
title: A leaver's durations neither end at once nor outlast his seat
players: [Alex, Bianca, Carlos]
effects:
  Start: {until: {next_turn: Alex}}
  Finish: {until: {end_of_next_turn: Alex}}
events:
  - leave: Alex
  - end_turn: 2
  - advance_to: end
  - expect: {effect: {Start: active, Finish: active}}
  - end_turn
expect:
  effect: {Start: ended, Finish: ended}
  game: {turn: Bianca}
---
title: An effect added during a player's turn waits for their following one
players: [Alex, Bianca, Carlos]
events:
  - end_turn
  - add_effect: {name: Finish, until: {end_of_next_turn: Bianca}}
  - end_turn
expect:
  effect: {Finish: active}
  game: {turn: Carlos}
---
title: An effect that waits for a turn runs no duration before it
players: [Alex, Bianca, Carlos]
effects:
  Mindslaver: {control: Carlos, to: Alex, from: {next_turn: Carlos}, until: end_of_turn}
  Same turn: {from: {next_turn: Carlos}, until: {end_of_next_turn: Carlos}}
  Later: {from: {next_turn: Carlos}, until: {next_turn: Bianca}}
events:
  - end_turn
  - expect: {effect: {Mindslaver: not_started, Same turn: not_started, Later: not_started}, controller: {Carlos: none}}
  - end_turn
  - expect: {effect: {Mindslaver: active, Same turn: active, Later: active}, controller: {Carlos: Alex}}
  - end_turn
expect:
  effect: {Mindslaver: ended, Same turn: ended, Later: active}
  controller: {Carlos: none}
---
title: A waiting effect ends as soon as its recipient leaves
players: [Alex, Bianca, Carlos]
effects:
  Mindslaver: {control: Carlos, to: Bianca, from: {next_turn: Carlos}, until: end_of_turn}
events:
  - leave: Bianca
expect:
  effect: {Mindslaver: ended}
---
title: A waiting effect ends as soon as the player it would control leaves
players: [Alex, Bianca, Carlos]
effects:
  Mindslaver: {control: Carlos, to: Bianca, from: {next_turn: Carlos}, until: end_of_turn}
events:
  - leave: Carlos
expect:
  effect: {Mindslaver: ended}
---
title: A waiting effect goes on waiting when a bystander leaves
players: [Alex, Bianca, Carlos]
effects:
  Mindslaver: {control: Carlos, to: Bianca, from: {next_turn: Carlos}, until: end_of_turn}
events:
  - leave: Alex
expect:
  effect: {Mindslaver: not_started}
---
title: A waiting effect ends when the permanent it would control is destroyed
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
effects:
  Promise: {control: Bear, to: Bianca, from: {next_turn: Bianca}}
events:
  - move: {object: Bear, to: graveyard}
expect:
  effect: {Promise: ended}
---
title: An effect for a player's next turn starts with their extra turn
players: [Alex, Bianca, Carlos]
extra_turns: [Carlos]
effects:
  Mindslaver: {control: Carlos, to: Alex, from: {next_turn: Carlos}, until: end_of_turn}
  Detention: {until: {next_turn: Carlos}}
events:
  - end_turn
expect:
  effect: {Mindslaver: active, Detention: ended}
  controller: {Carlos: Alex}
---
title: A duration ends when its source leaves and comes back
players: [Alex, Bianca, Carlos]
objects:
  Thief: {owner: Alex}
  Relic: {owner: Bianca}
effects:
  Theft: {control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
events:
  - together: [move: {object: Thief, to: exile}, move: {object: Thief, to: battlefield}]
expect:
  effect: {Theft: ended}
  controller: {Relic: Bianca}
---
title: A duration that tracks a phased-out permanent is already over
players: [Alex, Bianca, Carlos]
objects:
  Thief: {owner: Alex, phased_out_under: Alex}
  Relic: {owner: Bianca}
events:
  - add_effect: {name: Theft, control: Relic, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
expect:
  effect: {Theft: not_started}
  controller: {Relic: Bianca}
---
title: A duration of "your next turn" stays with whoever controlled the spell
players: [Alex, Bianca, Carlos]
objects:
  Spell:
    owner: Alex
    under: Carlos
    zone: stack
    types: [instant]
    then:
      - add_effect: {name: Detention, until: {next_turn: you}}
events:
  - resolve: top
  - end_turn
  - expect: {effect: {Detention: active}}
  - end_turn
expect:
  effect: {Detention: ended}
  game: {turn: Carlos}
---
title: A player who leaves during the very turn that an effect lasts through does not prolong it
players: [Alex, Bianca, Carlos]
effects:
  Lock: {until: {end_of_next_turn: Bianca}}
events:
  - end_turn
  - leave: Bianca
  - expect: {effect: {Lock: active}}
  - end_turn
expect:
  effect: {Lock: ended}
  game: {turn: Carlos}
---
title: An effect that is added again is the newest, and its duration starts afresh
players: [Alex, Bianca, Carlos]
objects:
  Bell: {owner: Bianca}
  Bear: {owner: Alex}
triggers:
  Ring:
    source: Bell
    when: {happens: dawn}
    then:
      - add_effect: {name: Theft, control: Bear, to: you, until: {end_of_next_turn: you}}
events:
  - happen: dawn
  - end_turn
  - add_effect: {name: Loan, control: Bear, to: Carlos}
  - happen: dawn
  - end_turn
expect:
  controller: {Bear: Bianca}
  effect: {Theft: active}
  game: {turn: Carlos}
---
title: An emblem's effect lasts until its owner leaves
players: [Alex, Bianca, Carlos]
objects:
  Emblem: {kind: emblem, under: Bianca}
  Held: {owner: Bianca, zone: hand}
effects:
  Anthem: {source: Emblem}
  Promise: {source: Held}
events:
  - expect: {effect: {Anthem: active, Promise: not_started}}
  - leave: Bianca
expect:
  effect: {Anthem: ended, Promise: ended}
---
title: A static effect keeps waiting while its source moves between other zones
players: [Alex, Bianca, Carlos]
objects:
  Lord: {owner: Bianca, zone: hand, types: [creature]}
effects:
  Anthem: {source: Lord}
events:
  - move: {object: Lord, to: stack}
  - expect: {effect: {Anthem: not_started}}
  - resolve: top
expect:
  effect: {Anthem: active}
---
title: Nobody can take control of a departed player
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - add_effect: {name: Mindslaver, control: Bianca, to: Alex}
expect:
  effect: {Mindslaver: not_started}
  controller: {Bianca: none}
