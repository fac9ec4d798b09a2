title: A concession starts the round of passes again
source: tfausak/pawl, GameSpec.hs
players: [Alex, Bianca, Carlos]
events:
  - pass_priority
  - leave: Bianca
  - expect: {game: {priority: Carlos}}
  - pass_priority
expect:
  game: {step: main, priority: Alex}
---
title: On the other reading Alex's pass stands, and the step ends
source: tfausak/pawl, GameSpec.hs
readings: [passes_stand]
players: [Alex, Bianca, Carlos]
events:
  - pass_priority
  - leave: Bianca
  - expect: {game: {priority: Carlos}}
  - pass_priority
expect:
  game: {step: combat, priority: Alex}
