title: Can a player who has left still control a permanent?
want:
  zone: {$permanent: battlefield}
  controller: {$permanent: $player}
  player: {$player: left_game}
