title: Neither the leaver's spell nor her ability resolves
source: https://github.com/magefree/mage/issues/13644, and morvor/mtg-sim, r800_multiplayer_general.rs
players: [Alex, Bianca, Carlos]
turn: Bianca
objects:
  Kodama's Reach:
    owner: Bianca
    zone: stack
    types: [sorcery]
    then:
      - create: {name: Sign of the spell, under: Carlos}
  Ability: {kind: ability, under: Bianca, then: [create: {name: Sign of the ability, under: Carlos}]}
  Lethal spell: {owner: Alex, zone: stack, types: [instant], then: [leave: Bianca]}
events:
  - resolve: all
expect:
  zone:
    Kodama's Reach: left_game
    Ability: ceased
    Lethal spell: graveyard
    Sign of the spell: not_created
    Sign of the ability: not_created
