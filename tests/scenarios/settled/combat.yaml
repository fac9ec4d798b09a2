title: An attacker that goes before damage has assigned none
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Carlos, under: Alex, attacking: Bianca}
events:
  - leave: Carlos
  - combat_damage
expect:
  damage: {Bear: not_assigned}
