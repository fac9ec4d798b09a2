title: A borrowed creature outlives its default controller
source: the test of 800.4c in morvor/mtg-sim
players: [Alex, Bianca, Carlos, Dana]
turn: Dana
objects:
  Hill Giant: {owner: Carlos, under: Bianca}
effects:
  Act of Treason: {control: Hill Giant, to: Dana, until: end_of_turn}
events:
  - leave: Bianca
  - end_turn
expect:
  zone: {Hill Giant: exile}
  game: {turn: Alex}
expect_under:
  en-2011: {gaps: [orphan]}
