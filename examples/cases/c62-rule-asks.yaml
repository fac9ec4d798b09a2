title: The next player picks the defender for the absent active player
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4h; tfausak/pawl, CombatSpec.hs, has the opposite
players: [Alex, Bianca, Carlos, Dana]
events:
  - leave: Alex
  - advance_to: combat
  - ask: {name: Defending player, player: Alex, by: rule}
expect:
  answer: {Defending player: Bianca}
---
title: On the other reading nobody is asked
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4h; tfausak/pawl, CombatSpec.hs, has the opposite
readings: [absent_choice_lapses]
players: [Alex, Bianca, Carlos, Dana]
events:
  - leave: Alex
  - advance_to: combat
  - ask: {name: Defending player, player: Alex, by: rule}
expect:
  answer: {Defending player: none}
