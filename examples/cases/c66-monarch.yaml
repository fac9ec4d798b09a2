title: The monarch leaves on another player's turn
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
events:
  - leave: Bianca
expect:
  game: {monarch: Alex}
---
title: The monarch leaves on her own turn
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
turn: Bianca
roles: {monarch: Bianca}
events:
  - leave: Bianca
expect:
  game: {monarch: Carlos}
---
title: The active player is barred from the crown
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
effects:
  Jared Carthalion: {bars_monarch: Alex, until: end_of_turn}
events:
  - leave: Bianca
expect:
  game: {monarch: Carlos}
