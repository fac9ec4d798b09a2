title: A departed player who leaves again does not interrupt a round of passes
source: "117.4"
players: [Alex, Bianca, Carlos]
left: [Carlos]
step: upkeep
events:
  - pass_priority
  - leave: Carlos
  - pass_priority
expect:
  game: {step: draw}
