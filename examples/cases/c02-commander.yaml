title: Only the leaver's commander goes from the command zone
source: magefree/mage, commander/FFA3/PlayerLeftTest.java
players: [Alex, Bianca, Carlos]
objects:
  Alex's commander: {owner: Alex, zone: command, types: [commander]}
  Bianca's commander: {owner: Bianca, zone: command, types: [commander]}
  Carlos's commander: {owner: Carlos, zone: command, types: [commander]}
events:
  - leave: Alex
expect:
  zone: {Alex's commander: left_game, Bianca's commander: command, Carlos's commander: command}
