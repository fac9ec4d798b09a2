title: A borrowed blocker goes with its owner; the block itself is out of scope
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Attacker: {owner: Alex, attacking: Carlos}
  Blocker: {owner: Bianca}
effects:
  Loan: {control: Blocker, to: Carlos}
events:
  - leave: Bianca
expect:
  zone: {Blocker: left_game, Attacker: battlefield}
  effect: {Loan: ended}
