title: A discard takes a card that is only counted
source: 701.9a
players: [Alex, Bianca, Carlos]
hand: {Bianca: 3}
objects:
  Gap:
    owner: Alex
    zone: hand
    types: [sorcery]
    then:
      - choose: {among: {each: {zone: hand, owner: Bianca}}, as: lost, player: Bianca, count: 2, unlisted: any}
      - move: {object: {noted: lost}, to: graveyard}
      - if: {test: {noted: any}, then: [take_role: {role: monarch, player: you}]}
events: [cast: {object: Gap}, resolve: all]
expect:
  hand: {Bianca: 1}
  game: {monarch: Alex}
---
title: With too few of those, it takes the listed card too
source: 701.9a
players: [Alex, Bianca, Carlos]
hand: {Bianca: 1}
objects:
  Ox: {owner: Bianca, zone: hand, types: [creature]}
  Gap:
    owner: Alex
    zone: hand
    types: [sorcery]
    then:
      - choose: {among: {each: {zone: hand, owner: Bianca}}, as: lost, player: Bianca, count: 2, unlisted: any}
      - move: {object: {noted: lost}, to: graveyard}
events: [cast: {object: Gap}, resolve: all]
expect:
  hand: {Bianca: 0}
  zone: {Ox: graveyard}
---
title: A player with no cards has not discarded one, and that takes no answer
source: 118.12
players: [Alex, Bianca, Carlos]
hand: {Alex: 0}
objects:
  Gap:
    owner: Alex
    zone: hand
    types: [sorcery]
    then:
      - choose: {among: {each: {zone: hand, owner: you}}, as: lost, unlisted: any}
      - if: {test: {noted: any}, then: [lose: you]}
      - may: {then: [take_role: {role: monarch, player: you}]}
events: [cast: {object: Gap, choose: [yes]}, resolve: all]
expect:
  player: {Alex: in_game}
  game: {monarch: Alex}
---
title: Milling takes a named card, and the rest from the count
source: 701.17a
players: [Alex, Bianca, Carlos]
library: {Alex: 5, Bianca: 5, Carlos: 1}
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: library}
  Extract: {card: Extract from Darkness, owner: Alex}
events: [cast: {object: Extract, choose: [Bears]}, resolve: all]
expect:
  library: {Alex: 3, Bianca: 4, Carlos: 0}
  controller: {Bears: Alex}
---
title: Ward counters a spell whose controller does not pay
source: 702.21a
players: [Alex, Bianca, Carlos]
objects:
  Seal: {card: Seal from Existence, owner: Bianca, choose: [no]}
  Disenchant: {card: Disenchant, owner: Alex}
events: [cast: {object: Disenchant, targets: [Seal]}, resolve: all]
expect:
  zone: {Seal: battlefield, Disenchant: graveyard}
---
title: Ward lets a spell through that is paid for
source: 702.21a
players: [Alex, Bianca, Carlos]
objects:
  Seal: {card: Seal from Existence, owner: Bianca, choose: [yes]}
  Disenchant: {card: Disenchant, owner: Alex}
events: [cast: {object: Disenchant, targets: [Seal]}, resolve: all]
expect:
  zone: {Seal: graveyard}
---
title: Ward counters a triggered ability too
source: 702.21a
players: [Alex, Bianca, Carlos]
objects:
  Seal: {card: Seal from Existence, owner: Bianca, choose: [no]}
  Light: {card: Banishing Light, owner: Alex, zone: hand}
events: [cast: {object: Light, targets: [Seal]}, resolve: all]
expect:
  zone: {Seal: battlefield, Light: battlefield}
---
title: Ward ignores its own controller
source: 702.21a
players: [Alex, Bianca, Carlos]
objects:
  Seal: {card: Seal from Existence, owner: Alex, choose: [no]}
  Disenchant: {card: Disenchant, owner: Alex}
events: [cast: {object: Disenchant, targets: [Seal]}, resolve: all]
expect:
  zone: {Seal: graveyard}
---
title: Flashback exiles only what was cast from a graveyard, even if it is countered
source: 702.34a
players: [Alex, Bianca, Carlos]
objects:
  First: {card: Think Twice, owner: Alex}
  Again: {card: Think Twice, owner: Alex, zone: graveyard}
  Stopped: {card: Think Twice, owner: Alex, zone: graveyard}
  Cancel: {card: Cancel, owner: Bianca}
events:
  - cast: {object: First}
  - cast: {object: Again}
  - cast: {object: Stopped}
  - cast: {object: Cancel, targets: [Stopped]}
  - resolve: all
expect:
  zone: {First: graveyard, Again: exile, Stopped: exile}
---
title: An additional cost is a sacrifice, which a trigger sees
source: 601.2h, 701.21a
players: [Alex, Bianca, Carlos]
objects:
  Betrayer: {card: It That Betrays, owner: Carlos}
  Bears: {card: Grizzly Bears, owner: Alex}
  Giant: {card: Hill Giant, owner: Bianca}
  Ritual: {card: Ritual of the Machine, owner: Alex}
events: [cast: {object: Ritual, targets: [Giant]}, resolve: all]
expect:
  controller: {Bears: Carlos, Giant: Alex}
---
title: To be destroyed is not to be sacrificed
source: 701.21a
players: [Alex, Bianca, Carlos]
objects:
  Betrayer: {card: It That Betrays, owner: Carlos}
  Bears: {card: Grizzly Bears, owner: Alex}
  Murder: {card: Murder, owner: Bianca}
events: [cast: {object: Murder, targets: [Bears]}, resolve: all]
expect:
  zone: {Bears: graveyard}
---
title: A reflexive trigger waits on the stack, and goes with its controller
source: 603.12, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Coin: {owner: Alex, kind: token, types: [artifact]}
  Giant: {card: Hill Giant, owner: Bianca}
  Shirriff: {card: Shire Shirriff, owner: Alex, zone: hand}
events:
  - cast: {object: Shirriff, targets: [Giant], choose: [yes]}
  - resolve: top
  - resolve: top
  - expect: {zone: {Coin: ceased, Giant: battlefield}}
  - resolve: top
expect:
  zone: {Giant: exile}
---
title: Whoever has the most life among those still playing gets the creature
source: 603.4, 800.4a
players: [Alex, Bianca, Carlos, Dana]
life: {Alex: 10, Bianca: 30, Carlos: 20, Dana: 5}
turn: Dana
objects:
  Dogs: {card: Wild Dogs, owner: Alex}
events: [concede: Bianca, end_turn, resolve: all]
expect:
  controller: {Dogs: Carlos}
---
title: With a tie, nobody leads
source: "603.4"
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Mammoth: {card: Wild Mammoth, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca}
events: [end_turn, resolve: all]
expect:
  controller: {Mammoth: Alex}
---
title: Whoever controls the most creatures leads
source: "603.4"
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Mammoth: {card: Wild Mammoth, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca}
  Giant: {card: Hill Giant, owner: Bianca}
events: [end_turn, resolve: all]
expect:
  controller: {Mammoth: Bianca}
---
title: A creature that becomes blocked triggers for its blocker
source: 509.3d
players: [Alex, Bianca, Carlos]
objects:
  Giant: {card: Grasping Giant, owner: Alex}
  Cadets: {card: Goblin Cadets, owner: Alex, targets: [Carlos]}
  Bears: {card: Grizzly Bears, owner: Bianca}
  Ogre: {card: Gray Ogre, owner: Bianca}
events:
  - attack: {Giant: Bianca, Cadets: Bianca}
  - block: {Bears: Giant, Ogre: Cadets}
  - resolve: all
expect:
  zone: {Bears: exile, Ogre: battlefield}
  controller: {Cadets: Carlos}
---
title: Damage from another object is that object's, and sets off a trigger on being dealt damage
source: 120.2b, 702.2b
players: [Alex, Bianca, Carlos]
objects:
  Rats: {card: Typhoid Rats, owner: Alex}
  Tyrant: {card: Trapjaw Tyrant, owner: Bianca}
  Bite: {card: Rabid Bite, owner: Alex}
events: [cast: {object: Bite, targets: [Rats, Tyrant]}, resolve: all]
expect:
  zone: {Tyrant: graveyard}
  trigger: {Tyrant trigger: resolved}
---
title: An attack on a planeswalker is no attack on its controller
source: 508.3b
players: [Alex, Bianca, Carlos]
life: {Alex: 20, Bianca: 20, Carlos: 20}
objects:
  Ox: {owner: Alex, types: [creature]}
  Elk: {owner: Alex, types: [creature]}
  Walker: {owner: Bianca, types: [planeswalker]}
  Hedge: {owner: Bianca, types: [enchantment]}
triggers:
  Thorns: {source: Hedge, when: any_attacks, about: {whom: you, attacked: [player]}, then: [lose_life: {player: Alex, amount: 1}]}
events: [attack: {Ox: Bianca, Elk: Walker}, resolve: all]
expect:
  life: {Alex: 19}
---
title: Another target is not the first, and a player with too little life cannot pay
source: 115.3, 119.4
players: [Alex, Bianca, Carlos]
life: {Alex: 2, Bianca: 20, Carlos: 20}
objects:
  Ox: {owner: Bianca, types: [creature]}
  Elk: {owner: Carlos, types: [creature]}
  Twin:
    owner: Alex
    zone: hand
    types: [sorcery]
    targeting: [object: {}, {object: {}, another: true}]
    then:
      - move: {object: {target: 1}, to: exile}
      - may: {cost: true, life: 3, else: [move: {object: {target: 2}, to: hand}]}
events: [cast: {object: Twin, targets: [Ox]}, resolve: all]
expect:
  zone: {Ox: exile, Elk: hand}
---
title: An Aura that is put onto the battlefield takes only a host that it could target
source: 303.4f
players: [Alex, Bianca, Carlos]
objects:
  Mine: {card: Mountain, owner: Alex}
  Wrong: {card: Forest, owner: Alex}
  Theirs: {card: Mountain, owner: Bianca}
  Chained: {card: Chained to the Rocks, owner: Alex, zone: graveyard}
events: [move: {object: Chained, to: battlefield}]
expect:
  attached_to: {Chained: Mine}
---
title: The story says when a permanent is turned face up
source: 708.8, 701.12b
players: [Alex, Bianca, Carlos]
objects:
  Crab: {card: Chromeshell Crab, owner: Alex, choose: [yes]}
  Bears: {card: Grizzly Bears, owner: Bianca}
events: [happen: Crab is turned face up, resolve: all]
expect:
  controller: {Crab: Bianca, Bears: Alex}
