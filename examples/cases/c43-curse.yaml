title: A Curse sees its victim lose, and then falls off
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestCurseOfVengeance
players: [Alex, Bianca, Carlos]
objects:
  Curse of Vengeance: {owner: Alex, attached_to: Bianca}
  Top card: {owner: Alex, zone: library}
triggers:
  Vengeance: {source: Curse of Vengeance, when: player_loses, then: [move: {object: Top card, to: hand}]}
events:
  - leave: Bianca
  - expect: {zone: {Curse of Vengeance: graveyard}, trigger: {Vengeance: on_stack}}
  - resolve: all
expect:
  zone: {Curse of Vengeance: graveyard, Top card: hand}
  trigger: {Vengeance: resolved}
