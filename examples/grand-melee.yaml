title: The eighth player leaves, and one of the two turn markers has to go
source: 807.4a, 807.4e, 807.4g
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
variant: grand_melee
turn: [Alex, Eli]
events:
  - concede: Carlos
  - expect:
      marker: {Alex: to_be_removed, Eli: held}
  - end_turn: {of: Alex}
expect:
  marker: {Alex: none, Bianca: none, Eli: held}
