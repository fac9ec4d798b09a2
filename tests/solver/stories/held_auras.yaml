title: An Aura that cannot go back to the leaver does not let go of its player before it is exiled
objects:
  Curse: {owner: Alex, under: Dana, attached_to: Bianca}
  Top: {owner: Dana, under: Carlos, attached_to: Curse}
effects:
  Rule: {control: Bianca, source: Curse}
  Top hold: {control: Curse, source: Top}
events: [leave: Dana]
story: |
  1 player Dana left_game player_leaves
  1 zone Top left_game owned_leave
  1 effect Top hold ended static_ability
  1 zone Curse exile orphan_by_default
  1 effect Rule ended static_ability
  1 controller Bianca none own_decisions
---
title: Nor does one that holds a player through another Aura
objects:
  Curse: {owner: Alex, attached_to: Bianca}
  Upper: {owner: Alex, under: Dana, attached_to: Curse}
  Top: {owner: Dana, under: Carlos, attached_to: Upper}
effects:
  Rule: {control: Bianca, source: Curse}
  Upper hold: {control: Curse, source: Upper}
  Top hold: {control: Upper, source: Top}
events: [leave: Dana]
story: |
  1 player Dana left_game player_leaves
  1 zone Top left_game owned_leave
  1 effect Top hold ended static_ability
  1 zone Upper exile orphan_by_default
  1 effect Upper hold ended static_ability
  1 controller Bianca Alex newest_effect
  1 controller Curse Alex back_to_default
---
title: An Aura whose holder and default controller have both left takes nothing into exile with it
left: [Dana]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, under: Dana, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Theft: {control: Aura, to: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 effect Theft ended control_ends
  1 lets_go Hold Carlos control_ends
  1 controller Bear Bianca back_to_default
  1 keeps Aura Carlos no_control_change
  1 zone Aura exile rest_exiled
  1 effect Hold ended static_ability
rests_on: [aura_lets_go, stranded_exiled]
---
title: A player is not said to pass to the leaver when a newer hold on them goes first
objects:
  Curse: {owner: Dana, under: Carlos, attached_to: Bianca}
  Hex: {owner: Dana, under: Carlos, attached_to: Alex}
  Older hex: {owner: Bianca, attached_to: Alex}
effects:
  Older rule: {control: Bianca, to: Dana}
  Rule: {control: Bianca, source: Curse}
  Theft: {control: Older hex, to: Dana}
  Older sway: {control: Alex, source: Older hex}
  Sway: {control: Alex, source: Hex}
events: [leave: Dana]
story: |
  1 player Dana left_game player_leaves
  1 zone Curse left_game owned_leave
  1 zone Hex left_game owned_leave
  1 effect Rule ended static_ability
  1 effect Sway ended static_ability
  1 effect Older rule ended player_control_ends
  1 effect Theft ended control_ends
  1 lets_go Older sway Dana player_control_ends
  1 controller Alex Bianca newest_effect
  1 controller Bianca none own_decisions
  1 controller Older hex Bianca back_to_default
---
title: When the first two steps are one, a borrowed Aura lets go just once
edition: steps_at_once.yaml
objects:
  Griffin: {owner: Bianca}
  Aura: {owner: Dana, under: Carlos, attached_to: Griffin}
effects:
  Hold: {control: Griffin, source: Aura}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 lets_go Hold Carlos control_ends
  1 controller Griffin Bianca back_to_default
  1 zone Aura exile rest_exiled
  1 effect Hold ended static_ability
rests_on: [aura_lets_go]
