title: A trigger asks for the controller of its source, its own controller, or the holder of its role
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
roles: {monarch: Carlos, initiative: Alex}
objects:
  Lamp: {owner: Alex}
  Bell: {owner: Carlos}
  Bolt: {owner: Bianca, zone: hand}
triggers:
  Glow: {source: Lamp, when: upkeep}
  Ring: {source: Bell, when: upkeep}
  Late: {controller: Bianca, when: upkeep}
  Toll: {holder: monarch, when: upkeep}
events:
  - ask: {name: By source, player: Dana, by: Glow}
  - ask: {name: By delayed, player: Dana, by: Late}
  - ask: {name: By role, player: Dana, by: Toll}
  - ask: {name: By permanent, player: Dana, by: Lamp}
expect:
  answer:
    By source: [Bianca, Carlos]
    By delayed: [Alex, Carlos]
    By role: [Alex, Bianca]
    By permanent: [Bianca, Carlos]
---
title: A resolving trigger asks for its own controller, and another object that it names asks for its own
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Bear: {owner: Bianca, under: Alex}
  Bell: {owner: Carlos}
triggers:
  Last gasp:
    source: Bear
    when: dies
    then:
      - ask: {name: By source, player: Dana, by: Bear}
      - ask: {name: By itself, player: Dana, by: Last gasp}
      - ask: {name: By another, player: Dana, by: Bell}
events: [move: {object: Bear, to: graveyard}, resolve: top]
expect:
  answer:
    By source: [Bianca, Carlos]
    By itself: [Bianca, Carlos]
    By another: [Alex, Bianca]
---
title: The monarch's trigger asks for whoever was the monarch when it fired
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
roles: {monarch: Carlos}
triggers:
  Toll: {holder: monarch, when: {happens: noon}, then: [ask: {name: Pick, player: Dana, by: Toll}]}
events: [happen: noon, take_role: {role: monarch, player: Alex}, resolve: top]
expect:
  answer: {Pick: [Alex, Bianca]}
