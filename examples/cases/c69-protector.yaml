title: A Siege gets another opponent as protector
source: https://github.com/magefree/mage/issues/13556, and tfausak/pawl, BattleSpec.hs
players: [Alex, Bianca, Carlos, Dana]
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Siege: battlefield}
  protector: {Siege: [Carlos, Dana]}
---
title: "Derived: the choice waits while the Siege is under attack"
source: https://github.com/magefree/mage/issues/13556, and tfausak/pawl, BattleSpec.hs
players: [Alex, Bianca, Carlos, Dana]
step: combat
objects:
  Siege: {owner: Alex, types: [battle, siege], protector: Bianca}
  Attacker: {owner: Alex, attacking: Siege}
events:
  - leave: Bianca
  - expect: {protector: {Siege: none}}
  - advance_to: second_main
expect:
  protector: {Siege: [Carlos, Dana]}
