title: The new planar controller controls what a plane does about the old one's loss
source: 800.4p, 603.10f
players: [Alex, Bianca, Carlos]
turn: Carlos
roles: {planar_controller: Carlos}
objects:
  Plane: {owner: Carlos, types: [plane]}
triggers:
  Mourn: {source: Plane, when: player_loses}
events:
  - leave: Carlos
expect:
  trigger: {Mourn: on_stack}
---
title: A hold that depends on a leaver's permanent is over before it can catch what the leaver drops
source: 611.2b, 800.4a
players: [Alex, Bianca, Carlos, Dana]
left: [Alex]
turn: Bianca
objects:
  Bear: {owner: Bianca, under: Alex}
  Anchor: {owner: Carlos, under: Dana}
effects:
  Older hold: {control: Bear, to: Dana, until: {loses_control: {player: Dana, of: Anchor}}}
  Newer hold: {control: Bear, to: Carlos}
triggers:
  Farewell: {source: Bear, when: leaves_battlefield}
events:
  - leave: Carlos
expect:
  zone: {Bear: exile}
  trigger: {Farewell: not_put_on_stack}
---
title: One player's firings that go on the stack together count as made at one moment
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Alex}
  Own bear: {owner: Bianca}
  Borrowed bear: {owner: Carlos, under: Bianca}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
events:
  - leave: Bianca
  - resolve: top
expect:
  trigger: {Watch: resolved}
---
title: A plane sees everybody lose at once, though nobody takes it over
source: 800.4p, 603.10f
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Bianca, types: [plane]}
triggers:
  Mourn: {source: Plane, when: player_loses}
events:
  - leave: [Alex, Bianca, Carlos]
expect:
  trigger: {Mourn: not_put_on_stack}
  game: {planar_controller: none, winner: draw}
---
title: A creature that sees a control Aura enter on it triggers for its new controller
source: 603.6a, 611.3c, 603.3a
players: [Alex, Bianca, Carlos]
objects:
  Eidolon: {owner: Bianca}
  Aura: {owner: Alex, zone: stack, types: [aura], targets: [Eidolon]}
effects:
  Hold: {control: Eidolon, source: Aura}
triggers:
  Greet:
    source: Eidolon
    when: another_enters
    then:
      - take_role: {role: monarch, player: you}
events:
  - resolve: all
expect:
  game: {monarch: Alex}
---
title: A trigger on the stack asks for its own controller, whatever has become of its source
source: 113.8, 800.4g
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos, under: Alex}
triggers:
  Mourn: {source: Bear, when: player_loses}
events:
  - leave: Carlos
  - ask: {name: Which, player: Carlos, by: Mourn}
expect:
  answer: {Which: Bianca}
---
title: Of two firings with different controllers, the later one asks, until it has resolved
source: 113.8, 800.4g
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
roles: {monarch: Alex}
triggers:
  Decree:
    holder: monarch
    when: {happens: court}
    then:
      - ask: {name: Resolving, player: Dana, by: Decree}
events:
  - happen: court
  - take_role: {role: monarch, player: Bianca}
  - happen: court
  - take_role: {role: monarch, player: Carlos}
  - ask: {name: First, player: Dana, by: Decree}
  - resolve: top
  - ask: {name: Second, player: Dana, by: Decree}
expect:
  answer: {First: [Alex, Carlos], Resolving: [Alex, Carlos], Second: [Bianca, Carlos]}
---
title: The active team stacks its triggers first, though the player in its last seat has left
source: "805.7"
players: [Alex, Bianca, Carlos]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos]}
turn: Carlos
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Bianca}
triggers:
  Growl: {source: Bear, when: player_loses}
  Howl: {source: Wolf, when: player_loses}
events:
  - concede: Carlos
  - resolve: top
expect:
  trigger: {Growl: resolved, Howl: on_stack}
