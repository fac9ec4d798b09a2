title: A departed player's turn is skipped.
official: true
date: 2016-07-22
parent: en-2013-07-13
add: [turn_skipped, commander_saved_from_all]
letters: {leaving: a, no_control: b, orphan: c, no_creation: d, combat_damage: e, object_choice: f, information: g,
  turn_continues: h, turn_skipped: i, durations: j, ante: k, planar_controller: m}
