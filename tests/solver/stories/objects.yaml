title: What cannot move says why
left: [Dana]
objects:
  Emblem: {kind: emblem, under: Alex}
  Plane: {owner: Alex, types: [plane]}
  Bolt: {owner: Alex, zone: hand, types: [instant]}
  Stake: {owner: Dana, zone: ante}
  Myr: {kind: token, under: Alex}
  Aura: {owner: Alex, zone: hand, types: [aura]}
  Mist: {owner: Alex, phased_out_under: Alex}
events:
  - move: {object: Emblem, to: exile}
  - move: {object: Plane, to: exile}
  - move: {object: Bolt, to: battlefield}
  - move: {object: Stake, to: exile}
  - together: [move: {object: Myr, to: exile}, move: {object: Myr, to: battlefield}]
  - move: {object: Aura, to: battlefield, attached_to: Dana}
  - move: {object: Bolt, to: hand}
  - move: {object: Myr, to: hand}
story: |
  1 stays Emblem command stays_in_command
  2 stays Plane command stays_in_command
  3 stays Bolt hand never_a_permanent
  4 stays Stake ante ante_out_of_reach
  5 zone Myr exile scenario
  5 stays Myr exile token_cannot_return
  5 zone Myr ceased token_ceases
  6 stays Aura hand aura_needs_host
cautions: [silent_on_ante Stake]
---
title: A copy that has become a permanent moves once, and then ceases
objects:
  Twin: {kind: copy, under: Alex, types: [creature]}
  Echo: {kind: copy, under: Alex, types: [instant]}
events:
  - resolve: all
  - together: [move: {object: Twin, to: exile}, move: {object: Twin, to: battlefield}]
story: |
  1 zone Echo ceased resolution
  1 zone Twin battlefield permanent_resolves
  2 zone Twin exile scenario
  2 stays Twin exile token_cannot_return
  2 zone Twin ceased copy_ceases
---
title: An Aura with nothing to enchant stays where it is, and Equipment comes off a player
objects:
  Aura: {owner: Alex, zone: hand, types: [aura], enchants: [land]}
  Sword: {owner: Alex, zone: hand, types: [equipment]}
  Bear: {owner: Alex, types: [creature]}
  Shield: {owner: Alex, types: [equipment], attached_to: Bear}
events:
  - move: {object: Aura, to: battlefield}
  - move: {object: Sword, to: battlefield, attached_to: Bianca}
story: |
  1 stays Aura hand nothing_to_enchant
  2 zone Sword battlefield scenario
  2 attached_to Sword none only_auras_on_players
cautions: [host_not_named Aura]
---
title: A name is created once
objects:
  Nest: {owner: Alex}
triggers:
  Hatch: {source: Nest, when: {happens: dawn}, then: [create: {name: Bird}]}
events: [happen: dawn, resolve: top, happen: dawn, resolve: all]
story: |
  1 triggered Hatch Alex ability_triggers
  1 trigger Hatch on_stack trigger_stacked
  2 trigger Hatch resolved resolution
  2 zone Bird battlefield scenario
  3 triggered Hatch Alex ability_triggers
  3 trigger Hatch on_stack trigger_stacked
  4 trigger Hatch resolved resolution
cautions: [already_created Bird]
---
title: A commander's owner chooses whether it goes home
objects:
  General: {owner: Alex, types: [commander]}
events: [together: [move: {object: General, to: exile}, move: {object: General, to: graveyard}, happen: dusk, create: {name: Elf, under: Alex}]]
story: |
  1 zone General exile scenario
  1 zone General graveyard scenario
  1 zone Elf battlefield scenario
  1 zone General command commander_goes_home if commander General command
  1 stays General graveyard commander_goes_home if commander General graveyard
---
title: A card exiled until its jailer leaves comes straight back
objects:
  Light: {owner: Carlos}
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Own: {owner: Carlos, zone: exile, exiled_until_leaves: Light}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Light left_game owned_leave
  1 zone Own left_game owned_leave
  1 zone Bear battlefield exile_ends
---
title: Under a wording older than a supporting rule, leaning on it gives a warning
edition: en-2006-10-01
roles: {monarch: Carlos}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 monarch game Alex monarch_passes
cautions: [younger_rule monarch_passes]
---
title: Control follows the newest effect, and a stolen Aura takes its creature along
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Alex, zone: hand, types: [aura]}
  Wolf: {owner: Bianca}
effects:
  Hold: {control: Bear, source: Aura}
events:
  - move: {object: Aura, to: battlefield, attached_to: Bear}
  - add_effect: {name: Theft, control: Aura, to: Carlos}
  - add_effect: {name: Same, control: Wolf, to: Bianca}
  - end_effect: Theft
  - move: {object: Bear, to: hand}
story: |
  1 zone Aura battlefield scenario
  1 effect Hold active static_ability
  1 controller Bear Alex newest_effect
  2 added Theft true scenario
  2 controller Bear Carlos dependent_effects
  2 controller Aura Carlos dependent_effects
  3 added Same true scenario
  4 effect Theft ended scenario
  4 controller Bear Alex newest_effect
  4 controller Aura Alex back_to_default
  5 zone Bear hand scenario
  5 effect Hold ended new_object
  5 attached_to Aura none host_gone
  5 zone Aura graveyard aura_falls
---
title: An effect for as long as a player controls something ends when they stop, or never starts
objects:
  Bear: {owner: Bianca}
  Thief: {owner: Alex}
  Mist: {owner: Alex, phased_out_under: Alex}
effects:
  Loot: {control: Bear, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
events:
  - add_effect: {name: Theft, control: Thief, to: Carlos}
  - add_effect: {name: Late, control: Bear, to: Alex, until: {loses_control: {player: Alex, of: Thief}}}
  - add_effect: {name: Faint, control: Bear, to: Alex, until: {loses_control: {player: Alex, of: Mist}}}
  - add_effect: {name: Vain, control: Mist, to: Carlos}
story: |
  1 added Theft true scenario
  1 controller Thief Carlos newest_effect
  1 effect Loot ended as_long_as
  1 controller Bear Bianca back_to_default
  2 effect Late not_started duration_never_starts
  3 effect Faint not_started duration_never_starts
  4 effect Vain not_started nothing_to_affect
---
title: A spell leaves an illegal target alone, and does not resolve without a legal one
objects:
  Bear: {owner: Bianca}
  Wolf: {owner: Bianca}
  Bolt: {owner: Alex, zone: stack, types: [instant], targets: [Bear]}
  Sweep:
    owner: Alex
    zone: stack
    types: [sorcery]
    targets: [Bear, Wolf]
    then: [move: {object: Bear, to: exile}, add_effect: {name: Theft, control: Bear, to: you}, move: {object: Wolf, to: exile}]
events: [move: {object: Bear, to: hand}, move: {object: Bear, to: battlefield}, resolve: all]
story: |
  1 zone Bear hand scenario
  2 zone Bear battlefield scenario
  3 stays Bear battlefield illegal_target
  3 effect Theft not_started illegal_target
  3 zone Wolf exile scenario
  3 zone Sweep graveyard resolution
  3 zone Bolt graveyard no_legal_target
---
title: A trigger ceases without a target, on its way to the stack or when it would resolve
objects:
  Lamp: {owner: Alex}
triggers:
  Glare: {source: Lamp, when: {happens: dusk}, targets: [Dana]}
events: [happen: dusk, leave: Dana, resolve: top, happen: dusk]
story: |
  1 triggered Glare Alex ability_triggers
  1 trigger Glare on_stack trigger_stacked
  2 player Dana left_game player_leaves
  3 trigger Glare ceased no_legal_target
  4 triggered Glare Alex ability_triggers
  4 trigger Glare ceased no_target_to_choose
---
title: A player chooses which of their simultaneous triggers resolves first
objects:
  Lamp: {owner: Alex}
triggers:
  Glow: {source: Lamp, when: {happens: dusk}}
  Hum: {source: Lamp, when: {happens: dusk}}
events: [happen: dusk, resolve: top]
story: |
  1 triggered Glow Alex ability_triggers
  1 triggered Hum Alex ability_triggers
  1 trigger Glow on_stack trigger_stacked
  1 trigger Hum on_stack trigger_stacked
  2 trigger Glow resolved resolution if top_of_stack game Glow
  2 trigger Hum resolved resolution if top_of_stack game Hum
---
title: There is no such choice when they all resolve and none does anything
objects:
  Lamp: {owner: Alex}
triggers:
  Glow: {source: Lamp, when: {happens: dusk}}
  Hum: {source: Lamp, when: {happens: dusk}}
  Fade: {source: Lamp, when: dies, then: [happen: dusk]}
events: [happen: dusk, resolve: all]
story: |
  1 triggered Glow Alex ability_triggers
  1 triggered Hum Alex ability_triggers
  1 trigger Glow on_stack trigger_stacked
  1 trigger Hum on_stack trigger_stacked
  2 trigger Glow resolved resolution
  2 trigger Hum resolved resolution
---
title: With rival entry effects, either claimant can end up with the creature
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Specimens: {creatures_enter_under: Bianca}
  Samples: {creatures_enter_under: Carlos}
events: [move: {object: Bear, to: battlefield}]
story: |
  1 zone Bear battlefield scenario if claimant Bear Bianca
  1 zone Bear battlefield scenario if claimant Bear Carlos
also: [entry_replaced]
expect: {controller: {Bear: [Bianca, Carlos]}}
---
title: A stolen permanent that goes to the stack is a new object, and nothing is given back
objects:
  Bear: {owner: Bianca}
effects:
  Theft: {control: Bear, to: Carlos}
events: [move: {object: Bear, to: stack}]
story: |
  1 zone Bear stack scenario
  1 effect Theft ended new_object
expect: {controller: {Bear: Bianca}}
---
title: A static effect that ends as its source enters never starts
objects:
  Lord: {owner: Alex, zone: stack}
effects:
  Hold: {control: Lord, source: Lord}
events: [move: {object: Lord, to: battlefield}]
story: |
  1 zone Lord battlefield scenario
  1 effect Hold ended new_object
---
title: A copy that is no permanent spell, and an ability, cease as they resolve
objects:
  Odd: {kind: copy, under: Alex, types: [creature, instant]}
  Plain: {kind: copy, under: Alex}
  Ping: {kind: ability, under: Alex, types: [creature]}
events: [resolve: all]
story: |
  1 zone Ping ceased resolution
  1 zone Plain ceased resolution
  1 zone Odd ceased resolution
---
title: A permanent spell that cannot enter goes to the graveyard
readings: [replacement_lingers]
left: [Dana]
objects:
  Bear: {owner: Alex}
  Nymph: {owner: Alex, zone: stack, types: [aura, creature], targets: [Bear]}
effects:
  Specimens: {creatures_enter_under: Dana}
events: [resolve: top]
story: |
  1 zone Nymph graveyard stays_in_zone
also: [entry_replaced]
expect: {attached_to: {Nymph: none}}
---
title: Equipment enters unattached if its host is gone, and a token commander has no home
left: [Dana]
objects:
  Sword: {owner: Alex, zone: hand, types: [equipment]}
  Curse: {owner: Alex, attached_to: Bianca}
  Double: {kind: token, under: Alex, types: [commander]}
events: [move: {object: Sword, to: battlefield, attached_to: Dana}, move: {object: Double, to: exile}]
story: |
  1 zone Sword battlefield scenario
  2 zone Double exile scenario
  2 zone Double ceased token_ceases
---
title: A trigger that fires again before it resolves is on the stack twice
objects:
  Lamp: {owner: Alex}
triggers:
  Glow: {source: Lamp, when: {happens: dusk}}
events: [happen: dusk, happen: dusk, resolve: all]
story: |
  1 triggered Glow Alex ability_triggers
  1 trigger Glow on_stack trigger_stacked
  2 triggered Glow Alex ability_triggers
  2 trigger Glow on_stack trigger_stacked
  3 trigger Glow resolved resolution
  3 trigger Glow resolved resolution
---
title: Adding an effect that is still in force gives a warning
objects:
  Lamp: {owner: Alex}
triggers:
  Wish: {source: Lamp, when: {happens: rub}, then: [add_effect: {name: Boon}]}
events: [happen: rub, resolve: top, happen: rub, resolve: top]
story: |
  1 triggered Wish Alex ability_triggers
  1 trigger Wish on_stack trigger_stacked
  2 trigger Wish resolved resolution
  2 added Boon true scenario
  3 triggered Wish Alex ability_triggers
  3 trigger Wish on_stack trigger_stacked
  4 trigger Wish resolved resolution
  4 added Boon true scenario
cautions: [already_added Boon]
---
title: A phased-out attachment whose host goes without it gives a warning
objects:
  Bear: {owner: Carlos, phased_out_under: Carlos}
  Sword: {owner: Alex, types: [equipment], attached_to: Bear, phased_out_under: Alex}
  Wings: {owner: Carlos, attached_to: Bear, phased_out_under: Carlos}
  Mist: {owner: Alex, phased_out_under: Alex}
events: [leave: Carlos]
story: |
  1 player Carlos left_game player_leaves
  1 zone Bear left_game owned_leave
  1 zone Wings left_game owned_leave
  1 attached_to Sword none host_gone
cautions: [host_gone_while_out Sword]
