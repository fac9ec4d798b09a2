# `expect` is what the rules give. Each ruling says otherwise, as docs/findings.md tells.
title: A borrowed permanent that watches for a loss sees its own owner lose
source: against the ruling on Share the Spoils, 2021-07-23; 603.10f
players: [Alex, Bianca, Carlos]
objects:
  Spoils: {card: Share the Spoils, owner: Bianca}
  Confiscate: {card: Confiscate, owner: Alex, zone: hand}
events:
  - cast: {object: Confiscate, targets: [Spoils]}
  - resolve: all
  - lose: Bianca
expect:
  zone: {Spoils: left_game}
  trigger: {Spoils trigger 2: on_stack}
---
title: What Dack took goes back to the player it entered under, who need not own it
source: against the ruling on Dack Fayden, 2016-06-08; 110.2, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Dack: {card: Dack Fayden, owner: Alex}
  Ring: {card: Sol Ring, owner: Carlos, under: Bianca}
events:
  - activate: {object: Dack, ability: 2, targets: [Ring]}
  - resolve: all
  - concede: Alex
expect:
  controller: {Ring: Bianca}
---
title: The Defector does not go back to a holder whose loan has run out
source: against the ruling on Humble Defector, 2020-11-10; 514.2, 800.4a
players: [Bianca, Carlos, Alex, Dana]
objects:
  Defector: {card: Humble Defector, owner: Alex}
  Treason: {card: Act of Treason, owner: Bianca}
events:
  - cast: {object: Treason, targets: [Defector]}
  - resolve: all
  - activate: {object: Defector, targets: [Dana]}
  - resolve: all
  - end_turn
  - concede: Dana
expect:
  controller: {Defector: Alex}
---
title: A face-down creature that the leaver had only borrowed goes home unseen
source: against the ruling on Abzan Guide, 2014-09-20; 708.9
players: [Alex, Bianca, Carlos]
objects:
  Guide: {card: Abzan Guide, owner: Bianca, face_down: true}
  Treason: {card: Act of Treason, owner: Alex}
events:
  - cast: {object: Treason, targets: [Guide]}
  - resolve: all
  - concede: Alex
expect:
  controller: {Guide: Bianca}
  revealed: {Guide: false}
