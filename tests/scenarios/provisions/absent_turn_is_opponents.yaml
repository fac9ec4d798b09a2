title: "Applies: the end step of a player who has left"
readings: [absent_turn_is_opponents]
players: [Alex, Bianca, Carlos]
objects:
  Ascension: {owner: Carlos}
triggers:
  Quest: {source: Ascension, when: opponent_end_step}
events:
  - leave: Alex
  - advance_to: end
expect:
  trigger: {Quest: on_stack}
---
title: "Near miss: the active player is still there"
readings: [absent_turn_is_opponents]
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
