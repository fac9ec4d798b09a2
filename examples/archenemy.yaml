title: A hero concedes in the shared turn, and still shares the win
source: 805.4a, 104.2c, 904.2
players: [Alex, Bianca, Carlos, Dana]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos, Dana]}
turn: Heroes
life: {Alex: 4, Bianca: 1, Carlos: 9, Dana: 14}
objects:
  Plot: {owner: Alex, types: [ongoing, scheme]}
  Bear: {owner: Bianca, types: [creature], power: 2, toughness: 2}
  Rhino: {owner: Carlos, types: [creature], power: 4, toughness: 4}
events:
  - attack: {Bear: Alex, Rhino: Alex}
  - concede: Bianca
  - expect:
      game: {active_player: Heroes}
  - combat_damage
expect:
  zone: {Bear: left_game, Plot: left_game}
  life: {Alex: 0}
  result: {Alex: lost, Bianca: won, Carlos: won, Dana: won}
