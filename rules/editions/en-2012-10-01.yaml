title: Three separate steps. A card on the stack is exiled, where it used to vanish.
official: true
date: 2012-10-01
parent: en-2012-05-01
add: [noncards_cease]
drop: [spells_cease]
order: [[owned, effects], [stack], [rest]]
