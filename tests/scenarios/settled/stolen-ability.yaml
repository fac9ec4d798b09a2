# Only ante is out of reach once its owner has left. An ability has no owner, whatever the outcome's table calls it.
title: A stolen ability can be countered after the player who activated it has left
source: "113.8"
players: [Alex, Bianca, Carlos]
objects:
  Ping: {kind: ability, under: Carlos}
effects:
  Theft: {control: Ping, to: Bianca}
events:
  - leave: Carlos
  - move: {object: Ping, to: graveyard}
expect:
  zone: {Ping: ceased}
  effect: {Theft: ended}
