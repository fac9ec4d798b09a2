title: "Applies: the leaver cast another player's control Aura"
readings: [aura_holds_on]
players: [Alex, Bianca, Carlos]
objects:
  Angel: {owner: Alex}
  Aura: {owner: Carlos, under: Bianca, attached_to: Angel}
effects:
  Hold: {control: Angel, source: Aura}
events:
  - leave: Bianca
expect:
  zone: {Aura: exile, Angel: exile}
  effect: {Hold: ended}
---
title: "Near miss: the Aura is her own"
readings: [aura_holds_on]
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
