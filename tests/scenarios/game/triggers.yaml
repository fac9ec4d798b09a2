title: A death sets off its own and other permanents' abilities
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, types: [creature]}
  Watcher: {owner: Alex}
  Held: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Bear leaves: {source: Bear, when: leaves_battlefield}
  Bear dies: {source: Bear, when: dies}
  Bear sees a death: {source: Bear, when: another_dies}
  Bear sees a departure: {source: Bear, when: another_leaves_battlefield}
  Watcher leaves: {source: Watcher, when: leaves_battlefield}
  Watcher sees a death: {source: Watcher, when: another_dies}
  Watcher sees an entry: {source: Watcher, when: another_enters}
events:
  - move: {object: Bear, to: graveyard}
expect:
  trigger:
    Bear leaves: on_stack
    Bear dies: on_stack
    Bear sees a death: idle
    Bear sees a departure: idle
    Watcher leaves: idle
    Watcher sees a death: on_stack
    Watcher sees an entry: idle
---
title: Exile is no death
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, types: [creature]}
  Watcher: {owner: Alex}
  Held: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Bear leaves: {source: Bear, when: leaves_battlefield}
  Bear dies: {source: Bear, when: dies}
  Bear sees a death: {source: Bear, when: another_dies}
  Bear sees a departure: {source: Bear, when: another_leaves_battlefield}
  Watcher leaves: {source: Watcher, when: leaves_battlefield}
  Watcher sees a death: {source: Watcher, when: another_dies}
  Watcher sees an entry: {source: Watcher, when: another_enters}
events:
  - move: {object: Bear, to: exile}
expect:
  trigger: {Bear leaves: on_stack, Bear dies: idle, Watcher sees a death: idle}
---
title: A discard is no death and no departure
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, types: [creature]}
  Watcher: {owner: Alex}
  Held: {owner: Alex, zone: hand, types: [creature]}
triggers:
  Bear leaves: {source: Bear, when: leaves_battlefield}
  Bear dies: {source: Bear, when: dies}
  Bear sees a death: {source: Bear, when: another_dies}
  Bear sees a departure: {source: Bear, when: another_leaves_battlefield}
  Watcher leaves: {source: Watcher, when: leaves_battlefield}
  Watcher sees a death: {source: Watcher, when: another_dies}
  Watcher sees an entry: {source: Watcher, when: another_enters}
events:
  - move: {object: Held, to: graveyard}
expect:
  trigger:
    Bear sees a death: idle
    Bear sees a departure: idle
    Watcher sees a death: idle
    Watcher sees an entry: idle
---
title: Abilities work on the battlefield, on emblems and on face-up planes
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Permanent: {owner: Alex}
  Emblem: {kind: emblem, under: Bianca}
  Plane: {owner: Carlos, types: [plane]}
  Next plane: {owner: Carlos, types: [plane], planar_deck: true}
  Hidden: {owner: Alex, phased_out_under: Alex}
  Dead: {owner: Alex, zone: graveyard}
  Spell: {owner: Alex, zone: stack}
  Commander: {owner: Alex, zone: command}
triggers:
  Of the permanent: {source: Permanent, when: {happens: dawn}}
  Of the emblem: {source: Emblem, when: {happens: dawn}}
  Of the plane: {source: Plane, when: {happens: dawn}}
  Of the next plane: {source: Next plane, when: {happens: dawn}}
  Of the hidden: {source: Hidden, when: {happens: dawn}}
  Of the dead: {source: Dead, when: {happens: dawn}}
  Of the spell: {source: Spell, when: {happens: dawn}}
  Of the commander: {source: Commander, when: {happens: dawn}}
  At dusk: {source: Permanent, when: {happens: dusk}}
events:
  - happen: dawn
expect:
  trigger:
    Of the permanent: on_stack
    Of the emblem: on_stack
    Of the plane: on_stack
    Of the next plane: idle
    Of the hidden: idle
    Of the dead: idle
    Of the spell: idle
    Of the commander: idle
    At dusk: idle
---
title: A watcher looks back, and sees what leaves together with it
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Bianca, under: Carlos}
  Bear: {owner: Bianca}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
  Saw it die: {source: Watcher, when: another_dies}
events:
  - leave: Bianca
expect:
  trigger: {Saw it go: on_stack, Saw it die: idle}
---
title: A watcher that left first sees nothing
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Alex}
  Bear: {owner: Bianca}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
events:
  - move: {object: Watcher, to: exile}
  - move: {object: Bear, to: exile}
expect:
  trigger: {Saw it go: idle}
---
title: Newcomers see each other enter
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
  Warden: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Bear: {owner: Carlos, zone: exile, exiled_until_leaves: Light}
triggers:
  Welcome: {source: Warden, when: another_enters}
events:
  - leave: Alex
expect:
  trigger: {Welcome: on_stack}
---
title: A newcomer does not see itself enter
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
  Warden: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
triggers:
  Welcome: {source: Warden, when: another_enters}
events:
  - leave: Alex
expect:
  zone: {Warden: battlefield}
  trigger: {Welcome: idle}
---
title: A trigger fires once for each permanent that sets it off
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Alex}
  Bear: {owner: Bianca}
  Wolf: {owner: Bianca}
  Below: {owner: Alex, zone: stack, types: [instant]}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
events:
  - leave: Bianca
  - resolve: top
  - expect: {trigger: {Saw it go: resolved}}
  - resolve: top
  - expect: {zone: {Below: stack}}
  - resolve: top
expect:
  zone: {Below: graveyard}
---
title: A trigger fires once for each player who loses
players: [Alex, Bianca, Carlos, Dana]
objects:
  Watcher: {owner: Alex}
  Below: {owner: Alex, zone: stack, types: [instant]}
triggers:
  Gloat: {source: Watcher, when: player_loses}
events:
  - leave: [Bianca, Carlos]
  - resolve: top
  - resolve: top
  - expect: {zone: {Below: stack}}
  - resolve: top
expect:
  zone: {Below: graveyard}
  trigger: {Gloat: resolved}
---
title: A delayed trigger fires once though two players lose
players: [Alex, Bianca, Carlos, Dana]
objects:
  Watcher: {owner: Alex}
  Below: {owner: Alex, zone: stack, types: [instant]}
triggers:
  Gloat: {controller: Alex, when: player_loses}
events:
  - leave: [Bianca, Carlos]
  - resolve: top
  - resolve: top
expect:
  zone: {Below: graveyard}
  trigger: {Gloat: resolved}
---
title: A delayed trigger is spent, and a permanent's fires again
players: [Alex, Bianca, Carlos]
objects:
  Bell: {owner: Alex}
triggers:
  Once: {controller: Bianca, when: {happens: dawn}}
  Always: {source: Bell, when: {happens: dawn}}
events:
  - happen: dawn
  - resolve: all
  - happen: dawn
expect:
  trigger: {Once: resolved, Always: on_stack}
---
title: The outcome follows the latest firing
players: [Alex, Bianca, Carlos]
objects:
  Bell: {owner: Alex}
triggers:
  Ring: {source: Bell, when: {happens: dawn}}
events:
  - happen: dawn
  - add_effect: {name: Theft, control: Bell, to: Bianca}
  - happen: dawn
  - leave: Bianca
expect:
  trigger: {Ring: ceased}
---
title: A trigger waits until the game settles, and counts as resolved once its events start
players: [Alex, Bianca, Carlos]
objects:
  Bell: {owner: Alex}
triggers:
  Ring: {source: Bell, when: {happens: dawn}, then: [expect: {trigger: {Ring: resolved}}]}
events:
  - together: [happen: dawn, expect: {trigger: {Ring: waiting}}]
  - expect: {trigger: {Ring: on_stack}}
  - resolve: top
expect:
  trigger: {Ring: resolved}
---
title: A trigger keeps the controller it had when it fired, and outlives its source
players: [Alex, Bianca, Carlos]
objects:
  Bell: {owner: Alex}
triggers:
  Ring: {source: Bell, when: {happens: dawn}, then: [create: {name: Clue, under: you}]}
events:
  - together: [happen: dawn, add_effect: {name: Theft, control: Bell, to: Bianca}]
  - move: {object: Bell, to: graveyard}
  - resolve: all
expect:
  controller: {Clue: Alex}
  trigger: {Ring: resolved}
---
title: Triggers are stacked from the active player's seat, so the last seat's resolves first
players: [Alex, Bianca, Carlos]
turn: Bianca
triggers:
  Of Alex: {controller: Alex, when: {happens: dawn}}
  Of Bianca: {controller: Bianca, when: {happens: dawn}}
  Of Carlos: {controller: Carlos, when: {happens: dawn}}
events:
  - happen: dawn
  - resolve: top
  - expect: {trigger: {Of Alex: resolved, Of Bianca: on_stack, Of Carlos: on_stack}}
  - resolve: top
expect:
  trigger: {Of Bianca: on_stack, Of Carlos: resolved}
---
title: The count starts from the same seat when it is empty
players: [Alex, Bianca, Carlos]
turn: Bianca
triggers:
  Of Alex: {controller: Alex, when: {happens: dawn}}
  Of Bianca: {controller: Bianca, when: {happens: dawn}}
  Of Carlos: {controller: Carlos, when: {happens: dawn}}
events:
  - leave: Bianca
  - happen: dawn
  - resolve: top
expect:
  trigger: {Of Alex: resolved, Of Bianca: not_put_on_stack, Of Carlos: on_stack}
---
title: Triggers that fired at different moments before the game settled still go by seat
players: [Alex, Bianca, Carlos]
triggers:
  Of Alex: {controller: Alex, when: {happens: dusk}}
  Of Bianca: {controller: Bianca, when: {happens: dawn}}
events:
  - together: [happen: dawn, happen: dusk]
  - resolve: top
expect:
  trigger: {Of Alex: on_stack, Of Bianca: resolved}
---
title: A trigger that fires after the game has settled goes on top
players: [Alex, Bianca, Carlos]
triggers:
  Of Alex: {controller: Alex, when: {happens: dusk}}
  Of Bianca: {controller: Bianca, when: {happens: dawn}}
events:
  - happen: dawn
  - happen: dusk
  - resolve: top
expect:
  trigger: {Of Alex: resolved, Of Bianca: on_stack}
---
title: A player orders their own triggers, and every order is followed
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
triggers:
  To Bianca:
    controller: Alex
    when: {happens: dawn}
    then:
      - add_effect: {name: First gift, control: Bear, to: Bianca}
  To Carlos:
    controller: Alex
    when: {happens: dawn}
    then:
      - add_effect: {name: Second gift, control: Bear, to: Carlos}
events:
  - happen: dawn
  - resolve: all
expect:
  controller: {Bear: [Bianca, Carlos]}
  trigger: {To Bianca: resolved, To Carlos: resolved}
---
title: Halfway through, either may be the one that has resolved
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
triggers:
  To Bianca:
    controller: Alex
    when: {happens: dawn}
    then:
      - add_effect: {name: First gift, control: Bear, to: Bianca}
  To Carlos:
    controller: Alex
    when: {happens: dawn}
    then:
      - add_effect: {name: Second gift, control: Bear, to: Carlos}
events:
  - happen: dawn
  - resolve: top
expect:
  trigger: {To Bianca: [on_stack, resolved], To Carlos: [on_stack, resolved]}
---
title: State-based actions come before stacking, so their triggers go by seat with the rest
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, attached_to: Bear}
triggers:
  Bear dies: {source: Bear, when: dies}
  Aura leaves: {source: Aura, when: leaves_battlefield}
events:
  - move: {object: Bear, to: graveyard}
  - resolve: top
expect:
  trigger: {Bear dies: resolved, Aura leaves: on_stack}
---
title: Upkeep and end step abilities fire in every turn, and an opponent's end step is not your own
players: [Alex, Bianca, Carlos]
objects:
  Clock: {owner: Alex}
triggers:
  Morning: {source: Clock, when: upkeep}
  Evening: {source: Clock, when: end_step}
  Their evening: {source: Clock, when: opponent_end_step}
events:
  - advance_to: end
  - expect: {trigger: {Morning: idle, Evening: on_stack, Their evening: idle}}
  - end_turn
  - expect: {trigger: {Morning: resolved, Evening: resolved}}
  - advance_to: end
expect:
  trigger: {Evening: on_stack, Their evening: on_stack}
---
title: Each of two firings plays its events
players: [Alex, Bianca, Carlos]
objects:
  Watcher: {owner: Alex}
  Bear: {owner: Bianca}
  Wolf: {owner: Bianca}
  Card: {owner: Alex, zone: library}
triggers:
  Saw it go:
    source: Watcher
    when: another_leaves_battlefield
    then:
      - look_up: {name: In hand, player: Alex, cards_in: hand}
      - move: {object: Card, to: hand}
events:
  - leave: Bianca
  - resolve: top
  - expect: {answer: {In hand: 0}}
  - resolve: top
expect:
  answer: {In hand: 1}
---
title: A newcomer's trigger belongs to the player it entered under
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
  Warden: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Bear: {owner: Carlos, zone: exile, exiled_until_leaves: Light}
triggers:
  Welcome: {source: Warden, when: another_enters, then: [ask: {name: Whose, player: you, by: rule}]}
events:
  - leave: Alex
  - resolve: all
expect:
  answer: {Whose: Bianca}
---
title: The controller of an object that has come back since is whoever had it as it first left
source: "608.2h, 400.7"
players: [Alex, Bianca, Carlos]
life: 20
objects:
  Watcher: {owner: Alex}
  Bear: {owner: Bianca, types: [creature], zone: hand}
triggers:
  Bite:
    source: Watcher
    when: another_enters
    about: {controller: Bianca}
    then: [{lose_life: {player: {controller_of: that_object}, amount: 1}}]
events:
  - move: {object: Bear, to: battlefield}
  - add_effect: {name: Theft, control: Bear, to: Carlos}
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield, under: Alex}
  - resolve: all
expect:
  life: {Alex: 20, Bianca: 20, Carlos: 19}
---
title: An "if" about a departed player's life takes the last known total
source: "800.4i, 603.4"
players: [Alex, Bianca, Carlos]
life: {Bianca: 4}
triggers:
  Vulture: {controller: Alex, when: end_step, if: {player: Bianca, life_at_most: 5}}
events: [leave: Bianca, advance_to: end]
expect:
  trigger: {Vulture: on_stack}
expect_under:
  en-2007-02-01:
    trigger: {Vulture: on_stack}
    gaps: [information]
