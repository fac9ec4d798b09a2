title: A turn whose player has left is still theirs (800.4j)
players: [Alex, Bianca, Carlos]
life: {Bianca: 20, Carlos: 20}
objects:
  Idol: {owner: Carlos}
triggers:
  Toll: {source: Idol, when: end_step, about: {player: Alex}, then: [lose_life: {player: {left_of: that_player}, amount: 1}]}
  Spite: {source: Idol, when: end_step, about: {player: opponent}}
events:
  - concede: Alex
  - end_turn
expect:
  life: {Bianca: 19}
  trigger: {Spite: idle}
---
title: A turn whose whole team has left is still each member's (800.4j, 805.4d)
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana], Green: [Eli, Fay]}
objects:
  Idol: {owner: Carlos}
triggers:
  Toll: {source: Idol, when: end_step, then: [draw_card: that_player]}
  Tithe: {source: Idol, when: end_step, about: {player: Bianca}}
  Spite: {source: Idol, when: end_step, about: {player: opponent}, then: [draw_card: that_player]}
events:
  - concede: Alex
  - end_turn
expect:
  trigger: {Toll: resolved, Tithe: resolved, Spite: idle}
---
title: A trigger for each active player fires only for those in range (801.7, 805.4d)
players: [Alex, Bianca, Carlos, Dana]
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
options: [shared_team_turns]
range: 1
life: {Carlos: 20}
objects:
  Idol: {owner: Carlos}
triggers:
  Toll: {source: Idol, when: end_step, then: [{draw_card: that_player}, {gain_life: {player: you, amount: 1}}]}
events:
  - end_turn
expect:
  life: {Carlos: 21}
---
title: Of firings that go on the stack together, the outcome follows whichever resolves first
players: [Alex, Bianca, Carlos]
objects:
  Idol: {owner: Alex}
  Bear: {owner: Bianca}
  Wolf: {owner: Carlos}
triggers:
  Reap: {source: Idol, when: another_dies, then: [move: {object: that_object, to: exile}]}
events:
  - together: [move: {object: Bear, to: graveyard}, move: {object: Wolf, to: graveyard}]
  - resolve: top
  - expect: {trigger: {Reap: resolved}}
  - concede: Alex
expect:
  trigger: {Reap: resolved}
  zone: {Bear: [exile, graveyard]}
---
title: The crown does not go to a player out of the monarch's range (801.10)
players: [Alex, Bianca, Carlos, Dana]
range: 1
step: combat
roles: {monarch: Bianca}
objects:
  Bear: {owner: Alex, attacking: Bianca}
events:
  - combat_damage
  - add_effect: {name: Theft, control: Bear, to: Dana}
  - resolve: all
expect:
  game: {monarch: Bianca}
---
title: A description that one event uses twice means one player
players: [Alex, Bianca, Carlos]
objects:
  Plot:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - add_effect: {name: Puppetry, control: {opponent_chosen_by: you}, to: {opponent_chosen_by: you}}
events:
  - resolve: top
expect:
  controller: {Bianca: none, Carlos: none}
---
title: A create that made nothing can still make its object later
players: [Alex, Bianca, Carlos, Dana]
objects:
  Idol: {owner: Carlos}
triggers:
  Gift: {source: Idol, when: {happens: chaos}, then: [create: {name: Spirit, kind: token, under: {controller_of: Bear}}]}
events:
  - create: {name: Bear, kind: card, owner: Bianca, under: Alex}
  - concede: Alex
  - happen: chaos
  - resolve: all
  - expect: {zone: {Spirit: not_created}}
  - move: {object: Bear, to: battlefield}
  - happen: chaos
  - resolve: all
expect:
  controller: {Spirit: Bianca}
---
title: An Equipment enters unattached if its host is out of range (301.5e, 801.9)
players: [Alex, Bianca, Carlos, Dana]
range: 1
step: untap
objects:
  Bear: {owner: Carlos, types: [creature]}
events:
  - create: {name: Sword, kind: card, owner: Alex, types: [equipment], attached_to: Bear}
expect:
  zone: {Sword: battlefield}
  attached_to: {Sword: none}
---
title: Only an Aura stays attached to a player (704.5p)
players: [Alex, Bianca, Carlos]
objects:
  Idol: {owner: Alex, zone: hand, types: [artifact]}
events:
  - move: {object: Idol, to: battlefield, attached_to: Bianca}
expect:
  attached_to: {Idol: none}
---
title: A loss for a player who has left does not interrupt the passes (117.4)
players: [Alex, Bianca, Carlos]
left: [Carlos]
events:
  - pass_priority
  - lose: Carlos
  - pass_priority
expect:
  game: {step: combat}
---
title: A delayed trigger for this turn ends with the other effects, and so misses what follows (514.2)
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Bianca, under: Carlos}
effects:
  Theft: {control: Bear, to: Alex, until: end_of_turn}
triggers:
  Watch: {controller: Alex, when: another_leaves_battlefield, until: end_of_turn}
events:
  - end_turn
expect:
  zone: {Bear: exile}
  trigger: {Watch: idle}
---
title: A blocker that comes after the damage deals none (510.1)
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Bear: {owner: Alex, types: [creature], power: 2, toughness: 2, attacking: Bianca}
events:
  - combat_damage
  - create: {name: Wall, kind: token, under: Bianca, types: [creature], power: 3, toughness: 3, blocking: [Bear]}
  - advance_to: end
expect:
  zone: {Bear: battlefield}
---
title: Damage that has been assigned is dealt before play moves on (510.2)
players: [Alex, Bianca, Carlos]
life: {Bianca: 20}
events:
  - create: {name: Bear, kind: token, under: Alex, types: [creature], power: 2, attacking: Bianca}
  - assign_damage
  - advance_to: combat
expect:
  life: {Bianca: 18}
---
title: A player is still being attacked when their planeswalker has gone (506.4c, 802.2a)
players: [Alex, Bianca, Carlos]
step: combat
life: {Bianca: 20}
objects:
  Sage: {owner: Bianca, types: [planeswalker]}
  Bear: {owner: Alex, types: [creature], attacking: Sage}
  Jolt: {owner: Alex, zone: stack, types: [instant], then: [lose_life: {player: defending_player, amount: 1}]}
events:
  - move: {object: Sage, to: graveyard}
  - resolve: top
expect:
  life: {Bianca: 19}
---
title: A plane that has been turned down is known by its last controller (608.2h)
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
life: {Alex: 20, Bianca: 20}
objects:
  Glacier: {owner: Bianca, types: [plane]}
  Jolt: {owner: Alex, zone: stack, types: [instant], then: [lose_life: {player: {controller_of: Glacier}, amount: 1}]}
events:
  - planeswalk
  - resolve: top
expect:
  life: {Alex: 19, Bianca: 20}
---
title: A crowning earlier in the same resolution stops an exile (610.3a)
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca}
  Decree:
    owner: Alex
    zone: stack
    types: [sorcery]
    then:
      - take_role: {role: monarch, player: Bianca}
      - move: {object: Bear, to: exile, exiled_until_monarch: you}
events:
  - resolve: top
expect:
  zone: {Bear: battlefield}
---
title: A crowning at the very moment of triggering does not stop an exile (610.3b)
players: [Alex, Bianca, Carlos]
roles: {monarch: Carlos}
objects:
  Bear: {owner: Bianca}
  Wolf: {owner: Bianca}
triggers:
  Envy: {controller: Bianca, when: {role_taken: monarch}, then: [move: {object: Bear, to: exile, exiled_until_monarch: you}]}
  Grief: {controller: Bianca, when: player_loses, then: [move: {object: Wolf, to: exile, exiled_until_monarch: you}]}
events:
  - concede: Carlos
  - resolve: all
expect:
  zone: {Bear: exile, Wolf: exile}
---
title: An exiled token does not return, even before it has ceased to exist (111.8)
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Alex}
  Spirit: {kind: token, under: Bianca}
events:
  - together:
      - move: {object: Spirit, to: exile, exiled_until_leaves: Jailer}
      - concede: Alex
expect:
  zone: {Spirit: ceased}
---
title: A card that could not return has no second chance (610.3)
players: [Alex, Bianca, Carlos]
objects:
  Leash: {owner: Alex, zone: exile, types: [aura], exiled_until_monarch: Alex}
events:
  - take_role: {role: monarch, player: Bianca}
  - create: {name: Bear, kind: card, owner: Bianca}
  - take_role: {role: monarch, player: Carlos}
expect:
  zone: {Leash: exile}
---
title: A face-down card is revealed when it reaches a public zone by way of a hand (400.2)
players: [Alex, Bianca, Carlos]
objects:
  Secret: {owner: Alex, zone: exile, face_down: true}
events:
  - move: {object: Secret, to: hand}
  - expect: {revealed: {Secret: false}}
  - move: {object: Secret, to: graveyard}
expect:
  revealed: {Secret: true}
---
title: A protector who loses as they are chosen protects nothing (704.3)
players: [Alex, Bianca]
life: {Alex: 1}
objects:
  Keep: {owner: Bianca, types: [battle, siege], protector: Alex}
  Fort: {owner: Bianca, under: Alex, types: [battle, siege], protector: Bianca}
events:
  - together:
      - add_effect: {name: Theft, control: Fort, to: Bianca}
      - lose_life: {player: Alex, amount: 1}
expect:
  protector: {Keep: none, Fort: none}
---
title: A question that a plane's trigger asks ignores range (801.18)
players: [Alex, Bianca, Carlos, Dana, Eli]
left: [Eli]
range: 1
roles: {planar_controller: Alex}
objects:
  Glacier: {owner: Alex, types: [plane]}
triggers:
  Riddle: {source: Glacier, when: {happens: chaos}, then: [ask: {name: Pile, player: Eli, by: Riddle}]}
events:
  - happen: chaos
  - resolve: all
expect:
  answer: {Pile: [Bianca, Carlos, Dana]}
---
title: A look-up out of range gives none, whatever it gave before (801.11)
players: [Alex, Bianca, Carlos, Dana]
range: 1
roles: {monarch: Bianca}
objects:
  Idol: {owner: Alex}
triggers:
  Pry: {source: Idol, when: {happens: chaos}, then: [look_up: {name: Count, player: monarch, cards_in: hand}]}
events:
  - happen: chaos
  - resolve: all
  - take_role: {role: monarch, player: Carlos}
  - happen: chaos
  - resolve: all
expect:
  answer: {Count: none}
---
title: When one of two planes leaves the game, play walks away from both (901.11, 901.11c)
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Glacier: {owner: Bianca, types: [plane]}
  Desert: {owner: Carlos, types: [plane]}
  Meadow: {owner: Alex, types: [plane], planar_deck: true}
events:
  - concede: Bianca
expect:
  controller: {Desert: none, Meadow: Alex}
---
title: A card that is created in a deck lies above those that were put under it
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Glacier: {owner: Alex, types: [plane]}
  Meadow: {owner: Alex, types: [plane], planar_deck: true}
events:
  - planeswalk
  - create: {name: Desert, kind: card, owner: Alex, types: [plane], planar_deck: true}
  - planeswalk
expect:
  controller: {Desert: Alex, Glacier: none}
---
title: A teammate's claim takes back a creature that an opponent's has taken (616.1)
players: [Alex, Bianca, Carlos, Dana]
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
effects:
  Ours: {creatures_enter_under: Bianca}
  Theirs: {creatures_enter_under: Carlos}
events:
  - create: {name: Bear, kind: card, owner: Alex, types: [creature]}
expect:
  controller: {Bear: Bianca}
---
title: A token that leaves the stack reaches no other zone (111.8)
players: [Alex, Bianca, Carlos]
step: untap
objects:
  Spirit: {kind: token, under: Alex, types: [creature]}
events:
  - move: {object: Spirit, to: stack, under: Alex}
  - resolve: all
expect:
  zone: {Spirit: ceased}
---
title: A face-down spell that is put onto the battlefield enters face up (110.5b)
players: [Alex, Bianca, Carlos]
objects:
  Morph: {owner: Alex, zone: stack, types: [creature], face_down: true}
events:
  - move: {object: Morph, to: battlefield}
expect:
  revealed: {Morph: true}
---
title: A copy that has become a permanent cannot be cast, or come back from exile (608.3f, 111.8)
players: [Alex, Bianca, Carlos]
objects:
  Jailer: {owner: Carlos}
  Echo: {kind: copy, under: Alex, types: [creature]}
  Twin: {kind: copy, under: Alex, types: [creature]}
events:
  - resolve: all
  - move: {object: Echo, to: stack, under: Alex}
  - together:
      - move: {object: Twin, to: exile, exiled_until_leaves: Jailer}
      - concede: Carlos
expect:
  zone: {Echo: ceased, Twin: ceased}
---
title: A card that is cast again has exiled nothing (400.7, 607.2a)
players: [Alex, Bianca, Carlos]
objects:
  Cage: {owner: Alex}
  Bear: {owner: Bianca, zone: exile, exiled_by: Cage}
triggers:
  Release: {source: Cage, when: dies, then: [move: {object: {exiled_with: Cage}, to: battlefield}]}
events:
  - move: {object: Cage, to: hand}
  - move: {object: Cage, to: stack}
  - resolve: all
  - move: {object: Cage, to: graveyard}
  - resolve: all
expect:
  zone: {Bear: exile}
---
title: A static effect that starts again has its whole duration again
players: [Alex, Bianca, Carlos]
objects:
  Idol: {owner: Alex}
effects:
  Ward: {source: Idol, cannot_lose: Alex, until: {end_of_next_turn: Bianca}}
events:
  - end_turn
  - move: {object: Idol, to: hand}
  - move: {object: Idol, to: battlefield}
  - end_turn
expect:
  effect: {Ward: active}
---
title: A teammate can block for a protector who has left (805.10d)
players: [Alex, Bianca, Carlos]
variant: archenemy
teams: {Villain: [Alex], Heroes: [Bianca, Carlos]}
step: combat
objects:
  Keep: {owner: Alex, types: [battle, siege], protector: Bianca}
  Bear: {owner: Alex, types: [creature], attacking: Keep}
events:
  - concede: Bianca
  - create: {name: Wall, under: Carlos, types: [creature], blocking: [Bear]}
expect:
  blocked: {Bear: true}
---
title: In Grand Melee too, a turn does not end an effect that it starts
players: [Alex, Bianca, Carlos, Dana, Eli]
variant: grand_melee
effects:
  Truce: {from: {next_turn: Bianca}, until: {next_turn: Bianca}}
events:
  - end_turn
expect:
  effect: {Truce: active}
---
title: A new plane does not see what goes as it is turned up (603.10a)
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
roles: {planar_controller: Alex}
objects:
  Glacier: {owner: Bianca, types: [plane]}
  Meadow: {owner: Alex, types: [plane], planar_deck: true}
  Bear: {owner: Carlos, under: Dana}
effects:
  Frozen: {control: Bear, source: Glacier}
triggers:
  Watch: {source: Meadow, when: another_leaves_battlefield}
events:
  - planeswalk
expect:
  zone: {Bear: exile}
  trigger: {Watch: idle}
---
title: A permanent that was stolen after it entered is known by its last controller (608.2h)
players: [Alex, Bianca, Carlos]
life: {Bianca: 20, Carlos: 20}
objects:
  Idol: {owner: Alex}
  Bear: {owner: Bianca, zone: hand}
triggers:
  Toll: {source: Idol, when: another_enters, then: [lose_life: {player: {controller_of: that_object}, amount: 1}]}
events:
  - move: {object: Bear, to: battlefield}
  - add_effect: {name: Theft, control: Bear, to: Carlos}
  - move: {object: Bear, to: graveyard}
  - resolve: all
expect:
  life: {Bianca: 20, Carlos: 19}
---
title: A phenomenon's ability that was stolen from a leaver goes back to the new planar controller (901.10b)
players: [Alex, Bianca, Carlos]
roles: {planar_controller: Alex}
objects:
  Rift: {owner: Alex, types: [phenomenon]}
  Surge: {kind: ability, under: Alex, source: Rift}
effects:
  Theft: {control: Surge, to: Carlos}
events:
  - concede: Alex
  - end_effect: Theft
expect:
  controller: {Surge: Bianca}
