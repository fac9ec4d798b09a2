title: Leftovers go first, with older sentences and one of its own mixed in.
add: [unowned_removed, token_owned_by_maker]
order: [rest, [stack, owned, effects]]
provisions:
  lands_and_phoenixes: {clause: leaving, says: "Lands are no leftovers, and a phoenix comes back from the graveyard."}
files: [rest_first.lp]
