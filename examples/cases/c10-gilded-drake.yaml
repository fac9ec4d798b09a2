title: An exchange comes apart when one side leaves
source: http://tappedout.net/mtg-questions/gain-control-rulings/
players: [Alex, Bianca, Carlos]
objects:
  Gilded Drake: {owner: Alex}
  Creature: {owner: Bianca}
effects:
  Drake to Bianca: {control: Gilded Drake, to: Bianca}
  Creature to Alex: {control: Creature, to: Alex}
events:
  - leave: Alex
expect:
  zone: {Gilded Drake: left_game, Creature: battlefield}
  controller: {Creature: Bianca}
  effect: {Drake to Bianca: ended, Creature to Alex: ended}
