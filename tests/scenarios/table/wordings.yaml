# Supporting rules, in the wordings on each side of a change.
title: A win made the opponents lose from the wording of 2010 to that of 2016
source: 104.3h of 2009-07-11, 2010-07-16, 2016-09-30 and 2017-06-05
players: [Alex, Bianca, Carlos]
events:
  - win: Alex
expect:
  player: {Bianca: in_game}
expect_under:
  en-2009-07-11: {player: {Bianca: in_game}, game: {winner: Alex}}
  en-2010-10-01: {player: {Bianca: left_game}, game: {winner: Alex}}
  en-2016-09-30: {player: {Bianca: left_game}, game: {winner: Alex}}
  en-2017-06-05: {player: {Bianca: in_game}, game: {winner: Alex}}
---
title: The first mulligan of a free-for-all has been free since 2007
source: 101.4 of 2006-10-01, 101.4a of 2007-10-01
players: [Alex, Bianca, Carlos]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
expect:
  hand: {Alex: 7}
expect_under:
  en-2006-10-01: {hand: {Alex: 6}}
  en-2007-10-01: {hand: {Alex: 7}}
---
title: A bounced commander could first go to the command zone in the wording of July 2016
source: 903.11 and 903.12 of 2013-07-13, 903.9 of 2016-07-22
players: [Alex, Bianca, Carlos]
objects:
  General: {owner: Bianca, types: [creature, commander]}
events:
  - move: {object: General, to: hand}
expect:
  zone: {General: [command, hand]}
expect_under:
  en-2013-07-13: {zone: {General: hand}}
  en-2016-07-22: {zone: {General: [command, hand]}}
