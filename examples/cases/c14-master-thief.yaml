title: The thief's controller leaves
source: tfausak/pawl, ExpirySpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Master Thief: {owner: Alex}
  Artifact: {owner: Bianca}
effects:
  Theft: {control: Artifact, to: Alex, until: {loses_control: {player: Alex, of: Master Thief}}}
events:
  - together: [leave: Alex, expect: {controller: {Artifact: Bianca}}]
expect:
  zone: {Master Thief: left_game, Artifact: battlefield}
  controller: {Artifact: Bianca}
  effect: {Theft: ended}
---
title: The stolen artifact's owner leaves
source: tfausak/pawl, ExpirySpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Master Thief: {owner: Alex}
  Artifact: {owner: Bianca}
effects:
  Theft: {control: Artifact, to: Alex, until: {loses_control: {player: Alex, of: Master Thief}}}
events:
  - leave: Bianca
expect:
  zone: {Master Thief: battlefield, Artifact: left_game}
  effect: {Theft: ended}
