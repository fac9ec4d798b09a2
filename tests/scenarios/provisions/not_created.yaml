title: "Applies: an emblem, a copy and a card for a departed player"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Emblem, kind: emblem, under: Bianca}
  - create: {name: Copy, kind: copy, under: Bianca}
  - create: {name: Card, kind: card, owner: Bianca, zone: hand}
expect:
  zone: {Emblem: not_created, Copy: not_created, Card: not_created}
---
title: "Applies: a token for a remaining player, where its departed maker would own it"
edition: en-2008-05-01
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Myr, under: Alex, effect_controller: Bianca}
expect:
  zone: {Myr: not_created}
---
title: "Near miss: today that token belongs to its recipient"
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Myr, under: Alex, effect_controller: Bianca}
expect:
  zone: {Myr: battlefield}
  owner: {Myr: Alex}
---
title: "Gap: a draft says nothing of new objects, so the answer of 2005 stands in"
edition: ../../silent_editions/object_for_departed.yaml
players: [Alex, Bianca, Carlos]
left: [Bianca]
events:
  - create: {name: Emblem, kind: emblem, under: Bianca}
expect:
  zone: {Emblem: left_game}
  gaps: [no_creation]
