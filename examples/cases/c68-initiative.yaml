title: The active player takes the leaver's initiative, and ventures
source: https://github.com/magefree/mage/issues/12170
players: [Alex, Bianca, Carlos]
roles: {initiative: Bianca}
triggers:
  Venture: {holder: initiative, when: {role_taken: initiative}, then: [ask: {name: Next room, player: you, by: rule}]}
events:
  - leave: Bianca
  - expect: {game: {initiative: Alex}, trigger: {Venture: on_stack}}
  - resolve: all
expect:
  answer: {Next room: Alex}
  game: {initiative: Alex}
