title: Damage is dealt to a remaining player, and not assigned to a departed one or to nothing
step: combat
objects:
  Siege: {owner: Alex, types: [siege], protector: Dana}
  Bear: {owner: Alex, attacking: Bianca}
  Wolf: {owner: Alex, attacking: Carlos}
  Elk: {owner: Alex, attacking: Siege}
  Boar: {owner: Alex, attacking: Dana}
events:
  - leave: Carlos
  - move: {object: Siege, to: exile}
  - add_effect: {name: Theft, control: Boar, to: Dana}
  - create: {name: Cat, under: Alex, attacking: Carlos}
  - create: {name: Dog, under: Alex, attacking: Dana}
  - combat_damage
story: |
  1 player Carlos left_game player_leaves
  2 zone Siege exile scenario
  3 added Theft true scenario
  3 attacking Boar none removed_from_combat
  3 controller Boar Dana newest_effect
  4 zone Cat battlefield scenario
  4 attacking Cat none nobody_to_attack
  5 zone Dog battlefield scenario
  6 damage Bear dealt damage_dealt
  6 damage Wolf not_assigned damage_not_assigned
  6 damage Elk not_assigned attacking_nothing
  6 damage Dog dealt damage_dealt
---
title: Today no game can stop between assigning and dealing damage
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
  Wolf: {owner: Alex, attacking: Carlos}
  Elk: {owner: Alex, attacking: Dana}
events: [assign_damage, leave: Carlos, move: {object: Elk, to: hand}, deal_damage]
story: |
  1 damage Bear assigned damage_assigned
  1 damage Wolf assigned damage_assigned
  1 damage Elk assigned damage_assigned
  2 player Carlos left_game player_leaves
  3 zone Elk hand scenario
  4 damage Bear dealt damage_dealt
  4 damage Wolf not_dealt recipient_gone
  4 damage Elk not_dealt damage_is_immediate
cautions: [split_damage Bear, split_damage Wolf, split_damage Elk]
---
title: Assigning and dealing with nothing between them needs no warning
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [assign_damage, deal_damage, leave: Dana]
story: |
  1 damage Bear assigned damage_assigned
  2 damage Bear dealt damage_dealt
  3 player Dana left_game player_leaves
also: [damage_is_immediate]
---
title: In 2006 damage waits on the stack, and outlives its source
edition: en-2006-10-01
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [assign_damage, move: {object: Bear, to: hand}, leave: Carlos, deal_damage, leave: Dana]
story: |
  1 damage Bear assigned damage_assigned
  2 zone Bear hand scenario
  3 player Carlos left_game player_leaves
  3 damage_waits Bear true stacked_damage_unaffected
  4 damage Bear dealt damage_dealt
  5 player Dana left_game player_leaves
also: [damage_uses_stack]
---
title: Playing on past combat deals the damage first
objects:
  Bear: {owner: Alex, attacking: Bianca}
step: combat
events: [advance_to: end]
story: |
  1 damage Bear dealt damage_dealt
  1 step game end play_moves_on
---
title: A Siege whose protector leaves gets another, as its controller chooses
objects:
  Siege: {owner: Alex, types: [siege], protector: Dana}
  Other: {owner: Alex, types: [siege], protector: Bianca}
  Bear: {owner: Dana}
events: [leave: Dana]
story: |
  1 player Dana left_game player_leaves
  1 protector Siege none protector_gone
  1 zone Bear left_game owned_leave
  1 protector Siege Bianca new_protector if protector Siege Bianca
  1 protector Siege Carlos new_protector if protector Siege Carlos
---
title: A creature whose battle changes hands attacks nothing, and one that changes hands with it stops attacking
step: combat
objects:
  Keep: {owner: Bianca, types: [battle], protector: Bianca, phased_out_under: Bianca}
  Siege: {owner: Alex, types: [siege], protector: Dana}
  Bear: {owner: Alex, attacking: Siege}
  Wolf: {owner: Alex, attacking: Siege}
  Lord: {owner: Alex}
effects:
  Reign: {control: Siege, source: Lord}
  Rule: {control: Wolf, source: Lord}
events: [add_effect: {name: Theft, control: Lord, to: Carlos}, combat_damage, combat_damage]
story: |
  1 added Theft true scenario
  1 attacking Wolf none removed_from_combat
  1 controller Siege Carlos dependent_effects
  1 controller Wolf Carlos dependent_effects
  1 controller Lord Carlos dependent_effects
  2 damage Bear not_assigned attacking_nothing
  3 damage Bear not_assigned attacking_nothing
---
title: Attackers that are declared early fight in combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [advance_to: end]
story: |
  1 step game combat play_moves_on
  1 damage Bear dealt damage_dealt
  1 step game end play_moves_on
---
title: Playing on deals no damage twice, nor that of an attacker that came after the damage step (510.1)
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [combat_damage, create: {name: Cat, under: Alex, attacking: Bianca}, advance_to: end]
story: |
  1 damage Bear dealt damage_dealt
  2 zone Cat battlefield scenario
  3 step game end play_moves_on
---
title: Damage that is assigned afresh is not held over, and a scenario may end between the two halves
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [assign_damage, combat_damage, assign_damage]
story: |
  1 damage Bear assigned damage_assigned
  2 damage Bear dealt damage_dealt
  3 damage Bear assigned damage_assigned
---
title: Before combat, permanents phase in, then waiting damage is dealt, and a new attacker waits for combat
edition: en-2006-10-01
step: untap
objects:
  Bear: {owner: Alex, attacking: Bianca}
  Mist: {owner: Alex, phased_out_under: Alex}
events: [assign_damage, create: {name: Cat, under: Alex, attacking: Bianca}, advance_to: combat]
story: |
  1 damage Bear assigned damage_assigned
  2 zone Cat battlefield scenario
  3 phased Mist in phases_in
  3 damage Bear dealt damage_dealt
  3 step game combat play_moves_on
also: [damage_uses_stack]
