title: A donated Nine Lives takes its holder down too
source: r/magicTCG, thread 11sl8qn
players: [Alex, Bianca, Carlos]
objects:
  Nine Lives: {owner: Alex}
effects:
  Donation: {control: Nine Lives, to: Bianca}
triggers:
  Last life: {source: Nine Lives, when: leaves_battlefield, then: [leave: you]}
events:
  - leave: Alex
  - expect: {trigger: {Last life: on_stack}}
  - resolve: all
expect:
  trigger: {Last life: resolved}
  player: {Bianca: left_game}
  game: {winner: Carlos}
---
title: With nobody else left, its holder has already won
source: r/magicTCG, thread 11sl8qn
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Nine Lives: {owner: Alex}
effects:
  Donation: {control: Nine Lives, to: Bianca}
triggers:
  Last life: {source: Nine Lives, when: leaves_battlefield, then: [leave: you]}
events:
  - leave: Alex
  - resolve: all
expect:
  trigger: {Last life: not_put_on_stack}
  player: {Bianca: in_game}
  game: {winner: Bianca}
