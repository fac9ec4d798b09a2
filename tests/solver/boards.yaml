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
---
title: A variant for teams has teams
players: [Alex, Bianca, Carlos, Dana]
variant: team_vs_team  # refused: needs `teams`
---
title: Grand Melee has no teams
players: [Alex, Bianca, Carlos, Dana]
variant: grand_melee
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}  # refused: has no teams
---
title: A game has one attack option
players: [Alex, Bianca, Carlos, Dana]
options: [attack_left, attack_right]  # refused: only one of attack_left
---
title: A head has no life of its own
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
life: {Alex: 5}  # refused: no life or poison of their own
---
title: A team that shares turns sits together
players: [Alex, Bianca, Carlos, Dana]
options: [shared_team_turns]
teams: {Red: [Alex, Carlos], Blue: [Bianca], Green: [Dana]}  # refused: must sit together
---
title: Alternating teammates sit apart
players: [Alex, Bianca, Carlos]
variant: alternating_teams
teams: {Red: [Alex, Bianca], Blue: [Carlos]}  # refused: sits next to a teammate
---
title: Half a giant cannot have left
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: two_headed_giant
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
left: [Dana]  # refused: their whole team would have (810.8)
---
title: A giant has two heads
players: [Alex, Bianca, Carlos, Dana]
variant: two_headed_giant
teams: {Red: [Alex], Blue: [Bianca, Carlos, Dana]}  # refused: has one player
---
title: An Emperor team that is not of three needs its ranges
players: [Alex, Bianca, Carlos, Dana]
variant: emperor
teams: {Red: [Alex], Blue: [Bianca, Carlos, Dana]}  # refused: not a team of three
---
title: A general does not outlast the emperor
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
left: [Dana, Eli]  # refused: the emperor of
---
title: Archenemy has an archenemy
players: [Alex, Bianca, Carlos, Dana]
variant: archenemy
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}  # refused: needs a team of one
---
title: Deploying is an option
players: [Alex, Bianca, Carlos, Dana]
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
objects:
  Bear: {owner: Alex, types: [creature]}
effects:
  Loan: {control: Bear, to: Bianca, deployed: true}  # refused: needs the option deploy_creatures
---
title: A deployment has no end
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
objects:
  Bear: {owner: Alex, types: [creature]}
effects:
  Loan: {control: Bear, to: Bianca, deployed: true, until: end_of_turn}  # refused: has no duration
---
title: A creature is deployed to a teammate
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - add_effect: {name: Loan, control: Bear, to: Fay, deployed: true}  # refused: no teammate
---
title: One general cannot deploy to the other
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - add_effect: {name: Loan, control: Bear, to: Carlos, deployed: true}  # refused: out of its controller's range
---
title: A general deploys to the emperor
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - add_effect: {name: Loan, control: Bear, to: Bianca, deployed: true}
---
title: Only Grand Melee has several turns
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
turn: [Alex, Eli]  # refused: only Grand Melee
---
title: Four players have one marker
players: [Alex, Bianca, Carlos, Dana]
variant: grand_melee
turn: [Alex, Carlos]  # refused: more turn markers
---
title: Grand Melee has no extra turns
players: [Alex, Bianca, Carlos, Dana]
variant: grand_melee
extra_turns: [Alex]  # refused: extra turns in Grand Melee
---
title: Only a turn that is being taken can end
players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]
variant: grand_melee
events:
  - end_turn: {of: Bianca}  # refused: not taking a turn
---
title: Planeswalking needs a planar controller
players: [Alex, Bianca, Carlos, Dana]
events:
  - planeswalk  # refused: nobody is the planar controller
---
title: A mulligan comes before the first turn
players: [Alex, Bianca, Carlos, Dana]
hand: {Alex: 7}
events:
  - mulligan: Alex  # refused: only at `step: opening`
---
title: A mulligan needs a hand
players: [Alex, Bianca, Carlos, Dana]
step: opening
events:
  - mulligan: Alex  # refused: `hand` must give
---
title: A departed player takes no mulligan
players: [Alex, Bianca, Carlos, Dana]
step: opening
hand: {Dana: 7}
events:
  - concede: Dana
  - mulligan: Dana  # refused: takes no mulligan
---
title: Mulligans end at no cards
players: [Alex, Bianca]
step: opening
hand: {Alex: 7}
events:
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex
  - mulligan: Alex  # refused: no card left
---
title: An "if" about life needs a total
players: [Alex, Bianca, Carlos, Dana]
triggers:
  Hope: {controller: Alex, when: {happens: bell}, if: {life_at_least: 2}}  # refused: `life` does not give
events:
  - happen: bell
---
title: No attack after combat
players: [Alex, Bianca, Carlos, Dana]
step: end
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}  # refused: past its combat
---
title: A land does not attack
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [land]}
events:
  - attack: {Bear: Bianca}  # refused: not a creature on the battlefield
---
title: A battle does not attack, even as a creature
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature, battle], protector: Alex}
events:
  - attack: {Bear: Bianca}  # refused: is a battle, so it cannot attack
---
title: Only the active player attacks
players: [Alex, Bianca, Carlos, Dana]
turn: Dana
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}  # refused: not its controller's turn
---
title: A creature attacks once
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}
  - attack: {Bear: Carlos}  # refused: attacking already
---
title: A creature cannot be attacked
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
  Wolf: {owner: Bianca, types: [creature]}
events:
  - attack: {Bear: Wolf}  # refused: a protected battle
---
title: A teammate cannot be attacked
players: [Alex, Bianca, Carlos, Dana]
teams: {Red: [Alex, Bianca], Blue: [Carlos, Dana]}
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}  # refused: only an opponent
---
title: A departed player cannot be attacked
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - concede: Bianca
  - attack: {Bear: Bianca}  # refused: attack a player who has left
---
title: No attack goes out of range
players: [Alex, Bianca, Carlos, Dana]
range: 1
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Carlos}  # refused: beyond its controller
---
title: Attack left
players: [Alex, Bianca, Carlos, Dana]
options: [attack_left]
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Dana}  # refused: controller's left
---
title: Attack right
players: [Alex, Bianca, Carlos, Dana]
options: [attack_right]
objects:
  Bear: {owner: Alex, types: [creature]}
events:
  - attack: {Bear: Bianca}  # refused: controller's right
---
title: An emperor cannot attack a general who is in range but not in the next seat
players: [Alex, Bianca, Carlos, Dana, Eli, Fay]
variant: emperor
teams: {Red: [Alex, Bianca, Carlos], Blue: [Dana, Eli, Fay]}
turn: Bianca
objects:
  Bear: {owner: Bianca, types: [creature]}
events:
  - attack: {Bear: Dana}  # refused: (809.3c, 811.4)
---
title: A goaded creature attacks somebody else
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
effects:
  Taunt: {goad: Bear, by: Bianca}
events:
  - attack: {Bear: Bianca}  # refused: is goaded
---
title: Only an attacker is blocked
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
  Wolf: {owner: Bianca, types: [creature]}
events:
  - block: {Wolf: Bear}  # refused: only a creature that is attacking
---
title: Stealing an attacked planeswalker gives no right to block
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex, types: [creature]}
  Wolf: {owner: Carlos, types: [creature]}
  Elk: {owner: Bianca, types: [creature]}
  Sage: {owner: Bianca, types: [planeswalker]}
events:
  - attack: {Bear: Sage}
  - add_effect: {name: Theft, control: Sage, to: Carlos}
  - block: {Elk: Bear}
  - block: {Wolf: Bear}  # refused: only what attacks its controller
---
title: A departed player's card cannot be cast
players: [Alex, Bianca, Carlos]
objects:
  Bolt: {owner: Alex, zone: hand, types: [instant]}
events:
  - concede: Alex
  - cast: {object: Bolt, by: Bianca}  # refused: not there to be cast
---
title: A departed player casts nothing
players: [Alex, Bianca, Carlos]
objects:
  Bolt: {owner: Alex, zone: hand, types: [instant]}
events:
  - concede: Bianca
  - cast: {object: Bolt, by: Bianca}  # refused: can cast and activate nothing
---
title: A spell is cast once
players: [Alex, Bianca, Carlos]
objects:
  Bolt: {owner: Alex, zone: hand, types: [instant]}
events:
  - cast: {object: Bolt}
  - cast: {object: Bolt}  # refused: on the stack already
---
title: A land is not cast
players: [Alex, Bianca, Carlos]
objects:
  Bolt: {owner: Alex, zone: hand, types: [land]}
events:
  - cast: {object: Bolt}  # refused: puts a land onto
---
title: A cost must be paid
players: [Alex, Bianca, Carlos]
objects:
  Slaver: {card: Mindslaver, owner: Bianca}
events:
  - activate: {object: Slaver, by: Alex, targets: [Carlos]}  # refused: cannot be paid
---
title: A player is no creature
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Bear: {owner: Bianca, types: [creature]}
events:
  - cast: {object: Theft, targets: [Carlos]}  # refused: in printed order
---
title: A target must fit
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Ring: {owner: Bianca, types: [artifact]}
events:
  - cast: {object: Theft, targets: [Ring]}  # refused: does not fit
---
title: A target must be in the game
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Bear: {owner: Bianca, types: [creature]}
events:
  - concede: Bianca
  - cast: {object: Theft, targets: [Bear]}  # refused: which has left the game, is phased out
---
title: A target must be in its zone
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Bear: {owner: Bianca, types: [creature], zone: graveyard}
events:
  - cast: {object: Theft, targets: [Bear]}  # refused: not in the right zone
---
title: A target must not have hexproof
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Bear: {owner: Bianca, types: [creature], keywords: [hexproof]}
events:
  - cast: {object: Theft, targets: [Bear]}  # refused: has hexproof
---
title: A spell has only so many targets
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}
  Bear: {owner: Bianca, types: [creature]}
events:
  - cast: {object: Theft, targets: [Bear, Carlos]}  # refused: no further target
---
title: A spell has only so many modes
players: [Alex, Bianca, Carlos]
objects:
  Charm: {owner: Alex, zone: hand, types: [instant], then: [modes: [[draw_card: you], [lose: you]]]}  # refused: no mode with that number
events:
  - cast: {object: Charm, mode: 3}
---
title: A player sacrifices only their own
players: [Alex, Bianca, Carlos]
objects:
  Altar: {owner: Alex, types: [artifact]}
  Bear: {owner: Bianca, types: [creature]}
events:
  - activate: {object: Altar, cost: {sacrifice: {types: [creature]}}, choose: [Bear], does: {name: Rite, kind: ability, under: Alex}}  # refused: cannot be paid
---
title: A spell needs its target
players: [Alex, Bianca, Carlos]
objects:
  Theft: {card: Act of Treason, owner: Alex, zone: hand}  # refused: there is no legal one
events:
  - cast: {object: Theft}
---
title: A trigger that lasts while a spell stays
players: [Alex, Bianca, Carlos]
objects:
  Bolt: {owner: Alex, zone: stack, types: [instant]}
triggers:
  Echo: {controller: Alex, when: upkeep, until: {leaves: Bolt}}  # refused: duration needs a permanent
