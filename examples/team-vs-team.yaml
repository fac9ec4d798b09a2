title: The opponent who was to choose has left, and a teammate cannot stand in
source: 800.4g, 102.3
players: [Alex, Bianca, Carlos, Dana]
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
objects:
  Sphinx: {owner: Alex, types: [creature]}
events:
  - concede: Carlos
  - ask: {name: Piles, player: Carlos, by: Sphinx}
expect:
  answer: {Piles: Dana}
  result: {Carlos: lost, Dana: playing}
