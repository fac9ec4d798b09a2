title: What phased out under the leaver comes back after her skipped turn
source: the ruling on Teferi, Timeless Voyager
players: [Alex, Bianca, Carlos]
objects:
  Creature: {owner: Alex, phased_out_under: Bianca}
events:
  - leave: Bianca
  - expect: {zone: {Creature: battlefield}, phased: {Creature: out}}
  - end_turn
expect:
  phased: {Creature: in}
  controller: {Creature: Alex}
  game: {turn: Carlos}
