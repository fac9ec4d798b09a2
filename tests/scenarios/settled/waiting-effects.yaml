title: A static effect that waits for a turn ends when its source leaves the battlefield
source: 611.3b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura, from: {next_turn: Carlos}}
events:
  - move: {object: Aura, to: graveyard}
expect:
  effect: {Hold: ended}
---
title: An effect whose duration is over when it is added never starts, though it would wait for a turn
source: 611.2b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Anchor: {owner: Carlos}
events:
  - add_effect:
      name: Hold
      control: Bear
      to: Alex
      from: {next_turn: Bianca}
      until: {loses_control: {player: Alex, of: Anchor}}
  - end_turn
expect:
  effect: {Hold: not_started}
---
title: A lock that has yet to start ends with its permanent
players: [Alex, Bianca, Carlos]
objects:
  Ghost: {owner: Alex, phased_out_under: Alex}
effects:
  Lock: {keeps_phased_out: Ghost, from: {next_turn: Bianca}}
events:
  - leave: Alex
  - end_turn
expect:
  effect: {Lock: ended}
