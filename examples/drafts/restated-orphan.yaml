title: The orphan clause, said another way
parent: current
provisions:
  nobody_to_return_to:
    replaces: [orphan_by_default]
    says: A borrowed permanent that no remaining player has a claim to is exiled.
files: [restated-orphan.lp]
