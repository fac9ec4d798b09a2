title: The would-be controller leaves before the turn
source: https://github.com/magefree/mage/issues/7839, and tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
effects:
  Worst Fears: {control: Bianca, to: Alex, from: {next_turn: Bianca}, until: end_of_turn}
events:
  - leave: Alex
  - end_turn
expect:
  controller: {Bianca: none}
  effect: {Worst Fears: ended}
  game: {turn: Bianca}
---
title: The controller leaves during the turn
source: https://github.com/magefree/mage/issues/7839, and tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
effects:
  Worst Fears: {control: Bianca, to: Alex, from: {next_turn: Bianca}, until: end_of_turn}
events:
  - end_turn
  - expect: {controller: {Bianca: Alex}}
  - leave: Alex
expect:
  controller: {Bianca: none}
  effect: {Worst Fears: ended}
  game: {turn: Bianca, active_player: Bianca}
