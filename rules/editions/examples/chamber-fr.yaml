title: Every Myr that the Chamber ever made is said to go with Alex
source: the Genesis Chamber example of the French text, which does not ask who had the Chamber at the time
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Genesis Chamber: {owner: Alex}
  Myr of Alex: {kind: token, under: Alex, effect_controller: Alex}
  Myr of Bianca: {kind: token, under: Bianca, effect_controller: Alex}
  Myr made while Bianca had the Chamber: {kind: token, under: Bianca, effect_controller: Bianca}
events:
  - leave: Alex
expect:
  zone: {Myr of Alex: left_game, Myr of Bianca: left_game, Myr made while Bianca had the Chamber: left_game}
