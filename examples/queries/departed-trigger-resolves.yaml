title: Can the delayed trigger of a player who is already gone resolve?
source: 800.4d
board:
  left: [Alex]
  triggers:
    The trigger: {controller: Alex}
want:
  trigger: {The trigger: resolved}
