title: "Applies: a departed player's delayed trigger fires"
edition: en-2007-10-01
players: [Alex, Bianca, Carlos]
triggers:
  Delayed: {controller: Bianca, when: end_step}
events:
  - leave: Bianca
  - advance_to: end
expect:
  trigger: {Delayed: left_game}
---
title: "Near miss: somebody else has left"
edition: en-2007-10-01
players: [Alex, Bianca, Carlos]
triggers:
  Delayed: {controller: Bianca, when: end_step}
events:
  - leave: Carlos
  - advance_to: end
expect:
  trigger: {Delayed: on_stack}
