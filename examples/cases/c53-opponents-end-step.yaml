title: If a leaver's turn is nobody's, the Ascension does not trigger
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestTurnEndTrigger; no ruling settles it
players: [Alex, Bianca, Carlos]
turn: Bianca
objects:
  Luminarch Ascension: {owner: Alex}
triggers:
  Quest: {source: Luminarch Ascension, when: opponent_end_step}
events:
  - leave: Bianca
  - advance_to: end
expect:
  trigger: {Quest: idle}
  game: {turn: Bianca, step: end, active_player: none}
---
title: If it is still an opponent's turn, the Ascension triggers
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestTurnEndTrigger; no ruling settles it
readings: [absent_turn_is_opponents]
players: [Alex, Bianca, Carlos]
turn: Bianca
objects:
  Luminarch Ascension: {owner: Alex}
triggers:
  Quest: {source: Luminarch Ascension, when: opponent_end_step}
events:
  - leave: Bianca
  - advance_to: end
expect:
  trigger: {Quest: on_stack}
  game: {turn: Bianca, step: end, active_player: none}
