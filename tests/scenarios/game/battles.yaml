title: A Siege keeps its protector when a bystander leaves
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - leave: Carlos
expect:
  protector: {Siege: Bianca}
---
title: A Siege that its protector takes over needs another
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - add_effect: {name: Theft, control: Siege, to: Bianca}
expect:
  protector: {Siege: [Alex, Carlos, Dana]}
---
title: The new protector is chosen only when the game settles, among those who are left
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - together: [leave: [Bianca, Carlos], expect: {protector: {Siege: none}}]
expect:
  protector: {Siege: Dana}
---
title: A Siege that moves has no protector
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - move: {object: Siege, to: graveyard}
expect:
  protector: {Siege: none}
---
title: Later events follow each choice of protector
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - leave: Bianca
  - leave: Carlos
expect:
  protector: {Siege: Dana}
---
title: A Siege that enters gets an opponent as protector
players: [Alex, Bianca, Carlos]
objects:
  Siege: {owner: Alex, zone: stack, types: [battle, siege]}
events:
  - resolve: top
expect:
  protector: {Siege: [Bianca, Carlos]}
---
title: A battle with no battle type is protected by its controller
players: [Alex, Bianca, Carlos]
objects:
  Battle: {owner: Alex, under: Bianca, zone: stack, types: [battle]}
events:
  - resolve: top
expect:
  protector: {Battle: Bianca}
---
title: A battle with no battle type changes protector with its controller
players: [Alex, Bianca, Carlos]
objects:
  Battle: {owner: Alex, types: [battle], protector: Alex}
events:
  - add_effect: {name: Theft, control: Battle, to: Carlos}
expect:
  protector: {Battle: Carlos}
---
title: The choice of protector comes as soon as the last attacker is gone
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - leave: Bianca
  - expect: {protector: {Siege: none}}
  - move: {object: Bear, to: graveyard}
expect:
  protector: {Siege: Carlos}
---
title: An attack on somebody else does not delay the choice
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Carlos}
events:
  - leave: Bianca
expect:
  protector: {Siege: Carlos}
---
title: A phased-out Siege gets a new protector only when it phases in
players: [Alex, Bianca, Carlos]
objects:
  Siege: {owner: Bianca, types: [battle, siege], protector: Carlos, phased_out_under: Bianca}
events:
  - leave: Carlos
  - expect: {protector: {Siege: none}}
  - end_turn
expect:
  protector: {Siege: Alex}
