title: A phasing lock ends where the leaver's next turn would have started
source: the ruling on Teferi, Timeless Voyager, https://mtg.cardsrealm.com/card/teferi-timeless-voyager
players: [Alex, Bianca, Carlos]
objects:
  Creature: {owner: Bianca, phased_out_under: Bianca}
effects:
  Lock: {keeps_phased_out: Creature, until: {end_of_next_turn: Alex}}
events:
  - leave: Alex
  - end_turn
  - expect: {phased: {Creature: out}, effect: {Lock: active}, game: {turn: Bianca}}
  - end_turn
  - expect: {phased: {Creature: out}, effect: {Lock: active}, game: {turn: Carlos}}
  - end_turn
expect:
  phased: {Creature: in}
  effect: {Lock: ended}
  game: {turn: Bianca}
