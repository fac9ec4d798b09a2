title: "Applies: another player's card that the leaver cast vanishes with her ability"
edition: en-2012-05-01
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, under: Bianca, zone: stack}
  Ability: {kind: ability, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Spell: ceased, Ability: ceased}
---
title: "Applies: before July 2011 a stolen spell vanishes before it can go back"
edition: en-2011-02-04
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, zone: stack}
effects:
  Commandeer: {control: Spell, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Spell: ceased}
---
title: "Near miss: from July 2011 the stolen spell has gone back by then"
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
