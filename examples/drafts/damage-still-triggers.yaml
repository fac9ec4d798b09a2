title: A concession does not deny combat damage
provisions:
  damage_still_triggers:
    says: Creatures attacking a player who concedes still deal their damage, for the purposes of triggers and lifelink.
    when: damage_to_departed
    if: {left_by: concession}
    instead: goes_ahead
