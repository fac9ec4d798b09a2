title: A player whom their own Aura controls is controlled by nobody else
players: [Alex, Bianca, Carlos]
objects:
  Curse: {owner: Carlos, attached_to: Carlos}
effects:
  Older hold: {control: Carlos, to: Alex}
  Own hold: {control: Carlos, source: Curse}
expect:
  controller: {Carlos: none}
---
title: Creatures cannot be made to enter under a departed player
source: 800.4b
players: [Alex, Bianca, Carlos]
events:
  - leave: Carlos
  - add_effect: {name: Gather, creatures_enter_under: Carlos}
  - create: {name: Soldier, under: Bianca, types: [creature]}
expect:
  effect: {Gather: not_started}
  controller: {Soldier: Bianca}
---
title: A stolen spell that would enter under its thief anyway keeps its caster as default controller
source: 110.2b, 608.3a
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, zone: stack, types: [creature]}
effects:
  Theft: {control: Bear, to: Alex, until: end_of_turn}
  Gather: {creatures_enter_under: Alex}
events:
  - end_turn
expect:
  controller: {Bear: Bianca}
---
title: A token that is diverted as it enters still belongs to its creator
source: "111.2"
players: [Alex, Bianca, Carlos]
effects:
  Gather: {creatures_enter_under: Carlos}
events:
  - create: {name: Soldier, under: Alex, types: [creature]}
  - leave: Carlos
expect:
  owner: {Soldier: Alex}
  zone: {Soldier: ceased}
---
title: A stolen ability outlasts the player who put it on the stack
source: 800.4a, 113.8
players: [Alex, Bianca, Carlos]
objects:
  Ping: {kind: ability, under: Carlos}
effects:
  Theft: {control: Ping, to: Bianca}
events:
  - leave: Carlos
expect:
  zone: {Ping: stack}
  controller: {Ping: Bianca}
  owner: {Ping: Carlos}
---
title: A static effect that never started has ended once its source is out of the game
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, zone: hand, types: [aura]}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - leave: Alex
expect:
  effect: {Hold: ended}
---
title: An add_effect that runs again makes its effect afresh
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Lure: {owner: Bianca}
triggers:
  Borrow:
    source: Lure
    when: upkeep
    then:
      - add_effect: {name: Loan, control: Bear, to: you, until: end_of_turn}
events:
  - end_turn: 2
expect:
  effect: {Loan: active}
  controller: {Bear: Bianca}
---
title: An orphaned Aura serves its holder until it is exiled
source: 800.4b, 800.4c, 603.3a
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Watcher: {owner: Bianca}
  Aura: {owner: Alex, under: Dana, attached_to: Watcher}
effects:
  Hold: {control: Watcher, source: Aura}
  Theft: {control: Aura, to: Carlos}
triggers:
  Watch:
    source: Watcher
    when: another_leaves_battlefield
    then:
      - create: {name: Spirit, under: you}
events:
  - end_effect: Theft
  - resolve: all
expect:
  zone: {Aura: exile}
  controller: {Watcher: Bianca, Spirit: Carlos}
---
title: An Aura that cannot go back to the leaver serves its holder down a chain of Auras
source: 800.4b, 800.4c, 603.3a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Watcher: {owner: Bianca}
  Lower: {owner: Bianca, attached_to: Watcher}
  Upper: {owner: Alex, under: Dana, attached_to: Lower}
  Top: {owner: Dana, under: Carlos, attached_to: Upper}
effects:
  Lower hold: {control: Watcher, source: Lower}
  Upper hold: {control: Lower, source: Upper}
  Top hold: {control: Upper, source: Top}
triggers:
  Watch:
    source: Watcher
    when: another_leaves_battlefield
    then:
      - take_role: {role: monarch, player: you}
events:
  - leave: Dana
  - resolve: top
expect:
  zone: {Upper: exile}
  controller: {Watcher: Bianca}
  game: {monarch: Carlos}
---
title: A created permanent whose caster has left is exiled when the effect that took it ends
source: 110.2b, 800.4c
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
events:
  - together:
      - create: {name: Relic, kind: card, owner: Bianca, under: Alex, cast_by: Dana}
      - add_effect: {name: Theft, control: Relic, to: Alex}
  - end_effect: Theft
expect:
  zone: {Relic: exile}
---
title: What a plane controls passes on with it before the planar controller leaves
source: 800.4p, 603.3a
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
  Watcher: {owner: Carlos}
effects:
  Hold: {control: Watcher, source: Plane}
triggers:
  Mourn: {source: Watcher, when: player_loses}
events:
  - leave: Alex
expect:
  trigger: {Mourn: on_stack}
---
title: A duration that watches a spell is over when the spell resolves
source: 400.7, 611.2b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Thief: {owner: Alex, zone: stack, types: [creature]}
events:
  - add_effect: {name: Hold, control: Bear, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
  - resolve: top
expect:
  effect: {Hold: ended}
  controller: {Bear: Bianca}
---
title: A duration ends as its permanent leaves, so the orphan is gone before a returning card can see it go
source: 611.2b, 800.4c, 610.3
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Jailer: {owner: Bianca}
  Prisoner: {owner: Alex, zone: exile, exiled_until_leaves: Jailer}
  Sword: {owner: Alex, under: Carlos}
effects:
  Hold: {control: Sword, to: Bianca, until: {loses_control: {player: Bianca, of: Jailer}}}
triggers:
  Watch: {source: Prisoner, when: another_leaves_battlefield}
events:
  - move: {object: Jailer, to: graveyard}
expect:
  zone: {Sword: exile, Prisoner: battlefield}
  trigger: {Watch: idle}
