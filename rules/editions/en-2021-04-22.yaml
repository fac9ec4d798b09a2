title: A departed player's costs go unpaid.
official: true
date: 2021-04-22
parent: en-2019-08-23
add: [cost_unpaid, other_choice_reassigned, commander_dies_first]
drop: [any_choice_reassigned]
letters: {leaving: a, no_control: b, orphan: c, no_creation: d, combat_damage: e, costs: f, object_choice: g,
  rule_choice: h, information: i, turn_continues: j, turn_skipped: k, durations: m, ante: n, planar_controller: p}
