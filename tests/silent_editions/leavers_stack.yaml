title: Says nothing of the leaver's part of the stack.
parent: current
drop: [noncards_cease]
