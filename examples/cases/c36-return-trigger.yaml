title: A return that needs the leaver's trigger never comes
source: the ruling of 2018-12-07 on Fiend Hunter
players: [Alex, Bianca, Carlos]
objects:
  Fiend Hunter: {owner: Alex}
  Creature: {owner: Bianca, zone: exile}
triggers:
  Return it: {source: Fiend Hunter, when: leaves_battlefield, then: [move: {object: Creature, to: battlefield}]}
events:
  - leave: Alex
  - resolve: all
expect:
  zone: {Fiend Hunter: left_game, Creature: exile}
  trigger: {Return it: not_put_on_stack}
