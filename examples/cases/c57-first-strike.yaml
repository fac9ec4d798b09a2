title: A double striker's second blow finds nobody
source: magefree/mage, PlayerLeftGameRangeAllTest.java, TestPlayerDiesDuringFirstStrikeDamageStep
players: [Alex, Bianca, Carlos]
turn: Bianca
step: combat
objects:
  Double striker: {owner: Bianca, attacking: Carlos}
events:
  - combat_damage
  - expect: {damage: {Double striker: dealt}}
  - leave: Carlos
  - combat_damage
expect:
  damage: {Double striker: not_assigned}
