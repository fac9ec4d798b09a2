title: A waiting trigger does not follow its source home
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Soul Warden: {owner: Carlos}
  Bitterblossom: {owner: Bianca}
effects:
  Loan: {control: Soul Warden, to: Bianca}
triggers:
  Make a Faerie: {source: Bitterblossom, when: upkeep, then: [create: {name: Faerie, under: you}, leave: you]}
  Gain life: {source: Soul Warden, when: another_enters}
events:
  - end_turn
expect:
  zone: {Faerie: left_game}
  controller: {Soul Warden: Carlos}
  trigger: {Make a Faerie: resolved, Gain life: not_put_on_stack}
