title: The plane's owner concedes in answer to the planar die
source: 901.10, 901.10a
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Glacier: {owner: Bianca, types: [plane]}
  Meadow: {owner: Alex, types: [plane], planar_deck: true}
  Desert: {owner: Alex, types: [plane], planar_deck: true}
events:
  - roll_planeswalk
  - concede: Bianca
  - resolve: all
expect:
  zone: {Glacier: left_game}
  controller: {Meadow: Alex, Desert: none}
  trigger: {planeswalking ability: ceased}
