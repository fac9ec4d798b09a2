title: A creature held until its jailer leaves comes back when the jailer's owner does
source: ruling on Banisher Priest, 2013-07-01; 610.3, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Priest: {card: Banisher Priest, owner: Alex, zone: hand}
events:
  - cast: {object: Priest, targets: [Bears]}
  - resolve: all
  - expect: {zone: {Bears: exile}}
  - concede: Alex
expect:
  zone: {Bears: battlefield}
  controller: {Bears: Bianca}
---
title: A card that was taken from a hand goes back to that hand
source: ruling on Brain Maggot, 2014-04-26; 610.3
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: hand}
  Maggot: {card: Brain Maggot, owner: Alex, zone: hand}
events:
  - cast: {object: Maggot, targets: [Bianca], choose: [Bears]}
  - resolve: all
  - expect: {zone: {Bears: exile}}
  - concede: Alex
expect:
  zone: {Bears: hand}
---
title: A hostage comes back under its owner, whoever held it before
source: ruling on Hostage Taker, 2017-09-29; 610.3c
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Carlos, under: Bianca}
  Taker: {card: Hostage Taker, owner: Alex, zone: hand}
events:
  - cast: {object: Taker, targets: [Bears]}
  - resolve: all
  - expect: {zone: {Bears: exile}}
  - concede: Alex
expect:
  zone: {Bears: battlefield}
  controller: {Bears: Carlos}
---
title: A jailer that needs a trigger to let go never does once its player has lost
source: ruling on Fiend Hunter, 2018-12-07; 800.4d
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Hunter: {card: Fiend Hunter, owner: Alex, zone: hand}
events:
  - cast: {object: Hunter, targets: [Bears], choose: [yes]}
  - resolve: all
  - lose: Alex
  - end_turn
expect:
  zone: {Hunter: left_game, Bears: exile}
---
title: A creature raised from another's graveyard goes with its owner, or is exiled when its raiser leaves
source: ruling on Reanimate, 2018-12-07; 800.4a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: graveyard}
  Giant: {card: Hill Giant, owner: Carlos, zone: graveyard}
  Reanimate: {card: Reanimate, owner: Alex}
  Ashiok: {card: "Ashiok, Sculptor of Fears", owner: Alex}
events:
  - cast: {object: Reanimate, targets: [Bears]}
  - resolve: all
  - activate: {object: Ashiok, ability: 2, targets: [Giant]}
  - resolve: all
  - concede: Carlos
  - expect: {zone: {Giant: left_game}, controller: {Bears: Alex}}
  - concede: Alex
expect:
  zone: {Bears: exile}
---
title: What Ashiok raised is exiled, and what Ashiok took goes home
source: ruling on Ashiok, Sculptor of Fears, 2020-01-24; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: graveyard}
  Giant: {card: Hill Giant, owner: Bianca}
  Ashiok: {card: "Ashiok, Sculptor of Fears", owner: Alex}
events:
  - activate: {object: Ashiok, ability: 2, targets: [Bears]}
  - resolve: all
  - end_turn: 3
  - activate: {object: Ashiok, ability: 3, targets: [Bianca]}
  - resolve: all
  - expect: {controller: {Bears: Alex, Giant: Alex}}
  - concede: Alex
expect:
  zone: {Bears: exile}
  controller: {Giant: Bianca}
---
title: Other players' cards that the leaver cast are exiled, as spells and as permanents
source: ruling on Nicol Bolas, God-Pharaoh, 2017-07-14; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: exile}
  Divination: {card: Divination, owner: Carlos, zone: exile}
events:
  - cast: {object: Bears, by: Alex}
  - resolve: all
  - cast: {object: Divination, by: Alex}
  - expect: {controller: {Bears: Alex, Divination: Alex}}
  - concede: Alex
expect:
  zone: {Bears: exile, Divination: exile}
---
title: A card that the leaver hid in exile stays hidden there
source: ruling on Gonti, Lord of Luxury, 2016-09-20; 406.3, 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Gonti: {card: "Gonti, Lord of Luxury", owner: Alex}
  Bears: {card: Grizzly Bears, owner: Bianca, zone: exile, face_down: true, exiled_by: Gonti}
events:
  - concede: Alex
  - end_turn
expect:
  zone: {Bears: exile}
  revealed: {Bears: false}
---
title: An opponent's card that the leaver manifested is exiled
source: ruling on Ghastly Conscription, 2014-11-24; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, under: Alex, face_down: true}
events:
  - concede: Alex
expect:
  zone: {Bears: exile}
---
title: A card that a scheme exiled goes with its owner
source: ruling on When Will You Learn?, 2017-06-13; 800.4a
players: [Alex, Bianca, Carlos, Dana]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos, Dana]}
objects:
  Bears: {card: Grizzly Bears, owner: Bianca, zone: exile}
  Giant: {card: Hill Giant, owner: Carlos, zone: exile}
events:
  - concede: Bianca
expect:
  zone: {Bears: left_game, Giant: exile}
---
title: A God that its raiser's leaving exiles does not find its way back to the library
source: ruling on God-Eternal Oketra, 2019-05-03; 800.4a, 800.4d
players: [Alex, Bianca, Carlos, Dana]
life: {Carlos: 3}
objects:
  Oketra: {owner: Bianca, under: Alex, types: [creature]}
  Rhonas: {owner: Bianca, under: Carlos, types: [creature], toughness: 5}
triggers:
  Oketra's return: {source: Oketra, when: leaves_battlefield, then: [move: {object: self, to: library}]}
  Rhonas's return: {source: Rhonas, when: leaves_battlefield, then: [move: {object: self, to: library}]}
events:
  - concede: Alex
  - together: [damage: {to: Rhonas, amount: 5}, damage: {to: Carlos, amount: 5}]
  - resolve: all
expect:
  zone: {Oketra: exile, Rhonas: graveyard}
  trigger: {Oketra's return: not_put_on_stack, Rhonas's return: not_put_on_stack}
---
title: A Pendant goes with its owner, and is exiled when the player it entered under leaves
source: ruling on Pendant of Prosperity, 2019-08-23; 800.4a
players: [Alex, Bianca, Carlos, Dana]
objects:
  Alex's Pendant: {card: Pendant of Prosperity, owner: Alex, zone: hand}
  Bianca's Pendant: {card: Pendant of Prosperity, owner: Bianca, zone: hand}
events:
  - cast: {object: Alex's Pendant, choose: [Bianca]}
  - resolve: all
  - end_turn
  - cast: {object: Bianca's Pendant, choose: [Carlos]}
  - resolve: all
  - expect: {controller: {Alex's Pendant: Bianca, Bianca's Pendant: Carlos}}
  - concede: Bianca
expect:
  zone: {Alex's Pendant: exile, Bianca's Pendant: left_game}
---
title: A Forest that was fetched for another player is exiled when that player leaves
source: ruling on Yavimaya Dryad, 2021-03-19; 800.4a
players: [Alex, Bianca, Carlos]
objects:
  Dryad: {card: Yavimaya Dryad, owner: Alex, zone: hand}
  Forest: {card: Forest, owner: Alex, zone: library}
events:
  - cast: {object: Dryad, targets: [Bianca], choose: [Forest]}
  - resolve: all
  - expect: {controller: {Forest: Bianca}}
  - concede: Bianca
expect:
  zone: {Forest: exile}
