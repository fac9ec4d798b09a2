title: A restriction goes with the permanent that imposes it
source: https://github.com/magefree/mage/issues/197
players: [Alex, Bianca, Carlos]
objects:
  Ensnaring Bridge: {owner: Alex}
effects:
  No attacks: {source: Ensnaring Bridge}
events:
  - expect: {effect: {No attacks: active}}
  - leave: Alex
  - end_turn
  - advance_to: combat
expect:
  zone: {Ensnaring Bridge: left_game}
  effect: {No attacks: ended}
  game: {turn: Bianca, step: combat}
