title: A Korean translation with "ownership" for "control", and no condition on the next planar controller.
language: ko
parent: en-2016-07-22
translates: en-2016-07-22
drop: [orphan_by_entry, planar_control_passes]
add: [orphan_by_ownership, planar_next_seat]
