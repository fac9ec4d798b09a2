title: Combat damage to a departed player is stopped when it is assigned, no longer when it is dealt.
official: true
date: 2011-02-04
parent: en-2010-10-01
add: [damage_not_assigned]
drop: [damage_not_dealt]
