title: One head of three giants concedes while the other holds a stolen creature
source: 810.8b, 800.4a, 800.4k
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana], Green: [Eli, Fay]}
life: {Red: 30, Blue: 12, Green: 25}
objects:
  Dragon: {owner: Eli, types: [creature]}
  Leash: {card: Mind Control, owner: Carlos, attached_to: Dragon}
events:
  - concede: Dana
  - end_turn
expect:
  result: {Carlos: lost, Dana: lost}
  controller: {Dragon: Eli}
  game: {turn: Green}
