title: Says nothing of objects made for a departed player.
parent: current
drop: [not_created]
