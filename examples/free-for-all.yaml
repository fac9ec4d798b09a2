title: The monarch concedes rather than take lifelink damage
source: 104.3a, 800.4e, 725.4
players: [Alex, Bianca, Carlos, Dana]
roles: {monarch: Carlos}
life: {Alex: 5, Bianca: 20, Carlos: 4, Dana: 20}
objects:
  Angel: {owner: Alex, types: [creature], power: 5, toughness: 5, keywords: [lifelink]}
events:
  - attack: {Angel: Carlos}
  - concede: Carlos
  - combat_damage
expect:
  damage: {Angel: not_assigned}
  life: {Alex: 5}
  game: {monarch: Alex}
