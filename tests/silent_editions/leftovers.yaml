title: Says nothing of what the leaver still controls.
parent: current
drop: [rest_exiled]
