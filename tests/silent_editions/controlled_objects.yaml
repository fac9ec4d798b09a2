title: Says nothing of effects that give the leaver an object.
parent: current
drop: [control_ends]
