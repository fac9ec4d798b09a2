title: The end step comes, and the leaver's life loss still counts
source: magefree/mage, BloodchiefAscensionTest.java
players: [Alex, Bianca, Carlos, Dana]
turn: Dana
this_turn: {Dana: [lost life]}
objects:
  Bloodchief Ascension: {owner: Alex}
triggers:
  Quest:
    source: Bloodchief Ascension
    when: end_step
    then:
      - look_up: {name: Life was lost, player: Dana, this_turn: lost life}
events:
  - leave: Dana
  - advance_to: end
  - resolve: all
expect:
  trigger: {Quest: resolved}
  answer: {Life was lost: true}
