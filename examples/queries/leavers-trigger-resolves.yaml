title: Can an ability of the leaver's own card still trigger and resolve?
board:
  objects:
    The card: {owner: Owen, zone: battlefield}
  triggers:
    The ability: {source: The card}
  events:
    - leave: Owen
only: [leave, resolve]
want:
  trigger: {The ability: resolved}
