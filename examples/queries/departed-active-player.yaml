title: Can a player who has left be the active player?
source: 800.4j
want:
  game: {active_player: Alex}
  player: {Alex: left_game}
