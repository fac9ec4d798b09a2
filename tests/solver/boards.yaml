title: One player is no game
players: [Alex, Bianca, Carlos]  # refused: fewer than two players
left: [Bianca, Carlos]
---
title: Two players are a game
players: [Alex, Bianca, Carlos]
left: [Carlos]
---
title: What a departed player owns has gone with them
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Stake: {owner: Carlos, zone: ante}
  Bear: {owner: Carlos, under: Alex}  # refused: owned by a player who has left
  Bolt: {owner: Carlos, zone: graveyard}  # refused: owned by a player who has left
  Wolf: {owner: Alex}
---
title: What a departed player controlled has been exiled, unless an effect gives it to somebody
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Alex, under: Carlos}  # refused: would be controlled by a player who has left
  Wolf: {owner: Alex, under: Carlos}
  Elk: {owner: Alex}
effects:
  Theft: {control: Wolf, to: Bianca}
---
title: An effect that gave a departed player something has ended
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Alex}
effects:
  Theft: {control: Bear, to: Carlos}  # refused: gives control to a player who has left
  Gift: {control: Bear, to: Bianca}
  Slaver: {control: Alex, to: Carlos}  # refused: gives control to a player who has left
  Specimens: {creatures_enter_under: Carlos}  # refused: gives control to a player who has left
  Samples: {creatures_enter_under: Bianca}
---
title: On the other reading, creatures can still be bound for a departed player
players: [Alex, Bianca, Carlos]
readings: [replacement_lingers]
left: [Carlos]
effects:
  Specimens: {creatures_enter_under: Carlos}
---
title: An effect that has yet to be added may name anybody and anything
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Alex, zone: hand}
events:
  - add_effect: {name: Theft, control: Bear, to: Carlos}
  - add_effect: {name: Slaver, control: Carlos, to: Alex}
  - add_effect: {name: Specimens, creatures_enter_under: Carlos}
---
title: A departed player has no role
players: [Alex, Bianca, Carlos]
left: [Carlos]
roles: {monarch: Carlos, initiative: Alex}  # refused: cannot have
---
title: A departed player has no priority
players: [Alex, Bianca, Carlos]
left: [Carlos]
priority: Carlos  # refused: cannot have
---
title: It may be a departed player's turn, while others have the roles and priority
players: [Alex, Bianca, Carlos]
left: [Alex]
priority: Carlos
roles: {monarch: Bianca}
---
title: A resolved control effect needs something to control
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Alex, zone: graveyard}
  Wolf: {owner: Alex}
  Bolt: {owner: Alex, zone: stack}
  Aura: {owner: Bianca, zone: hand, types: [aura]}
effects:
  Theft: {control: Bear, to: Bianca}  # refused: controls something that is not
  Slaver: {control: Carlos, to: Bianca}  # refused: controls something that is not
  Threat: {control: Wolf, to: Bianca}
  Commandeer: {control: Bolt, to: Bianca}
  Fears: {control: Alex, to: Bianca}
  Hold: {control: Bear, source: Aura}
---
title: An effect whose duration is over has ended
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Thief: {owner: Bianca}
  Mist: {owner: Alex, phased_out_under: Alex}
effects:
  Over: {control: Bear, to: Carlos, until: {loses_control: {player: Carlos, of: Thief}}}  # refused: lasts while
  Faded: {until: {loses_control: {player: Alex, of: Mist}}}  # refused: lasts while
  Running: {control: Bear, to: Bianca, until: {loses_control: {player: Bianca, of: Thief}}}
---
title: An Aura on the battlefield enchants something
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Loose: {owner: Alex, types: [aura]}  # refused: needs attached_to
  Fixed: {owner: Alex, attached_to: Bear}
  Held: {owner: Alex, types: [aura], zone: hand}
  Faded: {owner: Alex, types: [aura], phased_out_under: Alex}
  Sword: {owner: Alex, types: [equipment]}
---
title: Nothing is attached to a departed player
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Curse: {owner: Alex, attached_to: Carlos}  # refused: attached to a player who has left
  Hex: {owner: Alex, attached_to: Bianca}
---
title: A host is on the battlefield, or for an Aura in a graveyard
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Corpse: {owner: Alex, zone: graveyard}
  Wolf: {owner: Alex, zone: hand}
  Wings: {owner: Alex, attached_to: Wolf}  # refused: attached to something that is not on the battlefield
  Sword: {owner: Alex, types: [equipment], attached_to: Corpse}  # refused: attached to something that is not on
  Shield: {owner: Alex, types: [equipment], attached_to: Bear}
  Animate: {owner: Alex, attached_to: Corpse}
---
title: What is attached to a phased-out permanent is phased out too
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex, phased_out_under: Alex}
  Wolf: {owner: Alex}
  Wings: {owner: Alex, attached_to: Bear}  # refused: needs phased_out_under too
  Claws: {owner: Alex, attached_to: Bear, phased_out_under: Alex}
  Fangs: {owner: Alex, attached_to: Wolf}
---
title: An attacker is phased in, and attacks a player or a battle that is there
players: [Alex, Bianca, Carlos]
step: combat
objects:
  Siege: {owner: Alex, types: [siege], protector: Bianca}
  Ruin: {owner: Alex, types: [siege], zone: graveyard}
  Ghost: {owner: Alex, attacking: Bianca, phased_out_under: Alex}  # refused: so it cannot be attacking
  Bear: {owner: Alex, attacking: Ruin}  # refused: attacks something that is not
  Wolf: {owner: Alex, attacking: Siege}
  Elk: {owner: Alex, attacking: Bianca}
  Mist: {owner: Alex, phased_out_under: Alex}
---
title: Each kind of object has its zones
players: [Alex, Bianca, Carlos]
objects:
  Dead token: {kind: token, under: Alex, zone: graveyard}  # refused: cannot be in that zone
  Token: {kind: token, under: Alex}
  Held copy: {kind: copy, under: Alex, zone: hand}  # refused: cannot be in that zone
  Copy: {kind: copy, under: Alex}
  Ability: {kind: ability, under: Alex}
  Emblem: {kind: emblem, under: Alex}
  Bolt: {owner: Alex, types: [instant]}  # refused: cannot be in that zone
  Axe: {owner: Alex, types: [sorcery]}  # refused: cannot be in that zone
  Shock: {owner: Alex, types: [instant], zone: hand}
---
title: A card is exiled only until something leaves that is still there
players: [Alex, Bianca, Carlos]
objects:
  Light: {owner: Alex}
  Ember: {owner: Alex, zone: graveyard}
  Bear: {owner: Bianca, zone: exile, exiled_until_leaves: Ember}  # refused: waits for something to leave
  Wolf: {owner: Bianca, zone: exile, exiled_until_leaves: Light}
  Elk: {owner: Bianca, zone: exile, exiled_until_monarch: Alex}
---
title: Play cannot go back to an earlier step
players: [Alex, Bianca, Carlos]
events:
  - advance_to: combat
  - advance_to: main  # refused: already past
  - end_turn
---
title: Play can advance to the present step, and to an early step's successor
players: [Alex, Bianca, Carlos]
step: upkeep
events:
  - advance_to: upkeep
  - advance_to: draw
---
title: An Aura that takes another Aura is not itself given to anybody
players: [Alex, Bianca, Carlos]
left: [Carlos]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
  Steal: {owner: Alex, under: Carlos, attached_to: Aura}  # refused: would be controlled by a player who has left
effects:
  Hold: {control: Bear, source: Aura}
  Grab: {control: Aura, source: Steal}
