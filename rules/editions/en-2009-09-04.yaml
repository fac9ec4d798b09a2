title: The planar controller's role passes on.
official: true
date: 2009-09-04
parent: en-2009-07-11
add: [planar_control_passes, planar_see_also]
letters: {leaving: a, no_control: b, no_creation: c, combat_damage: d, object_choice: e, information: f,
  turn_continues: g, ante: h, planar_controller: i}
