title: The answers of a cast settle a may and then a search
source: 608.2d, 701.23b
players: [Alex, Bianca, Carlos]
objects:
  Glade: {owner: Alex, zone: library, types: [land]}
  Marsh: {owner: Alex, zone: library, types: [land]}
  Scout: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Roam:
    source: Scout
    when: enters
    then:
      - may:
          then:
            - choose: {among: {each: {zone: library, owner: you, types: [land]}}, as: found, optional: true}
            - move: {object: {noted: found}, to: battlefield, under: you}
events:
  - cast: {object: Scout, choose: [yes, Glade]}
  - resolve: all
  - expect: {zone: {Glade: battlefield, Marsh: library}}
  - move: {object: Scout, to: hand}
  - cast: {object: Scout, choose: [no]}
  - resolve: all
  - expect: {zone: {Marsh: library}}
  - move: {object: Scout, to: hand}
  - cast: {object: Scout}
  - resolve: all
expect: {zone: {Marsh: [battlefield, library]}}
---
title: A departed player does not pay, so what they could have stopped happens
source: 800.4f, 118.12a
players: [Alex, Bianca, Carlos]
objects:
  Toll: {owner: Alex, types: [enchantment]}
  Spark: {owner: Bianca, zone: hand, types: [instant]}
triggers:
  Levy:
    source: Toll
    when: any_cast
    about: {whom: opponent}
    then:
      - may: {name: Pays, player: that_player, cost: true, else: [create: {name: Coin, types: [artifact], count: 2}]}
events: [cast: {object: Spark}, concede: Bianca, resolve: all]
expect:
  answer: {Pays: not_paid}
  controller: {Coin: Alex, Coin 2: Alex}
---
title: Each player chooses, and then all sacrifice at once
source: 101.4, 701.21a
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature], keywords: [indestructible]}
  Elk: {owner: Carlos, types: [creature]}
  Yak: {owner: Carlos, types: [creature]}
  Tithe:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - for_each:
          of: each_player
          as: payer
          then: [choose: {player: {noted: payer}, among: {each: {controller: {noted: payer}}}, as: lost}]
      - move: {object: {noted: lost}, to: graveyard, how: sacrifice, by: each_player}
events: [resolve: all]
expect: {zone: {Ox: graveyard, Elk: [battlefield, graveyard], Yak: [battlefield, graveyard]}}
---
title: A wipe spares what is indestructible or phased out, and the dying see one another
source: 702.12b, 702.26b, 603.10a
players: [Alex, Bianca, Carlos]
life: {Bianca: 10}
objects:
  Rock: {owner: Bianca, types: [creature], keywords: [indestructible]}
  Mourner: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Ghost: {owner: Carlos, types: [creature]}
  Collar: {owner: Alex, types: [aura], attached_to: Ghost}
  Urn: {owner: Carlos, types: [artifact]}
  Flood: {owner: Alex, zone: stack, types: [sorcery], then: [move: {object: {each: {types: [creature]}}, to: graveyard, how: destroy}]}
triggers:
  Grief: {source: Mourner, when: any_dies, about: {object: {types: [creature]}}, then: [gain_life: {player: you, amount: 1}]}
events: [phase_out: Ghost, resolve: all]
expect:
  zone: {Rock: battlefield, Mourner: graveyard, Elk: graveyard, Ghost: battlefield, Urn: battlefield}
  phased: {Ghost: out, Collar: out}
  life: {Bianca: 12}
---
title: No exchange is made if one side has gone
source: 701.12a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Yak: {owner: Dana, types: [creature]}
  Swap:
    owner: Alex
    zone: hand
    types: [sorcery]
    targeting: [{object: {}}, {object: {other: true}}]
    then:
      - if:
          test: {exchangeable: [{target: 1}, {target: 2}]}
          then:
            - note: {what: {controller_of: {target: 1}}, as: first}
            - add_effect: {name: One way, control: {target: 1}, to: {controller_of: {target: 2}}, repeats: true}
            - add_effect: {name: Other way, control: {target: 2}, to: {noted: first}, repeats: true}
events:
  - cast: {object: Swap, targets: [Ox, Yak]}
  - leave: Dana
  - resolve: all
  - expect: {controller: {Ox: Bianca}, effect: {One way: not_started}}
  - cast: {object: Swap, targets: [Ox, Elk]}
  - resolve: all
expect: {controller: {Ox: Carlos, Elk: Bianca}}
---
title: What enters under an opponent is exiled when that opponent leaves
source: 614.12a, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Spy: {owner: Alex, zone: hand, types: [creature], enters_under_opponent: true}
events:
  - cast: {object: Spy, choose: [Carlos]}
  - resolve: all
  - expect: {controller: {Spy: Carlos}}
  - leave: Carlos
expect: {zone: {Spy: exile}}
---
title: A condition that cannot be worked out is followed both ways, unless it is settled
players: [Alex, Bianca, Carlos]
objects:
  Omen: {owner: Alex, zone: hand, types: [sorcery], then: [if: {test: {unknown: true}, then: [take_role: {role: monarch, player: you}]}]}
  Sign: {owner: Alex, zone: hand, types: [sorcery], then: [if: {test: {unknown: true}, then: [take_role: {role: initiative, player: you}]}]}
events: [cast: {object: Omen}, cast: {object: Sign, choose: [holds]}, resolve: all]
expect: {game: {monarch: [Alex, none], initiative: Alex}}
