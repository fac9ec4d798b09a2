title: Can a player who has left be in charge of another player?
source: 800.4b
want:
  controller: {Bianca: Alex}
  player: {Alex: left_game, Bianca: in_game}
