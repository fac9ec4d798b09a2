title: Can the monarch leave and the game go on with no monarch?
board:
  roles: {monarch: Mona}
want:
  game: {monarch: none, winner: none}
