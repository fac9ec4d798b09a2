title: The last step of the leaving procedure, said the other way round
parent: current
provisions:
  unclaimed_exiled:
    replaces: [rest_exiled]
    says: When a player leaves, whatever is in nobody else's hands goes to exile.
files: [restated-leftovers.lp]
