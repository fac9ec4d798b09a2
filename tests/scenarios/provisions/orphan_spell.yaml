title: "Applies: the last hold ends on a spell that the leaver cast"
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, under: Bianca, zone: stack}
effects:
  Commandeer: {control: Spell, to: Alex}
events:
  - leave: Bianca
  - end_effect: Commandeer
expect:
  zone: {Spell: exile}
---
title: "Gap: before August 2019 the clause speaks only of what entered the battlefield"
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, under: Bianca, zone: stack}
effects:
  Commandeer: {control: Spell, to: Alex}
events:
  - leave: Bianca
  - end_effect: Commandeer
expect:
  zone: {Spell: exile}
  gaps: [orphan]
---
title: "Near miss: the hold has not ended"
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, under: Bianca, zone: stack}
effects:
  Commandeer: {control: Spell, to: Alex}
events:
  - leave: Bianca
expect:
  zone: {Spell: stack}
  controller: {Spell: Alex}
