title: The four steps of leaving come in the order written
objects:
  Own: {owner: Alex}
  Held: {owner: Alex, zone: hand}
  Stake: {owner: Alex, zone: ante}
  Bear: {owner: Bianca}
  Angel: {owner: Bianca, under: Alex}
  Bolt: {owner: Carlos, under: Alex, zone: stack, types: [instant]}
  Ping: {kind: ability, under: Alex}
  Pong: {kind: ability, under: Bianca}
  Pot: {owner: Bianca, zone: ante}
  Wolf: {owner: Bianca}
  Leash: {owner: Dana, attached_to: Wolf}
effects:
  Lead: {control: Wolf, source: Leash}
  Theft: {control: Bear, to: Alex}
  Slaver: {control: Carlos, to: Alex}
events: [leave: Alex]
story: |
  1 player Alex left_game player_leaves
  1 active_player game none turn_continues
  1 priority game Bianca priority_passes
  1 zone Own left_game owned_leave
  1 zone Held left_game owned_leave
  1 stays Stake ante ante_stays
  1 effect Theft ended control_ends
  1 effect Slaver ended player_control_ends
  1 controller Carlos none own_decisions
  1 controller Bear Bianca back_to_default
  1 zone Ping ceased noncards_cease
  1 zone Angel exile rest_exiled
  1 zone Bolt exile rest_exiled
---
title: A bystander who leaves moves neither priority nor the turn
objects:
  Bear: {owner: Alex}
events: [leave: Carlos, leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
---
title: Who gets a leaver's priority rests on where the count starts
priority: Carlos
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 priority game Dana priority_passes
rests_on: [next_from_leaver]
---
title: The last player standing wins, and the leaver's things still go
players: [Alex, Bianca]
objects:
  Bear: {owner: Alex}
  Curse: {owner: Bianca}
  Angel: {owner: Bianca, under: Alex}
effects:
  Arrest: {until: {next_turn: Alex}}
triggers:
  Gloat: {source: Curse, when: player_loses}
events: [leave: Alex, end_turn]
story: |
  1 player Alex left_game player_leaves
  1 winner game Bianca last_player_wins
  1 triggered Gloat Bianca ability_triggers
  1 zone Bear left_game owned_leave
  1 zone Angel exile rest_exiled
  1 trigger Gloat not_put_on_stack game_has_ended
also: [losing_triggers]
---
title: When the last players leave together it is a draw
players: [Alex, Bianca]
roles: {monarch: Alex, planar_controller: Alex}
objects:
  Rift: {owner: Alex, types: [phenomenon]}
triggers:
  Encounter: {source: Rift, when: {happens: arrival}}
events: [happen: arrival, leave: [Alex, Bianca]]
story: |
  1 triggered Encounter Alex ability_triggers
  1 trigger Encounter on_stack trigger_stacked
  2 player Alex left_game player_leaves
  2 player Bianca left_game player_leaves
  2 monarch game none monarch_passes
  2 planar_controller game none planar_control_passes
  2 winner game draw all_lose
  2 zone Rift left_game owned_leave
  2 trigger Encounter ceased noncards_cease
---
title: An Aura that goes with its owner gives the creature back
objects:
  Griffin: {owner: Bianca}
  Aura: {owner: Carlos, attached_to: Griffin}
effects:
  Hold: {control: Griffin, source: Aura}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Aura left_game owned_leave
  1 effect Hold ended static_ability
  1 controller Griffin Bianca back_to_default
---
title: An Aura whose creature goes with its owner falls off
objects:
  Griffin: {owner: Bianca}
  Aura: {owner: Carlos, attached_to: Griffin}
  Curse: {owner: Carlos, attached_to: Bianca}
  Wings: {owner: Bianca, attached_to: Griffin}
effects:
  Hold: {control: Griffin, source: Aura}
  Slaver: {control: Bianca, to: Dana}
events: [leave: Bianca]
story: |
  1 player Bianca left_game player_leaves
  1 effect Slaver ended nothing_to_affect
  1 attached_to Curse none host_gone
  1 zone Griffin left_game owned_leave
  1 zone Wings left_game owned_leave
  1 effect Hold ended new_object
  1 attached_to Aura none host_gone
  1 zone Aura graveyard aura_falls
  1 zone Curse graveyard aura_falls
---
title: A borrowed Aura lets go before it is exiled
objects:
  Griffin: {owner: Bianca}
  Aura: {owner: Dana, under: Carlos, attached_to: Griffin}
  Curse: {owner: Dana, under: Carlos, attached_to: Alex}
  Wolf: {owner: Bianca}
  Leash: {owner: Dana, attached_to: Wolf}
effects:
  Hold: {control: Griffin, source: Aura}
  Rule: {control: Alex, source: Curse}
  Lead: {control: Wolf, source: Leash}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 lets_go Hold Carlos control_ends
  1 lets_go Rule Carlos player_control_ends
  1 controller Alex none own_decisions
  1 controller Griffin Bianca back_to_default
  1 zone Aura exile rest_exiled
  1 zone Curse exile rest_exiled
  1 effect Hold ended static_ability
  1 effect Rule ended static_ability
rests_on: [aura_lets_go]
---
title: On the other reading a borrowed Aura takes what it holds into exile
edition: other_readings.yaml
objects:
  Griffin: {owner: Bianca}
  Aura: {owner: Dana, under: Carlos, attached_to: Griffin}
  Curse: {owner: Dana, under: Carlos, attached_to: Alex}
  Ping: {kind: ability, under: Carlos}
effects:
  Hold: {control: Griffin, source: Aura}
  Rule: {control: Alex, source: Curse}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Ping ceased noncards_cease
  1 zone Griffin exile rest_exiled
  1 zone Aura exile rest_exiled
  1 zone Curse exile rest_exiled
  1 effect Hold ended new_object
  1 effect Hold ended static_ability
  1 effect Rule ended static_ability
  1 controller Alex none own_decisions
rests_on: [aura_holds_on]
---
title: An object that cannot go back to its departed default controller stays with the leaver, and is exiled
left: [Dana]
objects:
  Angel: {owner: Bianca, under: Dana}
  Ping: {kind: ability, under: Carlos}
effects:
  Theft: {control: Angel, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 effect Theft ended control_ends
  1 zone Ping ceased noncards_cease
  1 keeps Angel Carlos no_control_change
  1 zone Angel exile rest_exiled
rests_on: [stranded_exiled]
---
title: An effect that makes creatures enter under the leaver ends, and no new one starts
effects:
  Specimens: {creatures_enter_under: Carlos}
  Samples: {creatures_enter_under: Bianca}
events:
  - leave: Carlos
story: |
  1 player Carlos left_game player_leaves
  1 effect Specimens ended control_ends
rests_on: [replacement_ends]
---
title: No effect starts that would make creatures enter under a departed player
left: [Carlos]
events:
  - add_effect: {name: Specimens, creatures_enter_under: Carlos}
story: |
  1 effect Specimens not_started no_control_change
rests_on: [replacement_ends]
---
title: On the other reading it starts, and creatures cannot enter
edition: other_readings.yaml
left: [Carlos]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
events:
  - add_effect: {name: Specimens, creatures_enter_under: Carlos}
  - move: {object: Bear, to: battlefield}
story: |
  1 added Specimens true scenario
  2 stays Bear hand stays_in_zone
rests_on: [replacement_lingers]
also: [entry_replaced]
---
title: Entry effects that have nothing to do with the leaver rest on no reading
effects:
  Old: {creatures_enter_under: Carlos}
events:
  - add_effect: {name: Specimens, creatures_enter_under: Bianca}
  - end_effect: Old
  - leave: Carlos
story: |
  1 added Specimens true scenario
  2 effect Old ended scenario
  3 player Carlos left_game player_leaves
---
title: In 2006 a stolen spell ceases before the theft ends, and another's leftover is set aside
edition: en-2006-10-01
objects:
  Angel: {owner: Bianca, under: Carlos}
  Bolt: {owner: Bianca, zone: stack, types: [instant]}
effects:
  Theft: {control: Bolt, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Bolt ceased spells_cease
  1 effect Theft ended new_object
  1 zone Angel exile unowned_removed
rests_on: [steps_in_written_order]
also: [rest_leave]
---
title: In 2006 the order of the joined steps does not matter to the leaver's own spell, or to a stolen permanent
edition: en-2006-10-01
objects:
  Bear: {owner: Bianca}
  Own: {owner: Carlos, zone: stack, types: [instant]}
  Bolt: {owner: Bianca, under: Carlos, zone: stack, types: [instant]}
effects:
  Theft: {control: Bear, to: Carlos}
  Keep: {control: Own, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Own left_game owned_leave
  1 effect Keep ended new_object
  1 zone Bolt ceased spells_cease
  1 effect Theft ended control_ends
  1 controller Bear Bianca back_to_default
---
title: Read as one moment, the joined steps of 2006 still let the leaver's own spell go with them
edition: other_readings_2006.yaml
objects:
  Bear: {owner: Bianca}
  Own: {owner: Carlos, zone: stack, types: [instant]}
  Bolt: {owner: Bianca, under: Carlos, zone: stack, types: [instant]}
effects:
  Theft: {control: Bear, to: Carlos}
  Keep: {control: Own, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Own left_game owned_leave
  1 zone Bolt ceased spells_cease
  1 effect Theft ended control_ends
  1 effect Keep ended control_ends
  1 effect Keep ended new_object
  1 controller Bear Bianca back_to_default
---
title: A wording that is silent on the leaver's turn borrows its answers
edition: en-2006-10-01
events: [leave: Alex]
story: |
  1 player Alex left_game player_leaves
  1 active_player game none turn_continues (assumed)
  1 priority game Bianca priority_passes (assumed)
gaps: [leaving, turn_continues]
---
title: A board that starts in a departed player's turn is a gap where the wording is silent
edition: en-2006-10-01
left: [Alex]
story: |
  0 active_player game none turn_continues (assumed)
  0 priority game Bianca priority_skips_absent (assumed)
gaps: [turn_continues]
---
title: The leaver's trigger on the stack ceases, and another's stays
objects:
  Lamp: {owner: Bianca, under: Carlos}
  Bell: {owner: Dana}
triggers:
  Glow: {source: Lamp, when: {happens: dusk}}
  Ring: {source: Bell, when: {happens: dusk}}
events: [happen: dusk, leave: Carlos, resolve: all]
story: |
  1 triggered Glow Carlos ability_triggers
  1 triggered Ring Dana ability_triggers
  1 trigger Glow on_stack trigger_stacked
  1 trigger Ring on_stack trigger_stacked
  2 player Carlos left_game player_leaves
  2 trigger Glow ceased noncards_cease
  2 zone Lamp exile rest_exiled
  3 trigger Ring resolved resolution
---
title: An orphan is exiled as soon as the last effect on it ends
objects:
  Angel: {owner: Bianca, under: Carlos}
  Bolt: {owner: Bianca, under: Carlos, zone: stack, types: [instant]}
effects:
  Theft: {control: Angel, to: Dana}
  Commandeer: {control: Bolt, to: Dana}
events: [leave: Carlos, end_effect: Theft, end_effect: Commandeer, end_effect: Theft]
story: |
  1 player Carlos left_game player_leaves
  2 effect Theft ended scenario
  2 zone Angel exile orphan_by_default
  3 effect Commandeer ended scenario
  3 zone Bolt exile orphan_spell
---
title: Nothing comes to a departed player
left: [Dana]
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Alex, zone: graveyard}
  Elf: {kind: token, under: Alex}
triggers:
  Late: {controller: Dana, when: {happens: dusk}}
events:
  - add_effect: {name: Theft, control: Bear, to: Dana}
  - add_effect: {name: Slaver, control: Alex, to: Dana}
  - move: {object: Wolf, to: battlefield, under: Dana}
  - create: {name: Myr, under: Dana}
  - create: {name: Gift, kind: card, owner: Dana, zone: hand}
  - create: {name: Loan, kind: card, owner: Alex, under: Dana}
  - happen: dusk
  - create: {name: Own, kind: card, owner: Dana}
  - add_effect: {name: Vain, control: Wolf, to: Dana}
  - move: {object: Elf, to: stack, under: Dana}
story: |
  1 effect Theft not_started no_control_change
  2 effect Slaver not_started no_player_control
  3 stays Wolf graveyard stays_in_zone
  4 zone Myr not_created no_token
  4 zone Myr not_created not_created
  5 zone Gift not_created not_created
  6 zone Loan not_created stays_in_zone
  7 triggered Late Dana ability_triggers
  7 trigger Late not_put_on_stack trigger_not_stacked
  8 zone Own not_created not_created
  9 effect Vain not_started nothing_to_affect
  10 stays Elf battlefield stays_in_zone
expect: {controller: {Elf: Alex}}
---
title: In 2006 what is made for a departed player goes out of the game, but a token is not made at all
edition: en-2006-10-01
left: [Dana]
objects:
  Elf: {kind: token, under: Alex}
triggers:
  Late: {controller: Dana, when: {happens: dusk}}
events:
  - create: {name: Myr, under: Dana}
  - create: {name: Gift, kind: card, owner: Dana, zone: hand}
  - happen: dusk
story: |
  1 zone Myr not_created no_token
  2 zone Gift left_game created_leaves
  3 triggered Late Dana ability_triggers
  3 trigger Late left_game trigger_leaves
---
title: Today a token belongs to the player it entered under, and going with its owner is leaving the battlefield
objects:
  Myr: {kind: token, under: Carlos, effect_controller: Alex}
  Watcher: {owner: Bianca}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Myr left_game owned_leave
  1 triggered Watch Bianca ability_triggers
  1 trigger Watch on_stack trigger_stacked
also: [token_owned_by_recipient, leaving_game_triggers]
---
title: In 2006 a token belongs to its maker, and going out of the game sets nothing off
edition: en-2006-10-01
objects:
  Myr: {kind: token, under: Alex, effect_controller: Carlos}
  Watcher: {owner: Bianca}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Myr left_game owned_leave
also: [token_owned_by_maker, only_zone_changes_trigger]
---
title: The rule on going out of the game plays no part if nothing that is watched goes from the battlefield
objects:
  Held: {owner: Carlos, zone: hand}
  Myr: {kind: token, under: Alex}
  Watcher: {owner: Bianca}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
events: [leave: Carlos, move: {object: Myr, to: exile}]
story: |
  1 player Carlos left_game player_leaves
  1 zone Held left_game owned_leave
  2 zone Myr exile scenario
  2 triggered Watch Bianca ability_triggers
  2 zone Myr ceased token_ceases
  2 trigger Watch on_stack trigger_stacked
---
title: Nor does it if the watcher is not on the battlefield
objects:
  Bear: {owner: Carlos}
  Watcher: {owner: Bianca, zone: hand}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
  Gloat: {source: Watcher, when: player_loses}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Bear left_game owned_leave
---
title: Today a permanent that was stolen as a spell looks to its caster
objects:
  Bear: {owner: Bianca, under: Carlos, cast_by: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 effect Theft ended control_ends
  1 controller Bear Bianca back_to_default
also: [caster_is_default]
---
title: In 2006 it looks to whoever it entered under
edition: en-2006-10-01
objects:
  Bear: {owner: Bianca, under: Carlos, cast_by: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 effect Theft ended control_ends
  1 zone Bear exile unowned_removed
also: [entry_is_default, rest_leave]
---
title: Where two sentences give one object different fates, both are followed
edition: rivals.yaml
objects:
  Angel: {owner: Bianca, under: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Angel exile rest_exiled if which_fate Angel exile
  1 zone Angel graveyard rest_buried if which_fate Angel graveyard
cautions: [conflict Angel]
expect: {zone: {Angel: [exile, graveyard]}}
---
title: A borrowed sentence is not cited for what the text itself brings about
edition: rivals.yaml
left: [Dana]
events: [create: {name: Myr, under: Dana}]
story: |
  1 zone Myr not_created not_created
---
title: The timeline shows the board once the game has settled after each event
objects:
  Bear: {owner: Carlos}
  Aura: {owner: Bianca, attached_to: Bear}
events: [leave: Carlos, end_turn]
story: |
  1 player Carlos left_game player_leaves
  1 zone Bear left_game owned_leave
  1 attached_to Aura none host_gone
  1 zone Aura graveyard aura_falls
  2 turn game Bianca next_turn
  2 step game main play_moves_on
timeline:
  - {zone: {Bear: battlefield, Aura: battlefield}, game: {turn: Alex}}
  - {zone: {Bear: left_game, Aura: graveyard}, game: {turn: Alex}}
  - {zone: {Bear: left_game, Aura: graveyard}, game: {turn: Bianca}}
---
title: What happens at once waits for the last step of leaving
left: [Dana]
objects:
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Orphan: {owner: Alex, under: Dana}
  Light: {owner: Carlos}
  Aura: {owner: Carlos, under: Bianca, attached_to: Orphan}
  Wolf: {owner: Bianca}
  Angel: {owner: Bianca, under: Carlos}
effects:
  Hold: {control: Orphan, source: Aura}
  Theft: {control: Wolf, to: Carlos}
  Boon: {until: {loses_control: {player: Carlos, of: Wolf}}}
triggers:
  Mourn: {source: Bear, when: another_leaves_battlefield}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Light left_game owned_leave
  1 zone Aura left_game owned_leave
  1 effect Hold ended static_ability
  1 effect Theft ended control_ends
  1 controller Wolf Bianca back_to_default
  1 zone Angel exile rest_exiled
  1 zone Bear battlefield exile_ends
  1 zone Orphan exile orphan_by_default
  1 effect Boon ended as_long_as
---
title: A resolving spell waits for the leaving that it causes
objects:
  Doom: {owner: Bianca, zone: stack, types: [sorcery], then: [leave: Alex, move: {object: Elk, to: hand}, leave: Carlos]}
  Elk: {owner: Bianca}
  Bear: {owner: Alex}
  Wolf: {owner: Carlos}
events: [resolve: top]
story: |
  1 player Alex left_game player_leaves
  1 active_player game none turn_continues
  1 zone Bear left_game owned_leave
  1 zone Elk hand scenario
  1 player Carlos left_game player_leaves
  1 zone Wolf left_game owned_leave
  1 priority game Bianca priority_skips_absent
  1 zone Doom graveyard resolution
---
title: What is already gone or over is not taken again when its player leaves
objects:
  Myr: {kind: token, under: Carlos}
effects:
  Slaver: {control: Alex, to: Carlos}
events: [move: {object: Myr, to: exile}, end_effect: Slaver, leave: Carlos]
story: |
  1 zone Myr exile scenario
  1 zone Myr ceased token_ceases
  2 effect Slaver ended scenario
  2 controller Alex none own_decisions
  3 player Carlos left_game player_leaves
---
title: A departed active player's trigger holds up nobody else's
left: [Alex]
priority: Bianca
triggers:
  Glow: {controller: Bianca, when: {happens: dusk}}
  Late: {controller: Alex, when: {happens: dusk}}
events: [together: [happen: dusk, expect: {trigger: {Late: waiting}}]]
story: |
  0 active_player game none turn_continues
  1 triggered Glow Bianca ability_triggers
  1 triggered Late Alex ability_triggers
  1 trigger Glow on_stack trigger_stacked
  1 trigger Late not_put_on_stack trigger_not_stacked
---
title: Who owns a token plays a part even if nothing happens
objects:
  Myr: {kind: token, under: Carlos, effect_controller: Alex}
story: ""
also: [token_owned_by_recipient]
---
title: In 2006 a permanent that was stolen as a spell does not go back to its caster
edition: en-2006-10-01
objects:
  Bear: {owner: Bianca, under: Carlos, cast_by: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
events: [end_effect: Theft]
story: |
  1 effect Theft ended scenario
also: [entry_is_default]
expect: {controller: {Bear: Carlos}}
---
title: Nothing more of a resolving spell happens once the game has ended
players: [Alex, Bianca]
objects:
  Doom: {owner: Alex, zone: stack, types: [sorcery], then: [leave: Bianca, create: {name: Elf}]}
events: [resolve: top]
story: |
  1 player Bianca left_game player_leaves
  1 winner game Alex last_player_wins
---
title: Nor does the spell leave the stack
players: [Alex, Bianca]
objects:
  Doom: {owner: Alex, zone: stack, types: [sorcery], then: [leave: Bianca]}
events: [resolve: top]
story: |
  1 player Bianca left_game player_leaves
  1 winner game Alex last_player_wins
---
title: A duration that is tied to the leaver's ability runs out after the last step of leaving
objects:
  Ping: {kind: ability, under: Carlos}
  Angel: {owner: Bianca, under: Carlos}
effects:
  Boon: {until: {loses_control: {player: Carlos, of: Ping}}}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Ping ceased noncards_cease
  1 zone Angel exile rest_exiled
  1 effect Boon ended as_long_as
---
title: The timeline keeps a line of choices on which the game is already over
players: [Alex, Bianca]
objects:
  Bear: {owner: Alex}
triggers:
  Bury: {controller: Alex, when: {happens: go}, then: [move: {object: Bear, to: graveyard}]}
  Win: {controller: Alex, when: {happens: go}, targets: [Bear], then: [leave: Bianca]}
events: [happen: go, resolve: all, happen: later]
story: |
  1 triggered Bury Alex ability_triggers
  1 triggered Win Alex ability_triggers
  1 trigger Bury on_stack trigger_stacked
  1 trigger Win on_stack trigger_stacked
  2 trigger Bury resolved resolution if top_of_stack game Bury
  2 trigger Win resolved resolution if top_of_stack game Win
  2 zone Bear graveyard scenario if top_of_stack game Bury
  2 player Bianca left_game player_leaves if top_of_stack game Win
  2 winner game Alex last_player_wins if top_of_stack game Win
  2 trigger Win ceased no_legal_target if top_of_stack game Bury
timeline:
  - {game: {winner: none}}
  - {game: {winner: none}}
  - {game: {winner: [Alex, none]}}
  - {game: {winner: [Alex, none]}}
---
title: A borrowed permanent sees its owner lose, by looking back
players: [Alex, Bianca, Carlos]
objects:
  Spoils: {owner: Bianca, under: Alex}
triggers:
  Gloat: {source: Spoils, when: player_loses}
events: [leave: Bianca]
story: |
  1 player Bianca left_game player_leaves
  1 triggered Gloat Alex ability_triggers
  1 zone Spoils left_game owned_leave
  1 trigger Gloat on_stack trigger_stacked
also: [losing_looks_back, losing_triggers]
