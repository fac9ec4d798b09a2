title: A leaver shows their face-down creatures, and the end of the game shows the rest
source: ruling on Abzan Guide, 2014-09-20; 708.9
players: [Alex, Bianca, Carlos]
objects:
  Guide: {card: Abzan Guide, owner: Alex, face_down: true}
  Mauler: {card: Sagu Mauler, owner: Bianca, face_down: true}
events:
  - concede: Alex
  - expect: {revealed: {Guide: true, Mauler: false}}
  - concede: Carlos
expect:
  revealed: {Mauler: true}
---
title: The Angel does not stop a concession
source: ruling on Platinum Angel, 2004-12-01; 104.3a
players: [Alex, Bianca, Carlos]
objects:
  Angel: {card: Platinum Angel, owner: Alex}
events:
  - lose: Alex
  - expect: {result: {Alex: playing}}
  - concede: Alex
expect:
  result: {Alex: lost}
---
title: An emblem is its recipient's, and outlasts the player who gave it
source: ruling on Chandra, Awakened Inferno, 2019-07-12; 114.2
players: [Alex, Bianca, Carlos]
life: {Bianca: 20}
objects:
  Chandra: {owner: Alex, types: [planeswalker]}
triggers:
  Burn: {source: Ember, when: upkeep, about: {whom: you}, then: [damage: {to: you, amount: 1}]}
events:
  - activate:
      object: Chandra
      does: {name: Gift, kind: ability, source: Chandra, under: Alex, then: [create: {name: Ember, kind: emblem, under: Bianca}]}
  - resolve: all
  - concede: Alex
  - end_turn
expect:
  zone: {Chandra: left_game, Ember: command}
  owner: {Ember: Bianca}
  life: {Bianca: 19}
---
title: A count of players leaves out those who are gone or out of range
source: ruling on Benediction of Moons, 2006-02-01; 801.11
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
range: 2
life: {Alex: 20}
objects:
  Benediction:
    owner: Alex
    zone: hand
    types: [sorcery]
    then: [for_each: {of: each_player, as: one, then: [gain_life: {player: you, amount: 1}]}]
events:
  - concede: Bianca
  - cast: {object: Benediction}
  - resolve: all
expect:
  life: {Alex: 24}
---
title: A count of opponents is made as the ability resolves, without those who have left
source: ruling on Chittering Witch, 2019-10-04; 608.2h
players: [Alex, Bianca, Carlos, Dana]
objects:
  Witch: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Brood:
    source: Witch
    when: enters
    then: [for_each: {of: each_opponent, as: one, then: [create: {name: Rat, types: [creature], count: 1}]}]
events:
  - cast: {object: Witch}
  - resolve: top
  - concede: Dana
  - resolve: all
expect:
  zone: {Rat: battlefield, Rat 2: battlefield, Rat 3: not_created}
---
title: Life that an opponent lost before leaving still counts at the end step
source: ruling on Sygg, River Cutthroat, 2008-05-01; 800.4i
players: [Alex, Bianca, Carlos]
life: {Bianca: 3}
hand: {Alex: 0}
objects:
  Sygg: {card: "Sygg, River Cutthroat", owner: Alex, choose: [yes]}
  Bolt: {card: Lightning Bolt, owner: Alex}
events:
  - cast: {object: Bolt, targets: [Bianca]}
  - resolve: all
  - expect: {player: {Bianca: left_game}}
  - end_turn
expect:
  hand: {Alex: 1}
---
title: What a departed opponent did in this turn can still be found
source: ruling on Because I Have Willed It, 2017-06-13; 800.4i
players: [Alex, Bianca, Carlos, Dana]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos, Dana]}
turn: Heroes
this_turn: {Bianca: [cast a spell]}
events:
  - concede: Bianca
  - look_up: {name: Tally, player: Bianca, this_turn: cast a spell}
expect:
  answer: {Tally: true}
---
title: The Rack stays when its chosen player leaves, and does not choose again
source: ruling on The Rack, 2004-10-04; 607.2d
players: [Alex, Bianca, Carlos]
objects:
  Rack: {card: The Rack, owner: Alex, zone: hand}
events:
  - cast: {object: Rack, choose: [Bianca]}
  - resolve: all
  - concede: Bianca
  - end_turn: 2
expect:
  zone: {Rack: battlefield}
  trigger: {Rack trigger: idle}
---
title: A departed player has no cards to count
source: ruling on Sewer Nemesis, 2011-09-22; 800.4a, 800.4i
players: [Alex, Bianca, Carlos]
hand: {Bianca: 4}
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: graveyard}
events:
  - concede: Bianca
  - look_up: {name: Graveyard, player: Bianca, cards_in: graveyard}
  - look_up: {name: Hand, player: Bianca, cards_in: hand}
expect:
  answer: {Graveyard: 0, Hand: 0}
---
title: A drain takes its full amount from those whom it kills, and nothing from one who conceded
source: ruling on I Delight in Your Convulsions, 2010-06-15; 119.3
players: [Alex, Bianca, Carlos, Dana]
life: {Alex: 20, Bianca: 1, Carlos: 2, Dana: 10}
objects:
  Delight:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - for_each:
          of: each_opponent
          as: one
          then: [lose_life: {player: {noted: one}, amount: 3}, gain_life: {player: you, amount: 3}]
events:
  - concede: Bianca
  - resolve: all
expect:
  life: {Alex: 26, Carlos: -1, Dana: 7}
  result: {Carlos: lost}
---
title: A trigger whose target has left does nothing at all
source: ruling on Kalastria Highborn, 2010-03-01; 608.2b
players: [Alex, Bianca, Carlos]
life: {Alex: 20}
objects:
  Highborn: {card: Kalastria Highborn, owner: Alex, targets: [Bianca]}
  Murder: {card: Murder, owner: Carlos}
events:
  - cast: {object: Murder, targets: [Highborn]}
  - resolve: top
  - concede: Bianca
  - resolve: all
expect:
  trigger: {Highborn trigger: ceased}
  life: {Alex: 20}
---
title: A token that dies as its controller loses is seen to die
source: ruling on Grismold, the Dreadsower, 2019-08-23; 704.3
players: [Alex, Bianca, Carlos]
life: {Bianca: 2}
objects:
  Grismold: {card: "Grismold, the Dreadsower", owner: Alex}
  Alarm: {card: Raise the Alarm, owner: Bianca}
  Blast: {card: Steam Blast, owner: Alex}
events:
  - cast: {object: Alarm}
  - resolve: all
  - cast: {object: Blast}
  - resolve: all
expect:
  player: {Bianca: left_game}
  trigger: {Grismold trigger 2: resolved}
---
title: A stolen creature that dies as its owner loses still feeds the Amalgam
source: ruling on Thieving Amalgam, 2019-08-23; 704.3
players: [Alex, Bianca, Carlos]
life: {Alex: 20, Bianca: 2, Carlos: 20}
objects:
  Amalgam: {card: Thieving Amalgam, owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca, under: Alex}
  Rain: {card: Steam Blast, owner: Carlos}
events:
  - cast: {object: Rain}
  - resolve: all
expect:
  player: {Bianca: left_game}
  life: {Alex: 20, Bianca: 0, Carlos: 18}
---
title: Damage that finishes the Sower's controller sets off nothing that resolves
source: ruling on Sower of Discord, 2018-07-13; 800.4d
players: [Alex, Bianca, Carlos]
life: {Alex: 2, Bianca: 20, Carlos: 20}
objects:
  Sower: {owner: Alex, types: [creature]}
triggers:
  Discord: {source: Sower, when: {happens: Bianca is hurt}, then: [lose_life: {player: Carlos, amount: 2}]}
events:
  - together: [damage: {to: Alex, amount: 2}, damage: {to: Bianca, amount: 2}, happen: Bianca is hurt]
  - resolve: all
expect:
  trigger: {Discord: not_put_on_stack}
  life: {Bianca: 18, Carlos: 20}
