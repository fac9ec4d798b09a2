title: The opponent it entered under leaves
source: the ruling of 2019-08-23 on Xantcha, Sleeper Agent, https://gatherer.wizards.com/Pages/Card/Details.aspx?multiverseid=626450
players: [Alex, Bianca, Carlos]
objects:
  Xantcha: {owner: Alex, under: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Xantcha: exile}
---
title: Its owner leaves
source: the ruling of 2019-08-23 on Xantcha, Sleeper Agent, https://gatherer.wizards.com/Pages/Card/Details.aspx?multiverseid=626450
players: [Alex, Bianca, Carlos]
objects:
  Xantcha: {owner: Alex, under: Bianca}
events:
  - leave: Alex
expect:
  zone: {Xantcha: left_game}
---
title: As a commander it may go on from exile to the command zone
source: the ruling of 2019-08-23 on Xantcha, Sleeper Agent, https://gatherer.wizards.com/Pages/Card/Details.aspx?multiverseid=626450
players: [Alex, Bianca, Carlos]
objects:
  Xantcha: {owner: Alex, under: Bianca, types: [creature, commander]}
events:
  - leave: Bianca
expect:
  zone: {Xantcha: [command, exile]}
