title: Renumbered. Leftovers are exiled, a combat damage clause arrives, and three supporting rules change.
official: true
date: 2009-07-11
parent: en-2009-05-01
number: "800.4"
add: [rest_exiled, damage_not_dealt, token_owned_by_recipient, damage_is_immediate, leaving_game_triggers]
drop: [rest_leave, unowned_removed, stacked_damage_unaffected]
examples: [aura, borrowed, bribery-2009, chamber-2009, slide-2008]
letters: {leaving: a, no_control: b, no_creation: c, combat_damage: d, object_choice: e, information: f,
  turn_continues: g, ante: h}
