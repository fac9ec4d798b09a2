title: Can a player who stays lose a card they own to exile?
board:
  objects:
    The card: {owner: Owen, kind: card, zone: battlefield}
only: [leave]
want:
  zone: {The card: exile}
  player: {Owen: in_game}
