title: Face-down permanents are revealed as the game ends
source: "708.9, last sentence; 702.143f"
players: [Alex, Bianca]
objects:
  Morph: {owner: Alex, types: [creature], face_down: true}
  Omen: {owner: Alex, zone: exile, face_down: true, keywords: [foretell]}
  Secret: {owner: Alex, zone: exile, face_down: true}
events:
  - concede: Bianca
expect:
  revealed: {Morph: true, Omen: true, Secret: false}
---
title: A Siege's new protector is chosen within range
source: 704.5x, 801.5a
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
events:
  - concede: Bianca
expect:
  protector: {Siege: Eli}
---
title: A Siege with no opponent in range to protect it goes to the graveyard
source: 704.5x, 801.5a
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
events:
  - leave: [Bianca, Eli]
expect:
  zone: {Siege: graveyard}
---
title: Ranges are worked out as the first turn begins
source: 801.2c
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
step: opening
events:
  - concede: Bianca
  - advance_to: main
expect:
  in_range: {Alex: "Carlos, Eli"}
---
title: A static ability takes nothing from outside its controller's range
source: "801.10"
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Lord: {owner: Alex, types: [creature]}
  Bear: {owner: Carlos, types: [creature]}
effects:
  Rule: {control: Bear, source: Lord}
expect:
  controller: {Bear: Carlos}
---
title: A turn whose marker must wait is still its player's last turn
source: 807.4d, 800.4i
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
variant: grand_melee
this_turn: {Alex: [attacked]}
last_turn: {Alex: [cast]}
events:
  - end_turn
  - look_up: {name: Attacked, player: Alex, last_turn: attacked}
  - look_up: {name: Cast, player: Alex, last_turn: cast}
expect:
  answer: {Attacked: true, Cast: false}
---
title: The first turn of a player who conceded before it does not begin
source: 800.4k, 103.8
players: [Alex, Bianca, Carlos]
step: opening
events:
  - concede: Alex
  - advance_to: main
expect:
  game: {turn: Bianca, active_player: Bianca}
---
title: Ending the archenemy's turn from the draw step goes past the scheme
source: 904.9, 500.1
players: [Alex, Bianca, Carlos]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos]}
step: draw
objects:
  Plot: {owner: Alex, types: [scheme], scheme_deck: true}
triggers:
  Unfold: {source: Plot, when: set_in_motion}
events:
  - end_turn
expect:
  game: {turn: Heroes}
  trigger: {Unfold: resolved}
---
title: An Aura cannot enter on a host outside its controller's range
source: 801.8, 303.4i
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Bear: {owner: Carlos, types: [creature]}
  Leash: {owner: Alex, zone: hand, types: [aura]}
effects:
  Leashed: {control: Bear, source: Leash}
events:
  - move: {object: Leash, to: battlefield, attached_to: Bear}
  - create: {name: Role, under: Alex, attached_to: Bear}
expect:
  zone: {Leash: hand, Role: not_created}
  controller: {Bear: Carlos}
---
title: A card that was exiled face down comes into a public zone face up
source: 110.5b, 400.2, 400.7, 404.2
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: exile, types: [creature], face_down: true}
  Wolf: {owner: Alex, zone: exile, types: [creature], face_down: true}
  Elk: {owner: Alex, zone: exile, types: [creature], face_down: true}
events:
  - move: {object: Bear, to: battlefield}
  - move: {object: Wolf, to: graveyard}
  - move: {object: Elk, to: hand}
expect:
  revealed: {Bear: true, Wolf: true, Elk: false}
---
title: A battle whose protector left in combat needs a new one as combat ends, while that turn's ranges still hold
source: "704.5x, 801.2c, 801.5a"
players: [Alex, Bianca, Carlos, Dana, Emi]
range: 1
step: combat
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
  Bear: {owner: Alex, attacking: Siege}
events:
  - leave: [Bianca, Emi]
  - end_turn
expect:
  zone: {Siege: graveyard}
---
title: A foretold card is revealed as the game ends, before it could return from exile
source: "702.143f, 104.1"
players: [Alex, Bianca]
objects:
  Jailer: {owner: Alex}
  Secret: {owner: Bianca, zone: exile, face_down: true, keywords: [foretell], exiled_until_leaves: Jailer, exiled_from: hand}
events:
  - concede: Alex
expect:
  revealed: {Secret: true}
---
title: Whoever takes over the planes leaves a spent phenomenon in the check that the planar controller loses in
source: 901.6, 704.6f
players: [Alex, Bianca, Carlos]
teams: {Red: [Bianca, Carlos], Blue: [Alex]}
step: untap
roles: {planar_controller: Alex}
library: {Alex: 0}
objects:
  Rift: {owner: Bianca, types: [phenomenon]}
  Shore: {owner: Bianca, types: [plane], planar_deck: true}
events:
  - end_turn
expect:
  controller: {Rift: none, Shore: Bianca}
---
title: A general who leaves with the emperor never has the planes, so their deck is no way on from a phenomenon
source: 800.4p, 809.5, 704.6f
players: [Alex, Bianca, Carlos, Dana, Emre, Farah]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Emre, Farah]}
roles: {planar_controller: Alex}
library: {Bianca: 0}
objects:
  Rift: {owner: Emre, types: [phenomenon]}
  Shore: {owner: Carlos, types: [plane], planar_deck: true}
events:
  - end_turn
expect:
  controller: {Rift: Dana}
---
title: A phenomenon that is left behind in the check in which a player loses still sees the loss
source: 603.10f, 704.3, 704.6f
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
life: {Alex: 1}
objects:
  Rift: {owner: Bianca, types: [phenomenon]}
  Shore: {owner: Bianca, types: [plane], planar_deck: true}
triggers:
  Echo: {source: Rift, when: player_loses}
events:
  - lose_life: {player: Alex, amount: 1}
expect:
  controller: {Rift: none, Shore: Bianca}
  trigger: {Echo: on_stack}
---
title: A plane has no controller once everybody has left, so it does not see their permanents go
source: 800.4p, 603.3a
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Bear: {owner: Bianca, types: [creature]}
  Plane: {owner: Alex, types: [plane]}
triggers:
  Watch: {source: Plane, when: another_leaves_battlefield}
events:
  - leave: [Alex, Bianca, Carlos]
expect:
  game: {winner: draw, planar_controller: none}
  trigger: {Watch: idle}
