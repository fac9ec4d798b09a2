title: An Aura that cannot enter is attached to nothing
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Alex, zone: hand, types: [aura]}
events:
  - move: {object: Aura, to: battlefield, under: Dana, attached_to: Bear}
expect:
  zone: {Aura: hand}
  attached_to: {Aura: none}
---
title: An Aura spell with two targets enchants one, and a creature spell with a target enchants nothing
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Wolf: {owner: Alex}
  Aura: {owner: Alex, zone: stack, types: [aura], targets: [Bear, Wolf]}
  Elk: {owner: Alex, zone: stack, targets: [Bear]}
events: [resolve: all]
expect:
  attached_to: {Aura: Bear, Elk: none}
---
title: The owner's own entry effect has the last word against one rival
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Specimens: {creatures_enter_under: Alex}
  Samples: {creatures_enter_under: Bianca}
events:
  - move: {object: Bear, to: battlefield}
expect:
  controller: {Bear: Alex}
---
title: A creature that is sent to a departed player stays put, though another player would claim it
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Specimens: {creatures_enter_under: Bianca}
events:
  - move: {object: Bear, to: battlefield, under: Dana}
expect:
  zone: {Bear: hand}
---
title: An instant that is due back stays in exile, and sees nothing enter
players: [Alex, Bianca, Carlos, Dana]
objects:
  Light: {owner: Alex}
  Bolt: {owner: Bianca, zone: exile, types: [instant], exiled_until_leaves: Light}
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
triggers:
  Greet: {source: Bolt, when: another_enters}
events:
  - move: {object: Light, to: graveyard}
expect:
  zone: {Bolt: exile, Bear: battlefield}
  trigger: {Greet: idle}
---
title: A battle that falls as it would get a protector has none
players: [Alex, Bianca, Carlos, Dana]
objects:
  Odd: {owner: Alex, zone: hand, types: [battle, aura]}
  Bear: {owner: Bianca}
events:
  - move: {object: Odd, to: battlefield}
expect:
  zone: {Odd: graveyard}
  protector: {Odd: none}
---
title: A battle that only a departed player could protect goes to the graveyard
players: [Alex, Bianca, Carlos, Dana]
readings: [stranded_reverts]
left: [Dana]
objects:
  Keep: {owner: Bianca, under: Dana, protector: Carlos}
effects:
  Theft: {control: Keep, to: Carlos}
events: [leave: Carlos]
expect:
  zone: {Keep: graveyard}
---
title: Phased-out Equipment stays on a player
players: [Alex, Bianca, Carlos, Dana]
objects:
  Sword: {owner: Alex, types: [equipment], attached_to: Bianca, phased_out_under: Alex}
expect:
  attached_to: {Sword: Bianca}
---
title: On the other reading too, an entry effect that has ended claims nothing
players: [Alex, Bianca, Carlos, Dana]
readings: [replacement_lingers]
objects:
  Bear: {owner: Alex, zone: hand, types: [creature]}
effects:
  Specimens: {creatures_enter_under: Bianca}
events: [end_effect: Specimens, move: {object: Bear, to: battlefield}]
expect:
  controller: {Bear: Alex}
