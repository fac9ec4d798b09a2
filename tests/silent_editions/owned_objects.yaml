title: Says nothing of what the leaver owns.
parent: current
drop: [owned_leave]
