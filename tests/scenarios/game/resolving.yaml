title: A resolving spell stops when the game ends
players: [Alex, Bianca]
objects:
  Doom: {owner: Alex, zone: stack, types: [sorcery], then: [leave: Bianca, create: {name: Elf}]}
events: [resolve: top]
expect:
  zone: {Doom: stack, Elf: not_created}
---
title: A spell whose last event ends the game stays on the stack
players: [Alex, Bianca]
objects:
  Doom: {owner: Alex, zone: stack, types: [sorcery], then: [leave: Bianca]}
events: [resolve: top]
expect:
  zone: {Doom: stack}
---
title: A spell cannot target itself as it is cast
players: [Alex, Bianca, Carlos, Dana]
objects:
  Loop: {owner: Alex, zone: hand, types: [instant], targets: [Loop], then: [create: {name: Elf}]}
events: [move: {object: Loop, to: stack}, resolve: top]
expect:
  zone: {Loop: graveyard, Elf: not_created}
---
title: A spell that has become a permanent is no longer the target that it was
players: [Alex, Bianca, Carlos, Dana]
objects:
  Counter: {owner: Alex, zone: stack, types: [instant], targets: [Bear], then: [move: {object: Bear, to: graveyard}]}
  Bear: {owner: Bianca, zone: stack}
events: [resolve: all]
expect:
  zone: {Bear: battlefield}
---
title: An illegal target is out of reach only of the spell that lost it
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Bianca}
  Bolt: {owner: Alex, zone: stack, types: [instant], targets: [Bear, Carlos], then: [happen: thunder]}
events:
  - move: {object: Bear, to: hand}
  - resolve: top
  - move: {object: Bear, to: exile}
expect:
  zone: {Bear: exile}
---
title: A round of passes in the end step only resolves the top of the stack
players: [Alex, Bianca]
step: end
objects:
  Bolt: {owner: Alex, zone: stack, types: [instant]}
events: [pass_priority, pass_priority]
expect:
  zone: {Bolt: graveyard}
  game: {turn: Alex, step: end}
---
title: On the reading that passes stand, they outlast the steps of leaving
players: [Alex, Bianca, Carlos, Dana]
readings: [passes_stand]
objects:
  Bear: {owner: Dana}
events: [pass_priority, leave: Dana, pass_priority, pass_priority]
expect:
  game: {step: combat}
---
title: A trigger's outcome follows its latest firing when an earlier one ceases
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lamp: {owner: Bianca}
effects:
  Theft: {control: Lamp, to: Carlos}
triggers:
  Glow: {source: Lamp, when: {happens: dusk}}
events: [happen: dusk, end_effect: Theft, happen: dusk, leave: Carlos]
expect:
  trigger: {Glow: on_stack}
---
title: A trigger can fire at the moment that its earlier firing ceases
players: [Alex, Bianca, Carlos, Dana]
edition: en-2011-07-15
readings: [steps_at_once]
objects:
  Lamp: {owner: Bianca}
  Bear: {owner: Alex}
  Wolf: {owner: Carlos}
effects:
  Theft: {control: Lamp, to: Carlos}
triggers:
  Glow: {source: Lamp, when: another_leaves_battlefield}
events: [move: {object: Bear, to: hand}, end_effect: Theft, leave: Carlos]
expect:
  trigger: {Glow: on_stack}
---
title: A trigger for its source's death ignores another's
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Alex}
triggers:
  Last gasp: {source: Bear, when: dies}
events: [move: {object: Wolf, to: graveyard}]
expect:
  trigger: {Last gasp: idle}
---
title: A phenomenon's trigger that has not reached the stack is lost with its controller
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Carlos}
objects:
  Rift: {owner: Bianca, types: [phenomenon]}
triggers:
  Encounter: {source: Rift, when: {happens: arrival}}
events: [together: [happen: arrival, leave: Carlos]]
expect:
  trigger: {Encounter: not_put_on_stack}
---
title: A permanent's trigger for taking the crown belongs to the permanent's controller
players: [Alex, Bianca, Carlos, Dana]
objects:
  Herald: {owner: Bianca}
triggers:
  Hail: {source: Herald, when: {role_taken: monarch}, then: [create: {name: Elf}]}
events: [expect: {trigger: {Hail: idle}}, take_role: {role: monarch, player: Carlos}, resolve: all]
expect:
  controller: {Elf: Bianca}
---
title: A crown that nobody can take sets nothing off and frees nobody
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos}
objects:
  Herald: {owner: Bianca}
  Bear: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
effects:
  Ban: {bars_monarch: Alex}
  Bar: {bars_monarch: Bianca}
triggers:
  Hail: {source: Herald, when: {role_taken: monarch}}
  Toll: {holder: monarch, when: {role_taken: monarch}}
events: [leave: Carlos]
expect:
  trigger: {Hail: idle, Toll: idle}
  zone: {Bear: exile}
---
title: The monarch's trigger for a loss is the leaving monarch's
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos}
triggers:
  Toll: {holder: monarch, when: player_loses}
events: [leave: Carlos]
expect:
  trigger: {Toll: not_put_on_stack}
