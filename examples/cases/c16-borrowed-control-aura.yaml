title: A control Aura that the leaver cast but does not own lets go first
source: https://apps.magicjudges.org/forum/topic/13526, and morvor/mtg-sim, r800_multiplayer_general.rs
players: [Alex, Bianca, Carlos]
objects:
  Avacyn: {owner: Bianca}
  Mind Control: {owner: Carlos, under: Alex, attached_to: Avacyn}
effects:
  Aura's hold: {control: Avacyn, source: Mind Control}
events:
  - leave: Alex
expect:
  zone: {Mind Control: exile, Avacyn: battlefield}
  controller: {Avacyn: Bianca}
---
title: On the other reading it holds on, and both cards are exiled
source: https://apps.magicjudges.org/forum/topic/13526, and morvor/mtg-sim, r800_multiplayer_general.rs
readings: [aura_holds_on]
players: [Alex, Bianca, Carlos]
objects:
  Avacyn: {owner: Bianca}
  Mind Control: {owner: Carlos, under: Alex, attached_to: Avacyn}
effects:
  Aura's hold: {control: Avacyn, source: Mind Control}
events:
  - leave: Alex
expect:
  zone: {Mind Control: exile, Avacyn: exile}
