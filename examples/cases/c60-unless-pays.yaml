title: Nobody pays the leaver's tax
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4f
players: [Alex, Bianca, Carlos]
objects:
  Study: {owner: Alex}
  Top card: {owner: Alex, zone: library}
  Spell: {owner: Bianca, zone: stack, types: [instant]}
triggers:
  Tax:
    source: Study
    when: {happens: Bianca casts}
    then:
      - ask: {name: Payment, player: Bianca, by: Study, cost: true}
      - move: {object: Top card, to: hand}
events:
  - happen: Bianca casts
  - leave: Bianca
  - resolve: all
expect:
  zone: {Spell: left_game, Top card: hand}
  answer: {Payment: not_paid}
