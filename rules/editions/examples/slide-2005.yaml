title: The departed player's return trigger goes out of the game
source: the Astral Slide example before May 2008
players: [Alex, Bianca, Carlos]
objects:
  Astral Slide: {owner: Bianca}
  Hypnotic Specter: {owner: Alex, zone: exile}
triggers:
  Return the Specter:
    controller: Bianca
    when: end_step
    then:
      - move: {object: Hypnotic Specter, to: battlefield, under: owner}
events:
  - leave: Bianca
  - advance_to: end
  - resolve: all
expect:
  trigger: {Return the Specter: left_game}
  zone: {Hypnotic Specter: exile}
