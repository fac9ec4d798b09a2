title: "Applies: a new step starts with nobody active"
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Alex
  - advance_to: combat
expect:
  game: {step: combat, priority: Bianca}
---
title: "Gap: before February 2007 there is no such clause"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Alex
  - advance_to: combat
expect:
  game: {step: combat, priority: Bianca}
  gaps: [turn_continues]
---
title: "Near miss: the active player is there to receive it"
players: [Alex, Bianca, Carlos]
priority: Carlos
events:
  - leave: Bianca
  - advance_to: combat
expect:
  game: {step: combat, priority: Alex}
---
title: "Applies: a spell resolves with nobody active"
players: [Alex, Bianca, Carlos]
priority: Carlos
objects:
  Spell: {owner: Carlos, zone: stack, types: [instant]}
events:
  - leave: Alex
  - resolve: top
expect:
  zone: {Spell: graveyard}
  game: {step: main, priority: Bianca}
