title: The Crown goes back one link when its holder leaves
source: http://tappedout.net/mtg-questions/players-dying-and-the-crown-of-doom/
players: [Alex, Bianca, Carlos]
objects:
  Crown of Doom: {owner: Alex}
effects:
  First gift: {control: Crown of Doom, to: Bianca}
  Second gift: {control: Crown of Doom, to: Carlos}
events:
  - leave: Carlos
expect:
  controller: {Crown of Doom: Bianca}
  effect: {First gift: active, Second gift: ended}
---
title: "Derived: the holder keeps the Crown when the middle link leaves"
source: http://tappedout.net/mtg-questions/players-dying-and-the-crown-of-doom/
players: [Alex, Bianca, Carlos]
objects:
  Crown of Doom: {owner: Alex}
effects:
  First gift: {control: Crown of Doom, to: Bianca}
  Second gift: {control: Crown of Doom, to: Carlos}
events:
  - leave: Bianca
expect:
  controller: {Crown of Doom: Carlos}
  effect: {First gift: ended, Second gift: active}
