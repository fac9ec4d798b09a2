title: The Angel's controller loses before its return trigger is stacked
source: http://generaldamagecontrol.com/lens-of-clarity-two-the-afterlife/
players: [Alex, Bianca, Carlos]
objects:
  Admonition Angel: {owner: Bianca}
  Bogardan Hellkite: {owner: Alex, zone: exile}
  Agonizing Demise:
    owner: Alex
    zone: stack
    types: [instant]
    targets: [Admonition Angel]
    then:
      - move: {object: Admonition Angel, to: graveyard}
      - leave: Bianca
triggers:
  Return it:
    source: Admonition Angel
    when: leaves_battlefield
    then:
      - move: {object: Bogardan Hellkite, to: battlefield}
events:
  - resolve: all
expect:
  zone: {Admonition Angel: left_game, Bogardan Hellkite: exile, Agonizing Demise: graveyard}
  trigger: {Return it: not_put_on_stack}
