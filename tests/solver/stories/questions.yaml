title: A departed player pays no cost, and the object's controller names another opponent to choose
left: [Dana]
objects:
  Study: {owner: Alex}
events:
  - ask: {name: Pay, player: Dana, by: Study, cost: true}
  - ask: {name: Own, player: Bianca, by: Study, cost: true}
  - ask: {name: Pick, player: Dana, by: Study}
story: |
  1 answer Pay not_paid cost_unpaid
  2 answer Own Bianca own_choice
  3 answer Pick Bianca other_choice_reassigned if stand_in Pick Bianca
  3 answer Pick Carlos other_choice_reassigned if stand_in Pick Carlos
also: [opponent_preferred]
---
title: A choice that a remaining player makes needs no stand-in
objects:
  Study: {owner: Alex}
effects:
  Slaver: {control: Carlos, to: Alex}
events:
  - ask: {name: Own, player: Bianca, by: Study}
  - ask: {name: Turn, player: Alex, by: rule}
story: |
  1 answer Own Bianca own_choice
  2 answer Turn Alex own_choice
---
title: Nobody is named when the object's controller has left too
left: [Dana]
objects:
  Piles: {owner: Carlos}
events: [leave: Carlos, ask: {name: Pick, player: Dana, by: Piles}]
story: |
  1 player Carlos left_game player_leaves
  1 zone Piles left_game owned_leave
  2 answer Pick none other_choice_reassigned
cautions: [silent_on_stand_in Pick]
---
title: A rule's choice falls to the next seat, cost or not
left: [Carlos]
events: [ask: {name: Q, player: Carlos, by: rule}, ask: {name: Pay, player: Carlos, by: rule, cost: true}]
story: |
  1 answer Q Dana next_player_chooses
  2 answer Pay Dana next_player_chooses
rests_on: [next_from_leaver]
---
title: A rule's choice for the absent active player is still made
left: [Alex]
priority: Bianca
events: [ask: {name: Q, player: Alex, by: rule}]
story: |
  0 active_player game none turn_continues
  1 answer Q Bianca next_player_chooses
rests_on: [absent_choice_passes]
---
title: On the other readings it lapses, and another departed player's is counted from the turn
edition: other_readings.yaml
left: [Alex, Carlos]
priority: Bianca
events: [ask: {name: Q, player: Alex, by: rule}, ask: {name: R, player: Carlos, by: rule}]
story: |
  0 active_player game none turn_continues
  1 answer Q none absent_choice_lapses
  2 answer R Bianca next_player_chooses
rests_on: [absent_choice_lapses, next_from_turn]
---
title: Information about a remaining player is current, and about a departed one as it last was
left: [Bianca]
info: {Alex: {life: 20}, Bianca: {life: 3}}
this_turn: {Alex: [cast], Bianca: [cast]}
last_turn: {Alex: [attack], Bianca: [attack]}
events:
  - look_up: {name: A, player: Alex, info: life}
  - look_up: {name: B, player: Bianca, info: life}
  - look_up: {name: C, player: Alex, this_turn: cast}
  - look_up: {name: D, player: Bianca, this_turn: cast}
  - look_up: {name: E, player: Bianca, last_turn: attack}
  - look_up: {name: F, player: Bianca, last_turn: cast}
  - end_turn
  - look_up: {name: G, player: Bianca, last_turn: attack}
  - look_up: {name: H, player: Bianca, last_turn: cast}
  - look_up: {name: I, player: Bianca, this_turn: cast}
story: |
  1 answer A 20 current_information
  2 answer B 3 last_known_information
  3 answer C true current_information
  4 answer D true past_actions_found
  5 answer E true past_actions_found
  6 answer F false current_information
  7 skips_turn Bianca true turn_skipped
  7 turn game Carlos next_turn
  7 step game main play_moves_on
  8 answer G false last_turn_expires
  9 answer H false current_information
  10 answer I false current_information
---
title: Counting a departed player's cards rests on a reading when they had some
objects:
  Bolt: {owner: Carlos, zone: hand}
events: [leave: Carlos, look_up: {name: Q, player: Carlos, cards_in: hand}]
story: |
  1 player Carlos left_game player_leaves
  1 zone Bolt left_game owned_leave
  2 answer Q 0 current_information
rests_on: [zone_count_is_live]
---
title: It does not when they had none there, or for a remaining player
objects:
  Bolt: {owner: Carlos, zone: graveyard}
  Shock: {owner: Alex, zone: hand}
events:
  - leave: Carlos
  - look_up: {name: Q, player: Carlos, cards_in: hand}
  - look_up: {name: R, player: Alex, cards_in: hand}
  - look_up: {name: S, player: Alex, cards_in: graveyard}
story: |
  1 player Carlos left_game player_leaves
  1 zone Bolt left_game owned_leave
  2 answer Q 0 current_information
  3 answer R 1 current_information
  4 answer S 0 current_information
---
title: On the other reading the count is last known information
edition: other_readings.yaml
info: {Carlos: {life: 3}}
objects:
  Bolt: {owner: Carlos, zone: hand}
events:
  - look_up: {name: Before, player: Carlos, cards_in: hand}
  - leave: Carlos
  - look_up: {name: After, player: Carlos, cards_in: hand}
  - look_up: {name: Life, player: Carlos, info: life}
story: |
  1 answer Before 1 current_information
  2 player Carlos left_game player_leaves
  2 zone Bolt left_game owned_leave
  3 answer After 1 last_known_information
  4 answer Life 3 last_known_information
rests_on: [zone_count_is_frozen]
---
title: Counting a remaining player's cards twice rests on no reading
objects:
  Bolt: {owner: Alex, zone: hand}
events:
  - look_up: {name: Q, player: Alex, cards_in: hand}
  - move: {object: Bolt, to: exile}
  - look_up: {name: R, player: Alex, cards_in: hand}
story: |
  1 answer Q 1 current_information
  2 zone Bolt exile scenario
  3 answer R 0 current_information
---
title: The top of a chain of controlled players decides
effects:
  Slaver: {control: Alex, to: Bianca}
  Fears: {control: Bianca, to: Carlos}
  Word: {control: Carlos, to: Dana}
events: [ask: {name: Q, player: Alex, by: rule}]
story: |
  1 answer Q Dana own_choice
also: [controlled_decisions]
---
title: In a ring of controlled players the nearest controller decides
effects:
  Slaver: {control: Alex, to: Bianca}
  Fears: {control: Bianca, to: Carlos}
  Word: {control: Carlos, to: Alex}
events: [ask: {name: Q, player: Alex, by: rule}]
story: |
  1 answer Q Bianca own_choice
also: [controlled_decisions]
