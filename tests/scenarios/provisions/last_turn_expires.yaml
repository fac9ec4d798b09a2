title: "Applies: the leaver's next turn would have started"
players: [Alex, Bianca, Carlos]
last_turn: {Bianca: [attacked]}
events:
  - leave: Bianca
  - end_turn
  - look_up: {name: Attacked, player: Bianca, last_turn: attacked}
expect:
  answer: {Attacked: false}
---
title: "Near miss: before June 2026 there is no limit, and that is no gap"
edition: en-2024-07-30
players: [Alex, Bianca, Carlos]
last_turn: {Bianca: [attacked]}
events:
  - leave: Bianca
  - end_turn
  - look_up: {name: Attacked, player: Bianca, last_turn: attacked}
expect:
  answer: {Attacked: true}
---
title: "Near miss: the leaver's seat has not come round yet"
players: [Alex, Bianca, Carlos]
last_turn: {Carlos: [attacked]}
events:
  - leave: Carlos
  - end_turn
  - look_up: {name: Attacked, player: Carlos, last_turn: attacked}
expect:
  answer: {Attacked: true}
