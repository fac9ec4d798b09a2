title: Can an effect learn something else of a departed player than what was last known?
source: 800.4i
board:
  left: [Alex]
  info: {Alex: {life: 7}, Bianca: {life: 12}}
  events:
    - look_up: {name: Their life, player: Alex, info: life}
want:
  answer: {Their life: 12}
