title: Owner, default controller and current controller are three things
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
events:
  - expect: {owner: {Bear: Alex}, controller: {Bear: Carlos}}
  - end_effect: Theft
expect:
  owner: {Bear: Alex}
  controller: {Bear: Bianca}
  effect: {Theft: ended}
  zone: {Bear: battlefield}
---
title: The newest effect wins, and each one that ends uncovers the one before
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Alex}
effects:
  First: {control: Bear, to: Dana}
  Second: {control: Bear, to: Bianca}
  Third: {control: Bear, to: Carlos}
events:
  - expect: {controller: {Bear: Carlos}}
  - end_effect: Third
  - expect: {controller: {Bear: Bianca}}
  - end_effect: Second
expect:
  controller: {Bear: Dana, Wolf: Alex}
  effect: {First: active, Second: ended, Third: ended}
---
title: Added effects are stamped in the order in which they happen
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Spell: {owner: Bianca, zone: stack, types: [instant], then: [add_effect: {name: Last, control: Bear, to: you}]}
effects:
  Old: {control: Bear, to: Bianca}
events:
  - add_effect: {name: Middle, control: Bear, to: Carlos}
  - expect: {controller: {Bear: Carlos}, effect: {Last: not_started}}
  - resolve: top
expect:
  controller: {Bear: Bianca}
  effect: {Old: active, Middle: active, Last: active}
---
title: A newer resolved effect beats an Aura
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Theft: {control: Bear, to: Carlos}
expect:
  controller: {Bear: Carlos, Aura: Bianca}
---
title: A newer Aura beats a resolved effect
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Theft: {control: Bear, to: Carlos}
  Hold: {control: Bear, source: Aura}
expect:
  controller: {Bear: Bianca, Aura: Bianca}
---
title: A chain of Auras follows its last link, whatever the timestamps
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Inner: {owner: Bianca, attached_to: Bear}
  Middle: {owner: Carlos, attached_to: Inner}
  Outer: {owner: Dana, attached_to: Middle}
effects:
  Inner hold: {control: Bear, source: Inner}
  Middle hold: {control: Inner, source: Middle}
  Outer hold: {control: Middle, source: Outer}
events:
  - expect: {controller: {Bear: Dana, Inner: Dana, Middle: Dana}}
  - leave: Dana
expect:
  controller: {Bear: Carlos, Inner: Carlos, Middle: Carlos}
  effect: {Inner hold: active, Middle hold: active, Outer hold: ended}
---
title: A chain breaks where a link leaves
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Inner: {owner: Bianca, attached_to: Bear}
  Middle: {owner: Carlos, attached_to: Inner}
  Outer: {owner: Dana, attached_to: Middle}
effects:
  Inner hold: {control: Bear, source: Inner}
  Middle hold: {control: Inner, source: Middle}
  Outer hold: {control: Middle, source: Outer}
events:
  - leave: Carlos
expect:
  zone: {Middle: left_game, Outer: graveyard, Inner: battlefield}
  controller: {Bear: Bianca, Inner: Bianca}
  effect: {Inner hold: active, Middle hold: ended, Outer hold: ended}
---
title: An Aura that waits for its own theft applies after a newer effect
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Bear theft: {control: Bear, to: Carlos}
  Aura theft: {control: Aura, to: Dana}
expect:
  controller: {Bear: Dana, Aura: Dana}
---
title: An Aura applies straight after what it waited for, before a newer effect
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Aura theft: {control: Aura, to: Dana}
  Bear theft: {control: Bear, to: Carlos}
expect:
  controller: {Bear: Carlos, Aura: Dana}
---
title: An Aura does not wait for an effect that would leave its controller as it is
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Bear theft: {control: Bear, to: Carlos}
  Idle theft: {control: Aura, to: Bianca}
expect:
  controller: {Bear: Carlos, Aura: Bianca}
---
title: An Aura waits for every effect that changes its controller
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  First theft: {control: Aura, to: Carlos}
  Second theft: {control: Aura, to: Dana}
expect:
  controller: {Bear: Dana, Aura: Dana}
---
title: Two Auras on each other go by timestamp
players: [Alex, Bianca, Carlos]
objects:
  Left: {owner: Alex, attached_to: Right}
  Right: {owner: Bianca, attached_to: Left}
effects:
  Left hold: {control: Right, source: Left}
  Right hold: {control: Left, source: Right}
expect:
  controller: {Left: Alex, Right: Alex}
---
title: The same loop with the timestamps swapped
players: [Alex, Bianca, Carlos]
objects:
  Left: {owner: Alex, attached_to: Right}
  Right: {owner: Bianca, attached_to: Left}
effects:
  Right hold: {control: Left, source: Right}
  Left hold: {control: Right, source: Left}
expect:
  controller: {Left: Bianca, Right: Bianca}
---
title: A loop falls apart when one owner leaves
players: [Alex, Bianca, Carlos]
objects:
  Left: {owner: Alex, attached_to: Right}
  Right: {owner: Bianca, attached_to: Left}
effects:
  Right hold: {control: Left, source: Right}
  Left hold: {control: Right, source: Left}
events:
  - leave: Bianca
expect:
  zone: {Left: graveyard, Right: left_game}
  effect: {Left hold: ended, Right hold: ended}
---
title: In a loop of three the oldest applies first, and the rest are ordered afresh
players: [Alex, Bianca, Carlos]
objects:
  Red: {owner: Alex, attached_to: Green}
  Green: {owner: Bianca, attached_to: Blue}
  Blue: {owner: Carlos, attached_to: Red}
effects:
  Red hold: {control: Green, source: Red}
  Blue hold: {control: Red, source: Blue}
  Green hold: {control: Blue, source: Green}
expect:
  controller: {Red: Alex, Green: Alex, Blue: Alex}
---
title: An effect that hangs on a loop waits for it
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos}
  Left: {owner: Alex}
  Right: {owner: Bianca}
effects:
  Bear hold: {control: Bear, source: Right}
  Left hold: {control: Right, source: Left}
  Right hold: {control: Left, source: Right}
expect:
  controller: {Left: Alex, Right: Alex, Bear: Alex}
---
title: Only permanents, stack objects, emblems and face-up planes have a controller
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Permanent: {owner: Bianca}
  Hidden: {owner: Bianca, phased_out_under: Bianca}
  Spell: {owner: Bianca, under: Carlos, zone: stack}
  Ability: {kind: ability, under: Carlos}
  Emblem: {kind: emblem, under: Bianca}
  Plane: {owner: Bianca, types: [plane]}
  Next plane: {owner: Bianca, types: [plane], planar_deck: true}
  Commander: {owner: Bianca, zone: command}
  Held: {owner: Bianca, zone: hand}
  Dead: {owner: Bianca, zone: graveyard}
  Stake: {owner: Bianca, zone: ante}
expect:
  controller:
    Permanent: Bianca
    Hidden: Bianca
    Spell: Carlos
    Ability: Carlos
    Emblem: Bianca
    Plane: Alex
    Next plane: none
    Commander: none
    Held: none
    Dead: none
    Stake: none
    Alex: none
---
title: The newest effect on a player wins, and leaves that player's objects alone
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
effects:
  First: {control: Alex, to: Bianca}
  Second: {control: Alex, to: Carlos}
events:
  - expect: {controller: {Alex: Carlos, Bear: Alex}}
  - leave: Carlos
expect:
  controller: {Alex: Bianca, Bear: Alex, Bianca: none}
  effect: {First: active, Second: ended}
  game: {active_player: Alex}
---
title: Effects on a player end when that player leaves
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
effects:
  First: {control: Alex, to: Bianca}
  Second: {control: Alex, to: Carlos}
events:
  - leave: Alex
expect:
  controller: {Alex: none}
  effect: {First: ended, Second: ended}
---
title: An Aura's effect gives nothing to a departed player, so an older effect shows through
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Alex, under: Bianca, attached_to: Bear}
effects:
  Theft: {control: Bear, to: Carlos}
  Hold: {control: Bear, source: Aura}
events:
  - leave: Bianca
expect:
  zone: {Aura: exile, Bear: battlefield}
  controller: {Bear: Carlos}
  effect: {Theft: active, Hold: ended}
---
title: An orphan's exile sets off a trigger for whoever held it last
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Alex, under: Bianca}
effects:
  Loan: {control: Giant, to: Carlos}
triggers:
  Parting gift: {source: Giant, when: leaves_battlefield, then: [create: {name: Beast, under: you}]}
  Death: {source: Giant, when: dies}
events:
  - leave: Bianca
  - end_effect: Loan
  - resolve: all
expect:
  zone: {Giant: exile, Beast: battlefield}
  controller: {Beast: Carlos}
  trigger: {Parting gift: resolved, Death: idle}
---
title: A leftover's exile sets off a trigger for the leaver, which is dropped
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Alex, under: Bianca}
triggers:
  Parting gift: {source: Giant, when: leaves_battlefield, then: [create: {name: Beast, under: you}]}
  Death: {source: Giant, when: dies}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone: {Giant: exile, Beast: not_created}
  trigger: {Parting gift: not_put_on_stack}
---
title: An Aura's owner leaves, and what it held has no default controller to go back to
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Alex, under: Bianca}
  Aura: {owner: Carlos, attached_to: Giant}
effects:
  Hold: {control: Giant, source: Aura}
events:
  - leave: Bianca
  - expect: {controller: {Giant: Carlos}}
  - leave: Carlos
expect:
  zone: {Giant: exile, Aura: left_game}
---
title: A lent Aura goes with its owner, and orphans what it held for a remaining player
players: [Alex, Bianca, Carlos, Dana]
objects:
  Giant: {owner: Alex, under: Bianca}
  Aura: {owner: Carlos, under: Dana, attached_to: Giant}
effects:
  Hold: {control: Giant, source: Aura}
events:
  - leave: Bianca
  - expect: {controller: {Giant: Dana}}
  - leave: Carlos
expect:
  zone: {Giant: exile, Aura: left_game}
---
title: An orphaned Aura is exiled, and that orphans what it held
players: [Alex, Bianca, Carlos]
objects:
  Giant: {owner: Alex, under: Bianca}
  Aura: {owner: Alex, under: Bianca, attached_to: Giant}
effects:
  Hold: {control: Giant, source: Aura}
  Loan: {control: Aura, to: Carlos}
events:
  - leave: Bianca
  - expect: {controller: {Giant: Carlos, Aura: Carlos}}
  - end_effect: Loan
expect:
  zone: {Giant: exile, Aura: exile}
---
title: A stolen creature spell enters under its thief, and goes to its caster when the theft ends
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Carlos, zone: stack, types: [creature]}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - resolve: top
  - expect: {zone: {Bear: battlefield}, controller: {Bear: Bianca}, effect: {Theft: active}}
  - leave: Bianca
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Carlos}
  effect: {Theft: ended}
---
title: Before August 2019 that creature is the thief's by default, and is exiled
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Carlos, zone: stack, types: [creature]}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - resolve: top
  - expect: {zone: {Bear: battlefield}, controller: {Bear: Bianca}, effect: {Theft: active}}
  - leave: Bianca
expect:
  zone: {Bear: exile}
---
title: A stolen instant works for its thief and goes to the graveyard
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [instant], then: [create: {name: Soldier, under: you}]}
effects:
  Theft: {control: Spell, to: Bianca}
events:
  - resolve: top
expect:
  zone: {Spell: graveyard}
  controller: {Soldier: Bianca, Spell: none}
  owner: {Soldier: Bianca}
  effect: {Theft: ended}
---
title: Creatures enter under the gatherer, and other permanents do not
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: stack, types: [creature]}
  Relic: {owner: Alex, zone: hand, types: [artifact]}
  Late bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Gather: {creatures_enter_under: Bianca, until: end_of_turn}
events:
  - resolve: top
  - move: {object: Relic, to: battlefield}
  - create: {name: Soldier, under: Carlos, types: [creature]}
  - end_turn
  - move: {object: Late bear, to: battlefield}
expect:
  controller: {Bear: Bianca, Soldier: Bianca, Relic: Alex, Late bear: Alex}
  effect: {Gather: ended}
---
title: The gatherer is a gathered creature's default controller
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: stack, types: [creature]}
  Relic: {owner: Alex, zone: hand, types: [artifact]}
  Late bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Gather: {creatures_enter_under: Bianca, until: end_of_turn}
events:
  - resolve: top
  - leave: Bianca
expect:
  zone: {Bear: exile}
---
title: A stolen ability goes back when its thief leaves
players: [Alex, Bianca, Carlos]
objects:
  Ability: {kind: ability, under: Alex}
effects:
  Theft: {control: Ability, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Ability: stack}
  controller: {Ability: Alex}
---
title: A stolen creature spell whose caster has left is an orphan once the theft ends
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Carlos, zone: stack, types: [creature]}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Carlos
  - resolve: top
  - expect: {controller: {Bear: Bianca}}
  - end_effect: Theft
expect:
  zone: {Bear: exile}
---
title: Before August 2019 its thief keeps it
edition: en-2018-04-27
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Carlos, zone: stack, types: [creature]}
effects:
  Theft: {control: Bear, to: Bianca}
events:
  - leave: Carlos
  - resolve: top
  - expect: {controller: {Bear: Bianca}}
  - end_effect: Theft
expect:
  zone: {Bear: battlefield}
  controller: {Bear: Bianca}
---
title: A permanent that was stolen as a spell forgets its caster when it moves
players: [Alex, Bianca, Carlos]
events:
  - create: {name: Bear, kind: card, owner: Alex, under: Bianca, cast_by: Carlos}
  - expect: {controller: {Bear: Carlos}}
  - move: {object: Bear, to: exile}
  - move: {object: Bear, to: battlefield}
expect:
  controller: {Bear: Alex}
---
title: A static ability controls a player for whoever has its source
players: [Alex, Bianca, Carlos]
objects:
  Agent: {owner: Alex}
effects:
  Puppetry: {control: Carlos, source: Agent}
  Theft: {control: Agent, to: Bianca}
events:
  - expect: {controller: {Carlos: Bianca}}
  - leave: Bianca
expect:
  controller: {Carlos: Alex}
  effect: {Puppetry: active}
---
title: It stops when its source is exiled as a leftover
players: [Alex, Bianca, Carlos]
objects:
  Agent: {owner: Alex, under: Bianca}
effects:
  Puppetry: {control: Carlos, source: Agent}
events:
  - expect: {controller: {Carlos: Bianca}}
  - leave: Bianca
expect:
  controller: {Carlos: none}
  effect: {Puppetry: ended}
  zone: {Agent: exile}
---
title: With two gatherers, the order is the would-be controller's choice (616.1b)
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Her gathering: {creatures_enter_under: Bianca}
  His gathering: {creatures_enter_under: Carlos}
events:
  - move: {object: Bear, to: battlefield}
expect:
  controller: {Bear: [Bianca, Carlos]}
