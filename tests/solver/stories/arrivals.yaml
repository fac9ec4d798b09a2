title: A creature or a battle enters unattached, unless the creature is an Aura or Equipment too
objects:
  Relic: {owner: Bianca}
  Bear: {owner: Alex, zone: hand, types: [creature]}
  Wolf: {owner: Alex, zone: hand, types: [creature]}
  Spirit: {owner: Alex, zone: hand, types: [creature, aura]}
  Lizard: {owner: Alex, zone: hand, types: [creature, equipment]}
  Keep: {owner: Alex, zone: hand, types: [battle, equipment]}
events:
  - move: {object: Bear, to: battlefield, attached_to: Relic}
  - move: {object: Spirit, to: battlefield, attached_to: Relic}
  - move: {object: Lizard, to: battlefield, attached_to: Relic}
  - move: {object: Keep, to: battlefield, attached_to: Relic}
story: |
  1 zone Bear battlefield scenario
  1 attached_to Bear none enters_unattached
  2 zone Spirit battlefield scenario
  3 zone Lizard battlefield scenario
  4 zone Keep battlefield scenario
  4 attached_to Keep none enters_unattached
  4 protector Keep Alex first_protector
expect:
  attached_to: {Bear: none, Spirit: Relic, Lizard: Relic, Keep: none}
---
title: A battle gets a protector as it returns from exile, and not as it is cast
objects:
  Jailer: {owner: Bianca}
  Keep: {owner: Carlos, zone: exile, types: [battle], exiled_until_leaves: Jailer}
  Siege: {owner: Alex, zone: hand, types: [siege]}
events:
  - move: {object: Jailer, to: hand}
  - move: {object: Siege, to: stack}
story: |
  1 zone Jailer hand scenario
  1 zone Keep battlefield exile_ends
  1 protector Keep Carlos first_protector
  2 zone Siege stack scenario
---
title: A battle that falls as it gets a new protector keeps none
players: [Alex, Bianca, Carlos]
events:
  - together:
      - create: {name: Siege, kind: card, owner: Alex, types: [siege, creature], toughness: 0, protector: Carlos}
      - leave: Carlos
story: |
  1 zone Siege battlefield scenario
  1 player Carlos left_game player_leaves
  1 protector Siege none protector_gone
  1 zone Siege graveyard no_toughness
  1 protector Siege Bianca new_protector
expect:
  protector: {Siege: none}
---
title: A creature enters attacking only for the active player, and only the battle that is named
step: combat
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
  Faded: {owner: Alex, types: [siege], protector: Bianca, phased_out_under: Alex}
events:
  - create: {name: Cat, under: Bianca, attacking: Carlos}
  - create: {name: Dog, under: Alex, attacking: Faded}
  - leave: Dana
  - create: {name: Elk, under: Dana, attacking: Carlos}
  - advance_to: end
  - create: {name: Fox, under: Alex}
  - create: {name: Gnu, under: Alex, attacking: Siege}
story: |
  1 zone Cat battlefield scenario
  1 attacking Cat none not_attacking_player
  2 zone Dog battlefield scenario
  2 attacking Dog none nobody_to_attack
  3 player Dana left_game player_leaves
  4 zone Elk not_created no_token
  4 zone Elk not_created not_created
  5 step game end play_moves_on
  6 zone Fox battlefield scenario
  7 zone Gnu battlefield scenario
  7 attacking Gnu none not_attacking_player
---
title: A static effect starts with a created emblem, and not with a card in a hand or a plane in its deck
roles: {planar_controller: Alex}
effects:
  Glow: {source: Badge}
  Hum: {source: Card}
  Wind: {source: Plane}
events:
  - create: {name: Card, kind: card, owner: Alex, zone: hand}
  - create: {name: Plane, kind: card, owner: Alex, types: [plane], planar_deck: true}
  - create: {name: Badge, kind: emblem, under: Alex}
story: |
  1 zone Card hand scenario
  2 zone Plane command scenario
  3 zone Badge command scenario
  3 effect Glow active static_ability
---
title: An effect on how creatures enter starts again for a player who is still there
objects:
  Lure: {owner: Bianca}
effects:
  Gather: {source: Lure, creatures_enter_under: Carlos}
events:
  - move: {object: Lure, to: exile}
  - move: {object: Lure, to: battlefield}
story: |
  1 zone Lure exile scenario
  1 effect Gather ended static_ability
  2 zone Lure battlefield scenario
  2 effect Gather active static_ability
---
title: On the other reading it starts again for a departed player too
edition: other_readings.yaml
objects:
  Lure: {owner: Bianca}
effects:
  Gather: {source: Lure, creatures_enter_under: Carlos}
events:
  - move: {object: Lure, to: exile}
  - leave: Carlos
  - move: {object: Lure, to: battlefield}
story: |
  1 zone Lure exile scenario
  1 effect Gather ended static_ability
  2 player Carlos left_game player_leaves
  3 zone Lure battlefield scenario
  3 effect Gather active static_ability
---
title: A lock that is in force ends when its card changes zones, wherever that was
objects:
  Ghost: {owner: Alex, zone: exile}
effects:
  Lock: {keeps_phased_out: Ghost}
events: [move: {object: Ghost, to: battlefield}]
story: |
  1 zone Ghost battlefield scenario
  1 effect Lock ended new_object
---
title: A departed caster counts from the first hold on, and only for that object
left: [Dana]
events:
  - create: {name: Relic, kind: card, owner: Bianca, under: Alex, cast_by: Dana}
  - create: {name: Idol, kind: card, owner: Bianca, under: Alex, cast_by: Dana}
  - create: {name: Totem, kind: card, owner: Bianca, under: Alex, cast_by: Carlos}
  - move: {object: Idol, to: stack, under: Alex}
  - add_effect: {name: Theft, control: Idol, to: Bianca}
  - resolve: top
  - end_effect: Theft
  - add_effect: {name: Hold, control: Relic, to: Alex}
  - end_effect: Hold
story: |
  1 zone Relic battlefield scenario
  2 zone Idol battlefield scenario
  3 zone Totem battlefield scenario
  4 zone Idol stack scenario
  5 added Theft true scenario
  5 controller Idol Bianca newest_effect
  6 zone Idol battlefield permanent_resolves
  7 effect Theft ended scenario
  7 controller Idol Alex back_to_default
  8 added Hold true scenario
  9 effect Hold ended scenario
  9 zone Relic exile orphan_by_default
also: [caster_is_default]
expect:
  controller: {Idol: Alex, Totem: Carlos}
---
title: A departed caster is forgotten by a permanent that leaves before anything holds it
left: [Dana]
events:
  - create: {name: Idol, kind: card, owner: Bianca, under: Alex, cast_by: Dana}
  - move: {object: Idol, to: exile}
  - move: {object: Idol, to: battlefield}
story: |
  1 zone Idol battlefield scenario
  2 zone Idol exile scenario
  3 zone Idol battlefield scenario
also: [caster_is_default]
expect:
  controller: {Idol: Bianca}
---
title: The planes pass on in the middle of a resolution, and the game settles after it
roles: {planar_controller: Carlos}
objects:
  Bear: {owner: Carlos}
  Aura: {owner: Alex, attached_to: Bear}
  Bolt: {owner: Alex, zone: stack, types: [instant], then: [leave: Carlos]}
events: [resolve: top]
story: |
  1 planar_controller game Dana planar_control_passes
  1 player Carlos left_game player_leaves
  1 zone Bear left_game owned_leave
  1 attached_to Aura none host_gone
  1 zone Bolt graveyard resolution
  1 zone Aura graveyard aura_falls
rests_on: [next_from_leaver]
