title: The last two steps of the leaving procedure, the other way round
parent: current
order: [[owned, effects], [rest], [stack]]
