title: "Applies: a stolen spell goes back before the leaver's spells vanish"
edition: en-2011-07-15
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, zone: stack}
effects:
  Commandeer: {control: Spell, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Spell: stack}
  controller: {Spell: Carlos}
---
title: "Near miss: only one step has anything to do"
edition: en-2011-07-15
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Bear: left_game}
