title: "Applies: the leaver holds priority"
players: [Alex, Bianca, Carlos, Dana]
priority: Bianca
events:
  - leave: Bianca
expect:
  game: {priority: Carlos, active_player: Alex}
---
title: "Gap: before February 2007 nothing moves priority"
edition: en-2006-10-01
players: [Alex, Bianca, Carlos, Dana]
priority: Bianca
events:
  - leave: Bianca
expect:
  game: {priority: Carlos}
  gaps: [leaving]
---
title: "Applies: priority skips empty seats and goes round the table"
players: [Alex, Bianca, Carlos, Dana]
left: [Alex]
turn: Bianca
priority: Carlos
events:
  - leave: [Carlos]
expect:
  game: {priority: Dana}
---
title: "Applies: priority skips a player who leaves at the same moment"
players: [Alex, Bianca, Carlos, Dana, Emil]
left: [Alex]
turn: Carlos
priority: Dana
events:
  - leave: [Dana, Emil]
expect:
  game: {priority: Bianca}
---
title: "Near miss: somebody else holds priority"
players: [Alex, Bianca, Carlos, Dana]
priority: Dana
events:
  - leave: Bianca
expect:
  game: {priority: Dana}
