title: An "if" can ask that a player is not the monarch, or not in the game
source: "603.4"
players: [Alex, Bianca, Carlos]
roles: {monarch: Alex}
objects:
  Idol: {owner: Alex}
triggers:
  Envy: {source: Idol, when: {happens: bell}, if: {is_monarch: false}}
  Grief: {source: Idol, when: {happens: bell}, if: {player: Bianca, in_game: false}}
  Scorn: {source: Idol, when: {happens: bell}, if: {player: Bianca, is_monarch: false}}
events:
  - happen: bell
expect:
  trigger: {Envy: idle, Grief: idle, Scorn: on_stack}
---
title: An "if" sees nothing outside its controller's range
source: 801.11, 603.4
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
life: {Carlos: 5}
objects:
  Idol: {owner: Alex}
  Bear: {owner: Carlos}
triggers:
  Envy: {source: Idol, when: {happens: bell}, if: {player: Carlos, life_at_least: 2}}
  Fear: {source: Idol, when: {happens: bell}, if: {on_battlefield: Bear}}
events:
  - happen: bell
expect:
  trigger: {Envy: idle, Fear: idle}
---
title: The planes pass to the next giant's primary player
source: 901.12b
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: two_headed_giant
teams: {Red: [Bianca, Alex], Blue: [Dana, Carlos], Green: [Fay, Eli]}
roles: {planar_controller: Bianca}
objects:
  Meadow: {owner: Eli, types: [plane]}
events:
  - concede: Alex
expect:
  game: {planar_controller: Dana}
---
title: A plane's "you" means both heads of a giant
source: 901.12c
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
roles: {planar_controller: Alex}
life: {Red: 9}
hand: {Alex: 1, Bianca: 1}
objects:
  Meadow: {owner: Alex, types: [plane]}
triggers:
  Bloom:
    source: Meadow
    when: {happens: chaos}
    then: [draw_card: you, gain_life: {player: you, amount: 1}]
events:
  - happen: chaos
  - resolve: all
expect:
  hand: {Alex: 2, Bianca: 2}
  life: {Red: 11}
---
title: What is no creature never enters attacking or blocking
source: 506.3a
players: [Alex, Bianca, Carlos]
step: combat
life: {Bianca: 9}
objects:
  Bear: {owner: Alex, types: [creature], power: 2, attacking: Bianca}
events:
  - create: {name: Cart, under: Alex, types: [artifact], power: 3, attacking: Bianca}
  - create: {name: Field, under: Bianca, types: [land], blocking: Bear}
  - combat_damage
expect:
  life: {Bianca: 7}
  damage: {Cart: not_assigned}
  blocked: {Bear: false}
---
title: An attacked planeswalker that is a creature too dies of the damage
source: 120.3e, 704.5g
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, types: [creature], power: 2}
  Knight: {owner: Bianca, types: [planeswalker, creature], toughness: 2}
events:
  - attack: {Bear: Knight}
  - combat_damage
expect:
  zone: {Knight: graveyard}
---
title: Only a creature dies of having no toughness
source: 704.5f, 208.3
players: [Alex, Bianca, Carlos]
objects:
  Cart: {owner: Alex, types: [artifact], toughness: 0}
events:
  - pass_priority
expect:
  zone: {Cart: battlefield}
---
title: A static ability looks at who holds the object when its effect comes to apply
source: 801.10, 613.8a
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Lord: {owner: Alex, types: [creature]}
  Bear: {owner: Bianca, types: [creature]}
  Wolf: {owner: Carlos, types: [creature]}
effects:
  Far: {control: Bear, to: Carlos}
  Near: {control: Wolf, to: Bianca}
  Rule: {control: Bear, source: Lord}
  Reign: {control: Wolf, source: Lord}
expect:
  controller: {Bear: Carlos, Wolf: Alex}
---
title: A plane lets any opponent be chosen, in range or not
source: "801.18"
players: [Alex, Bianca, Carlos, Dana]
range: 1
roles: {planar_controller: Alex}
objects:
  Meadow: {owner: Alex, types: [plane]}
triggers:
  Bloom:
    source: Meadow
    when: {happens: chaos}
    then: [ask: {name: Piles, player: {opponent_chosen_by: you}, by: Meadow}]
events:
  - happen: chaos
  - resolve: all
expect:
  answer: {Piles: [Bianca, Carlos, Dana]}
---
title: An "if" sees the life total that the damage has left
source: 603.4, 603.10
players: [Alex, Bianca, Carlos]
life: {Bianca: 4}
objects:
  Bear: {owner: Alex, types: [creature], power: 2}
triggers:
  Hale: {source: Bear, when: deals_combat_damage, if: {player: Bianca, life_at_least: 4}}
  Weak: {source: Bear, when: deals_combat_damage, if: {player: Bianca, life_at_most: 2}}
events:
  - attack: {Bear: Bianca}
  - combat_damage
expect:
  trigger: {Hale: idle, Weak: on_stack}
---
title: An "if" sees the new monarch, and the permanent that has entered
source: 603.4, 603.10
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
objects:
  Idol: {owner: Alex}
  Bear: {owner: Alex, zone: hand}
triggers:
  Pride: {source: Idol, when: {role_taken: monarch}, if: {is_monarch: true}}
  Envy: {source: Idol, when: {role_taken: monarch}, if: {player: Bianca, is_monarch: true}}
  Roar: {source: Bear, when: enters, if: {controls: Bear}}
events:
  - take_role: {role: monarch, player: Alex}
  - move: {object: Bear, to: battlefield}
expect:
  trigger: {Pride: on_stack, Envy: idle, Roar: on_stack}
---
title: An effect that ends with one holder's turn outlasts another holder's
source: 807.4, 514.2
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
variant: grand_melee
effects:
  Truce: {until: {end_of_next_turn: Bianca}}
events:
  - end_turn: {of: Eli}
  - end_turn: {of: Alex}
  - end_turn: {of: Fay}
expect:
  effect: {Truce: active}
---
title: A static ability waits for a newer effect that brings its object into range
source: 801.10, 613.8a
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Lord: {owner: Alex, types: [creature]}
  Wolf: {owner: Carlos, types: [creature]}
effects:
  Reign: {control: Wolf, source: Lord}
  Spell: {control: Dana, source: Lord}
events:
  - expect: {controller: {Wolf: Carlos, Dana: none}}
  - add_effect: {name: Near, control: Wolf, to: Bianca}
  - expect: {controller: {Wolf: Alex}}
  - concede: Eli
  - end_turn
expect:
  controller: {Wolf: Alex, Dana: Alex}
---
title: A static ability keeps only a player in range from losing
source: "801.10"
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Angel: {owner: Alex}
effects:
  Near: {source: Angel, cannot_lose: Bianca}
  Far: {source: Angel, cannot_lose: Carlos}
events:
  - lose: Bianca
  - lose: Carlos
expect:
  result: {Bianca: playing, Carlos: lost}
---
title: A delayed trigger fires for the death that its controller chooses
source: 603.7b
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, types: [creature]}
  Wolf: {owner: Carlos, types: [creature]}
triggers:
  Vigil: {controller: Alex, when: another_dies, then: [move: {object: that_object, to: exile}]}
events:
  - together: [move: {object: Bear, to: graveyard}, move: {object: Wolf, to: graveyard}]
  - resolve: all
expect:
  zone: {Bear: [exile, graveyard], Wolf: [exile, graveyard]}
---
title: A creature that is out of combat still has the defending player that it had
source: "508.5"
players: [Alex, Bianca, Carlos]
life: {Bianca: 9, Carlos: 9}
objects:
  Bear: {owner: Alex, types: [creature]}
  Wolf: {owner: Alex, types: [creature]}
triggers:
  Spite: {source: Bear, when: dies, then: [lose_life: {player: defending_player, amount: 2}]}
events:
  - attack: {Bear: Bianca, Wolf: Carlos}
  - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  life: {Bianca: 7, Carlos: 9}
---
title: Whoever starts in a departed player's place draws, and their turn is the one that ends
source: 800.4k, 103.8c
players: [Alex, Bianca, Carlos, Dana]
step: opening
hand: {Bianca: 6, Carlos: 6}
events:
  - concede: Alex
  - end_turn
expect:
  game: {turn: Carlos}
  hand: {Bianca: 7, Carlos: 7}
---
title: A Siege gets a new protector in the check in which its unfit one loses
source: 704.3, 704.5y
players: [Alex, Bianca, Carlos]
teams: {Red: [Alex, Bianca], Blue: [Carlos]}
life: {Bianca: 0}
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
expect:
  protector: {Siege: Carlos}
---
title: A jailer that has left and come back exiles nothing by its old trigger
source: 610.3b, 400.7
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex}
  Bear: {owner: Bianca}
  Wolf: {owner: Bianca}
  Seizure: {kind: ability, under: Alex, source: Jailer, then: [move: {object: Wolf, to: exile, exiled_until_leaves: Jailer}]}
triggers:
  Arrest: {source: Jailer, when: {happens: bell}, then: [move: {object: Bear, to: exile, exiled_until_leaves: Jailer}]}
events:
  - happen: bell
  - move: {object: Jailer, to: hand}
  - move: {object: Jailer, to: battlefield}
  - resolve: all
expect:
  zone: {Bear: battlefield, Wolf: battlefield}
---
title: A leave trigger finds what its source exiled, though the source is back
source: 607.2a, 400.7, 608.2h
players: [Alex, Bianca, Carlos]
objects:
  Ring: {owner: Alex}
  Bear: {owner: Bianca, zone: exile, exiled_by: Ring}
triggers:
  Release: {source: Ring, when: leaves_battlefield, then: [move: {object: {exiled_with: Ring}, to: battlefield}]}
events:
  - move: {object: Ring, to: hand}
  - move: {object: Ring, to: battlefield}
  - resolve: all
expect:
  zone: {Bear: battlefield}
---
title: What an old trigger exiles is not exiled with the new object
source: 607.2a, 400.7
players: [Alex, Bianca, Carlos]
objects:
  Ring: {owner: Alex}
  Bear: {owner: Bianca}
triggers:
  Arrest: {source: Ring, when: {happens: bell}, then: [move: {object: Bear, to: exile}]}
  Release: {source: Ring, when: dies, then: [move: {object: {exiled_with: Ring}, to: battlefield}]}
events:
  - happen: bell
  - move: {object: Ring, to: hand}
  - move: {object: Ring, to: battlefield}
  - resolve: all
  - move: {object: Ring, to: graveyard}
  - resolve: all
expect:
  zone: {Bear: exile}
---
title: Nothing is exiled until an opponent is crowned if one has been since it triggered
source: 610.3b
players: [Alex, Bianca, Carlos]
roles: {monarch: Alex}
objects:
  Jailer: {owner: Alex}
  Bear: {owner: Bianca}
triggers:
  Arrest: {source: Jailer, when: {happens: bell}, then: [move: {object: Bear, to: exile, exiled_until_monarch: you}]}
events:
  - happen: bell
  - take_role: {role: monarch, player: Bianca}
  - resolve: all
expect:
  zone: {Bear: battlefield}
---
title: The crown goes to whoever controlled the creature that dealt the damage
source: 725.2, 400.7, 608.2h
players: [Alex, Bianca, Carlos]
roles: {monarch: Bianca}
objects:
  Bear: {owner: Carlos, under: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}
  - combat_damage
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
  - resolve: all
expect:
  game: {monarch: Alex}
---
title: A card comes back from exile whatever the range of the spell that freed it
source: 610.3, 801.10
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Jailer: {owner: Bianca}
  Bear: {owner: Carlos, zone: exile, exiled_until_leaves: Jailer}
  Smash: {owner: Alex, zone: stack, types: [instant], then: [move: {object: Jailer, to: graveyard}]}
events:
  - resolve: top
expect:
  zone: {Bear: battlefield}
---
title: A described loser is fixed before the planes pass on
source: 800.4p, 608.2h
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Carlos}
objects:
  Meadow: {owner: Alex, types: [plane]}
  Doom: {owner: Alex, zone: stack, types: [instant], then: [lose: {controller_of: Meadow}]}
events:
  - resolve: top
expect:
  result: {Carlos: lost, Dana: playing}
  game: {planar_controller: Dana}
---
title: A chosen loser is not chosen again after the planes pass on
source: 800.4p
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Carlos}
objects:
  Doom: {owner: Alex, zone: stack, types: [instant], then: [lose: {opponent_chosen_by: you}]}
events:
  - resolve: top
expect:
  game: {planar_controller: [Carlos, Dana]}
---
title: A chosen winner is not chosen again after the planes pass on
source: 800.4p, 801.14
players: [Alex, Bianca, Carlos]
range: 1
roles: {planar_controller: Carlos}
objects:
  Gift: {owner: Alex, zone: stack, types: [instant], then: [win: {opponent_chosen_by: you}]}
events:
  - resolve: top
expect:
  game: {winner: [Bianca, Carlos]}
---
title: A spell protects and forbids nobody outside its controller's range
source: "801.10"
players: [Alex, Bianca, Carlos, Dana, Eli]
range: 1
objects:
  Decree:
    owner: Alex
    zone: stack
    types: [instant]
    then:
      - add_effect: {name: Shield, cannot_lose: Carlos}
      - add_effect: {name: Curb, cannot_win: Carlos}
      - add_effect: {name: Ban, bars_monarch: Carlos}
events:
  - resolve: top
expect:
  effect: {Shield: not_started, Curb: not_started, Ban: not_started}
---
title: A holder who concedes before the first turn passes the marker at once
source: 807.4c
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana, Ivan]
variant: grand_melee
step: opening
events:
  - concede: Alex
  - expect: {marker: {Alex: none, Bianca: held, Eli: held}}
  - advance_to: main
expect:
  game: {turn: Eli, active_player: Eli}  # Bianca must wait for Eli's marker to move on
---
title: A marker that is to go before the first turn goes at once
source: 807.4e, 807.4g
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
variant: grand_melee
step: opening
events:
  - concede: Bianca
  - advance_to: main
expect:
  marker: {Alex: none, Eli: held}
  game: {turn: Eli}
---
title: An object that two moves of one moment mean is moved once
source: "400.7"
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
triggers:
  Vigil:
    controller: Alex
    when: another_dies
    then: [together: [move: {object: that_object, to: battlefield, under: you}, move: {object: Bear, to: battlefield}]]
events:
  - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  controller: {Bear: Alex}
---
title: Commander damage that is not given is counted from nothing
source: 903.10a
players: [Alex, Bianca, Carlos]
life: {Bianca: 40}
objects:
  General: {owner: Alex, types: [creature, commander], power: 21}
  Giant: {owner: Alex, types: [creature], power: 21}
events:
  - attack: {General: Bianca, Giant: Carlos}
  - combat_damage
expect:
  result: {Bianca: lost, Carlos: playing}
---
title: A dead attacker's defending player is the one that it attacked
source: 802.2a
players: [Alex, Bianca, Carlos]
life: {Bianca: 9, Carlos: 9}
objects:
  Bear: {owner: Alex, types: [creature]}
  Wolf: {owner: Alex, types: [creature]}
  Idol: {owner: Alex}
triggers:
  Revenge: {source: Idol, when: another_dies, then: [lose_life: {player: defending_player, amount: 2}]}
events:
  - attack: {Bear: Bianca, Wolf: Carlos}
  - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  life: {Bianca: 7, Carlos: 9}
---
title: A designation that is handed on to a waiting marker removes it at once
source: 807.4g
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana, Ivan, Jo, Kim, Lee]
variant: grand_melee
turn: Dana
events:
  - leave: Ivan
  - end_turn
  - leave: [Alex, Bianca, Carlos, Kim]
  - end_turn
expect:
  marker: {Eli: none, Hana: none, Lee: held}
  game: {turn: Lee}
