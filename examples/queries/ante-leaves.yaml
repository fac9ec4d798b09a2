title: Can a card in the ante go with its owner?
source: 800.4n
board:
  objects:
    The stake: {kind: card, zone: ante}
only: [leave]
want:
  zone: {The stake: left_game}
