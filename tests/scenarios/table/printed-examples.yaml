# The situations that the rules print as examples, retold. Those of 800.4 are with the editions.
# Left is the way that turns pass: each player sits to the left of the one listed before.
title: A range of one seat reaches the two neighbours
source: 801.2a, first example
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
range: 1
expect:
  in_range: {Alex: "Bianca, Fay", Dana: "Carlos, Eli"}
---
title: A range of two seats reaches two players on each side
source: 801.2a, second example
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
range: 2
expect:
  in_range: {Alex: "Bianca, Carlos, Eli, Fay"}
---
title: The player beyond a leaver comes into range with the next turn
source: 801.2c
players: [Carlos, Bianca, Alex, Dana, Eli]
turn: Dana
range: 1
events:
  - concede: Bianca
  - expect:
      in_range: {Alex: Dana}
  - end_turn
expect:
  in_range: {Alex: "Carlos, Dana"}
---
title: The opponent who is to pick a target is chosen within range
source: 801.5a, as far as who picks
players: [Carlos, Bianca, Alex, Dana, Eli]
range: 1
objects:
  Hex:
    kind: ability
    under: Alex
    then:
      - ask: {name: Second target, player: {opponent_chosen_by: you}, by: Hex}
events:
  - resolve: top
expect:
  answer: {Second target: [Bianca, Dana]}
---
title: A player chooses a mode for somebody who is out of their own range
source: 801.5b
players: [Carlos, Bianca, Alex, Dana, Eli, Fay]
range: {Alex: 2, Bianca: 1, Carlos: 1, Dana: 1, Eli: 1, Fay: 1}
objects:
  Dilemma:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - ask: {name: Mode, player: Carlos, by: Dilemma}
events:
  - resolve: top
expect:
  in_range: {Carlos: "Bianca, Fay"}
  answer: {Mode: Carlos}
---
title: With no opponent in range, the nearest one to the emperor's left makes the piles
source: 801.5c
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
range: 1
objects:
  Sifting:
    owner: Bianca
    zone: stack
    types: [instant]
    then:
      - ask: {name: Piles, player: {opponent_chosen_by: you}, by: Sifting}
events:
  - resolve: top
expect:
  answer: {Piles: Dana}
---
title: A death is seen where the creature was, and not where its graveyard is
source: 801.7a
players: [Alex, Bianca, Carlos, Dana]
range: 1
objects:
  Bear: {owner: Alex, under: Carlos, types: [creature]}
  Near demon: {owner: Carlos, types: [creature]}
  Far demon: {owner: Alex, types: [creature]}
triggers:
  Near: {source: Near demon, when: another_leaves_battlefield, about: {types: [creature]}}
  Far: {source: Far demon, when: another_leaves_battlefield, about: {types: [creature]}}
events:
  - move: {object: Bear, to: graveyard}
expect:
  trigger: {Near: on_stack, Far: idle}
---
title: A sweeper reaches only the creatures of its controller and the two neighbours
source: 801.10, with destruction in place of damage
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
range: 1
objects:
  Ape: {owner: Alex, types: [creature]}
  Bear: {owner: Bianca, types: [creature]}
  Cat: {owner: Carlos, types: [creature]}
  Dog: {owner: Dana, types: [creature]}
  Elk: {owner: Eli, types: [creature]}
  Fox: {owner: Fay, types: [creature]}
  Blaze:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - together:
          - move: {object: Ape, to: graveyard}
          - move: {object: Bear, to: graveyard}
          - move: {object: Cat, to: graveyard}
          - move: {object: Dog, to: graveyard}
          - move: {object: Elk, to: graveyard}
          - move: {object: Fox, to: graveyard}
events:
  - resolve: top
expect:
  zone: {Ape: graveyard, Bear: graveyard, Cat: battlefield, Dog: battlefield, Elk: battlefield, Fox: graveyard}
---
title: An effect learns nothing from beyond its controller's range
source: 801.11, with a look-up in place of a count of creatures
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
range: 1
info: {Bianca: {elves: 2}, Carlos: {elves: 5}}
objects:
  Census:
    kind: ability
    under: Alex
    then:
      - look_up: {name: Next door, player: Bianca, info: elves}
      - look_up: {name: Further on, player: Carlos, info: elves}
events:
  - resolve: top
expect:
  answer: {Next door: 2, Further on: none}
---
title: Each attacker has a defending player of its own
source: 802.2a, with a trigger in place of landwalk
players: [Alex, Bianca, Carlos]
life: {Bianca: 20, Carlos: 20}
objects:
  Bear: {owner: Alex, types: [creature]}
  Goat: {owner: Alex, types: [creature]}
triggers:
  Butt:
    source: Goat
    when: attacks
    then:
      - lose_life: {player: defending_player, amount: 1}
events:
  - attack: {Bear: Bianca, Goat: Carlos}
  - resolve: all
expect:
  life: {Bianca: 20, Carlos: 19}
---
title: Sixteen players have four turn markers
source: 807.4a, 807.4b
players: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P]
variant: grand_melee
expect:
  marker: {A: held, B: none, D: none, E: held, I: held, M: held, P: none}
---
title: Fifteen players have three turn markers
source: 807.4a, 807.4b
players: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O]
variant: grand_melee
expect:
  marker: {A: held, E: held, I: held, M: none, N: none, O: none}
---
title: An emperor has both opposing generals in range from the start
source: 809.3c; tests/test_table.py shows that neither can be attacked
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
expect:
  in_range: {Bianca: "Alex, Carlos, Dana, Fay", Eli: "Alex, Carlos, Dana, Fay"}
---
title: In teams of four the second player is the emperor, and each general just reaches one of the other side
source: 809.6a, 809.5b
players: [A1, A emperor, A2, A3, B1, B emperor, B2, B3]
variant: emperor
teams: {A: [A1, A emperor, A2, A3], B: [B1, B emperor, B2, B3]}
range: {A1: 1, A emperor: 3, A2: 2, A3: 1, B1: 1, B emperor: 3, B2: 2, B3: 1}
events:
  - expect:
      in_range: {A1: "A emperor, B3", A emperor: "A1, A2, A3, B1, B2, B3", A2: "A emperor, A1, A3, B1", A3: "A2, B1"}
  - concede: A emperor
expect:
  game: {winner: B}
---
title: A giant with no life stays if one head cannot lose
source: 810.8a, first example, with an effect that forbids any loss
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: {Red: 2}
objects:
  Charm: {owner: Alex, types: [enchantment]}
effects:
  Beyond life: {source: Charm, cannot_lose: Alex}
events:
  - lose_life: {player: Bianca, amount: 3}
expect:
  life: {Red: -1}
  result: {Alex: playing, Bianca: playing}
---
title: One head's empty library loses for both
source: 810.8a, second example
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
library: {Alex: 0, Bianca: 30}
events:
  - draw_card: Alex
expect:
  result: {Alex: lost, Bianca: lost}
  game: {winner: Blue}
---
title: One head's angel keeps its partner from losing and both opponents from winning
source: 810.8a, third example
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
objects:
  Angel: {owner: Alex, types: [artifact, creature]}
effects:
  Shelter: {source: Angel, cannot_lose: Alex}
  Denial: {source: Angel, cannot_win: Carlos}
events:
  - lose: Alex
  - lose: Bianca
  - win: Carlos
  - win: Dana
  - expect:
      result: {Alex: playing, Bianca: playing, Carlos: playing, Dana: playing}
  - move: {object: Angel, to: graveyard}
  - win: Dana
expect:
  game: {winner: Blue}
---
title: Four to each player costs each giant eight
source: 810.9, with loss of life in place of damage
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: {Red: 30, Blue: 30}
objects:
  Rift:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - lose_life: {player: each_player, amount: 4}
events:
  - resolve: top
expect:
  life: {Red: 22, Blue: 22}
---
title: A condition on one head's life reads the team's total
source: 810.9a, second example
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
turn: Blue
life: {Red: 50, Blue: 30}
objects:
  Trial: {owner: Bianca, types: [enchantment]}
triggers:
  Endure:
    source: Trial
    when: upkeep
    about: {player: you}
    if: {life_at_least: 50}
    then:
      - win: you
events:
  - end_turn
expect:
  game: {winner: Red}
---
title: What one head gains or pays changes the team's total
source: 810.9a, first and third examples, with the amounts worked out by hand
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: {Red: 17, Blue: 11}
events:
  - gain_life: {player: Alex, amount: 17}
  - lose_life: {player: Dana, amount: 6}
expect:
  life: {Red: 34, Blue: 5}
---
title: One head's total being set changes the team's by the difference
source: 810.9c and 810.9d, with the amounts worked out by hand
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: {Red: 25, Blue: 13}
events:
  - lose_life: {player: Bianca, amount: 15}
  - lose_life: {player: Carlos, amount: 6}
expect:
  life: {Red: 10, Blue: 7}
---
title: Three alternating teams sit so that only opponents are in range
source: 811.3, 811.2a
players: [A1, B1, C1, A2, B2, C2, A3, B3, C3]
variant: alternating_teams
teams: {A: [A1, A2, A3], B: [B1, B2, B3], C: [C1, C2, C3]}
events:
  - end_turn
expect:
  in_range: {A1: "B1, B3, C1, C3"}
  game: {turn: B1}
---
title: Four damage can be divided so as to kill both blockers
source: 510.1c, one of its five divisions
players: [Alex, Bianca]
step: combat
life: {Bianca: 20}
objects:
  Druid: {owner: Alex, types: [creature], power: 4, toughness: 3, attacking: Bianca}
  Ghoul: {owner: Bianca, types: [creature], power: 2, toughness: 3, blocking: Druid}
  Cat: {owner: Bianca, types: [creature], power: 1, toughness: 1, blocking: Druid}
events:
  - combat_damage
expect:
  zone: {Druid: graveyard, Ghoul: graveyard, Cat: graveyard}
  life: {Bianca: 20}
---
title: A trampler owes lethal damage to a blocker that will not die of it
source: 702.19b, second example, with indestructible in place of protection
players: [Alex, Bianca]
step: combat
life: {Bianca: 20}
objects:
  Wurm: {owner: Alex, types: [creature], power: 6, toughness: 6, keywords: [trample], attacking: Bianca}
  Knight: {owner: Bianca, types: [creature], power: 2, toughness: 2, keywords: [indestructible], blocking: Wurm}
events:
  - combat_damage
expect:
  zone: {Knight: battlefield}
  life: {Bianca: 16}
