title: The leaver's graveyard offers no target
source: https://github.com/phase-rs/phase/pull/4090
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Captain N'ghathrod: {owner: Alex}
  Milled creature: {owner: Bianca, zone: graveyard}
triggers:
  Press into service:
    source: Captain N'ghathrod
    when: end_step
    targets: [Milled creature]
    then:
      - move: {object: Milled creature, to: battlefield, under: you}
events:
  - leave: Bianca
  - advance_to: end
expect:
  zone: {Milled creature: left_game}
  trigger: {Press into service: ceased}
