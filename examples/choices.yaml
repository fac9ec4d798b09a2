title: Nobody there to ask
source: the tests of 800.4f and 800.4i in morvor/mtg-sim, and https://github.com/magefree/mage/issues/14688
players: [Alex, Bianca, Carlos, Dana]
info:
  Bianca: {hand_size: 3}
objects:
  Rhystic Study: {owner: Alex}
  Master of Predicaments: {owner: Alex}
events:
  - leave: Bianca
  - ask: {name: The tax, player: Bianca, by: Rhystic Study, cost: true}
  - ask: {name: The guess, player: Bianca, by: Master of Predicaments}
  - look_up: {name: Cards in hand, player: Bianca, info: hand_size}
expect:
  answer: {The tax: not_paid, The guess: [Carlos, Dana], Cards in hand: 3}
