title: The departed player's return trigger never reaches the stack
source: the Astral Slide example since May 2008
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
  trigger: {Return the Specter: not_put_on_stack}
  zone: {Hypnotic Specter: exile}
