title: "Applies: a rule asks the absent active player"
players: [Alex, Bianca, Carlos]
events:
  - leave: Alex
  - ask: {name: Choice, player: Alex, by: rule}
expect:
  answer: {Choice: Bianca}
---
title: "Near miss: it was not the leaver's turn"
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - ask: {name: Choice, player: Bianca, by: rule}
expect:
  answer: {Choice: Carlos}
