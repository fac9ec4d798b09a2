# What a sentence must have in common with the official ones before `record --accept` takes it for a provision.
# A trait is a term of the language's file, or is in trait_words.yaml.

kinds:
  zone: [battlefield, stack, exile, library, ante, graveyard, hand, elsewhere, cease, stays, revert]
  player: [leave, own, control, opponent, active, another, another_opponent, next, previous, stayer, everyone, someone_else]
  order: [then, first, after, together, later, at_once, until, begin]
  object: [token, spell, card, ability, permanent]
  condition: [optional, limited]

# An example's outline follows these as well.
examples: [name, end, trigger]

# has       traits that must be there
# may       traits that can be. Any other is a difference
# negation  where its one negation stands: in the `outcome`, after the last comma; in the `condition`; or `anywhere`
provisions:
  game_continues: {has: [leave], may: [after, then, optional]}

  owned_leave: {has: [leave, own]}
  control_ends: {has: [control]}
  player_control_ends: {has: [control]}
  spells_cease: {has: [stack, cease, spell], may: [control, ability]}
  noncards_cease: {has: [stack, cease, control, card, then], may: [next], negation: anywhere}
  rest_leave: {has: [leave, control, then]}
  rest_exiled: {has: [exile, control, then]}
  unowned_removed: {has: [exile, own], may: [leave], negation: anywhere}
  leaving_not_state_based: {negation: anywhere}
  leaving_at_once: {has: [leave, at_once]}
  priority_passes: {has: [leave, next, stayer], may: [at_once]}
  stacked_damage_unaffected: {has: [stack, leave], negation: anywhere}

  no_control_change: {has: [leave, control], may: [stays], negation: outcome}
  no_token: {has: [leave, token], may: [battlefield, control], negation: outcome}
  stays_in_zone: {has: [battlefield, stack, stays, leave], may: [control]}
  no_player_control: {has: [leave, control], negation: outcome}

  orphan_by_entry: {has: [battlefield, exile, leave, control, stayer], may: [another], negation: condition}
  orphan_by_default: {has: [exile, leave, control, stayer], may: [another], negation: condition}
  orphan_spell: {has: [exile]}
  orphan_by_ownership: {has: [exile, leave, own, stayer], may: [control, another, battlefield], negation: condition}
  orphan_not_state_based: {negation: anywhere}
  orphan_at_once: {has: [at_once], may: [control]}

  created_leaves: {has: [leave, own]}
  trigger_leaves: {has: [stack, ability]}
  not_created: {has: [leave, own], negation: outcome}
  trigger_not_stacked: {has: [stack, leave, control], may: [ability], negation: outcome}

  damage_not_dealt: {has: [leave], negation: outcome}
  damage_not_assigned: {has: [leave], negation: outcome}

  cost_unpaid: {has: [leave], negation: outcome}

  any_choice_reassigned: {has: [leave, control, another]}
  other_choice_reassigned: {has: [leave, control, another], negation: condition}
  opponent_preferred: {has: [opponent, another, another_opponent], may: [control]}

  next_player_chooses: {has: [leave, next]}

  last_known_information: {has: [leave, stayer], may: [first]}
  past_actions_found: {has: [leave], may: [optional]}
  last_turn_expires: {has: [leave, until, limited, begin], may: [after, optional]}

  turn_continues: {has: [leave, active], may: [until], negation: outcome}
  priority_skips_absent: {has: [stack, active, next]}

  turn_skipped: {has: [leave], may: [begin], negation: outcome}

  lasts_until_skipped_turn: {has: [leave, until, begin]}
  neither_cut_nor_endless: {may: [at_once], negation: anywhere}

  ante_stays: {has: [ante, leave, own], negation: outcome}
  ante_is_exception: {}
  ante_see_also: {may: [ante]}

  planar_control_passes: {has: [leave, control, next, stayer, then], may: [after], negation: anywhere}
  planar_next_seat: {has: [leave, control, next, then], may: [first, after]}
  planar_see_also: {}
