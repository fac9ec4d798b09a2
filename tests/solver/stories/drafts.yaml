title: Where no sentence ends a leaver's control effect, it gives them nothing once they have gone
edition: idle_leaving.yaml
objects:
  Bear: {owner: Bianca}
  Mist: {owner: Bianca, phased_out_under: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
  Haunt: {control: Mist, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 controller Bear Bianca back_to_default
  1 controller Mist Bianca back_to_default
also: [nothing_happens]
---
title: Where no sentence removes a leaver's things, they stay on the stack and can be moved
edition: idle_leaving.yaml
objects:
  Bolt: {owner: Carlos, zone: hand}
triggers:
  Early: {controller: Carlos, when: {happens: dawn}}
  Late: {controller: Alex, when: {happens: dusk}}
events: [happen: dawn, leave: Carlos, happen: dusk, move: {object: Bolt, to: exile}]
story: |
  1 triggered Early Carlos ability_triggers
  1 trigger Early on_stack trigger_stacked
  2 player Carlos left_game player_leaves
  3 triggered Late Alex ability_triggers
  3 trigger Late on_stack trigger_stacked
  4 zone Bolt exile scenario
also: [nothing_happens]
---
title: A step that comes before the one for owned objects reaches those too
edition: rest_first.yaml
objects:
  Own: {owner: Carlos}
  Angel: {owner: Bianca, under: Carlos}
  Bolt: {owner: Bianca, zone: stack, kind: copy}
  Forest: {owner: Bianca, types: [land]}
  Phoenix: {owner: Dana, zone: graveyard, types: [phoenix]}
effects:
  Theft: {control: Bolt, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Own exile rest_exiled
  1 zone Angel exile rest_exiled
  1 zone Angel exile unowned_removed
  1 zone Bolt ceased rest_exiled
  1 zone Bolt ceased unowned_removed
  1 zone Phoenix battlefield lands_and_phoenixes
  1 effect Theft ended new_object
  1 zone Own left_game owned_leave
expect: {controller: {Phoenix: Dana}}
---
title: A token that a remaining player would own is still not made for a departed one
edition: rest_first.yaml
left: [Dana]
events: [create: {name: Myr, under: Dana, effect_controller: Alex}]
story: |
  1 zone Myr not_created no_token
---
title: Steps that are read as one moment are not taken a second time
edition: other_readings_2006.yaml
objects:
  Griffin: {owner: Alex}
  Aura: {owner: Dana, under: Carlos, attached_to: Griffin}
  Steal: {owner: Carlos, under: Bianca, attached_to: Aura}
effects:
  Hold: {control: Griffin, source: Aura}
  Grab: {control: Aura, source: Steal}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Steal left_game owned_leave
  1 effect Grab ended static_ability
  1 zone Aura exile orphan_by_entry (assumed)
  1 effect Hold ended static_ability
  1 controller Griffin Alex back_to_default
gaps: [orphan]
---
title: On the other reading a stranded object goes back to its departed default controller, and nobody keeps it
edition: other_readings.yaml
left: [Dana]
objects:
  Angel: {owner: Bianca, under: Dana}
  Bear: {owner: Bianca, under: Carlos}
effects:
  Theft: {control: Angel, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 effect Theft ended control_ends
  1 controller Angel Dana back_to_default
  1 zone Bear exile rest_exiled
rests_on: [stranded_reverts]
---
title: A count is not frozen for a player who had gone before the scenario began
edition: other_readings.yaml
left: [Dana]
events: [look_up: {name: Q, player: Dana, cards_in: hand}]
story: |
  1 answer Q 0 current_information
---
title: Where no sentence ends a leaver's entry effect, it gives them nothing
edition: idle_leaving.yaml
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Specimens: {creatures_enter_under: Carlos}
events: [leave: Carlos, move: {object: Bear, to: battlefield}]
story: |
  1 player Carlos left_game player_leaves
  2 zone Bear battlefield scenario
rests_on: [replacement_ends]
also: [nothing_happens]
