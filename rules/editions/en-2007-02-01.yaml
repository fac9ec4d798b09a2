title: Priority passes on, and the leaver's turn is played out.
official: true
date: 2007-02-01
parent: en-2006-10-01
add: [priority_passes, turn_continues, priority_skips_absent, first_mulligan_free]
letters: {leaving: a, no_control: b, no_creation: c, object_choice: d, turn_continues: e}
