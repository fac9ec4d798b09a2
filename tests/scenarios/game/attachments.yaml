title: An Aura falls off and an Equipment comes loose when their creature goes
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Bear}
  Sword: {owner: Alex, types: [equipment], attached_to: Bear}
  Wolf: {owner: Carlos}
  Other aura: {owner: Alex, attached_to: Wolf}
events:
  - together: [leave: Bianca, expect: {zone: {Aura: battlefield}}]
expect:
  zone: {Aura: graveyard, Sword: battlefield, Other aura: battlefield}
  attached_to: {Aura: none, Sword: none, Other aura: Wolf}
---
title: State-based actions repeat down a pile of Auras
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  First: {owner: Alex, attached_to: Bear}
  Second: {owner: Carlos, attached_to: First}
  Third: {kind: token, under: Alex, attached_to: Second}
events:
  - leave: Bianca
expect:
  zone: {First: graveyard, Second: graveyard, Third: ceased}
---
title: Only the Curse on the leaver falls off
players: [Alex, Bianca, Carlos]
objects:
  Her curse: {owner: Alex, attached_to: Bianca}
  His curse: {owner: Alex, attached_to: Carlos}
events:
  - leave: Bianca
expect:
  zone: {Her curse: graveyard, His curse: battlefield}
  attached_to: {Her curse: none, His curse: Carlos}
---
title: An Equipment that moves is attached to nothing
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Sword: {owner: Alex, types: [equipment], attached_to: Bear}
events:
  - move: {object: Sword, to: exile}
  - move: {object: Sword, to: battlefield}
expect:
  zone: {Sword: battlefield}
  attached_to: {Sword: none}
---
title: An Aura spell enters attached to its target
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, zone: stack, types: [aura], targets: [Bear]}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - resolve: top
expect:
  zone: {Aura: battlefield}
  attached_to: {Aura: Bear}
  controller: {Bear: Alex}
  effect: {Hold: active}
---
title: An Aura spell whose target has gone never enters
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, zone: stack, types: [aura], targets: [Bear]}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - leave: Bianca
  - resolve: top
expect:
  zone: {Aura: graveyard}
  attached_to: {Aura: none}
---
title: A Curse spell enters attached to its player
players: [Alex, Bianca, Carlos]
objects:
  Curse: {owner: Alex, zone: stack, types: [aura], targets: [Carlos]}
events:
  - resolve: top
expect:
  zone: {Curse: battlefield}
  attached_to: {Curse: Carlos}
---
title: An Aura with nothing to enchant stays where it is (303.4g)
players: [Alex, Bianca, Carlos]
objects:
  Aura: {owner: Alex, zone: hand, types: [aura]}
events:
  - move: {object: Aura, to: battlefield}
expect:
  zone: {Aura: hand}
---
title: An Aura cannot be put onto a player who has left, so it stays where it is (303.4i)
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Curse: {owner: Alex, zone: hand, types: [aura]}
events:
  - move: {object: Curse, to: battlefield, attached_to: Bianca}
  - create: {name: Token curse, under: Alex, attached_to: Bianca}
expect:
  zone: {Curse: hand, Token curse: not_created}
---
title: A token can be created attached
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
events:
  - create: {name: Role, under: Alex, attached_to: Bear}
expect:
  zone: {Role: battlefield}
  attached_to: {Role: Bear}
---
title: An Equipment cannot stay attached to a player
players: [Alex, Bianca, Carlos]
objects:
  Sword: {owner: Alex, zone: hand, types: [equipment]}
events:
  - move: {object: Sword, to: battlefield, attached_to: Bianca}
expect:
  zone: {Sword: battlefield}
  attached_to: {Sword: none}
