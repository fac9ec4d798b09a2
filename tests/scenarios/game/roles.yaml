title: A role has one holder, and the two roles are apart
players: [Alex, Bianca, Carlos]
events:
  - take_role: {role: monarch, player: Bianca}
  - take_role: {role: initiative, player: Bianca}
  - take_role: {role: monarch, player: Carlos}
expect:
  game: {monarch: Carlos, initiative: Bianca}
---
title: Roles stay put when a bystander leaves or a turn passes
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Alex
  - end_turn
expect:
  game: {monarch: Carlos, initiative: Carlos, planar_controller: none}
---
title: A departed player cannot take a role
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
events:
  - leave: Bianca
  - take_role: {role: monarch, player: Bianca}
  - take_role: {role: initiative, player: Bianca}
expect:
  game: {monarch: Carlos, initiative: Carlos}
---
title: Roles skip everybody who leaves at the same moment
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Alex, initiative: Bianca}
events:
  - leave: [Alex, Bianca]
expect:
  game: {monarch: Carlos, initiative: Carlos}
---
title: A bar keeps a player from the crown but not from the initiative
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
effects:
  Bar: {bars_monarch: Alex}
events:
  - leave: Carlos
expect:
  game: {monarch: Bianca, initiative: Alex}
---
title: A barred player cannot take the crown until the bar ends
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
effects:
  Bar: {bars_monarch: Alex}
events:
  - take_role: {role: monarch, player: Alex}
  - expect: {game: {monarch: Carlos}}
  - end_effect: Bar
  - take_role: {role: monarch, player: Alex}
expect:
  game: {monarch: Alex}
---
title: With everybody barred there is no monarch
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos, initiative: Carlos}
effects:
  Bar: {bars_monarch: Alex}
  Other bar: {bars_monarch: Bianca}
events:
  - leave: Carlos
expect:
  game: {monarch: none, initiative: Alex}
---
title: A role's trigger belongs to whoever holds the role when it fires
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
triggers:
  Tribute: {holder: monarch, when: {happens: dawn}, then: [create: {name: Gold, under: you}]}
  Venture: {holder: initiative, when: {happens: dawn}}
events:
  - happen: dawn
  - take_role: {role: monarch, player: Carlos}
  - resolve: all
expect:
  controller: {Gold: Bianca}
  trigger: {Tribute: resolved, Venture: idle}
---
title: It ceases when that holder leaves, though the role moves on
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
triggers:
  Tribute: {holder: monarch, when: {happens: dawn}, then: [create: {name: Gold, under: you}]}
  Venture: {holder: initiative, when: {happens: dawn}}
events:
  - happen: dawn
  - leave: Bianca
expect:
  trigger: {Tribute: ceased}
  game: {monarch: Alex}
---
title: Taking the initiative again sets off its trigger, but a monarch cannot become the monarch
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca, initiative: Bianca}
triggers:
  Crowned: {holder: monarch, when: {role_taken: monarch}}
  Venture: {holder: initiative, when: {role_taken: initiative}}
events:
  - take_role: {role: monarch, player: Bianca}
  - expect: {trigger: {Crowned: idle, Venture: idle}}
  - take_role: {role: initiative, player: Bianca}
expect:
  trigger: {Crowned: idle, Venture: on_stack}
---
title: A new monarch controls the trigger for being crowned
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca, initiative: Bianca}
triggers:
  Crowned: {holder: monarch, when: {role_taken: monarch}, then: [create: {name: Gold, under: you}]}
events:
  - take_role: {role: monarch, player: Carlos}
  - resolve: all
expect:
  controller: {Gold: Carlos}
