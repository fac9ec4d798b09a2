title: "Applies: an effect wants a departed player's life total"
players: [Alex, Bianca, Carlos]
info: {Bianca: {life: 7}, Carlos: {life: 12}}
events:
  - leave: Bianca
  - look_up: {name: Life, player: Bianca, info: life}
expect:
  answer: {Life: 7}
---
title: "Gap: before October 2007 there is no such clause"
edition: en-2007-02-01
players: [Alex, Bianca, Carlos]
info: {Bianca: {life: 7}, Carlos: {life: 12}}
events:
  - leave: Bianca
  - look_up: {name: Life, player: Bianca, info: life}
expect:
  answer: {Life: 7}
  gaps: [information]
---
title: "Near miss: that player is still in the game"
players: [Alex, Bianca, Carlos]
info: {Bianca: {life: 7}, Carlos: {life: 12}}
events:
  - leave: Bianca
  - look_up: {name: Life, player: Carlos, info: life}
expect:
  answer: {Life: 12}
