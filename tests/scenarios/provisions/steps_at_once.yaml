title: "Applies: a stolen spell vanishes as the theft ends"
edition: en-2011-07-15
readings: [steps_at_once]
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
title: "Near miss: today the stack has a sentence of its own"
readings: [steps_at_once]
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
