title: A resolved effect reaches into Bianca's next turn though its maker has left
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestContinuousEffectStaysAfterCreatingPlayerLeft
players: [Alex, Bianca, Carlos]
turn: Carlos
objects:
  Vorinclex: {owner: Alex}
effects:
  Lands stay tapped: {until: {end_of_next_turn: Bianca}}
events:
  - leave: Alex
  - end_turn
expect:
  zone: {Vorinclex: left_game}
  effect: {Lands stay tapped: active}
  game: {turn: Bianca}
