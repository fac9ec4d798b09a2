title: Another opponent guesses for the leaver
source: https://github.com/magefree/mage/issues/14688
players: [Alex, Bianca, Carlos, Dana]
step: combat
objects:
  Master of Predicaments: {owner: Alex, attacking: Bianca}
triggers:
  Predicament:
    source: Master of Predicaments
    when: {happens: it connects}
    then:
      - ask: {name: Guess, player: Bianca, by: Master of Predicaments}
events:
  - together: [combat_damage, happen: it connects, leave: Bianca]
  - resolve: all
expect:
  answer: {Guess: [Carlos, Dana]}
  damage: {Master of Predicaments: dealt}
