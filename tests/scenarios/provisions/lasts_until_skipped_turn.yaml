title: "Applies: both kinds of duration end at the leaver's empty seat"
players: [Alex, Bianca, Carlos]
effects:
  Detention: {until: {next_turn: Bianca}}
  Lock: {until: {end_of_next_turn: Bianca}}
events:
  - leave: Bianca
  - end_turn
expect:
  effect: {Detention: ended, Lock: ended}
  game: {turn: Carlos}
---
title: "Gap: before May 2012 there is no such clause"
edition: en-2012-02-01
players: [Alex, Bianca, Carlos]
effects:
  Detention: {until: {next_turn: Bianca}}
  Lock: {until: {end_of_next_turn: Bianca}}
events:
  - leave: Bianca
  - end_turn
expect:
  effect: {Detention: ended, Lock: ended}
  gaps: [durations, turn_skipped]
---
title: "Near miss: the duration hangs on a player who stays"
players: [Alex, Bianca, Carlos]
effects:
  Detention: {until: {next_turn: Carlos}}
  Lock: {until: {end_of_next_turn: Carlos}}
events:
  - leave: Bianca
  - end_turn
expect:
  effect: {Detention: ended, Lock: active}
