title: The same Korean translation, brought up to date, with those two departures.
language: ko
parent: en-2021-07-23
translates: en-2021-07-23
drop: [orphan_by_default, orphan_spell, planar_control_passes]
add: [orphan_by_ownership, planar_next_seat]
