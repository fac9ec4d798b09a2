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
