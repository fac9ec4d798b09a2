title: Can somebody else decide on a cost that an object asks of a departed player?
source: 800.4f
board:
  left: [Alex]
  objects:
    The object:
  events:
    - ask: {name: The cost, player: Alex, by: The object, cost: true}
want:
  answer: {The cost: $anybody}
