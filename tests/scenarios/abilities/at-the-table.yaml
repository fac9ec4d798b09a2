title: An answer that is given with a spell serves the delayed trigger that it creates
source: 603.7, 104.3e
players: [Alex, Bianca, Carlos]
objects:
  Wrath: {card: Wrath of God, owner: Alex}
  Pact: {card: Pact of Negation, owner: Bianca}
events:
  - cast: {object: Wrath}
  - cast: {object: Pact, targets: [Wrath], choose: [no]}
  - resolve: all
  - end_turn
expect:
  player: {Bianca: left_game}
---
title: So does a target
source: 603.7, 603.3d
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Omen:
    owner: Alex
    zone: hand
    types: [sorcery]
    then:
      - add_trigger: {name: Doom, when: end_step, targeting: [object: {}], then: [move: {object: {target: 1}, to: exile}]}
events:
  - cast: {object: Omen, targets: [Elk]}
  - end_turn
expect:
  zone: {Ox: battlefield, Elk: exile}
---
title: A thief who was borrowed before its trigger resolved takes nothing, though it is back by then
source: 611.2b
players: [Alex, Bianca, Carlos]
objects:
  Ring: {card: Sol Ring, owner: Carlos}
  Thief: {card: Master Thief, owner: Alex, zone: hand}
  Ray: {card: Ray of Command, owner: Bianca}
events:
  - cast: {object: Thief, targets: [Ring]}
  - resolve: top
  - cast: {object: Ray, targets: [Thief]}
  - resolve: top
  - concede: Bianca
  - resolve: all
expect:
  controller: {Thief: Alex, Ring: Carlos}
---
title: An answer names the host of an Aura that is put onto the battlefield
source: 303.4f
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Pacifism: {card: Pacifism, owner: Alex, zone: graveyard}
  Titan: {card: Sun Titan, owner: Alex, zone: hand}
events:
  - cast: {object: Titan, targets: [Pacifism], choose: [yes, Bears]}
  - resolve: all
expect:
  attached_to: {Pacifism: Bears}
---
title: An Aura with no host starts in the hand if it is to be cast
source: 303.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Magic: {card: Control Magic, owner: Alex}
events:
  - expect: {zone: {Magic: hand}}
  - cast: {object: Magic, targets: [Bears]}
  - resolve: all
expect:
  controller: {Bears: Alex}
---
title: A borrowed creature that is sacrificed as a cost is dead before anybody can respond
source: 602.2b, 701.21a
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Alex, types: [creature]}
  Yak: {owner: Carlos, types: [creature]}
  Altar: {owner: Alex, types: [artifact]}
effects:
  Loan: {control: Ox, to: Alex}
events:
  - activate:
      object: Altar
      cost: {sacrifice: {types: [creature]}}
      choose: [Ox, Yak]
      does:
        name: Rite
        kind: ability
        under: Alex
        then: [choose: {among: {each: {}}, as: one}, move: {object: {noted: one}, to: exile}]
  - expect: {zone: {Ox: graveyard, Elk: battlefield, Rite: stack}}
  - resolve: all
expect:
  zone: {Yak: exile, Elk: battlefield}
---
title: A sacrifice that is not named can be any of the player's own that fits
source: 701.21a
players: [Alex, Bianca, Carlos]
objects:
  Priest: {owner: Alex, types: [creature]}
  Ox: {owner: Alex, types: [creature]}
  Elk: {owner: Alex, types: [creature]}
  Yak: {owner: Carlos, types: [creature]}
events:
  - activate: {object: Priest, cost: {sacrifice: {types: [creature], other: true}}, does: {name: Rite, kind: ability, under: Alex}}
expect:
  zone: {Priest: battlefield, Ox: [battlefield, graveyard], Elk: [battlefield, graveyard], Yak: battlefield}
---
title: The targets of an `activate` serve an ability that is written out
source: 602.2b
players: [Alex, Bianca, Carlos]
objects:
  Wand: {owner: Alex, types: [artifact]}
  Ox: {owner: Bianca, types: [creature]}
events:
  - activate:
      object: Wand
      targets: [Ox]
      does: {name: Zap, kind: ability, under: Alex, targeting: [object: {}], then: [move: {object: {target: 1}, to: exile}]}
  - resolve: all
expect:
  zone: {Ox: exile, Wand: battlefield}
---
title: An ability that needs no legal target resolves when its target's owner has left
source: 608.2b, 101.1
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Trader: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Trade:
    source: Trader
    when: enters
    targeting: [{object: {controller: opponent}, resolves_without: true}]
    then: [if: {test: {exchangeable: [self, target: 1]}, else: [move: {object: self, to: graveyard, how: sacrifice}]}]
events:
  - cast: {object: Trader, targets: [Ox]}
  - resolve: top
  - concede: Bianca
  - resolve: all
expect:
  zone: {Trader: graveyard}
---
title: What is phased out until a permanent leaves waits while that is phased out, and is back as its owner goes
source: 610.4, 702.26g
players: [Alex, Bianca, Carlos]
objects:
  Ox: {owner: Bianca, types: [creature]}
  Yoke: {owner: Carlos, types: [aura], attached_to: Ox}
  Pit: {owner: Alex, zone: hand, types: [enchantment]}
triggers:
  Fall:
    source: Pit
    when: enters
    then: [phase_out: Ox, add_effect: {name: Held, keeps_phased_out: Ox, until: {leaves: self}, phases_in: true}]
events:
  - cast: {object: Pit}
  - resolve: all
  - phase_out: Pit
  - end_turn: 3
  - expect: {phased: {Ox: out, Yoke: out, Pit: in}}
  - concede: Alex
expect:
  phased: {Ox: in, Yoke: in}
---
title: A test of one departed player uses their last life total, and a test of any opponent passes over them
source: 800.4i
players: [Alex, Bianca, Carlos]
life: {Alex: 20, Bianca: 5, Carlos: 20}
objects:
  Vulture: {owner: Alex}
triggers:
  Feast:
    source: Vulture
    when: player_loses
    then:
      - if: {test: {player: that_player, life_at_most: 5}, then: [gain_life: {player: you, amount: 1}]}
      - if: {test: {player: opponent, life_at_most: 5}, then: [gain_life: {player: you, amount: 10}]}
events:
  - concede: Bianca
  - resolve: all
expect:
  life: {Alex: 21}
---
title: A test sees no player or object that is out of range
source: "801.11"
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
life: {Alex: 20, Bianca: 20, Carlos: 5, Eli: 20}
objects:
  Ox: {owner: Carlos, types: [creature]}
  Survey:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - if: {test: {no: {types: [creature]}}, then: [gain_life: {player: you, amount: 1}]}
      - if: {test: {player: opponent, life_at_most: 5}, then: [gain_life: {player: you, amount: 10}]}
events:
  - resolve: all
expect:
  life: {Alex: 21}
---
title: A Drake whose target goes with its owner is sacrificed
source: 608.2b, 101.1
players: [Alex, Bianca, Carlos]
objects:
  Drake: {card: Gilded Drake, owner: Alex, zone: hand}
  Angel: {card: Serra Angel, owner: Bianca}
events: [cast: {object: Drake, targets: [Angel]}, resolve: top, concede: Bianca, resolve: all]
expect:
  zone: {Drake: graveyard}
---
title: An Oubliette lets go as its owner leaves
source: "610.4"
players: [Alex, Bianca, Carlos]
objects:
  Angel: {card: Serra Angel, owner: Bianca}
  Oubliette: {card: Oubliette, owner: Alex, zone: hand}
events: [cast: {object: Oubliette, targets: [Angel]}, end_turn, expect: {phased: {Angel: out}}, concede: Alex]
expect:
  phased: {Angel: in}
---
title: A borrowed creature pays for a mana ability
source: 602.2b, 605.3b
players: [Alex, Bianca, Carlos]
objects:
  Angel: {card: Serra Angel, owner: Bianca}
  Bears: {card: Grizzly Bears, owner: Alex}
  Altar: {card: Ashnod's Altar, owner: Alex}
  Treason: {card: Act of Treason, owner: Alex}
events: [cast: {object: Treason, targets: [Angel]}, resolve: all, activate: {object: Altar, choose: [Angel]}]
expect:
  zone: {Angel: graveyard, Bears: battlefield}
