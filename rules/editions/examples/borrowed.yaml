title: The borrower of a creature leaves
source: the second example of the leaving clause, in every text; the cards vary
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Creature: {owner: Bianca}
effects:
  Loan: {control: Creature, to: Alex, until: end_of_turn}
events:
  - leave: Alex
expect:
  zone: {Creature: battlefield}
  controller: {Creature: Bianca}
  effect: {Loan: ended}
