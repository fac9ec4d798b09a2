title: The borrower leaves before the turn is over
source: the second example under 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Runeclaw Bears: {owner: Bianca}
effects:
  Act of Treason: {control: Runeclaw Bears, to: Alex, until: end_of_turn}
events:
  - leave: Alex
expect:
  zone: {Runeclaw Bears: battlefield}
  controller: {Runeclaw Bears: Bianca}
  effect: {Act of Treason: ended}
