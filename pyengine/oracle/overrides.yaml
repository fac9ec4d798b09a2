# Abilities that no grammar should be bent for, model-written. Each replaces its card's first ability of that kind.
Animate Dead:
  keyword: &enchants_the_dead
    status: modelled
    plays:
      object: {targeting: [{object: {types: [creature], zone: graveyard}}], enchants: [creature]}
  triggered: &raises_its_host
    status: modelled
    plays:
      triggers:
        - when: enters
          provided: {some: {is: self}}
          then:
            - move: {object: enchanted, to: battlefield, under: you, as: raised}
            - attach: {object: self, to: {noted: raised}}
            - add_trigger: &lets_go
                when: leaves_battlefield
                then: [move: {object: {noted: raised}, to: graveyard, how: sacrifice, by: each_player}]
Dance of the Dead:
  keyword: *enchants_the_dead
  triggered: *raises_its_host
Necromancy:
  triggered:
    status: partial  # it does not become an Aura, so it stays when the creature goes
    plays:
      triggers:
        - when: enters
          provided: {some: {is: self}}
          targeting: [{object: {types: [creature], zone: graveyard}}]
          then:
            - move: {object: {target: 1}, to: battlefield, under: you, as: raised}
            - add_trigger: *lets_go
Living Death: &swaps_the_living_and_the_dead
  spell:
    status: modelled
    plays:
      then:
        - move: {object: {each: {types: [creature], zone: graveyard}}, to: exile, as: dead}
        - move: {object: {each: {types: [creature]}}, to: graveyard, how: sacrifice, by: each_player}
        - move: {object: {noted: dead}, to: battlefield, under: owner}
Living End: *swaps_the_living_and_the_dead
Reins of Power: &swaps_armies
  spell:
    status: modelled
    skips: [nothing]
    plays:
      targeting: [{player: opponent}]
      then:
        - note: {what: {each: {types: [creature], controller: you}}, as: yours}
        - for_each:
            of: {each: {types: [creature], controller: {target: 1}}}
            as: taken
            then: [add_effect: {control: {noted: taken}, to: you, until: end_of_turn}]
        - for_each:
            of: {noted: yours}
            as: given
            then: [add_effect: {control: {noted: given}, to: {target: 1}, until: end_of_turn}]
Twist Allegiance: *swaps_armies
Expropriate:
  spell:
    status: partial  # each vote takes effect as it is cast, and a "yes" is a vote for the extra turn
    plays:
      then:
        - for_each:
            of: each_player
            as: voter
            then:
              - may:
                  player: {noted: voter}
                  then: [extra_turn: you]
                  else: [choose: {among: {each: {owner: {noted: voter}}}, as: bought}]
        - for_each: {of: {noted: bought}, as: one, then: [add_effect: {control: {noted: one}, to: you}]}
        - move: {object: self, to: exile}
Gather Specimens:
  spell:
    status: modelled
    plays: {then: [add_effect: {creatures_enter_under: you, until: end_of_turn}]}
Gilded Drake:
  triggered:
    status: modelled
    plays:
      triggers:
        - when: enters
          targeting: [{object: {types: [creature], controller: opponent}, optional: true, resolves_without: true}]
          then:
            - if:
                test: {exchangeable: [self, {target: 1}]}
                then:
                  - note: {what: {controller_of: self}, as: giver}
                  - note: {what: {controller_of: {target: 1}}, as: taker}
                  - add_effect: {control: self, to: {noted: taker}}
                  - add_effect: {control: {target: 1}, to: {noted: giver}}
                else: [move: {object: self, to: graveyard, how: sacrifice}]
