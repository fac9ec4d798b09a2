title: The second Helix has no target left
source: magefree/mage, PlayerDiedStackTargetHandlingTest.java, and https://github.com/magefree/mage/issues/1600
players: [Alex, Bianca, Carlos]
objects:
  Lower Helix:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Bianca]
    then:
      - create: {name: Second life gain, under: you}
  Upper Helix:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Bianca]
    then:
      - create: {name: First life gain, under: you}
      - leave: Bianca
events:
  - resolve: all
expect:
  zone: {Upper Helix: graveyard, Lower Helix: graveyard, First life gain: battlefield, Second life gain: not_created}
---
title: Nor has the second storm copy
source: magefree/mage, PlayerDiedStackTargetHandlingTest.java, and https://github.com/magefree/mage/issues/1600
players: [Alex, Bianca, Carlos]
objects:
  Lower copy:
    kind: copy
    under: Alex
    types: [sorcery]
    targets: [Bianca]
    then:
      - create: {name: Second life gain, under: you}
  Upper copy:
    kind: copy
    under: Alex
    types: [sorcery]
    targets: [Bianca]
    then:
      - create: {name: First life gain, under: you}
      - leave: Bianca
events:
  - resolve: all
expect:
  zone: {Upper copy: ceased, Lower copy: ceased, First life gain: battlefield, Second life gain: not_created}
