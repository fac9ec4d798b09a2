title: A detention lasts to the place of the leaver's next turn
source: https://github.com/Card-Forge/forge/pull/189, and https://github.com/magefree/mage/issues/304
players: [Alex, Bianca, Carlos, Dana]
turn: Bianca
objects:
  Azorius Arrester: {owner: Alex}
effects:
  Detention: {until: {next_turn: Alex}}
events:
  - leave: Alex
  - end_turn: 2
  - advance_to: end
  - expect: {effect: {Detention: active}, game: {turn: Dana}}
  - end_turn
expect:
  effect: {Detention: ended}
  game: {turn: Bianca}
