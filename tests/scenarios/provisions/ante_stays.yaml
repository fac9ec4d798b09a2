title: "Applies: the leaver has a card in the ante zone"
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Bianca, zone: ante}
events:
  - leave: Bianca
expect:
  zone: {Stake: ante}
  owner: {Stake: Bianca}
---
title: "Near miss: before May 2009 it goes with her, and that is no gap"
edition: en-2008-05-01
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Bianca, zone: ante}
events:
  - leave: Bianca
expect:
  zone: {Stake: left_game}
---
title: "Near miss: the card in the ante zone is somebody else's"
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Carlos, zone: ante}
  Exiled: {owner: Bianca, zone: exile}
events:
  - leave: Bianca
expect:
  zone: {Stake: ante, Exiled: left_game}
