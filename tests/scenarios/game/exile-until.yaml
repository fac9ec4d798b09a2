title: A card returns under its owner, before the game settles, and is seen to enter
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
  Other light: {owner: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Other prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Other light}
  Warden: {owner: Carlos}
triggers:
  Welcome: {source: Warden, when: another_enters}
events:
  - together: [move: {object: Light, to: hand}, expect: {zone: {Prisoner: battlefield}}]
expect:
  zone: {Prisoner: battlefield, Other prisoner: exile}
  controller: {Prisoner: Bianca}
  trigger: {Welcome: on_stack}
---
title: A card returns when its jailer is exiled as a leftover
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Carlos, under: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
events:
  - leave: Alex
expect:
  zone: {Light: exile, Prisoner: battlefield}
---
title: A change of control frees nobody
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Carlos, under: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
events:
  - add_effect: {name: Theft, control: Light, to: Bianca}
  - leave: Alex
expect:
  zone: {Light: battlefield, Prisoner: exile}
---
title: A card that has left exile is not returned later
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Carlos, under: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
events:
  - move: {object: Prisoner, to: graveyard}
  - move: {object: Prisoner, to: exile}
  - move: {object: Light, to: graveyard}
expect:
  zone: {Prisoner: exile}
---
title: A card whose owner leaves with the jailer does not return
players: [Alex, Bianca, Carlos, Dana]
objects:
  Light: {owner: Alex}
  Prisoner: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Warden: {owner: Carlos}
triggers:
  Welcome: {source: Warden, when: another_enters}
events:
  - leave: [Alex, Bianca]
expect:
  zone: {Prisoner: left_game}
  trigger: {Welcome: idle}
---
title: Only an opponent's crown frees the jailer's prisoner
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos}
objects:
  Prisoner: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
events:
  - take_role: {role: monarch, player: Alex}
  - take_role: {role: initiative, player: Bianca}
  - expect: {zone: {Prisoner: exile}}
  - take_role: {role: monarch, player: Carlos}
expect:
  zone: {Prisoner: battlefield}
  controller: {Prisoner: Bianca}
---
title: A card that waits for two things returns when its jailer leaves
source: "610.3"
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex}
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Jailer, exiled_until_monarch: Alex}
events:
  - leave: Alex
expect:
  zone: {Bear: battlefield}
---
title: A card that waits for two things returns with the first, and only once
source: "610.3, 400.7"
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex}
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Jailer, exiled_until_monarch: Alex}
events:
  - take_role: {role: monarch, player: Carlos}
  - expect: {zone: {Bear: battlefield}}
  - move: {object: Bear, to: exile}
  - leave: Alex
expect:
  zone: {Bear: exile}
---
title: A jailer that its own ability blinks first has left already, and exiles nothing
source: "610.3b"
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex}
  Bear: {owner: Bianca}
triggers:
  Jail:
    source: Jailer
    when: {happens: alarm}
    then:
      - move: {object: Jailer, to: exile}
      - move: {object: Jailer, to: battlefield}
      - move: {object: Bear, to: exile, exiled_until_leaves: Jailer}
events: [{happen: alarm}, {resolve: all}]
expect:
  zone: {Jailer: battlefield, Bear: battlefield}
