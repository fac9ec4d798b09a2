# A model-written story for each question that the texts answer, with real cards wherever some play just so. `survey` tries
# these before it searches, and a comparison when its witness cannot be cast. They expect nothing: one is shown only where
# two editions play it differently. `source` has the clauses that it may tell apart.

source: leaving
players: [Alex, Bianca, Carlos]
objects:
  Bribery: {card: Bribery, owner: Alex}
  Serra Angel: {card: Serra Angel, owner: Bianca, zone: library}
events:
  - cast: {object: Bribery, targets: [Bianca], choose: [Serra Angel]}
  - resolve: all
  - end_turn
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Gonti: {card: "Gonti, Lord of Luxury", owner: Alex}
  Opt: {card: Opt, owner: Bianca, zone: exile, exiled_by: Gonti}
events:
  - cast: {object: Opt, by: Alex}
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Opt: {card: Opt, owner: Bianca}
  Aethersnatch: {card: Aethersnatch, owner: Alex}
events:
  - cast: Opt
  - cast: {object: Aethersnatch, targets: [Opt]}
  - resolve: top
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Mindslaver: {card: Mindslaver, owner: Alex}
events:
  - activate: {object: Mindslaver, targets: [Bianca]}
  - resolve: all
  - end_turn: 2
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos]
turn: Bianca
objects:
  Genesis Chamber: {card: Genesis Chamber, owner: Alex}
  Grizzly Bears: {card: Grizzly Bears, owner: Bianca, zone: hand}
events:
  - cast: Grizzly Bears
  - resolve: all
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos]
objects:
  Super Shredder: {card: Super Shredder, owner: Alex}
  Grizzly Bears: {card: Grizzly Bears, owner: Bianca}
events: [concede: Bianca]
---
source: leaving
players: [Alex, Bianca, Carlos]
objects:
  Lightning Bolt: {card: Lightning Bolt, owner: Bianca}
events:
  - pass_priority
  - cast: {object: Lightning Bolt, targets: [Carlos]}
  - concede: Bianca
---
source: no_control
players: [Alex, Bianca, Carlos]
turn: Bianca
step: untap
objects:
  Karona: {card: "Karona, False God", owner: Alex}
events:
  - advance_to: upkeep
  - concede: Bianca
  - resolve: all
---
source: no_control no_creation
players: [Alex, Bianca, Carlos]
objects:
  Genesis Chamber: {card: Genesis Chamber, owner: Alex}
  Ashcoat Bear: {card: Ashcoat Bear, owner: Bianca, zone: hand}
events:
  - cast: Ashcoat Bear
  - resolve: top
  - concede: Bianca
  - resolve: all
---
source: no_control
players: [Alex, Bianca, Carlos]
turn: Bianca
step: untap
objects:
  Free-for-All: {card: Free-for-All, owner: Alex}
  Hill Giant: {card: Hill Giant, owner: Carlos, zone: exile, exiled_by: Free-for-All}
events:
  - advance_to: upkeep
  - concede: Bianca
  - resolve: all
---
source: no_control
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - add_effect: {name: Domination, control: Carlos, to: Bianca}
---
source: orphan
players: [Bianca, Carlos, Alex]
objects:
  Hill Giant: {card: Hill Giant, owner: Alex, zone: graveyard}
  Reanimate: {card: Reanimate, owner: Bianca}
  Act of Treason: {card: Act of Treason, owner: Carlos}
events:
  - cast: {object: Reanimate, targets: [Hill Giant]}
  - resolve: all
  - end_turn
  - cast: {object: Act of Treason, targets: [Hill Giant]}
  - resolve: all
  - concede: Bianca
  - end_turn
---
source: orphan
players: [Alex, Bianca, Carlos]
objects:
  Borrowed spell: {owner: Carlos, under: Bianca, zone: stack, types: [instant]}
effects:
  Theft: {control: Borrowed spell, to: Alex}
events: [leave: Bianca, end_effect: Theft]
---
source: orphan
players: [Alex, Carlos, Dana, Bianca]
objects:
  Hill Giant: {card: Hill Giant, owner: Alex, zone: hand}
  Aethersnatch: {card: Aethersnatch, owner: Bianca}
  Act of Treason: {card: Act of Treason, owner: Carlos}
events:
  - cast: Hill Giant
  - cast: {object: Aethersnatch, targets: [Hill Giant]}
  - resolve: all
  - end_turn
  - cast: {object: Act of Treason, targets: [Hill Giant]}
  - resolve: all
  - concede: Bianca
  - end_turn
---
source: orphan
players: [Alex, Bianca, Carlos]
objects:
  Hill Giant: {card: Hill Giant, owner: Alex, zone: hand}
  Aethersnatch: {card: Aethersnatch, owner: Bianca}
events:
  - cast: Hill Giant
  - cast: {object: Aethersnatch, targets: [Hill Giant]}
  - resolve: all
  - concede: Bianca
---
source: no_creation
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - create: {name: Emblem, kind: emblem, under: Bianca}
---
source: no_creation
players: [Alex, Bianca, Carlos]
objects:
  Hill Giant: {card: Hill Giant, owner: Carlos}
  Otherworldly Journey: {card: Otherworldly Journey, owner: Bianca}
events:
  - cast: {object: Otherworldly Journey, targets: [Hill Giant]}
  - resolve: all
  - concede: Bianca
  - advance_to: end
---
source: combat_damage
players: [Alex, Bianca, Carlos]
objects:
  Hill Giant: {card: Hill Giant, owner: Alex}
events:
  - attack: {Hill Giant: Bianca}
  - concede: Bianca
  - combat_damage
---
source: combat_damage
players: [Alex, Bianca, Carlos]
life: 20
objects:
  Hill Giant: {card: Hill Giant, owner: Alex}
events:
  - attack: {Hill Giant: Bianca}
  - assign_damage
  - concede: Alex
  - deal_damage
---
source: costs
players: [Alex, Bianca, Carlos]
hand: {Alex: 3}
objects:
  Rhystic Study: {card: Rhystic Study, owner: Alex}
  Opt: {card: Opt, owner: Bianca}
events:
  - cast: Opt
  - concede: Bianca
  - resolve: all
---
source: object_choice
players: [Alex, Bianca, Carlos]
turn: Bianca
step: untap
objects:
  Braids: {card: "Braids, Conjurer Adept", owner: Alex}
events:
  - advance_to: upkeep
  - concede: Bianca
  - resolve: all
---
source: rule_choice
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - ask: {name: The order of effects, player: Bianca, by: rule}
---
source: information
players: [Alex, Bianca, Carlos]
life: 20
objects:
  Sengir: {card: "Sengir, the Dark Baron", owner: Alex}
events:
  - concede: Bianca
  - resolve: all
---
source: information
players: [Alex, Bianca, Carlos]
life: 20
hand: {Alex: 3}
objects:
  Sygg: {card: "Sygg, River Cutthroat", owner: Alex}
  Lightning Bolt: {card: Lightning Bolt, owner: Alex}
events:
  - cast: {object: Lightning Bolt, targets: [Bianca]}
  - resolve: all
  - concede: Bianca
  - advance_to: end
  - resolve: all
---
source: information
players: [Alex, Bianca, Carlos]
last_turn: {Bianca: [attacked]}
events:
  - leave: Bianca
  - end_turn
  - look_up: {name: Her attack, player: Bianca, last_turn: attacked}
---
source: turn_continues
players: [Alex, Bianca, Carlos]
objects:
  Luminarch Ascension: {card: Luminarch Ascension, owner: Bianca}
events: [concede: Alex, advance_to: end]
---
source: turn_skipped
players: [Alex, Bianca, Carlos]
objects:
  Phyrexian Arena: {card: Phyrexian Arena, owner: Carlos}
events: [concede: Bianca, end_turn]
---
source: durations
players: [Bianca, Carlos, Alex]
objects:
  Hill Giant: {card: Hill Giant, owner: Carlos}
  Inaction Injunction: {card: Inaction Injunction, owner: Bianca}
events:
  - cast: {object: Inaction Injunction, targets: [Hill Giant]}
  - resolve: all
  - end_turn
  - concede: Bianca
  - end_turn: 2
---
source: ante
players: [Alex, Bianca, Carlos]
objects:
  Black Lotus: {card: Black Lotus, owner: Bianca, zone: ante}
events: [concede: Bianca]
---
source: planar_controller
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Llanowar: {card: Llanowar, owner: Bianca}
events: [concede: Alex]
---
source: planar_controller
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
objects:
  Llanowar: {card: Llanowar, owner: Carlos}
events:
  - leave: [Alex, Bianca]
---
source: supporting
players: [Alex, Bianca, Carlos]
step: opening
hand: {Alex: 7}
events: [mulligan: Alex]
---
source: supporting
players: [Alex, Bianca, Carlos]
step: untap
life: {Alex: 40, Bianca: 20, Carlos: 20}
objects:
  Felidar Sovereign: {card: Felidar Sovereign, owner: Alex}
events: [advance_to: upkeep, resolve: all]
---
source: supporting
players: [Alex, Bianca, Carlos]
objects:
  Isamaru: {card: "Isamaru, Hound of Konda", owner: Bianca, types: [commander]}
  Unsummon: {card: Unsummon, owner: Alex}
events:
  - cast: {object: Unsummon, targets: [Isamaru]}
  - resolve: all
---
source: supporting
players: [Alex, Bianca, Carlos]
objects:
  Isamaru: {card: "Isamaru, Hound of Konda", owner: Bianca, types: [commander]}
  Zulaport Cutthroat: {card: Zulaport Cutthroat, owner: Bianca}
  Murder: {card: Murder, owner: Alex}
events:
  - cast: {object: Murder, targets: [Isamaru]}
  - resolve: top
---
source: supporting
players: [Alex, Bianca, Carlos]
objects:
  Sprout: {card: Sprout, owner: Alex}
  Gather Specimens: {card: Gather Specimens, owner: Bianca}
events:
  - cast: Sprout
  - cast: Gather Specimens
  - resolve: all
---
source: leaving
players: [Alex, Bianca, Carlos]
objects:
  Serra Angel: {card: Serra Angel, owner: Carlos}
  Mind Control: {card: Mind Control, owner: Bianca, under: Alex, attached_to: Serra Angel}
events:
  - concede: Alex
---
source: leaving
players: [Alex, Bianca, Carlos, Dana]
objects:
  Serra Angel: {card: Serra Angel, owner: Dana, under: Alex}
  Control Magic: {card: Control Magic, owner: Carlos, attached_to: Serra Angel}
events:
  - concede: Alex
  - concede: Carlos
---
source: leaving
players: [Alex, Bianca, Carlos]
objects:
  Lightning Bolt: {card: Lightning Bolt, owner: Alex}
events:
  - cast: {object: Lightning Bolt, targets: [Carlos]}
  - pass_priority
  - concede: Bianca
  - pass_priority
