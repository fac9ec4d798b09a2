title: A card goes with its owner, whoever cast it
source: https://github.com/magefree/mage/issues/7941
players: [Alex, Bianca, Carlos]
objects:
  Sanguine Bond: {owner: Bianca, under: Alex}
triggers:
  Drain: {source: Sanguine Bond, when: {happens: Alex gains life}}
events:
  - leave: Bianca
  - happen: Alex gains life
expect:
  zone: {Sanguine Bond: left_game}
  trigger: {Drain: idle}
