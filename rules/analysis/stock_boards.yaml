# A small board for each question that the texts answer. `survey` tries these before it searches, and the page of
# `history` tells its stories with them.
# They expect nothing: one is shown only where two editions play it differently.

# Alex has taken Bianca's creature with Bribery.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Serra Angel: {owner: Bianca, under: Alex, types: [creature]}
events: [leave: Alex]
---
# Alex has cast Bianca's card, as Sen Triplets allows.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Opt: {owner: Bianca, under: Alex, zone: stack, types: [instant]}
events: [leave: Alex]
---
# Alex has taken Bianca's spell.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Opt: {owner: Bianca, zone: stack, types: [instant]}
effects:
  Commandeer: {control: Opt, to: Alex}
events: [leave: Alex]
---
# Alex is to control Bianca's next turn.
players: [Alex, Bianca, Carlos]
turn: Carlos
effects:
  Mindslaver: {control: Bianca, to: Alex, from: {next_turn: Bianca}, until: end_of_turn}
events: [leave: Alex]
---
# Alex's Genesis Chamber has made a token for Bianca.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Myr: {kind: token, under: Bianca, effect_controller: Alex, types: [creature]}
events: [leave: Alex]
---
# A creature watches the leaver's go.
players: [Alex, Bianca, Carlos]
objects:
  Twilight Drover: {owner: Alex, types: [creature]}
  Spirit: {kind: token, under: Bianca, types: [creature]}
triggers:
  Twilight Drover's ability: {source: Twilight Drover, when: another_leaves_battlefield}
events: [leave: Bianca]
---
# The leaver holds priority.
players: [Alex, Bianca, Carlos]
priority: Bianca
events: [leave: Bianca]
---
# An effect would give a departed player a creature.
players: [Alex, Bianca, Carlos]
objects:
  Hill Giant: {owner: Carlos, types: [creature]}
events:
  - leave: Bianca
  - add_effect: {name: Risky Move, control: Hill Giant, to: Bianca}
---
# Alex's effect would make a token for a departed player.
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - create: {name: Myr, under: Bianca, effect_controller: Alex, types: [creature]}
---
# A card would return under a departed player.
players: [Alex, Bianca, Carlos]
objects:
  Hill Giant: {owner: Carlos, zone: exile, types: [creature]}
events:
  - leave: Bianca
  - move: {object: Hill Giant, to: battlefield, under: Bianca}
---
# A departed player would control another.
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - add_effect: {name: Worst Fears, control: Carlos, to: Bianca}
---
# Bianca reanimated Alex's creature, and Carlos has borrowed it.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Hill Giant: {owner: Alex, under: Bianca, types: [creature]}
effects:
  Act of Treason: {control: Hill Giant, to: Carlos, until: end_of_turn}
events: [leave: Bianca, end_turn]
---
# Bianca cast Carlos's card, and Alex has taken the spell.
players: [Alex, Bianca, Carlos]
objects:
  Opt: {owner: Carlos, under: Bianca, zone: stack, types: [instant]}
effects:
  Commandeer: {control: Opt, to: Alex}
events: [leave: Bianca, end_effect: Commandeer]
---
# Bianca took Alex's creature as a spell, and Carlos has borrowed it since.
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Hill Giant: {owner: Alex, under: Bianca, cast_by: Alex, types: [creature]}
effects:
  Aethersnatch: {control: Hill Giant, to: Bianca}
  Act of Treason: {control: Hill Giant, to: Carlos, until: end_of_turn}
events: [leave: Bianca, end_turn]
---
# A departed player would get an emblem.
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - create: {name: Emblem, kind: emblem, under: Bianca}
---
# A departed player's delayed trigger comes due.
players: [Alex, Bianca, Carlos]
triggers:
  Astral Slide: {controller: Bianca, when: end_step}
events: [leave: Bianca, advance_to: end]
---
# The defending player leaves.
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Hill Giant: {owner: Alex, attacking: Bianca, types: [creature]}
events: [leave: Bianca, combat_damage]
---
# A cost is asked of a departed player.
players: [Alex, Bianca, Carlos]
objects:
  Rhystic Study: {owner: Alex, types: [enchantment]}
events:
  - leave: Bianca
  - ask: {name: Paying, player: Bianca, by: Rhystic Study, cost: true}
---
# A spell asks a departed player to choose.
players: [Alex, Bianca, Carlos]
objects:
  Fact or Fiction: {owner: Alex, zone: stack, types: [instant]}
events:
  - leave: Bianca
  - ask: {name: The piles, player: Bianca, by: Fact or Fiction}
---
# A rule asks a departed player to choose.
players: [Alex, Bianca, Carlos]
events:
  - leave: Bianca
  - ask: {name: The order of effects, player: Bianca, by: rule}
---
# An effect wants a departed player's life total.
players: [Alex, Bianca, Carlos]
info: {Bianca: {life: 12}}
events:
  - leave: Bianca
  - look_up: {name: Her life, player: Bianca, info: life}
---
# An effect asks what a departed player did.
players: [Alex, Bianca, Carlos]
this_turn: {Bianca: [cast a spell]}
events:
  - leave: Bianca
  - look_up: {name: Her deed, player: Bianca, this_turn: cast a spell}
---
# The active player leaves, and the turn goes on.
players: [Alex, Bianca, Carlos]
events: [leave: Alex, advance_to: end]
---
# The next player leaves.
players: [Alex, Bianca, Carlos]
events: [leave: Bianca, end_turn]
---
# An effect lasts until a leaver's next turn.
players: [Alex, Bianca, Carlos]
effects:
  Azorius Arrester: {until: {next_turn: Bianca}}
events: [leave: Bianca, end_turn]
---
# An effect asks about a departed player's last turn, a round later.
players: [Alex, Bianca, Carlos]
last_turn: {Bianca: [attacked]}
events:
  - leave: Bianca
  - end_turn
  - look_up: {name: Her attack, player: Bianca, last_turn: attacked}
---
# The leaver has a stake.
players: [Alex, Bianca, Carlos]
objects:
  Black Lotus: {owner: Bianca, zone: ante, types: [artifact]}
events: [leave: Bianca]
---
# The planar controller leaves.
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
events: [leave: Alex]
---
# So does the next player.
players: [Alex, Bianca, Carlos, Dana]
roles: {planar_controller: Alex}
events:
  - leave: [Alex, Bianca]
