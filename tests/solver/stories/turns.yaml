title: A departed player's turn is skipped, and effects timed to it end there
effects:
  Arrest: {until: {next_turn: Bianca}}
  Impulse: {until: {end_of_next_turn: Bianca}}
  Growth: {until: end_of_turn}
  Truce: {until: {next_turn: Carlos}}
  Later: {until: {next_turn: Dana}}
events: [leave: Bianca, end_turn]
story: |
  1 player Bianca left_game player_leaves
  1 outlasts Arrest Bianca lasts_until_skipped_turn
  1 outlasts Impulse Bianca lasts_until_skipped_turn
  2 effect Growth ended cleanup
  2 skips_turn Bianca true turn_skipped
  2 effect Arrest ended lasts_until_skipped_turn
  2 effect Impulse ended lasts_until_skipped_turn
  2 turn game Carlos next_turn
  2 effect Truce ended duration_over
  2 step game main play_moves_on
---
title: An effect outlasts the leaver once, after all that goes with them
objects:
  Bear: {owner: Bianca}
effects:
  Arrest: {until: {next_turn: Bianca}}
  Gone: {until: {next_turn: Bianca}}
events: [end_effect: Gone, leave: Bianca, leave: Carlos]
story: |
  1 effect Gone ended scenario
  2 player Bianca left_game player_leaves
  2 zone Bear left_game owned_leave
  2 outlasts Arrest Bianca lasts_until_skipped_turn
  3 player Carlos left_game player_leaves
---
title: An effect that is already in its last turn ends with it, though its player leaves
effects:
  Impulse: {until: {end_of_next_turn: Bianca}}
events: [end_turn, leave: Bianca, end_turn]
story: |
  1 turn game Bianca next_turn
  1 step game main play_moves_on
  2 player Bianca left_game player_leaves
  2 active_player game none turn_continues
  2 priority game Carlos priority_passes
  3 effect Impulse ended cleanup
  3 turn game Carlos next_turn
  3 step game main play_moves_on
---
title: Control of a player starts with their turn and ends with it
effects:
  Slaver: {control: Bianca, to: Alex, from: {next_turn: Bianca}, until: {end_of_next_turn: Bianca}}
events: [end_turn, ask: {name: Q, player: Bianca, by: rule}, end_turn]
story: |
  1 turn game Bianca next_turn
  1 effect Slaver active awaited_turn
  1 controller Bianca Alex newest_effect
  1 step game main play_moves_on
  2 answer Q Alex own_choice
  3 turn game Carlos next_turn
  3 effect Slaver ended own_decisions
  3 controller Bianca none own_decisions
  3 step game main play_moves_on
also: [controlled_decisions]
---
title: In a turn without an active player, priority goes to the next seat each time
left: [Alex]
objects:
  Ping: {kind: ability, under: Carlos}
  Pong: {kind: ability, under: Carlos, then: [happen: dusk]}
events: [resolve: top, resolve: top, advance_to: end]
story: |
  0 active_player game none turn_continues
  0 priority game Bianca priority_skips_absent
  1 priority game Bianca priority_skips_absent
  1 zone Pong ceased resolution
  2 priority game Bianca priority_skips_absent
  2 zone Ping ceased resolution
  3 step game end play_moves_on
  3 priority game Bianca priority_skips_absent
---
title: Priority that the board gives to somebody is not the absent player's to pass on
left: [Alex]
priority: Carlos
story: |
  0 active_player game none turn_continues
---
title: A round of passes resolves the top of the stack, and another ends the step
players: [Alex, Bianca]
objects:
  Bolt: {owner: Alex, zone: stack, types: [instant]}
events: [pass_priority, pass_priority, pass_priority, pass_priority]
story: |
  1 passes Alex true priority_passed
  1 priority game Bianca priority_passed
  2 passes Bianca true priority_passed
  2 zone Bolt graveyard resolution
  3 passes Alex true priority_passed
  3 priority game Bianca priority_passed
  4 passes Bianca true priority_passed
  4 step game combat play_moves_on
---
title: A round of passes in the end step leads to the next upkeep
players: [Alex, Bianca]
step: end
effects:
  Growth: {until: end_of_turn}
events: [pass_priority, pass_priority]
story: |
  1 passes Alex true priority_passed
  1 priority game Bianca priority_passed
  2 passes Bianca true priority_passed
  2 effect Growth ended cleanup
  2 turn game Bianca next_turn
  2 step game upkeep play_moves_on
---
title: Leaving after a remaining player has passed rests on a reading
events: [pass_priority, leave: Dana]
story: |
  1 passes Alex true priority_passed
  1 priority game Bianca priority_passed
  2 player Dana left_game player_leaves
rests_on: [leaving_restarts_passes]
---
title: It does not if only the leaver has passed
priority: Carlos
events: [pass_priority, leave: Carlos]
story: |
  1 passes Carlos true priority_passed
  1 priority game Dana priority_passed
  2 player Carlos left_game player_leaves
---
title: Nor if the leaving ends the game
players: [Alex, Bianca]
events: [pass_priority, leave: Bianca]
story: |
  1 passes Alex true priority_passed
  1 priority game Bianca priority_passed
  2 player Bianca left_game player_leaves
  2 winner game Alex last_player_wins
---
title: The end step of a departed player's turn is no opponent's
left: [Alex]
priority: Bianca
objects:
  Shrine: {owner: Bianca}
triggers:
  Quest: {source: Shrine, when: opponent_end_step}
events: [advance_to: end]
story: |
  0 active_player game none turn_continues
  1 step game end play_moves_on
  1 priority game Bianca priority_skips_absent
rests_on: [absent_turn_is_nobodys]
---
title: That reading is not needed before the end step
left: [Alex]
priority: Bianca
objects:
  Shrine: {owner: Bianca}
triggers:
  Quest: {source: Shrine, when: opponent_end_step}
events: [advance_to: combat]
story: |
  0 active_player game none turn_continues
  1 step game combat play_moves_on
  1 priority game Bianca priority_skips_absent
---
title: Nor once the end step has begun
left: [Alex]
priority: Bianca
step: end
objects:
  Shrine: {owner: Bianca}
triggers:
  Quest: {source: Shrine, when: opponent_end_step}
events: [end_turn]
story: |
  0 active_player game none turn_continues
  1 turn game Bianca next_turn
  1 step game main play_moves_on
---
title: Play stops at the steps where something triggers
objects:
  Shrine: {owner: Bianca}
triggers:
  Quest: {source: Shrine, when: opponent_end_step}
  Dawn: {source: Shrine, when: upkeep}
events: [end_turn]
story: |
  1 step game end play_moves_on
  1 triggered Quest Bianca ability_triggers
  1 trigger Quest on_stack trigger_stacked
  1 trigger Quest resolved resolution
  1 turn game Bianca next_turn
  1 step game upkeep play_moves_on
  1 triggered Dawn Bianca ability_triggers
  1 trigger Dawn on_stack trigger_stacked
  1 trigger Dawn resolved resolution
  1 step game main play_moves_on
---
title: Permanents phase in for their player, for one whose turn was skipped, and along with their host
left: [Bianca]
objects:
  Late: {owner: Alex, phased_out_under: Bianca}
  Bear: {owner: Carlos, phased_out_under: Carlos}
  Wings: {owner: Carlos, attached_to: Bear, phased_out_under: Carlos}
  Wolf: {owner: Dana, phased_out_under: Dana}
  Claws: {owner: Carlos, attached_to: Wolf, phased_out_under: Carlos}
events: [move: {object: Bear, to: exile}, end_turn]
story: |
  1 stays Bear battlefield phased_out_is_absent
  2 skips_turn Bianca true turn_skipped
  2 turn game Carlos next_turn
  2 phased Late in phases_in_late
  2 phased Bear in phases_in
  2 phased Wings in phases_in_along
  2 step game main play_moves_on
---
title: The active player takes over a leaver's crown and initiative
roles: {monarch: Carlos, initiative: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 monarch game Alex monarch_passes
  1 initiative game Alex initiative_passes
---
title: Who follows an active player who cannot be the monarch rests on a reading
roles: {monarch: Carlos}
effects:
  Ban: {bars_monarch: Alex}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 monarch game Bianca monarch_passes
rests_on: [crown_from_turn]
---
title: It does not when the monarch is the active player
roles: {monarch: Alex, initiative: Carlos}
events: [leave: Alex]
story: |
  1 player Alex left_game player_leaves
  1 active_player game none turn_continues
  1 priority game Bianca priority_passes
  1 monarch game Bianca monarch_passes
---
title: The monarch cannot become the monarch, but the initiative can be taken again
roles: {monarch: Alex, initiative: Alex}
objects:
  Bear: {owner: Dana, zone: exile, exiled_until_monarch: Alex}
events:
  - take_role: {role: monarch, player: Alex}
  - take_role: {role: initiative, player: Alex}
  - take_role: {role: monarch, player: Bianca}
story: |
  2 initiative game Alex scenario
  3 monarch game Bianca scenario
  3 zone Bear battlefield exile_ends
---
title: The planar controller hands over before leaving, and a new plane is turned up
roles: {planar_controller: Alex}
objects:
  Rift: {owner: Alex, types: [phenomenon]}
  Top: {owner: Bianca, types: [plane], planar_deck: true}
  Under: {owner: Bianca, types: [plane], planar_deck: true}
triggers:
  Encounter: {source: Rift, when: {happens: arrival}}
events: [happen: arrival, leave: Alex, end_turn, end_turn]
story: |
  1 triggered Encounter Alex ability_triggers
  1 trigger Encounter on_stack trigger_stacked
  2 planar_controller game Bianca planar_control_passes
  2 player Alex left_game player_leaves
  2 active_player game none turn_continues
  2 priority game Bianca priority_passes
  2 controller Encounter Bianca phenomenon_stays
  2 zone Rift left_game owned_leave
  2 face_up Top true new_plane
  3 priority game Bianca priority_skips_absent
  3 trigger Encounter resolved resolution
  3 turn game Bianca next_turn
  3 step game main play_moves_on
  4 turn game Carlos next_turn
  4 planar_controller game Carlos planes_follow_turn
  4 step game main play_moves_on
---
title: Who follows a planar controller who is not active rests on where the count starts
roles: {planar_controller: Carlos}
events: [leave: Carlos]
story: |
  1 planar_controller game Dana planar_control_passes
  1 player Carlos left_game player_leaves
rests_on: [next_from_leaver]
---
title: A trigger that is set off between turns waits for the upkeep
left: [Bianca]
step: end
roles: {planar_controller: Alex}
objects:
  Angel: {owner: Dana, under: Bianca}
  Rift: {owner: Dana, types: [phenomenon]}
effects:
  Theft: {control: Angel, to: Dana, until: {next_turn: Bianca}}
triggers:
  Encounter: {source: Rift, when: another_leaves_battlefield}
events: [pass_priority, pass_priority, pass_priority, leave: Alex]
story: |
  1 passes Alex true priority_passed
  1 priority game Carlos priority_passed
  2 passes Carlos true priority_passed
  2 priority game Dana priority_passed
  3 passes Dana true priority_passed
  3 skips_turn Bianca true turn_skipped
  3 effect Theft ended lasts_until_skipped_turn
  3 zone Angel exile orphan_by_default
  3 triggered Encounter Alex ability_triggers
  3 turn game Carlos next_turn
  3 planar_controller game Carlos planes_follow_turn
  3 step game upkeep play_moves_on
  3 trigger Encounter on_stack trigger_stacked
  4 player Alex left_game player_leaves
  4 controller Encounter Carlos phenomenon_stays
---
title: Play stops in the upkeep for such a trigger, and not in a main step that it only passes through
left: [Dana]
step: draw
objects:
  Angel: {owner: Alex, under: Dana}
  Watcher: {owner: Alex}
  Held: {owner: Alex, zone: hand}
effects:
  Theft: {control: Angel, to: Carlos, until: {next_turn: Bianca}}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield}
  Dusk: {source: Held, when: end_step}
events: [end_turn]
story: |
  1 turn game Bianca next_turn
  1 effect Theft ended duration_over
  1 zone Angel exile orphan_by_default
  1 triggered Watch Alex ability_triggers
  1 step game upkeep play_moves_on
  1 trigger Watch on_stack trigger_stacked
  1 trigger Watch resolved resolution
  1 step game main play_moves_on
---
title: Play does not stop for a trigger whose source is elsewhere
objects:
  Held: {owner: Alex, zone: hand}
triggers:
  Dawn: {source: Held, when: upkeep}
events: [end_turn]
story: |
  1 turn game Bianca next_turn
  1 step game main play_moves_on
---
title: A trigger that is set off in cleanup resolves in that step
players: [Alex, Bianca, Carlos]
left: [Alex]
priority: Bianca
step: end
objects:
  Angel: {owner: Bianca, under: Alex}
  Watcher: {owner: Bianca}
effects:
  Theft: {control: Angel, to: Carlos, until: end_of_turn}
triggers:
  Watch: {source: Watcher, when: another_leaves_battlefield, then: [expect: {game: {turn: Alex, priority: none}}]}
events: [pass_priority, pass_priority]
story: |
  0 active_player game none turn_continues
  1 passes Bianca true priority_passed
  1 priority game Carlos priority_passed
  2 passes Carlos true priority_passed
  2 effect Theft ended cleanup
  2 zone Angel exile orphan_by_default
  2 triggered Watch Bianca ability_triggers
  2 trigger Watch on_stack trigger_stacked
  2 trigger Watch resolved resolution
  2 priority game Bianca priority_skips_absent
  2 turn game Bianca next_turn
  2 step game upkeep play_moves_on
---
title: An effect starts once with the turn that it waits for, unless it has ended or its source is elsewhere
players: [Alex, Bianca]
objects:
  Held: {owner: Alex, zone: hand}
effects:
  Boon: {from: {next_turn: Bianca}}
  Gone: {from: {next_turn: Bianca}}
  Anthem: {source: Held, from: {next_turn: Bianca}}
events: [end_effect: Gone, end_turn: 3]
story: |
  1 effect Gone ended scenario
  2 turn game Bianca next_turn
  2 effect Boon active awaited_turn
  2 step game main play_moves_on
  2 turn game Alex next_turn
  2 step game main play_moves_on
  2 turn game Bianca next_turn
  2 step game main play_moves_on
---
title: No plane is turned up from an empty planar deck, then or later
roles: {planar_controller: Alex}
objects:
  Plane: {owner: Carlos, types: [plane]}
  Top: {owner: Bianca, types: [plane], planar_deck: true}
events: [leave: Carlos, end_turn]
story: |
  1 player Carlos left_game player_leaves
  1 zone Plane left_game owned_leave
  2 turn game Bianca next_turn
  2 planar_controller game Bianca planes_follow_turn
  2 step game main play_moves_on
expect: {controller: {Plane: none, Top: none}}
---
title: A plane is turned up from the deck after the whole of leaving, and only for a plane
roles: {planar_controller: Alex}
objects:
  Emblem: {kind: emblem, under: Dana}
  Shown: {owner: Alex, types: [plane]}
  Plane: {owner: Carlos, types: [plane]}
  Top: {owner: Alex, types: [plane], planar_deck: true}
  Angel: {owner: Bianca, under: Carlos}
events: [leave: Dana, leave: Carlos]
story: |
  1 player Dana left_game player_leaves
  1 zone Emblem left_game owned_leave
  2 player Carlos left_game player_leaves
  2 zone Plane left_game owned_leave
  2 zone Angel exile rest_exiled
  2 face_down Shown true planeswalking
  2 face_up Top true new_plane
---
title: Only a phenomenon's trigger passes on, and only from a leaver
roles: {planar_controller: Alex}
objects:
  Rift: {owner: Bianca, types: [phenomenon]}
  Lamp: {owner: Carlos}
  Bell: {owner: Dana}
  Deck: {owner: Bianca, types: [plane], planar_deck: true}
triggers:
  Encounter: {source: Rift, when: {happens: dusk}}
  Glow: {source: Lamp, when: {happens: dusk}}
  Gloat: {source: Bell, when: player_loses}
  Unseen: {source: Deck, when: player_loses}
events: [happen: dusk, leave: Carlos]
story: |
  1 triggered Encounter Alex ability_triggers
  1 triggered Glow Carlos ability_triggers
  1 trigger Encounter on_stack trigger_stacked
  1 trigger Glow on_stack trigger_stacked
  2 player Carlos left_game player_leaves
  2 triggered Gloat Dana ability_triggers
  2 zone Lamp left_game owned_leave
  2 trigger Glow ceased noncards_cease
  2 trigger Gloat on_stack trigger_stacked
also: [losing_triggers]
---
title: Having the crown from the start is not taking it
roles: {monarch: Alex}
objects:
  Herald: {owner: Bianca}
triggers:
  Hail: {source: Herald, when: {role_taken: monarch}}
story: ""
---
title: What triggers in the untap step waits for the upkeep, even inside a together
step: untap
triggers:
  Late: {controller: Alex, when: {happens: dusk}}
events: [together: [happen: dusk, advance_to: main]]
story: |
  1 triggered Late Alex ability_triggers
  1 step game upkeep play_moves_on
  1 trigger Late on_stack trigger_stacked
  1 trigger Late resolved resolution
  1 step game main play_moves_on
---
title: An Aura comes along once the effect that kept it out is over, and nothing else is said to be left behind
objects:
  Bear: {owner: Bianca, phased_out_under: Bianca}
  Wings: {owner: Carlos, attached_to: Bear, phased_out_under: Carlos}
  Wolf: {owner: Dana, phased_out_under: Dana}
  Collar: {owner: Dana, attached_to: Wolf, phased_out_under: Dana}
effects:
  Brief lock: {keeps_phased_out: Wings, until: end_of_turn}
  Lock: {keeps_phased_out: Collar}
events: [end_turn]
story: |
  1 effect Brief lock ended cleanup
  1 turn game Bianca next_turn
  1 phased Bear in phases_in
  1 phased Wings in phases_in_along
  1 step game main play_moves_on
