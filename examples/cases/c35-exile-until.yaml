title: Everything that Grasp of Fate held comes back at once
source: the ruling of 2015-11-04 on Grasp of Fate, tested in magefree/mage, PlayerLeftGameRangeAllTest.java
players: [Alex, Bianca, Carlos, Dana]
objects:
  Grasp of Fate: {owner: Alex}
  Bianca's permanent: {owner: Bianca, zone: exile, exiled_until_leaves: Grasp of Fate}
  Carlos's permanent: {owner: Carlos, zone: exile, exiled_until_leaves: Grasp of Fate}
  Dana's permanent: {owner: Dana, zone: exile, exiled_until_leaves: Grasp of Fate}
events:
  - leave: Alex
expect:
  zone: {Bianca's permanent: battlefield, Carlos's permanent: battlefield, Dana's permanent: battlefield}
  controller: {Bianca's permanent: Bianca, Carlos's permanent: Carlos, Dana's permanent: Dana}
