title: Every remaining step takes place, and Bianca acts first in each
source: https://github.com/magefree/mage/issues/9459, and tfausak/pawl, GameSpec.hs
players: [Alex, Bianca, Carlos]
step: draw
events:
  - leave: Alex
  - expect: {game: {step: draw, priority: Bianca}}
  - advance_to: main
  - expect: {game: {step: main, priority: Bianca}}
  - advance_to: combat
  - expect: {game: {step: combat, priority: Bianca}}
  - advance_to: second_main
  - expect: {game: {step: second_main, priority: Bianca}}
  - advance_to: end
expect:
  game: {turn: Alex, step: end, active_player: none, priority: Bianca}
