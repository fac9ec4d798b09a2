title: A card that the leaver exiled stays in exile
source: the ruling on Thief of Sanity
players: [Alex, Bianca, Carlos]
objects:
  Thief of Sanity: {owner: Alex}
  Face-down card: {owner: Bianca, zone: exile}
events:
  - leave: Alex
expect:
  zone: {Thief of Sanity: left_game, Face-down card: exile}
  controller: {Face-down card: none}
