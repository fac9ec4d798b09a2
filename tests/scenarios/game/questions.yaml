title: A remaining player decides for themselves, or through whoever controls them
players: [Alex, Bianca, Carlos]
objects:
  Sphinx: {owner: Alex}
effects:
  Mindslaver: {control: Carlos, to: Alex}
events:
  - ask: {name: Her choice, player: Bianca, by: Sphinx}
  - ask: {name: His choice, player: Carlos, by: Sphinx}
  - ask: {name: His cost, player: Carlos, by: Sphinx, cost: true}
  - ask: {name: His ruling, player: Carlos, by: rule}
expect:
  answer: {Her choice: Bianca, His choice: Alex, His cost: Alex, His ruling: Alex}
---
title: A stand-in's controller decides for the stand-in
players: [Alex, Bianca, Carlos]
objects:
  Sphinx: {owner: Alex}
effects:
  Mindslaver: {control: Carlos, to: Alex}
events:
  - leave: Bianca
  - ask: {name: Guess, player: Bianca, by: Sphinx}
  - ask: {name: Ruling, player: Bianca, by: rule}
expect:
  answer: {Guess: Alex, Ruling: Alex}
---
title: The object's present controller names the stand-in
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Alex}
effects:
  Theft: {control: Sphinx, to: Carlos}
events:
  - ask: {name: Guess, player: Bianca, by: Sphinx}
expect:
  answer: {Guess: [Alex, Dana]}
---
title: An object with no controller goes by its owner
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Alex}
effects:
  Theft: {control: Sphinx, to: Carlos}
events:
  - move: {object: Sphinx, to: graveyard}
  - ask: {name: Guess, player: Bianca, by: Sphinx}
expect:
  answer: {Guess: [Carlos, Dana]}
---
title: A resolving trigger goes by its own controller, whoever has its source now
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Alex}
effects:
  Theft: {control: Sphinx, to: Carlos}
triggers:
  Riddle: {source: Sphinx, when: {happens: dawn}, then: [ask: {name: Guess, player: Bianca, by: Sphinx}]}
events:
  - happen: dawn
  - end_effect: Theft
  - resolve: top
expect:
  answer: {Guess: [Alex, Dana]}
---
title: A resolving spell goes by its controller, and another object by its own
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Sphinx: {owner: Dana}
  Spell:
    owner: Alex
    under: Carlos
    zone: stack
    types: [sorcery]
    then:
      - ask: {name: Piles, player: Bianca, by: Spell}
      - ask: {name: Guess, player: Bianca, by: Sphinx}
events:
  - resolve: top
expect:
  answer: {Piles: [Alex, Dana], Guess: [Alex, Carlos]}
---
title: When the object's controller has left too, nobody can name a stand-in
players: [Alex, Bianca, Carlos, Dana]
left: [Bianca]
objects:
  Spell:
    owner: Carlos
    zone: stack
    types: [sorcery]
    then:
      - leave: you
      - ask: {name: Piles, player: Bianca, by: Spell}
events:
  - resolve: top
expect:
  answer: {Piles: none}
---
title: The next seat after the last is the first
players: [Alex, Bianca, Carlos]
left: [Carlos]
turn: Bianca
events:
  - ask: {name: Ruling, player: Carlos, by: rule}
expect:
  answer: {Ruling: Alex}
---
title: Information is looked up by player and label
players: [Alex, Bianca, Carlos]
info: {Alex: {life: 20, colour: red}, Bianca: {life: 5, hexproof: true}}
events:
  - look_up: {name: His life, player: Alex, info: life}
  - look_up: {name: His colour, player: Alex, info: colour}
  - leave: Bianca
  - end_turn: 2
  - look_up: {name: Her life, player: Bianca, info: life}
  - look_up: {name: Her shield, player: Bianca, info: hexproof}
expect:
  answer: {His life: 20, His colour: red, Her life: 5, Her shield: true}
---
title: An action is found only for its own player, turn and label
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [attacked]}
last_turn: {Bianca: [drew]}
events:
  - leave: Bianca
  - look_up: {name: Attacked now, player: Bianca, this_turn: attacked}
  - look_up: {name: Drew now, player: Bianca, this_turn: drew}
  - look_up: {name: Attacked then, player: Bianca, last_turn: attacked}
  - look_up: {name: Drew then, player: Bianca, last_turn: drew}
  - look_up: {name: Alex attacked, player: Alex, this_turn: attacked}
expect:
  answer: {Attacked now: true, Drew now: false, Attacked then: false, Drew then: true, Alex attacked: false}
---
title: A count takes in that player's cards in that zone, and no tokens
players: [Alex, Bianca, Carlos]
objects:
  Dead: {owner: Alex, zone: graveyard}
  Bear: {owner: Alex}
  Soldier: {kind: token, under: Alex}
  Held: {owner: Alex, zone: hand}
  Other: {owner: Bianca, zone: graveyard}
events:
  - together: [move: {object: Bear, to: graveyard}, move: {object: Soldier, to: graveyard}, look_up: {name: Count, player: Alex, cards_in: graveyard}]
expect:
  answer: {Count: 2}
---
title: A leaver's actions of this turn are not found in the next
players: [Alex, Bianca, Carlos]
this_turn: {Carlos: [cast a spell]}
events:
  - leave: Carlos
  - end_turn
  - look_up: {name: Cast, player: Carlos, this_turn: cast a spell}
expect:
  answer: {Cast: false}
---
title: A count of a leaver's cards still finds her ante
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Bianca, zone: ante}
events:
  - leave: Bianca
  - look_up: {name: Count, player: Bianca, cards_in: ante}
expect:
  answer: {Count: 1}
