# What each provision talks about, in terms that every language's file defines.
#
# needs   all must be there; a/b is a choice. The first says where in the sentence the provision stands.
# hints   make the resemblance stronger
# unless  any of these rules it out
#
# A provision with a list of cues fits if any of them does.

provisions:
  game_continues: {needs: [multiplayer/two_player, continue], hints: [leave, two_player], unless: [planar, active, turn]}

  owned_leave:
    {needs: [own, leave, object/all], hints: [all, when], unless: [ante, create, zone, not_own, token, planar, exile]}
  control_ends:
    {needs: [effect, control, end], hints: [give, leave, when], unless: [default, no_other, enter, state_based, at_once, turn, exile]}
  player_control_ends:
    {needs: [effect, control, end, or_players], unless: [default, no_other, enter, state_based, at_once, turn, exile]}
  spells_cease: {needs: [stack, cease], hints: [spell, ability, control], unless: [card]}
  noncards_cease: {needs: [stack, cease, card], hints: [control, then]}
  rest_leave: {needs: [still, control, leave, then], unless: [exile, priority, effect, stack, planar, turn, choose, zone, token]}
  rest_exiled: {needs: [exile, control, still/then], hints: [object], unless: [default, no_other, enter, token]}
  unowned_removed: {needs: [not_own, exile], hints: [zone, own]}
  leaving_not_state_based: {needs: [state_based]}
  leaving_at_once: {needs: [at_once, leave], unless: [own, priority]}
  priority_passes: {needs: [priority, next, leave], hints: [pass, turn_order, still], unless: [active, resolve, phase]}
  stacked_damage_unaffected: {needs: [combat_damage, stack], hints: [affect, leave]}

  no_control_change:
    needs: [control, leave, change/give, not/unchanged]
    hints: [object]
    unless: [token, stack, battlefield, choose, exile, planar, trigger, own, end, player_controlled, priority, default]
  no_token: {needs: [token, leave, not], hints: [create, control, battlefield], unless: [exile]}
  stays_in_zone:
    {needs: [battlefield/stack, leave, remain, zone/where], hints: [control, put, object], unless: [ante, token, combat_damage]}
  no_player_control:
    {needs: [player_controlled, leave, not], hints: [control], unless: [object, token, stack, trigger, planar, effect]}

  orphan_by_entry: {needs: [exile, effect, control, end, enter], hints: [no_other, battlefield, leave, give, still], unless: [default]}
  orphan_by_default:
    - {needs: [exile, control, default/no_other, end/effect], hints: [leave, give, still]}
    - {needs: [exile, control, effect, end, revert], hints: [leave], unless: [enter]}
  orphan_spell: {needs: [exile, control, default, end/effect]}
  orphan_by_ownership: {needs: [exile, own, effect, end], hints: [leave, give], unless: [control]}
  orphan_not_state_based: {needs: [state_based]}
  orphan_at_once: {needs: [at_once, effect], hints: [end]}

  created_leaves:
    {needs: [own, leave, zone, put/instead], hints: [object], unless: [create, ante, exile, not_own, remain]}
  trigger_leaves: {needs: [include, ability, stack]}
  not_created:
    - {needs: [create, own, leave], hints: [zone, object, not], unless: [ante, token]}
    - {needs: [create, object, leave, not], unless: [ante, token]}
  trigger_not_stacked: {needs: [trigger, stack, leave], hints: [ability, control, put, not], unless: [cease, name]}

  damage_not_dealt: {needs: [combat_damage, leave, not], hints: [deal], unless: [stack, assign]}
  damage_not_assigned: {needs: [combat_damage, leave, assign], hints: [not], unless: [stack]}

  cost_unpaid:
    - {needs: [cost, leave, unpaid], hints: [pay, require, object, choose], unless: [another]}
    - {needs: [cost, pay, leave, not], unless: [another, control]}

  any_choice_reassigned: {needs: [choose, leave, control, another], hints: [object, require], unless: [cost, planar]}
  other_choice_reassigned: {needs: [choose, leave, control, another, cost], hints: [object, require, pay]}
  opponent_preferred: {needs: [opponent, another, choose/possible], hints: [possible, control], unless: [name]}

  next_player_chooses: {needs: [choose, rule, next], hints: [leave, turn_order, require], unless: [planar, priority]}

  last_known_information:
    - {needs: [last_known/current, information/last_known], hints: [effect, leave, require], unless: [action, last_turn]}
    - {needs: [information, leave, before], hints: [effect, require], unless: [action, last_turn]}
  past_actions_found:
    {needs: [action, effect/information, leave], hints: [find, require], unless: [last_turn, state_based, until]}
  last_turn_expires: {needs: [last_turn, action/information/find], hints: [until, next_turn, begin, effect, leave]}

  turn_continues:
    {needs: [turn, leave, continue/without], hints: [active, without], unless: [next_turn, last_turn, effect, multiplayer]}
  priority_skips_absent: {needs: [priority, active, next/resolve], hints: [stack, phase, turn_order, instead]}

  turn_skipped:
    needs: [turn, leave, begin/skip/take_turn, not/skip]
    unless: [effect, until, priority, active, last_turn, planar, choose, information, trigger]

  lasts_until_skipped_turn:
    {needs: [until, turn, effect], hints: [next_turn, duration, begin, leave], unless: [last_turn, information, action, name]}
  neither_cut_nor_endless: {needs: [endless]}

  ante_stays: {needs: [ante, leave/remain], hints: [own, zone, not, object]}
  ante_is_exception: {needs: [exception]}
  ante_see_also: {needs: [see], hints: [ante], unless: [leave, exception]}

  planar_control_passes: {needs: [planar, leave, next/control], hints: [turn_order, instead]}
  planar_next_seat: {needs: [planar, leave, next]}   # only a reviewer can tell it from the one before
  planar_see_also: {needs: [see], unless: [leave]}

# The worked examples, by family. The first that fits is taken.
examples:
  slide: {needs: [trigger, stack]}
  chamber: {needs: [token]}
  bribery: {needs: [library]}
  aura: {needs: [aura]}
  borrowed: {needs: [control, turn]}

# What a rule that refers to a clause is about. A reference is taken as right if its paragraph has any of the clause's
# terms. Otherwise the first clause whose needs are met is the one that it seems to mean.
topics:
  information: {needs: [last_known/last_turn], hints: [information, action]}
  planar_controller: {needs: [planar]}
  ante: {needs: [ante]}
  orphan: {needs: [default], hints: [exile]}
  combat_damage: {needs: [combat_damage]}
  costs: {needs: [cost], hints: [pay]}
  turn_continues: {needs: [active], hints: [priority, turn]}
  durations: {needs: [duration], hints: [until, next_turn]}
  turn_skipped: {needs: [skip], hints: [turn]}
  no_creation: {needs: [create], hints: [trigger, own]}
  object_choice: {needs: [choose]}
  rule_choice: {needs: [choose]}
  no_control: {needs: [token], hints: [control]}
  leaving: {needs: [leave], hints: [own, cease, exile]}
