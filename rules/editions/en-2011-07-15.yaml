title: Control effects end before the leaver's spells and abilities vanish.
official: true
date: 2011-07-15
parent: en-2011-02-04
order: [[owned, effects, stack], [rest]]
