title: Every passage read the other way.
parent: current
readings: [steps_at_once, aura_holds_on, stranded_reverts, next_from_turn, crown_from_leaver, replacement_lingers,
  passes_stand, absent_turn_is_opponents, absent_choice_lapses, zone_count_is_frozen]
