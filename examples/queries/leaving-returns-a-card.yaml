title: Can a player's leaving put somebody else's card onto the battlefield?
board:
  objects:
    The card: {zone: {not: battlefield}}
    Another: {}
only: [leave]
want:
  zone: {The card: battlefield}
