title: Can a player who has left be the planar controller?
source: 800.4p
want:
  game: {planar_controller: Alex}
  player: {Alex: left_game}
