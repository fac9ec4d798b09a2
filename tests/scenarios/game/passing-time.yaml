title: Nothing phases in outside the untap step, or before that step ends
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
step: untap
objects:
  Mist: {owner: Alex, phased_out_under: Alex}
events:
  - happen: nothing
  - expect: {phased: {Mist: out}}
  - end_turn
  - create: {name: Fog, under: Carlos, phased_out_under: Carlos}
  - create: {name: Haze, under: Carlos, phased_out_under: Bianca}
  - advance_to: end
expect:
  phased: {Mist: in, Fog: out, Haze: out}
---
title: Nothing phases in for an active player who has left
players: [Alex, Bianca, Carlos, Dana]
left: [Alex]
step: untap
objects:
  Mist: {owner: Bianca, phased_out_under: Alex}
events: [advance_to: main]
expect:
  phased: {Mist: out}
---
title: What a player did becomes their last turn only when the next turn begins
players: [Alex, Bianca, Carlos, Dana]
this_turn: {Alex: [cast, drew]}
last_turn: {Alex: [attacked, drew]}
events:
  - happen: nothing
  - look_up: {name: Cast before, player: Alex, last_turn: cast}
  - look_up: {name: Attacked before, player: Alex, last_turn: attacked}
  - end_turn
  - look_up: {name: Drew, player: Alex, last_turn: drew}
expect:
  answer: {Cast before: false, Attacked before: true, Drew: true}
---
title: One player's skipped turn does not make another's last turn forgotten
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
this_turn: {Alex: [cast]}
events: [end_turn, look_up: {name: Cast, player: Alex, last_turn: cast}]
expect:
  answer: {Cast: true}
---
title: A creature goes on attacking a player who comes under another's control
players: [Alex, Bianca, Carlos, Dana]
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
events: [add_effect: {name: Slaver, control: Bianca, to: Carlos}, combat_damage]
expect:
  damage: {Bear: dealt}
---
title: An attacker and its battle can leave together
players: [Alex, Bianca, Carlos, Dana]
step: combat
objects:
  Siege: {owner: Carlos, under: Alex, types: [siege], protector: Bianca}
  Bear: {owner: Carlos, under: Alex, attacking: Siege}
events: [leave: Carlos, combat_damage]
expect:
  damage: {Bear: not_assigned}
---
title: A remaining player's ante can be moved though another player has left
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Stake: {owner: Alex, zone: ante}
events: [move: {object: Stake, to: hand}]
expect:
  zone: {Stake: hand}
---
title: A permanent that arrives in cleanup has missed the end step
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Angel: {owner: Bianca, under: Dana}
  Shrine: {owner: Alex, zone: exile, exiled_until_leaves: Angel}
effects:
  Theft: {control: Angel, to: Alex, until: end_of_turn}
triggers:
  Dusk: {source: Shrine, when: end_step}
events: [end_turn]
expect:
  zone: {Shrine: battlefield}
  trigger: {Dusk: idle}
