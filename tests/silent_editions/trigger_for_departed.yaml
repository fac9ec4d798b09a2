title: Says nothing of a departed player's triggers.
parent: current
drop: [trigger_not_stacked]
