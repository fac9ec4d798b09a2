title: When the monarch leaves, can the crown pass over an active player who stays?
board:
  roles: {monarch: Mona}
  turn: Ava
  events:
    - leave: Mona
only: [leave]
want:
  game: {active_player: Ava, monarch: Hector}
