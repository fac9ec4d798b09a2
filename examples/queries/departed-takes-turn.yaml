title: Can the turn come to a player who has left?
source: 800.4k
board:
  left: [Alex]
  turn: Bianca
want:
  game: {turn: Alex}
