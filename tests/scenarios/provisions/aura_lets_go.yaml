title: "Applies: the leaver cast another player's control Aura"
players: [Alex, Bianca, Carlos]
objects:
  Angel: {owner: Alex}
  Aura: {owner: Carlos, under: Bianca, attached_to: Angel}
effects:
  Hold: {control: Angel, source: Aura}
events:
  - leave: Bianca
expect:
  zone: {Aura: exile, Angel: battlefield}
  controller: {Angel: Alex}
  effect: {Hold: ended}
---
title: "Near miss: the Aura is her own"
players: [Alex, Bianca, Carlos]
objects:
  Angel: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Angel}
effects:
  Hold: {control: Angel, source: Aura}
events:
  - leave: Bianca
expect:
  zone: {Aura: left_game, Angel: battlefield}
  controller: {Angel: Alex}
