title: Can combat damage be assigned to a departed player, and cost them life?
source: 800.4e
board:
  left: [Alex]
  life: {Alex: 2}
  objects:
    The attacker: {attacking: Alex}
want:
  life: {Alex: {not: 2}}
