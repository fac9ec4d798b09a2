title: Creatures that go with their owner do not die
source: https://github.com/magefree/mage/issues/11579
players: [Alex, Bianca, Carlos]
objects:
  First construct: {owner: Alex, types: [artifact, creature]}
  Second construct: {owner: Alex, types: [artifact, creature]}
  Poison-Tip Archer: {owner: Bianca}
triggers:
  Archer's drain: {source: Poison-Tip Archer, when: another_dies}
events:
  - leave: Alex
expect:
  zone: {First construct: left_game, Second construct: left_game}
  trigger: {Archer's drain: idle}
