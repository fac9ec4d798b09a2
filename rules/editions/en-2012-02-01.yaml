title: An orphaned permanent is exiled.
official: true
date: 2012-02-01
parent: en-2011-09-30
add: [orphan_by_entry, orphan_not_state_based, orphan_at_once]
letters: {leaving: a, no_control: b, orphan: c, no_creation: d, combat_damage: e, object_choice: f, information: g,
  turn_continues: h, ante: i, planar_controller: j}
