title: Effects timed to a departed player's next turn get an end.
official: true
date: 2012-05-01
parent: en-2012-02-01
add: [lasts_until_skipped_turn, neither_cut_nor_endless]
letters: {leaving: a, no_control: b, orphan: c, no_creation: d, combat_damage: e, object_choice: f, information: g,
  turn_continues: h, durations: i, ante: j, planar_controller: k}
