title: "Applies: the leaver's objects go from every zone"
players: [Alex, Bianca, Carlos]
objects:
  Permanent: {owner: Bianca}
  Token: {kind: token, under: Bianca}
  Emblem: {kind: emblem, under: Bianca}
  Spell: {owner: Bianca, zone: stack}
  Copy: {kind: copy, under: Bianca}
  Held: {owner: Bianca, zone: hand}
  Undrawn: {owner: Bianca, zone: library}
  Dead: {owner: Bianca, zone: graveyard}
  Exiled: {owner: Bianca, zone: exile}
  Commander: {owner: Bianca, zone: command}
  Lent: {owner: Bianca, under: Carlos}
  Bystander: {owner: Alex}
events:
  - leave: Bianca
expect:
  zone:
    Permanent: left_game
    Token: left_game
    Emblem: left_game
    Spell: left_game
    Copy: left_game
    Held: left_game
    Undrawn: left_game
    Dead: left_game
    Exiled: left_game
    Commander: left_game
    Lent: left_game
    Bystander: battlefield
  controller: {Permanent: none, Lent: none, Bystander: Alex}
  player: {Alex: in_game, Bianca: left_game, Carlos: in_game}
---
title: "Near miss: the leaver owns nothing"
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Held: {owner: Carlos, zone: hand}
events:
  - leave: Bianca
expect:
  zone: {Bear: battlefield, Held: hand}
---
title: "Gap: a draft says nothing of what the leaver owns"
edition: ../../silent_editions/owned_objects.yaml
players: [Alex, Bianca, Carlos]
objects:
  Held: {owner: Bianca, zone: hand}
events:
  - leave: Bianca
expect:
  zone: {Held: left_game}
  gaps: [leaving]
