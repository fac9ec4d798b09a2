title: An opponent concedes, and the others each add a card
source: magefree/mage, ShareTheSpoilsTest.java
players: [Alex, Bianca, Carlos, Dana]
objects:
  Share the Spoils: {owner: Alex}
  Alex's share: {owner: Alex, zone: exile}
  Bianca's share: {owner: Bianca, zone: exile}
  Carlos's share: {owner: Carlos, zone: exile}
  Dana's share: {owner: Dana, zone: exile}
  Alex's top card: {owner: Alex, zone: library}
  Bianca's top card: {owner: Bianca, zone: library}
  Carlos's top card: {owner: Carlos, zone: library}
  Dana's top card: {owner: Dana, zone: library}
triggers:
  Share again:
    source: Share the Spoils
    when: player_loses
    then:
      - move: {object: Alex's top card, to: exile}
      - move: {object: Bianca's top card, to: exile}
      - move: {object: Carlos's top card, to: exile}
      - move: {object: Dana's top card, to: exile}
events:
  - leave: Bianca
  - resolve: all
expect:
  zone:
    Alex's share: exile
    Bianca's share: left_game
    Carlos's share: exile
    Dana's share: exile
    Alex's top card: exile
    Bianca's top card: left_game
    Carlos's top card: exile
    Dana's top card: exile
  trigger: {Share again: resolved}
---
title: Its controller concedes, and nothing is added
source: magefree/mage, ShareTheSpoilsTest.java
players: [Alex, Bianca, Carlos, Dana]
objects:
  Share the Spoils: {owner: Alex}
  Alex's share: {owner: Alex, zone: exile}
  Bianca's share: {owner: Bianca, zone: exile}
  Carlos's share: {owner: Carlos, zone: exile}
  Dana's share: {owner: Dana, zone: exile}
  Alex's top card: {owner: Alex, zone: library}
  Bianca's top card: {owner: Bianca, zone: library}
  Carlos's top card: {owner: Carlos, zone: library}
  Dana's top card: {owner: Dana, zone: library}
triggers:
  Share again:
    source: Share the Spoils
    when: player_loses
    then:
      - move: {object: Alex's top card, to: exile}
      - move: {object: Bianca's top card, to: exile}
      - move: {object: Carlos's top card, to: exile}
      - move: {object: Dana's top card, to: exile}
events:
  - leave: Alex
  - resolve: all
expect:
  zone:
    Share the Spoils: left_game
    Alex's share: left_game
    Bianca's share: exile
    Carlos's share: exile
    Dana's share: exile
    Bianca's top card: library
    Carlos's top card: library
    Dana's top card: library
