title: The first wording.
official: true
date: 2005-08-01
language: en
number: "600.4"
add: [token_follows_entry, every_mulligan_counts, commander_saved_from_death,
  game_continues, owned_leave, spells_cease, control_ends, rest_leave, leaving_not_state_based, leaving_at_once,
  stacked_damage_unaffected, no_control_change, no_token, created_leaves, trigger_leaves, any_choice_reassigned,
  opponent_preferred, token_owned_by_maker, damage_uses_stack, only_zone_changes_trigger, entry_is_default]
order: [[owned, stack, effects], [rest]]
examples: [aura, borrowed, bribery-2005, chamber-2005, slide-2005]
letters: {leaving: a, no_control: b, no_creation: c, object_choice: d}
