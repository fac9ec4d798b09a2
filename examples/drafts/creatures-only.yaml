title: Only creatures are exiled when their controller leaves
parent: current
provisions:
  creatures_exiled:
    replaces: [rest_exiled]
    says: Creatures that the leaver still controls go to exile.
files: [creatures-only.lp]
