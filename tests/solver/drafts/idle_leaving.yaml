title: The four steps of leaving give way to one that does nothing.
readings: [aura_holds_on]
provisions:
  nothing_happens: {clause: leaving, step: rest, replaces: [owned_leave, control_ends, noncards_cease, rest_exiled]}
files: [nothing.lp]
