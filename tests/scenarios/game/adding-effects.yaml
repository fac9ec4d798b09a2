title: An effect can last for as long as you control something
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Bianca}
  Thief:
    owner: Alex
    zone: stack
    then:
      - add_effect: {name: Loot, control: Bear, to: you, until: {loses_control: {player: you, of: Thief}}}
events: [resolve: top]
expect:
  controller: {Bear: Alex}
---
title: Once you have left, your spell can still give control to another player, but not to you
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Bianca}
  Pact:
    owner: Carlos
    zone: stack
    types: [sorcery]
    then:
      - leave: you
      - add_effect: {name: Gift, control: Bear, to: Alex}
      - add_effect: {name: Theft, control: Bear, to: you}
events: [resolve: top]
expect:
  effect: {Gift: active, Theft: not_started}
---
title: Each effect keeps the you of the spell that made it
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Alex}
  Second: {owner: Carlos, zone: stack, types: [instant], then: [add_effect: {name: Late, control: Wolf, to: you}]}
  First: {owner: Bianca, zone: stack, types: [instant], then: [add_effect: {name: Early, control: Bear, to: you}]}
events: [resolve: all]
expect:
  controller: {Bear: Bianca, Wolf: Carlos}
---
title: An effect that is added a second time waits for its turn again
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lamp: {owner: Alex}
triggers:
  Wish:
    source: Lamp
    when: {happens: rub}
    then: [add_effect: {name: Boon, from: {next_turn: Bianca}, until: end_of_turn}]
events: [happen: rub, end_turn, expect: {effect: {Boon: active}}, end_turn, happen: rub, resolve: top]
expect:
  effect: {Boon: not_started}
---
title: A static effect that has yet to be added does not start with its source
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lord: {owner: Alex, zone: hand}
events:
  - move: {object: Lord, to: battlefield}
  - expect: {effect: {Anthem: not_started}}
  - add_effect: {name: Anthem, source: Lord}
expect:
  effect: {Anthem: active}
---
title: A duration that has not started outlives a move of what it watches, but a lock was on the old object (400.7)
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lord: {owner: Alex, zone: hand}
effects:
  Anthem: {source: Lord, until: {loses_control: {player: Alex, of: Lord}}}
  Vigil: {source: Lord, keeps_phased_out: Lord}
events:
  - move: {object: Lord, to: battlefield}
expect:
  effect: {Anthem: active, Vigil: ended}
---
title: No duration runs while an effect waits for its turn
players: [Alex, Bianca, Carlos, Dana]
effects:
  Boon: {from: {next_turn: Carlos}, until: {end_of_next_turn: Bianca}}
events: [end_turn: 3]
expect:
  effect: {Boon: active}
