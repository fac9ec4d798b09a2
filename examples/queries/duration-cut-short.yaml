title: Can leaving, by itself, end an effect that lasts until the leaver's next turn?
source: 800.4m
board:
  effects:
    The effect: {until: {next_turn: Alex}, control: none, source: none, keeps_phased_out: none, goad: none, creatures_enter_under: none}
only: [leave]
want:
  effect: {The effect: ended}
