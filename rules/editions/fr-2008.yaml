title: Two clauses in French, one as worded in 2005 and one as worded in 2008.
language: fr
parent: en-2008-05-01
translates: en-2008-05-01
drop: [game_continues, unowned_removed, priority_passes, no_control_change, no_token, any_choice_reassigned,
  opponent_preferred, last_known_information, turn_continues, priority_skips_absent]
examples: [aura, borrowed, bribery-2005, chamber-fr, slide-2008]
