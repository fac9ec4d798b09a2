title: Can a cost that a rule asks of a departed player go unpaid, as one that an object asks does?
source: 800.4h
board:
  left: [Alex]
  events:
    - ask: {name: The cost, player: Alex, by: rule, cost: true}
want:
  answer: {The cost: not_paid}
