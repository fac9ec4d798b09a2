title: A creature stays detained until the leaver's seat comes round
source: ruling on Azorius Arrester, 2013-04-15; 800.4m
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Arrester: {card: Azorius Arrester, owner: Alex, zone: hand}
events:
  - cast: {object: Arrester, targets: [Bears]}
  - resolve: all
  - concede: Alex
  - end_turn: 2
  - expect: {game: {turn: Carlos}, effect: {Arrester effect: active}}
  - end_turn
expect:
  effect: {Arrester effect: ended}
---
title: A creature stays goaded until the goader's seat comes round
source: ruling on Geode Rager, 2020-09-25; 800.4m
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Rager: {card: Geode Rager, owner: Alex, targets: [Bianca]}
  Mountain: {card: Mountain, owner: Alex, zone: hand}
events:
  - move: {object: Mountain, to: battlefield}
  - resolve: all
  - concede: Alex
  - end_turn
  - attack: {Bears: Carlos}
  - end_turn
  - expect: {game: {turn: Carlos}, effect: {Rager effect: active}}
  - end_turn
expect:
  effect: {Rager effect: ended}
---
title: What was to last through the leaver's next turn ends where that turn would have begun
source: ruling on Teferi, Timeless Voyager, 2020-06-23; 800.4m
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Teferi: {card: "Teferi, Timeless Voyager", owner: Alex}
events:
  - activate: {object: Teferi, ability: 3, targets: [Bianca]}
  - resolve: all
  - concede: Alex
  - end_turn: 2
  - expect: {game: {turn: Carlos}, phased: {Bears: out}}
  - end_turn
expect:
  game: {turn: Bianca}
  phased: {Bears: in}
---
title: A player who loses in the turn that Emrakul took gets no turn of their own after it
source: ruling on Emrakul, the Promised End, 2016-07-13; 800.4k
players: [Alex, Bianca, Carlos]
objects:
  Emrakul: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Promise:
    source: Emrakul
    when: cast
    then:
      - add_effect: {name: Puppetry, control: Bianca, to: you, from: {next_turn: Bianca}, until: {end_of_next_turn: Bianca}}
      - add_trigger: {name: Amends, when: upkeep, about: {whom: Bianca}, then: [extra_turn: Bianca]}
events:
  - cast: {object: Emrakul}
  - resolve: all
  - end_turn
  - expect: {controller: {Bianca: Alex}, trigger: {Amends: resolved}}
  - lose: Bianca
  - end_turn
expect:
  game: {turn: Carlos}
---
title: The crown goes to the player whose turn it is, or if they are gone to the next
source: ruling on Palace Jailer, 2021-03-19; 725.4
players: [Alex, Bianca, Carlos, Dana]
turn: Carlos
roles: {monarch: Alex}
events:
  - concede: Alex
  - expect: {game: {monarch: Carlos}}
  - concede: Carlos
expect:
  game: {monarch: Dana}
---
title: A creature is still attacking when the player it attacked has left
source: ruling on Divine Verdict, 2009-05-01; 506.4
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Alex}
  Verdict: {card: Divine Verdict, owner: Carlos}
events:
  - attack: {Bears: Bianca}
  - concede: Bianca
  - cast: {object: Verdict, targets: [Bears]}
  - resolve: all
expect:
  zone: {Bears: graveyard}
---
title: A creature that would enter attacking a departed player enters, and does not attack
source: ruling on Kaalia of the Vast, 2011-09-22; 508.4a
players: [Alex, Bianca, Carlos]
objects:
  Kaalia: {owner: Alex, types: [creature]}
triggers:
  Summons:
    source: Kaalia
    when: attacks
    then:
      - create: {name: Angel, kind: card, owner: Alex, types: [creature], attacking: Bianca}
      - move: {object: {each: {types: [attacking], other: true}}, to: exile}
events:
  - attack: {Kaalia: Bianca}
  - concede: Bianca
  - resolve: all
expect:
  zone: {Angel: battlefield}
