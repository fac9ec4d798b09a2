title: An emblem outlasts the stolen planeswalker that made it
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestOtherPlayerPlaneswalkerCreatedEmblem
players: [Alex, Bianca, Carlos, Dana]
turn: Bianca
step: combat
objects:
  Jace: {owner: Carlos, types: [planeswalker]}
  Confiscate: {owner: Alex, attached_to: Jace}
  Emblem: {kind: emblem, under: Alex}
  Dana's spell: {owner: Dana, zone: hand, types: [creature]}
effects:
  Jace is confiscated: {control: Jace, source: Confiscate}
triggers:
  Counter it: {source: Emblem, when: {happens: first spell}, then: [move: {object: Dana's spell, to: graveyard}]}
events:
  - leave: Carlos
  - expect: {zone: {Jace: left_game, Confiscate: graveyard, Emblem: command}}
  - end_turn
  - move: {object: Dana's spell, to: stack}
  - happen: first spell
  - resolve: all
expect:
  zone: {Emblem: command, Dana's spell: graveyard}
  owner: {Emblem: Alex}
  controller: {Emblem: Alex}
  trigger: {Counter it: resolved}
  game: {turn: Dana}
