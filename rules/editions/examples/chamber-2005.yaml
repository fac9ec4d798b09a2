title: Every Myr made while the Chamber was Alex's goes with him
source: the Genesis Chamber example before July 2009
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Genesis Chamber: {owner: Alex}
  Myr of Alex: {kind: token, under: Alex, effect_controller: Alex}
  Myr of Bianca: {kind: token, under: Bianca, effect_controller: Alex}
events:
  - leave: Alex
expect:
  zone: {Myr of Alex: left_game, Myr of Bianca: left_game}
  owner: {Myr of Alex: Alex, Myr of Bianca: Alex}
