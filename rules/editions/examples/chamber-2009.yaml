title: Only the Myr that entered under Alex go with him
source: the Genesis Chamber example since July 2009
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Genesis Chamber: {owner: Alex}
  Myr of Alex: {kind: token, under: Alex, effect_controller: Alex}
  Myr of Bianca: {kind: token, under: Bianca, effect_controller: Alex}
events:
  - leave: Alex
expect:
  zone: {Myr of Alex: left_game, Myr of Bianca: battlefield}
