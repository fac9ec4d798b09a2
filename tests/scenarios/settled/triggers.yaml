title: The new planar controller controls what a plane does about the old one's loss
source: 800.4p, 603.10f
players: [Alex, Bianca, Carlos]
turn: Carlos
roles: {planar_controller: Carlos}
objects:
  Plane: {owner: Carlos, types: [plane]}
triggers:
  Mourn: {source: Plane, when: player_loses}
events:
  - leave: Carlos
expect:
  trigger: {Mourn: on_stack}
