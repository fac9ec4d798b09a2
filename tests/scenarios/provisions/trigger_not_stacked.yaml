title: "Applies: a departed player's delayed trigger fires"
players: [Alex, Bianca, Carlos]
triggers:
  Delayed: {controller: Bianca, when: end_step}
events:
  - leave: Bianca
  - expect: {trigger: {Delayed: idle}}
  - advance_to: end
expect:
  trigger: {Delayed: not_put_on_stack}
---
title: "Gap: a draft says nothing of triggers, so the answer of 2005 stands in"
edition: ../../silent_editions/trigger_for_departed.yaml
players: [Alex, Bianca, Carlos]
triggers:
  Delayed: {controller: Bianca, when: end_step}
events:
  - leave: Bianca
  - advance_to: end
expect:
  trigger: {Delayed: left_game}
  gaps: [no_creation]
---
title: "Near miss: somebody else has left"
players: [Alex, Bianca, Carlos]
triggers:
  Delayed: {controller: Bianca, when: end_step}
events:
  - leave: Carlos
  - advance_to: end
expect:
  trigger: {Delayed: on_stack}
