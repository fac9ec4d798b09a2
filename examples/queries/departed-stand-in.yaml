title: Can one departed player be named to choose in the place of another?
source: 800.4g
board:
  left: [Alex, Bianca]
  objects:
    The object:
  events:
    - ask: {name: The choice, player: Alex, by: The object}
want:
  answer: {The choice: Bianca}
