title: A borrowed creature has nobody to go back to
source: morvor/mtg-sim, r800_multiplayer_general.rs, the test of 800.4c
players: [Alex, Bianca, Carlos, Dana]
turn: Dana
objects:
  Hill Giant: {owner: Carlos, under: Bianca}
effects:
  Loan: {control: Hill Giant, to: Dana, until: end_of_turn}
events:
  - leave: Bianca
  - expect: {zone: {Hill Giant: battlefield}, controller: {Hill Giant: Dana}}
  - end_turn
expect:
  zone: {Hill Giant: exile}
  controller: {Hill Giant: none}
  effect: {Loan: ended}
