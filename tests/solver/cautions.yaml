# Boards that touch what is not played, each with all of its cautions. Four play, unless a board says otherwise.
title: The initiative would venture
life: {Alex: 9}
events: [take_role: {role: initiative, player: Bianca}]
cautions: [venture_not_played Bianca]
---
title: A venture changes nothing that is not counted
events: [take_role: {role: initiative, player: Bianca}]
cautions: []
---
title: Hexproof guards against an opponent only, and shroud against all
objects:
  Own: {owner: Alex, keywords: [hexproof]}
  Other: {owner: Bianca, keywords: [hexproof]}
  Veiled: {owner: Alex, keywords: [shroud]}
  Bolt: {owner: Alex, zone: stack, types: [instant], targets: [Own, Other, Veiled]}
events: [resolve: top]
cautions: [keyword_guards Other, keyword_guards Veiled]
---
title: Defender, flying and menace would forbid these, but reach allows its block
objects:
  Wall: {owner: Alex, keywords: [defender]}
  Bird: {owner: Alex, keywords: [flying]}
  Brute: {owner: Alex, keywords: [menace]}
  Ox: {owner: Bianca}
  Elk: {owner: Bianca}
  Spider: {owner: Bianca, keywords: [reach]}
events:
  - attack: {Wall: Bianca, Bird: Bianca, Brute: Bianca}
  - block: {Ox: Bird, Spider: Bird, Elk: Brute}
cautions: [keyword_forbids Elk, keyword_forbids Ox, keyword_forbids Wall]
---
title: Damage that would do for both blockers could still go to one
objects:
  Giant: {owner: Alex, power: 5, toughness: 5, attacking: Bianca}
  Ox: {owner: Bianca, power: 1, toughness: 1, blocking: Giant}
  Elk: {owner: Bianca, power: 1, toughness: 1, blocking: Giant}
events: [combat_damage]
cautions: [usual_assignment Giant]
---
title: The board shows an attack out of range
range: 1
objects:
  Near: {owner: Alex, attacking: Bianca}
  Far: {owner: Alex, attacking: Carlos}
cautions: [attack_as_written Far]
---
title: A spell speaks of the defending player, and one opponent is not attacked
step: combat
objects:
  Bear: {owner: Alex, attacking: Bianca}
  Wolf: {owner: Alex, attacking: Carlos}
  Curse: {owner: Alex, zone: stack, types: [instant], then: [draw_card: defending_player]}
events: [resolve: top]
cautions: [defender_not_attacked Dana]
---
title: A plane makes a token for one head
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
roles: {planar_controller: Alex}
objects:
  Meadow: {owner: Alex, types: [plane]}
triggers:
  Bloom: {source: Meadow, when: {happens: chaos}, then: [create: {name: Goat}]}
events: [happen: chaos, resolve: all]
cautions: [you_is_one_head Bianca]
---
title: No starting plane is listed, and the one card of a deck is soon used up
step: opening
roles: {planar_controller: Alex}
objects:
  Meadow: {owner: Alex, types: [plane], planar_deck: true}
events: [advance_to: main, planeswalk, planeswalk]
cautions: [deck_not_listed Alex, no_starting_plane game]
---
title: A scheme deck outside Archenemy, and a vanguard at cleanup
hand: {Alex: 3}
objects:
  Avatar: {owner: Alex, types: [vanguard]}
  Plot: {owner: Bianca, types: [scheme], scheme_deck: true}
events: [end_turn]
cautions: [hand_modifier Alex, schemes_stay_down Bianca]
---
title: An Emperor team is not listed in seat order
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Bianca, Alex, Carlos], Blue: [Dana, Eli, Fay]}
cautions: [emperor_off_centre Alex]
---
title: Two moves of one moment mean one object
objects:
  Bear: {owner: Bianca}
triggers:
  Vigil:
    controller: Alex
    when: another_dies
    then: [together: [move: {object: that_object, to: exile}, move: {object: Bear, to: hand}]]
events: [move: {object: Bear, to: graveyard}, resolve: all]
cautions: [moved_twice Bear]
---
title: A mode, a target and an answer that nothing asks for
objects:
  Elk: {owner: Alex, zone: hand, types: [creature]}
events: [cast: {object: Elk, mode: 2, targets: [Bianca], choose: [yes]}, resolve: all]
cautions: [choice_not_used Elk, mode_not_used Elk, target_not_used Elk]
---
title: Abilities are activated from a graveyard, and by an opponent
objects:
  Wand: {owner: Alex, zone: graveyard}
  Staff: {owner: Alex}
events:
  - activate: {object: Wand, does: {name: Zap, kind: ability, under: Alex}}
  - activate: {object: Staff, by: Bianca, does: {name: Zip, kind: ability, under: Bianca}}
cautions: [activated_by_another Staff, activated_elsewhere Wand]
---
title: A land's first ability is activated, where its second was meant
objects:
  Path: {card: Homeward Path, owner: Alex}
events: [activate: {object: Path}]
cautions: [only_makes_mana Path]
