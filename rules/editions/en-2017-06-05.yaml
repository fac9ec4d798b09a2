title: A choice that a rule asks for falls to the next player.
official: true
date: 2017-06-05
parent: en-2016-09-30
add: [next_player_chooses, win_ends_game]
letters: {leaving: a, no_control: b, orphan: c, no_creation: d, combat_damage: e, object_choice: f, rule_choice: g,
  information: h, turn_continues: i, turn_skipped: j, durations: k, ante: m, planar_controller: n}
