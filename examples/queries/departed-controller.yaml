title: Can a player who has left still control a permanent?
source: 800.4a
want:
  zone: {$permanent: battlefield}
  controller: {$permanent: $player}
  player: {$player: left_game}
