title: Damage is assigned and then dealt
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - expect: {damage: {Bear: not_assigned}}
  - assign_damage
  - expect: {damage: {Bear: assigned}}
  - deal_damage
expect:
  damage: {Bear: dealt}
---
title: Nothing is dealt that was not assigned
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - deal_damage
expect:
  damage: {Bear: not_assigned}
---
title: Playing on past combat deals the damage
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - advance_to: second_main
expect:
  damage: {Bear: dealt}
---
title: Playing on assigns none to a departed defender
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Bianca
  - end_turn
expect:
  damage: {Bear: not_assigned}
---
title: Playing on does not strike a second time
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - combat_damage
  - leave: Bianca
  - advance_to: end
expect:
  damage: {Bear: dealt}
---
title: After combat nothing is attacking
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - advance_to: second_main
  - leave: Bianca
  - combat_damage
expect:
  damage: {Bear: dealt}
---
title: A change of control takes a creature out of combat for good
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - add_effect: {name: Theft, control: Bear, to: Carlos}
  - end_effect: Theft
  - combat_damage
expect:
  damage: {Bear: not_assigned}
  controller: {Bear: Alex}
---
title: An effect that leaves its controller as it is does not
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - add_effect: {name: Theft, control: Bear, to: Alex}
  - combat_damage
expect:
  damage: {Bear: dealt}
---
title: A creature that leaves and comes back is not attacking
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
  - combat_damage
expect:
  damage: {Bear: not_assigned}
---
title: Damage is not dealt to a defender who leaves between the halves
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - leave: Bianca
  - deal_damage
expect:
  damage: {Bear: not_dealt}
---
title: Damage is not dealt by an attacker that goes with its owner between the halves
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - leave: Alex
  - deal_damage
expect:
  damage: {Bear: not_dealt}
---
title: Damage is dealt when a bystander leaves between the halves
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - leave: Carlos
  - deal_damage
expect:
  damage: {Bear: dealt}
---
title: From July 2009 to January 2011 damage is still assigned to a departed defender
edition: en-2010-10-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - leave: Bianca
  - assign_damage
expect:
  damage: {Bear: assigned}
---
title: A borrowed attacker goes home and out of combat when the attacking player leaves
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Carlos, attacking: Bianca}
effects:
  Loan: {control: Bear, to: Alex}
events:
  - leave: Alex
  - combat_damage
expect:
  controller: {Bear: Carlos}
  damage: {Bear: not_assigned}
---
title: An attacker deals damage to a battle
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Carlos, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - combat_damage
expect:
  damage: {Bear: dealt}
---
title: An attacker whose battle has gone assigns none
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Carlos, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - leave: Carlos
  - combat_damage
expect:
  damage: {Bear: not_assigned}
---
title: A battle that changes controller is out of combat
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Carlos, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - add_effect: {name: Theft, control: Siege, to: Alex}
  - combat_damage
expect:
  damage: {Bear: not_assigned}
---
title: A token can be created attacking, but not attacking a departed player
players: [Alex, Bianca, Carlos]
left: [Bianca]
step: combat
events:
  - create: {name: Cat, under: Alex, attacking: Carlos}
  - create: {name: Dog, under: Alex, attacking: Bianca}
  - combat_damage
expect:
  zone: {Cat: battlefield, Dog: battlefield}
  damage: {Cat: dealt, Dog: not_assigned}
---
title: Damage waiting on the stack for a battle that has gone is not dealt
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Carlos, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - assign_damage
  - move: {object: Siege, to: exile}
  - deal_damage
expect:
  damage: {Bear: not_dealt}
---
title: Playing on deals damage that was assigned and left waiting
edition: en-2009-05-01
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - assign_damage
  - advance_to: second_main
expect:
  damage: {Bear: dealt}
