title: "Applies: the leaver's ability"
players: [Alex, Bianca, Carlos]
objects:
  Ability: {kind: ability, under: Bianca}
  Other ability: {kind: ability, under: Carlos}
events:
  - leave: Bianca
expect:
  zone: {Ability: ceased, Other ability: stack}
---
title: "Gap: a draft says nothing of the leaver's stack"
edition: ../../silent_editions/leavers_stack.yaml
players: [Alex, Bianca, Carlos]
objects:
  Ability: {kind: ability, under: Bianca}
  Other ability: {kind: ability, under: Carlos}
events:
  - leave: Bianca
expect:
  zone: {Ability: ceased, Other ability: stack}
  gaps: [leaving]
---
title: "Near miss: a card on the stack is exiled instead"
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Carlos, under: Bianca, zone: stack}
events:
  - leave: Bianca
expect:
  zone: {Spell: exile}
---
title: "Near miss: a stolen copy has gone back by then"
players: [Alex, Bianca, Carlos]
objects:
  Copy: {kind: copy, under: Carlos}
effects:
  Commandeer: {control: Copy, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Copy: stack}
  controller: {Copy: Carlos}
