title: Two sentences give leftovers different fates, and none speaks of tokens for a departed player.
drop: [no_token]
provisions:
  rest_buried: {clause: leaving, step: rest, says: Whatever the leaver still controls goes to the graveyard.}
files: [rivals.lp]
