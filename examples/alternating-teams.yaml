title: A stolen creature goes home, out of reach of the Aura on it
source: 800.4a, 801.2c, 801.8, 811.2a
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: alternating_teams
teams: {Red: [Alex, Carlos, Eli], Blue: [Bianca, Dana, Fay]}
objects:
  Bear: {owner: Dana, types: [creature]}
  Wings: {owner: Alex, types: [aura], attached_to: Bear}
effects:
  Theft: {control: Bear, to: Carlos}
events:
  - concede: Carlos
expect:
  controller: {Bear: Dana}
  zone: {Wings: graveyard}
  in_range: {Alex: "Bianca, Eli, Fay"}
