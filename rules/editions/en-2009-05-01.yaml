title: Ante stays behind.
official: true
date: 2009-05-01
parent: en-2008-05-01
add: [ante_stays, ante_is_exception, ante_see_also]
letters: {leaving: a, no_control: b, no_creation: c, object_choice: d, information: e, turn_continues: f, ante: g}
