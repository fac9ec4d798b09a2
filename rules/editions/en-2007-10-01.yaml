title: Last known information about a departed player.
official: true
date: 2007-10-01
parent: en-2007-02-01
add: [last_known_information]
letters: {leaving: a, no_control: b, no_creation: c, object_choice: d, information: e, turn_continues: f}
