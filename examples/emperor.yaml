title: A general falls with the emperor's creature deployed to them
source: 804.2, 800.4a, 801.2c, 809.3c
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
turn: Carlos
life: {Carlos: 20, Dana: 3}
objects:
  Ogre: {owner: Carlos, types: [creature], power: 3, toughness: 3}
  Knight: {owner: Eli, types: [creature], power: 2, toughness: 2}
effects:
  Deployment: {control: Knight, to: Dana, deployed: true}
events:
  - attack: {Ogre: Dana}
  - combat_damage
  - end_turn
  - attack: {Knight: Carlos}
  - combat_damage
expect:
  result: {Dana: lost, Eli: playing}
  controller: {Knight: Eli}
  life: {Carlos: 18}
