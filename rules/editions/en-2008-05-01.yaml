title: Objects and triggers for a departed player never appear, where they used to leave the game.
official: true
date: 2008-05-01
parent: en-2007-10-01
add: [not_created, trigger_not_stacked]
drop: [created_leaves, trigger_leaves]
examples: [aura, borrowed, bribery-2006, chamber-2005, slide-2008]
