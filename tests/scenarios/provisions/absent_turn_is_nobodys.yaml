title: "Applies: the end step of a player who has left"
players: [Alex, Bianca, Carlos]
objects:
  Ascension: {owner: Carlos}
triggers:
  Quest: {source: Ascension, when: opponent_end_step}
events:
  - leave: Alex
  - advance_to: end
expect:
  trigger: {Quest: idle}
---
title: "Near miss: the active player is still there"
players: [Alex, Bianca, Carlos]
objects:
  Ascension: {owner: Carlos}
triggers:
  Quest: {source: Ascension, when: opponent_end_step}
events:
  - leave: Bianca
  - advance_to: end
expect:
  trigger: {Quest: on_stack}
