# House rules, each with boards on which its own sentence says what must happen.
# `rule` is a provision, or the name of a bundled draft; `provisions` are several. A board has Alex, Bianca, Carlos and Dana unless it says otherwise.
# `warns` lists all of its warnings, and `without` marks a board on which the rule must play no part.

stolen permanents go home:
  rule: stolen-go-home
  boards:
    - objects: {Angel: {owner: Bianca, under: Alex}, Mine: {owner: Alex}}
      events: [leave: Alex]
      expect: {zone: {Angel: battlefield, Mine: left_game}, controller: {Angel: Bianca}}
    - turn: Dana
      objects: {Giant: {owner: Carlos, under: Bianca}}
      effects: {Treason: {control: Giant, to: Dana, until: end_of_turn}}
      events: [leave: Bianca, expect: {controller: {Giant: Dana}}, end_turn]
      expect: {zone: {Giant: battlefield}, controller: {Giant: Carlos}}
    - objects: {Giant: {owner: Carlos, under: Bianca}}
      effects: {Treason: {control: Giant, to: Dana}}
      events: [leave: Bianca, leave: Dana]
      expect: {zone: {Giant: battlefield}, controller: {Giant: Carlos}}
    - objects: {Giant: {owner: Carlos, under: Bianca}}
      effects: {Treason: {control: Giant, to: Carlos, until: end_of_turn}}
      events: [leave: Bianca, end_turn]
      expect: {zone: {Giant: battlefield}, controller: {Giant: Carlos}}
    - objects: {Giant: {owner: Carlos, under: Dana, cast_by: Bianca}}
      effects: {Theft: {control: Giant, to: Dana}}
      events: [leave: Bianca, end_effect: Theft]
      expect: {zone: {Giant: battlefield}, controller: {Giant: Carlos}}
    - step: combat
      objects: {Angel: {owner: Bianca, under: Alex, attacking: Carlos}}
      events: [leave: Alex, combat_damage]
      expect: {controller: {Angel: Bianca}, damage: {Angel: not_assigned}}
    - objects: {Bear: {owner: Carlos}, Aura: {card: Mind Control, owner: Bianca, under: Alex, attached_to: Bear}}
      events: [leave: Alex]
      expect: {controller: {Aura: Bianca, Bear: Bianca}}
    - without: true
      objects: {Bolt: {owner: Bianca, under: Alex, zone: stack, types: [instant]}}
      events: [leave: Alex]
      expect: {zone: {Bolt: exile}}
    - without: true
      objects: {Angel: {owner: Bianca, under: Alex}}
      events: [leave: [Alex, Bianca]]
      expect: {zone: {Angel: left_game}}

concede at sorcery speed:
  rule: concede-at-sorcery-speed
  boards:
    - step: combat
      life: {Bianca: 20}
      objects: {Bear: {owner: Alex, attacking: Bianca, power: 2}}
      events: [concede: Bianca, combat_damage, expect: {player: {Bianca: in_game}}, end_turn]
      expect: {life: {Bianca: 18}, result: {Bianca: lost}, game: {turn: Bianca, step: main}}
    - objects: {Bolt: {owner: Bianca, zone: stack, types: [instant]}}
      events: [concede: Alex, expect: {player: {Alex: in_game}}, resolve: top]
      expect: {player: {Alex: left_game}}
    - step: combat
      events: [concede: Alex, expect: {player: {Alex: in_game}}, advance_to: end]
      expect: {player: {Alex: left_game}}
    - events: [concede: Carlos, end_turn, expect: {player: {Carlos: in_game}}, end_turn: 2]
      expect: {player: {Carlos: left_game}, game: {turn: Dana}}
    - roles: {planar_controller: Alex}
      step: upkeep
      events: [concede: Alex, advance_to: main]
      expect: {player: {Alex: left_game}, game: {planar_controller: Bianca}}
    - {without: true, events: [concede: Alex], expect: {player: {Alex: left_game}}}
    - {without: true, events: [lose: Bianca], expect: {player: {Bianca: left_game}}}
    - {without: true, warns: [vague_leave], events: [leave: Bianca], expect: {player: {Bianca: left_game}}}

damage still triggers:
  rule: damage-still-triggers
  boards:
    - &attack
      step: combat
      life: {Alex: 20, Bianca: 9}
      objects: {Knight: {owner: Alex, attacking: Bianca, power: 3, keywords: [lifelink]}}
      triggers: {Loot: {source: Knight, when: deals_combat_damage}}
      events: [concede: Bianca, combat_damage]
      expect: {life: {Alex: 23, Bianca: 9}, trigger: {Loot: on_stack}, damage: {Knight: dealt}}
    - {<<: *attack, events: [concede: Bianca, end_turn], expect: {life: {Alex: 23}, trigger: {Loot: resolved}}}
    - {<<: *attack, without: true, events: [lose: Bianca, combat_damage], expect: {life: {Alex: 20}, trigger: {Loot: idle}}}

tokens stay until end of turn:
  rule: {when: leaves_with_owner, about: {kind: token}, instead: {wait_until: end_of_turn}}
  boards:
    - objects: {Elf: {kind: token, owner: Bianca}, Bear: {owner: Bianca}}
      events: [leave: Bianca, advance_to: end, expect: {zone: {Elf: battlefield, Bear: left_game}}, end_turn]
      expect: {zone: {Elf: left_game}}

the crown goes to the eliminator:
  rule: {when: monarch_passes, instead: {take_role: eliminator}}
  boards:
    - &bolt
      roles: {monarch: Bianca}
      life: {Bianca: 3}
      objects: {Bolt: {owner: Carlos, zone: stack, types: [instant], then: [lose_life: {player: Bianca, amount: 3}]}}
      events: [resolve: top]
      expect: {game: {monarch: Carlos}}
    - <<: *bolt
      objects: {Door: {owner: Dana, zone: stack, types: [instant], then: [lose: Bianca]}}
      expect: {game: {monarch: Dana}}
    - <<: *bolt
      objects: {Bolt: {card: Lightning Bolt, owner: Dana, zone: hand}}
      events: [cast: {object: Bolt, targets: [Bianca]}, resolve: all]
      expect: {game: {monarch: Dana}}
    - {<<: *bolt, without: true, life: {Bianca: 9}, events: [resolve: top, concede: Bianca], expect: {game: {monarch: Alex}}}

the crown goes to the lowest life:
  rule: {when: [monarch_passes, initiative_passes], instead: {take_role: lowest_life}}
  boards:
    - roles: {monarch: Bianca, initiative: Bianca}
      life: {Alex: 9, Bianca: 1, Carlos: 5, Dana: 7}
      events: [leave: Bianca]
      warns: [venture_not_played]
      expect: {game: {monarch: Carlos, initiative: Carlos}}
    - roles: {monarch: Bianca}
      life: {Alex: 9, Bianca: 1, Carlos: 5, Dana: 5}
      events: [leave: Bianca]
      expect: {game: {monarch: [Carlos, Dana]}}

the crown leaves with the monarch:
  rule: {when: monarch_passes, instead: nothing}
  boards: [{roles: {monarch: Bianca}, events: [leave: Bianca], expect: {game: {monarch: none}}}]

effects timed to the leaver end at once:
  rule: {when: player_leaves, then: {end_effect: {timed_to: that_player}}}
  boards:
    - effects: {Detain: {until: {next_turn: Carlos}}, Other: {until: {next_turn: Dana}}}
      events: [leave: Carlos]
      expect: {effect: {Detain: ended, Other: active}}

effects timed to the leaver never end:
  rule: {when: duration_ends, instead: stays}
  boards: [{effects: {Detain: {until: {next_turn: Bianca}}}, events: [leave: Bianca, end_turn: 2], expect: {effect: {Detain: active}}}]

their exiled cards come back:
  rule: {when: player_leaves, then: {move: {object: {zone: exile, exiled_by: that_player}, to: battlefield}}}
  boards:
    - objects:
        Bear: {owner: Bianca, zone: exile}
        Elk: {owner: Bianca, zone: exile}
        Ring: {owner: Alex, types: [enchantment]}
      triggers: {Return: {source: Ring, when: leaves_battlefield, then: [move: {object: Bear, to: battlefield}]}}
      events: [leave: Alex]
      expect: {zone: {Bear: battlefield, Elk: exile}, controller: {Bear: Bianca}}
    - objects: {Bear: {owner: Bianca}, Swords: {owner: Alex, zone: stack, types: [instant], then: [move: {object: Bear, to: exile}]}}
      events: [resolve: top, leave: Alex]
      expect: {zone: {Bear: battlefield}}

their prisoners stay in exile:
  rule: {when: player_leaves, then: {keep_exiled: {exiled_by: that_player}}}
  boards:
    - objects: {Light: {owner: Alex}, Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Light}}
      events: [leave: Alex]
      expect: {zone: {Bear: exile}}
    - without: true
      objects: {Priest: {owner: Dana}, Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Priest}}
      effects: {Theft: {control: Priest, to: Alex}}
      events: [leave: Alex, move: {object: Priest, to: graveyard}]
      expect: {zone: {Bear: battlefield}}

leftovers go to the graveyard:
  rule: {when: [leftover, orphan], about: {types: {not: commander}}, instead: {move: graveyard}}
  boards:
    - objects: {Angel: {owner: Bianca, under: Alex}, Spy: {owner: Carlos}}
      triggers: {Mourn: {source: Spy, when: another_dies}}
      events: [leave: Alex]
      expect: {zone: {Angel: graveyard}, trigger: {Mourn: on_stack}}

the eliminator takes the spoils and a bounty:
  rule:
    when: {player_leaves: loss}
    then:
      - give_ownership: {object: {owner: that_player, types: artifact, zone: battlefield}, to: eliminator}
      - give_control: {object: {owner: that_player, types: artifact, zone: battlefield}, to: eliminator}
      - gain_life: {player: eliminator, amount: 5}
      - draw_card: {player: eliminator, amount: 2}
      - extra_turn: eliminator
  boards:
    - step: combat
      life: {Alex: 20, Bianca: 2, Carlos: 1}
      hand: {Alex: 0}
      objects:
        Bear: {owner: Alex, attacking: Bianca, power: 2}
        Elk: {owner: Alex, attacking: Carlos, power: 2}
        Rock: {owner: Bianca, types: [artifact]}
      players: [Alex, Bianca, Carlos, Dana]
      events: [combat_damage, expect: {hand: {Alex: 4}}, end_turn: 2]
      expect: {life: {Alex: 30}, controller: {Rock: Alex}, owner: {Rock: Alex}, game: {turn: Alex}}

a thief keeps what they stole:
  rule: {when: leaves_with_owner, about: {controller: {not: that_player}}, instead: [stays, give_ownership: controller]}
  boards:
    - objects: {Bear: {owner: Alex}, Elk: {owner: Alex}}
      effects: {Theft: {control: Bear, to: Bianca}}
      events: [leave: Alex]
      expect: {zone: {Bear: battlefield, Elk: left_game}, owner: {Bear: Bianca}, controller: {Bear: Bianca}}

a teammate inherits, or else the next player:
  rule:
    when: leaves_with_owner
    about: {types: land}
    instead: {give_control: {to: {first_of: [teammate, left_of: that_player]}}}
  boards:
    - &land {objects: {Plains: {owner: Alex, types: [land]}}, events: [leave: Alex], expect: {controller: {Plains: Bianca}}}
    - {<<: *land, teams: {Red: [Alex, Carlos], Blue: [Bianca, Dana]}, expect: {controller: {Plains: Carlos}}}

an orphan stays with its holder:
  rule: {when: orphan, instead: stays}
  boards:
    - objects: {Giant: {owner: Carlos, under: Bianca}}
      effects: {Treason: {control: Giant, to: Dana, until: end_of_turn}}
      events: [leave: Bianca, end_turn]
      expect: {controller: {Giant: Dana}}

a leftover is exiled and returns when the leaver's turn would begin:
  rule: {when: leftover, instead: [move: exile, wait_until: {next_turn: that_player}, move: battlefield]}
  boards:
    - objects: {Angel: {owner: Alex, under: Carlos}}
      events: [leave: Carlos, end_turn, expect: {zone: {Angel: exile}}, end_turn]
      expect: {controller: {Angel: Alex}}

the leaver's turn ends at once:
  rule: {when: player_leaves, if: {turn: that_player}, then: end_turn}
  boards:
    - objects: {Spy: {owner: Carlos}}
      triggers: {Dusk: {source: Spy, when: end_step}}
      effects: {Growth: {until: end_of_turn}}
      events: [leave: Alex]
      expect: {game: {turn: Bianca, step: main}, trigger: {Dusk: idle}, effect: {Growth: ended}}
    - objects: {Curse: {owner: Carlos}}
      triggers: {Doom: {source: Curse, when: upkeep, about: {player: Bianca}, then: [lose: Bianca]}}
      events: [end_turn]
      expect: {game: {turn: Carlos, step: main}}
    - {without: true, events: [leave: Bianca], expect: {game: {turn: Alex}}}

the leaver's triggers still happen:
  rule: {when: trigger_not_stacked, about: {when: leaves_battlefield}, instead: goes_ahead}
  boards:
    - &ring
      objects: {Bear: {owner: Bianca, zone: exile}, Ring: {owner: Alex}}
      triggers: {Return: {source: Ring, when: leaves_battlefield, then: [move: {object: Bear, to: battlefield}]}}
      events: [leave: Alex, resolve: all]
      expect: {zone: {Bear: battlefield}, trigger: {Return: resolved}}

the next player takes over the leaver's abilities:
  rule: {when: [trigger_not_stacked, ability_ceases], instead: {give_control: {left_of: that_player}}}
  boards:
    - *ring
    - life: {Bianca: 1, Carlos: 1}
      objects: {Spy: {owner: Alex}, Ping: {kind: ability, under: Alex, then: [gain_life: {player: you, amount: 2}]}}
      triggers: {Heal: {source: Spy, when: {happens: bell}, then: [gain_life: {player: you, amount: 5}]}}
      events: [happen: bell, leave: Alex, resolve: all]
      expect: {life: {Bianca: 8, Carlos: 1}}

the leaver's spells and abilities still resolve:
  rule: {when: ability_ceases, instead: stays}
  boards:
    - life: {Bianca: 9}
      objects: {Ping: {kind: ability, under: Alex, then: [lose_life: {player: Bianca, amount: 2}]}}
      events: [leave: Alex, resolve: all]
      expect: {life: {Bianca: 7}}

the leaver's spells leave once the stack is empty:
  rule: {when: leaves_with_owner, about: {zone: stack}, instead: {wait_until: {stack_empty: true}}}
  boards:
    - life: {Bianca: 9}
      objects: {Bolt: {owner: Alex, zone: stack, types: [instant], then: [lose_life: {player: Bianca, amount: 3}]}}
      events: [leave: Alex, resolve: all]
      expect: {life: {Bianca: 6}, zone: {Bolt: left_game}}

a concession sets nothing off:
  rule: {when: leaving_triggers, if: {left_by: concession}, instead: nothing}
  boards:
    - &watcher
      objects: {Spy: {owner: Carlos}, Bear: {owner: Bianca}}
      triggers: {Gloat: {source: Spy, when: player_loses}, Mourn: {source: Spy, when: another_leaves_battlefield}}
      events: [concede: Bianca]
      expect: {trigger: {Gloat: idle, Mourn: idle}}
    - {<<: *watcher, without: true, events: [lose: Bianca], expect: {trigger: {Gloat: on_stack, Mourn: on_stack}}}
    - objects: {Spy: {owner: Carlos}, Bear: {owner: Bianca, types: [creature]}}
      triggers: {Survey: {source: Spy, when: another_leaves_battlefield, about: {types: [land]}}}
      events: [concede: Bianca]
      without: true
      expect: {trigger: {Survey: idle}}

a leaver's blockers stay:
  rule: {when: leaves_with_owner, about: {blocking: {zone: battlefield}}, instead: stays}
  boards:
    - step: combat
      hand: 0
      objects: {Ox: {owner: Alex, attacking: Bianca}, Wall: {owner: Bianca, blocking: Ox}, Idler: {owner: Bianca}}
      events: [leave: Bianca]
      expect: {zone: {Wall: battlefield, Idler: left_game}, hand: {Dana: 0}}

attackers and Curses move on to the next player:
  rule:
    when: player_leaves
    then:
      - attack: {object: {attacking: that_player}, player: {left_of: that_player}}
      - attach: {object: {enchanting: that_player}, to: {right_of: that_player}}
      - phase_in: {controller: that_player}
  boards:
    - step: combat
      life: {Dana: 9}
      objects: {Bear: {owner: Alex, attacking: Carlos, power: 2}, Curse: {owner: Alex, attached_to: Carlos}}
      events: [leave: Carlos, combat_damage]
      expect: {life: {Dana: 7}, attached_to: {Curse: Bianca}}

attackers go home, and what phased out comes back:
  rule: {when: player_leaves, then: [remove_from_combat: {attacking: that_player}, phase_in: {owner: each_player}]}
  boards:
    - step: combat
      objects: {Bear: {owner: Alex, attacking: Carlos}, Elk: {owner: Dana, phased_out_under: Carlos}}
      events: [leave: Carlos]
      expect: {phased: {Elk: in}}

tokens for the departed go to the next player:
  rule: {when: arrives_for_departed, instead: {give_control: {left_of: that_player}}}
  boards:
    - objects: {Bear: {owner: Alex, zone: graveyard}}
      events: [leave: Bianca, create: {name: Elf, under: Bianca}, move: {object: Bear, to: battlefield, under: Bianca}]
      expect: {controller: {Elf: Carlos, Bear: Carlos}, owner: {Elf: Carlos, Bear: Alex}}

costs count as paid:
  rule: {when: cost_unpaid, instead: {answer: paid}}
  boards:
    - objects: {Study: {owner: Alex}}
      events: [leave: Bianca, ask: {name: Tax, player: Bianca, by: Study, cost: true}]
      expect: {answer: {Tax: paid}}

the player on the right chooses:
  rule: {when: choice_passes, instead: {decide: {right_of: that_player}}}
  boards:
    - objects: {Fact: {owner: Alex}}
      events: [leave: Carlos, ask: {name: Piles, player: Carlos, by: Fact}, ask: {name: Order, player: Carlos, by: rule}]
      expect: {answer: {Piles: Bianca, Order: Bianca}}

a departed player counts as zero:
  rule: {when: looked_up, instead: {answer: 0}}
  boards:
    - info: {Bianca: {devotion: 4}}
      events: [leave: Bianca, look_up: {name: Count, player: Bianca, info: devotion}]
      expect: {answer: {Count: 0}}

priority goes back to the active player:
  rule: {when: priority_passes, instead: {give_priority: active_player}}
  boards: [{priority: Bianca, events: [leave: Bianca], expect: {game: {priority: Alex}}}]

a second chance:
  rule: {when: {would_lose: life}, once: true, instead: {set_life: 5}}
  boards:
    - life: {Bianca: 2}
      events: [lose_life: {player: Bianca, amount: 9}, expect: {life: {Bianca: 5}}, lose_life: {player: Bianca, amount: 5}]
      expect: {result: {Bianca: lost}}

fifteen poison counters:
  rule: {when: {would_lose: poison}, if: {poison_at_most: 14}, instead: nothing}
  boards:
    - poison: {Bianca: 9}
      events: [add_poison: {player: Bianca, amount: 5}, expect: {result: {Bianca: playing}}, add_poison: {player: Bianca, amount: 1}]
      expect: {result: {Bianca: lost}}

a loser plays out the turn:
  rule: {when: would_lose, instead: {wait_until: end_of_turn}}
  boards:
    - life: {Carlos: 2}
      events: [lose_life: {player: Carlos, amount: 2}, lose: Bianca, expect: {result: {Bianca: playing, Carlos: playing}}, end_turn]
      expect: {result: {Bianca: lost, Carlos: lost}, game: {turn: Dana}}

seven poison counters:
  rule: {when: any_time, if: {poison_at_least: 7}, then: lose}
  boards: [{poison: {Bianca: 6}, events: [add_poison: {player: Bianca, amount: 1}], expect: {result: {Bianca: lost}}}]

no conceding while attacked:
  rule: {when: concedes, if: {is_attacked: true}, instead: nothing}
  boards:
    - {step: combat, objects: {Bear: {owner: Alex, attacking: Bianca}}, events: [concede: Bianca], expect: {result: {Bianca: playing}}}

a concession costs the others:
  rule: {when: concedes, then: [lose_life: {player: each_opponent, amount: 1}, add_poison: {player: {one_of: each_opponent}, amount: 2}]}
  boards:
    - players: [Alex, Bianca, Carlos]
      life: {Alex: 5}
      poison: {Alex: 0, Carlos: 1}
      events: [concede: Bianca]
      warns: [life_not_changed]
      expect: {life: {Alex: 4}, poison: {Alex: [0, 2], Carlos: [1, 3]}}

the player on the leaver's right wins:
  rule: {when: player_leaves, unless: {players_at_most: 2}, then: {win: {right_of: that_player}}}
  boards: [{events: [leave: Carlos], expect: {game: {winner: Bianca}}}]

the monarch's leaving is a draw:
  rule: {when: player_leaves, about: {is_monarch: true}, then: draw_game}
  boards: [{roles: {monarch: Carlos}, events: [leave: Carlos], expect: {result: {Alex: draw, Carlos: lost}}}]

a leaver's extra turn goes to the next player:
  rule: {when: extra_turn_skipped, then: {extra_turn: {left_of: that_player}}}
  boards: [{extra_turns: [Carlos], events: [leave: Carlos, end_turn, expect: {game: {turn: Dana}}, end_turn], expect: {game: {turn: Bianca}}}]

a leaver hands on their life, their Auras and the planes, and the stack is cleared:
  provisions:
    legacy: {when: player_leaves, then: {gain_life: {player: {left_of: that_player}, amount: {life_of: that_player}}}}
    toll: {when: player_leaves, then: {lose_life: {player: {right_of: that_player}, amount: {number_of: {owner: that_player}}}}}
    auras: {when: leaves_with_owner, instead: {give_control: {controller_of: {host_of: that_object}}}}
    planes: {when: planar_controller_passes, instead: {take_role: {right_of: that_player}}}
    calm: {when: player_leaves, then: [counter_abilities: each_player, phase_out: {stolen: true}]}
  boards:
    - life: {Alex: 7, Bianca: 1, Carlos: 1, Dana: 9}
      roles: {planar_controller: Alex}
      objects:
        Bear: {owner: Carlos}
        Wings: {owner: Alex, attached_to: Bear}
        Elk: {owner: Carlos, under: Dana}
        Sword: {owner: Dana, attached_to: Elk, types: [equipment]}
        Ping: {kind: ability, under: Dana}
      events: [leave: Alex]
      expect:
        life: {Bianca: 8, Dana: 8}
        controller: {Wings: Carlos}
        game: {planar_controller: Dana}
        zone: {Ping: ceased}
        phased: {Elk: out, Sword: out, Bear: in}

a leaver's permanents set off no real card:
  rule: {when: leaving_triggers, about: {when: another_leaves_battlefield}, instead: nothing}
  boards:
    - objects: {Bears: {card: Grizzly Bears, owner: Bianca}, Demon: {card: Extractor Demon, owner: Carlos}}
      events: [leave: Bianca]
      warns: [unplayed]
      expect: {trigger: {Demon trigger: idle}}

a leaver's Elves stay:
  rule: {when: leaves_with_owner, about: {types: elf}, instead: stays}
  boards:
    - objects: {Elves: {card: Llanowar Elves, owner: Bianca}, Bears: {card: Grizzly Bears, owner: Bianca}}
      events: [leave: Bianca]
      expect: {zone: {Elves: battlefield, Bears: left_game}}
    - objects: {Elves: {owner: Bianca, traits: [elf]}, Scout: {owner: Bianca, types: [creature, elf]}}
      events: [leave: Bianca]
      expect: {zone: {Elves: battlefield, Scout: battlefield}}

no conceding while an opponent aims at you or your permanent:
  rule:
    when: concedes
    if:
      - something: {zone: stack, controller: each_opponent, targeting: that_player}
      - something: {zone: stack, controller: each_opponent, targeting: {controller: that_player}}
    instead: nothing
  boards:
    - &aimed
      objects: {Spy: {owner: Alex}, Bear: {owner: Bianca}}
      triggers: {Sting: {source: Spy, when: {happens: bell}, targets: [Bianca]}}
      events: [happen: bell, concede: Bianca]
      expect: {player: {Bianca: in_game}}
    - {<<: *aimed, triggers: {Sting: {source: Spy, when: {happens: bell}, targets: [Bear]}}}
    - <<: *aimed
      without: true
      triggers: {Sting: {source: Bear, when: {happens: bell}, targets: [Bianca]}}
      expect: {player: {Bianca: left_game}}

what a departing permanent holds stays in exile:
  rule: {when: leaves_with_owner, then: {keep_exiled: {exiled_by: that_object}}}
  boards:
    - objects: {Light: {owner: Alex}, Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Light}}
      events: [leave: Alex]
      expect: {zone: {Bear: exile, Light: left_game}}
