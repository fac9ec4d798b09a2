title: Can a card stay in the game after its owner has left?
board:
  objects:
    The card: {owner: Owen, kind: card}
  events:
    - leave: Owen
want:
  zone: {The card: {not: left_game}}
