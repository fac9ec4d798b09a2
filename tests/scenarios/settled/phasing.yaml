title: A phased-out Aura whose host has gone phases in by itself, and falls off
source: 702.26i
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos, under: Bianca, phased_out_under: Bianca}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
events:
  - leave: Carlos
  - end_turn
expect:
  zone: {Aura: graveyard}
---
title: Only the choices that leave an object on the battlefield say how it is phased
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: exile}
triggers:
  Return:
    controller: Alex
    when: end_step
    then:
      - move: {object: Bear, to: battlefield}
  Bury:
    controller: Alex
    when: end_step
    then:
      - move: {object: Bear, to: graveyard}
events:
  - end_turn
expect:
  zone: {Bear: [battlefield, graveyard]}
  phased: {Bear: in}
---
title: An Aura that cannot phase in stays out when its host phases in
source: 101.2, 702.26g
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
effects:
  Lock: {keeps_phased_out: Aura}
events:
  - end_turn
expect:
  phased: {Bear: in, Aura: out}
---
title: A phased-out card is not counted among those on the battlefield
source: 702.26b
players: [Alex, Bianca, Carlos]
objects:
  Ghost: {owner: Alex, phased_out_under: Alex}
  Bear: {owner: Alex}
events:
  - look_up: {name: Cards, player: Alex, cards_in: battlefield}
expect:
  answer: {Cards: 1}
---
title: What is set free by this untap step's phasing stays out until the next one
source: 502.1, 702.26a
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Warden: {types: [creature], owner: Bianca}
  Leash: {types: [enchantment, aura], owner: Alex, attached_to: Warden, phased_out_under: Alex}
  Bear: {types: [creature], owner: Alex, phased_out_under: Alex}
effects:
  Theft: {control: Warden, source: Leash}
  Prison: {keeps_phased_out: Bear, until: {loses_control: {player: Bianca, of: Warden}}}
events:
  - end_turn
  - advance_to: main
  - expect: {controller: {Warden: Alex}, phased: {Leash: in, Bear: out}}
  - end_turn
  - end_turn
  - end_turn
expect:
  controller: {Warden: Alex}
  phased: {Leash: in, Bear: in}
