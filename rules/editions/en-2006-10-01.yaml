title: Leftovers that belong to somebody else go to the removed-from-the-game zone.
official: true
date: 2006-10-01
parent: en-2005-08-01
add: [unowned_removed]
examples: [aura, borrowed, bribery-2006, chamber-2005, slide-2005]
