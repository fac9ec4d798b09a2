title: Nearly every sentence gives way to one that does nothing. Waiting triggers still need somewhere to go.
provisions:
  nothing_happens:
    clause: leaving
    step: rest
    replaces: [owned_leave, control_ends, player_control_ends, noncards_cease, rest_exiled, priority_passes,
      no_control_change, no_token, stays_in_zone, no_player_control, orphan_by_default, orphan_spell, not_created,
      damage_not_assigned, cost_unpaid, other_choice_reassigned, next_player_chooses,
      last_known_information, past_actions_found, last_turn_expires, turn_continues, priority_skips_absent,
      turn_skipped, lasts_until_skipped_turn, ante_stays, planar_control_passes]
files: [nothing.lp]
