title: A permanent phases in during its own controller's untap step, and that is no entry
players: [Alex, Bianca, Carlos]
objects:
  Hers: {owner: Bianca, phased_out_under: Bianca}
  His: {owner: Carlos, phased_out_under: Carlos}
  Warden: {owner: Alex}
triggers:
  Welcome: {source: Warden, when: another_enters}
  Morning: {source: Hers, when: upkeep}
  His morning: {source: His, when: upkeep}
events:
  - end_turn
expect:
  phased: {Hers: in, His: out, Warden: in}
  trigger: {Welcome: idle, Morning: resolved, His morning: idle}
---
title: Permanents phase in as the untap step ends
players: [Alex, Bianca, Carlos]
step: untap
objects:
  Bear: {owner: Alex, phased_out_under: Alex}
events:
  - expect: {phased: {Bear: out}}
  - advance_to: upkeep
expect:
  phased: {Bear: in}
---
title: It is the controller at the time of phasing out whose untap step counts
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Carlos}
events:
  - end_turn
  - expect: {phased: {Bear: out}}
  - end_turn
expect:
  phased: {Bear: in}
  controller: {Bear: Bianca}
---
title: An Aura phases in with its creature, and not by itself
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos, phased_out_under: Carlos}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
events:
  - end_turn
  - expect: {phased: {Bear: out, Aura: out}}
  - end_turn
expect:
  phased: {Bear: in, Aura: in}
  attached_to: {Aura: Bear}
---
title: A phased-out Aura falls off only when it has phased in
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Carlos, phased_out_under: Carlos}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
events:
  - leave: Carlos
  - expect: {zone: {Bear: left_game, Aura: battlefield}}
  - end_turn
expect:
  zone: {Aura: graveyard}
---
title: A phased-out Curse on a leaver falls off when it phases in
players: [Alex, Bianca, Carlos]
objects:
  Curse: {owner: Bianca, attached_to: Carlos, phased_out_under: Bianca}
events:
  - leave: Carlos
  - expect: {zone: {Curse: battlefield}}
  - end_turn
expect:
  zone: {Curse: graveyard}
---
title: A phased-out Aura does not hold a creature that is phased in
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - expect: {controller: {Bear: Alex}}
  - end_turn
expect:
  controller: {Bear: Bianca}
  phased: {Aura: in}
---
title: It does hold one that phased out with it
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, phased_out_under: Bianca}
  Aura: {owner: Bianca, attached_to: Bear, phased_out_under: Bianca}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - expect: {controller: {Bear: Bianca}}
  - leave: Bianca
expect:
  controller: {Bear: Alex}
  zone: {Aura: left_game, Bear: battlefield}
  phased: {Bear: out}
---
title: A phased-out leftover is exiled, and nothing sees it go
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Bianca, phased_out_under: Bianca}
  Watcher: {owner: Carlos}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
events:
  - leave: Bianca
expect:
  zone: {Bear: exile}
  trigger: {Saw it go: idle}
---
title: A phased-out orphan is exiled
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Bianca, phased_out_under: Carlos}
effects:
  Loan: {control: Bear, to: Carlos}
events:
  - leave: Bianca
  - expect: {zone: {Bear: battlefield}}
  - end_effect: Loan
expect:
  zone: {Bear: exile}
---
title: A phased-out permanent goes with its owner, and nothing sees it go
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
  Watcher: {owner: Carlos}
triggers:
  Saw it go: {source: Watcher, when: another_leaves_battlefield}
events:
  - leave: Bianca
expect:
  zone: {Bear: left_game}
  trigger: {Saw it go: idle}
---
title: What phased out under a leaver waits until his seat has come round
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, phased_out_under: Carlos}
events:
  - leave: Carlos
  - end_turn
  - expect: {phased: {Bear: out}}
  - end_turn
expect:
  phased: {Bear: in}
  game: {turn: Dana}
---
title: A lock holds only its own permanent, which then waits for another untap step
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
  Wolf: {owner: Bianca, phased_out_under: Bianca}
effects:
  Lock: {keeps_phased_out: Bear}
events:
  - end_turn
  - end_effect: Lock
  - end_turn
  - expect: {phased: {Bear: out, Wolf: in}}
  - end_turn: 2
expect:
  phased: {Bear: in}
---
title: A phased-out permanent that is exiled comes back phased in
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, under: Bianca, phased_out_under: Bianca}
events:
  - leave: Bianca
  - move: {object: Bear, to: battlefield}
expect:
  phased: {Bear: in}
  controller: {Bear: Alex}
---
title: A phased-out source bars nobody from the crown (702.26b)
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos}
objects:
  Jared: {owner: Bianca, phased_out_under: Bianca}
effects:
  Bar: {source: Jared, bars_monarch: Alex}
events:
  - leave: Carlos
expect:
  game: {monarch: Alex}
---
title: A phased-out source gathers no creatures (702.26b)
players: [Alex, Bianca, Carlos]
objects:
  Collector: {owner: Bianca, phased_out_under: Bianca}
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Gather: {source: Collector, creatures_enter_under: Bianca}
events:
  - move: {object: Bear, to: battlefield}
expect:
  controller: {Bear: Alex}
---
title: A lock ends when its permanent goes
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
effects:
  Lock: {keeps_phased_out: Bear}
events:
  - leave: Bianca
expect:
  effect: {Lock: ended}
---
title: A lock also holds what phased out under a leaver, which then takes the next untap step
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, phased_out_under: Bianca}
effects:
  Lock: {keeps_phased_out: Bear}
events:
  - leave: Bianca
  - end_turn
  - expect: {phased: {Bear: out}}
  - end_effect: Lock
  - end_turn
expect:
  phased: {Bear: in}
  game: {turn: Alex}
