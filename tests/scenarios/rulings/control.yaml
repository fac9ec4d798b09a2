title: A thief's own cards go with him, and what he took goes home
source: ruling on Shrewd Negotiation, 2016-09-20; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Ring: {card: Sol Ring, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca}
  Negotiation: {card: Shrewd Negotiation, owner: Alex}
events:
  - cast: {object: Negotiation, targets: [Ring, Bears]}
  - resolve: all
  - expect: {controller: {Ring: Bianca, Bears: Alex}}
  - concede: Alex
expect:
  zone: {Ring: left_game, Negotiation: left_game}
  controller: {Bears: Bianca}
---
title: The Agent's theft outlasts the turn and the Agent, but not the thief
source: ruling on Agent of Treachery, 2019-07-12; 611.2a, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Carlos}
  Agent: {card: Agent of Treachery, owner: Alex, zone: hand}
  Murder: {card: Murder, owner: Bianca}
events:
  - cast: {object: Agent, targets: [Bears]}
  - resolve: all
  - end_turn
  - cast: {object: Murder, targets: [Agent]}
  - resolve: all
  - expect: {zone: {Agent: graveyard}, controller: {Bears: Alex}}
  - concede: Alex
expect:
  controller: {Bears: Carlos}
---
title: Dack's loot goes with its owner, and the rest goes home when Dack's player leaves
source: rulings on Dack Fayden, 2016-06-08; 800.4a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Dack: {card: Dack Fayden, owner: Alex}
  Ring: {card: Sol Ring, owner: Bianca}
  Stone: {card: Mind Stone, owner: Carlos}
events:
  - activate: {object: Dack, ability: 2, targets: [Ring]}
  - resolve: all
  - end_turn: 4
  - activate: {object: Dack, ability: 2, targets: [Stone]}
  - resolve: all
  - concede: Bianca
  - expect: {zone: {Ring: left_game}, controller: {Stone: Alex}}
  - concede: Alex
expect:
  controller: {Stone: Carlos}
---
title: When everybody has passed their permanents along, a leaver undoes only their own part
source: ruling on Aminatou, the Fateshifter, 2018-07-13; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Aminatou: {card: "Aminatou, the Fateshifter", owner: Alex}
  Ring: {card: Sol Ring, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca}
  Giant: {card: Hill Giant, owner: Carlos}
events:
  - activate:
      object: Aminatou
      does:
        name: Shift
        kind: ability
        source: Aminatou
        under: Alex
        then:
          - add_effect: {name: To Alex, control: Bears, to: Alex}
          - add_effect: {name: To Bianca, control: Giant, to: Bianca}
          - add_effect: {name: To Carlos, control: Ring, to: Carlos}
  - resolve: all
  - concede: Bianca
expect:
  zone: {Bears: left_game}
  controller: {Giant: Carlos, Ring: Carlos}
---
title: The permanents that Inniaz passed round stay put without it, until one of the players leaves
source: ruling on Inniaz, the Gale Force, 2020-06-23; 611.2a, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Inniaz: {owner: Alex, types: [creature]}
  Ring: {card: Sol Ring, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca}
  Giant: {card: Hill Giant, owner: Carlos}
triggers:
  Gale:
    source: Inniaz
    when: attacks
    then:
      - add_effect: {name: To Alex, control: Giant, to: Alex}
      - add_effect: {name: To Bianca, control: Ring, to: Bianca}
      - add_effect: {name: To Carlos, control: Bears, to: Carlos}
events:
  - attack: {Inniaz: Bianca}
  - resolve: all
  - move: {object: Inniaz, to: graveyard}
  - end_turn
  - expect: {controller: {Giant: Alex, Ring: Bianca, Bears: Carlos}}
  - concede: Carlos
expect:
  zone: {Giant: left_game}
  controller: {Bears: Bianca, Ring: Bianca}
---
title: The Defector goes back to the holder before the leaver, and not to its owner
source: ruling on Humble Defector, 2020-11-10; 613.7, 800.4a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Defector: {card: Humble Defector, owner: Alex}
events:
  - activate: {object: Defector, targets: [Bianca]}
  - resolve: all
  - end_turn
  - activate: {object: Defector, targets: [Carlos]}
  - resolve: all
  - expect: {controller: {Defector: Carlos}}
  - concede: Carlos
expect:
  controller: {Defector: Bianca}
---
title: The Talisman comes back from the opponent who leaves
source: ruling on Wishclaw Talisman, 2019-10-04; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Talisman: {card: Wishclaw Talisman, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Alex, zone: library}
events:
  - activate: {object: Talisman, choose: [Bears, Carlos]}
  - expect: {controller: {Talisman: Alex}}
  - resolve: all
  - expect: {controller: {Talisman: Carlos}, zone: {Bears: hand}}
  - concede: Carlos
expect:
  controller: {Talisman: Alex}
---
title: Zedruu's gifts go with the giver
source: ruling on Zedruu the Greathearted, 2020-11-10; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Zedruu: {card: Zedruu the Greathearted, owner: Alex}
  Ring: {card: Sol Ring, owner: Alex}
events:
  - activate: {object: Zedruu, targets: [Bianca, Ring]}
  - resolve: all
  - expect: {controller: {Ring: Bianca}}
  - concede: Alex
expect:
  zone: {Ring: left_game}
---
title: A swapped spell goes back to its caster when its new controller leaves
source: ruling on Sudden Substitution, 2019-08-23, on a controller who leaves; 800.4a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Divination: {card: Divination, owner: Alex}
  Substitution: {card: Sudden Substitution, owner: Carlos}
events:
  - cast: {object: Divination}
  - cast: {object: Substitution, targets: [Divination, Bears]}
  - resolve: top
  - expect: {controller: {Divination: Bianca, Bears: Alex}}
  - concede: Bianca
expect:
  zone: {Divination: stack}
  controller: {Divination: Alex}
---
title: Half of a swap stands when the other half has left the game
source: ruling on Sudden Substitution, 2019-08-23, on how long the swap lasts; 611.2a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bears: {card: Grizzly Bears, owner: Dana, under: Bianca}
  Divination: {card: Divination, owner: Alex}
  Substitution: {card: Sudden Substitution, owner: Carlos}
events:
  - cast: {object: Divination}
  - cast: {object: Substitution, targets: [Divination, Bears]}
  - resolve: top
  - concede: Dana
expect:
  zone: {Bears: left_game}
  controller: {Divination: Bianca}
---
title: A borrowed creature that phased out waits for the borrower's seat, and comes back to its owner
source: ruling on Guardian of Faith, 2021-07-23; 702.26f, 702.26n
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Carlos}
  Treason: {card: Act of Treason, owner: Alex}
  Guardian: {card: Guardian of Faith, owner: Alex, zone: hand}
events:
  - cast: {object: Treason, targets: [Bears]}
  - resolve: all
  - cast: {object: Guardian, targets: [Bears]}
  - resolve: all
  - end_turn
  - concede: Alex
  - end_turn
  - expect: {game: {turn: Carlos}, phased: {Bears: out}}
  - end_turn
expect:
  game: {turn: Bianca}
  phased: {Bears: in}
  controller: {Bears: Carlos}
