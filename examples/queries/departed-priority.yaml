title: Can a player who has left hold priority?
want:
  game: {priority: $player}
  player: {$player: left_game}
