# The words for what happens in a game.

list:
  separator: ", "
  space: " "
  comma: "{others}, {last}"
  and: "{others} and {last}"
  or: "{others} or {last}"
  more: "{names} and {count} more"

# By table, then by value. `some` is for a value that is a name.
change:
  unknown: "{subject}: {table} becomes {value}."
  unknown_flag: "{subject}: {table}."
  player:
    left_game: "{subject} leaves the game."
  zone:
    battlefield: "{subject} enters the battlefield."
    stack: "{subject} goes on the stack."
    hand: "{subject} goes to its owner's hand."
    library: "{subject} goes into its owner's library."
    graveyard: "{subject} goes to its owner's graveyard."
    exile: "{subject} is exiled."
    command: "{subject} goes to the command zone."
    ante: "{subject} goes to the ante zone."
    left_game: "{subject} leaves the game."
    ceased: "{subject} ceases to exist."
    not_created: "{subject} is not created."
  stays:
    some: "{subject} stays where it is ({value})."
  keeps:
    some: "{subject} cannot go back to a departed player, so {value} still controls it."
  controller:
    some: "{value} now controls {subject}."
    back: "{subject} returns to {value}'s control."
    none: "Nobody controls {subject} any longer."
  lets_go:
    some: "{subject} stops giving control to {value}."
  attached_to:
    some: "{subject} is attached to {value}."
    none: "{subject} is no longer attached to anything."
  protector:
    some: "{value} now protects {subject}."
    none: "{subject} has no protector."
  phased:
    in: "{subject} phases in."
    out: "{subject} phases out."
  face_up:
    some: "{subject} is turned face up."
  added:
    some: "The effect {subject} is created."
  effect:
    active: "The effect {subject} starts to apply."
    ended: "The effect {subject} ends."
    not_started: "The effect {subject} never starts."
  outlasts:
    some: "The effect {subject} goes on until {value}'s next turn would have begun."
  triggered:
    some: "{subject} triggers, controlled by {value}."
  trigger:
    on_stack: "The trigger {subject} goes on the stack."
    resolved: "The trigger {subject} resolves."
    not_put_on_stack: "The trigger {subject} is not put on the stack."
    ceased: "The trigger {subject} ceases to exist."
    left_game: "The trigger {subject} leaves the game."
  attacking:
    none: "{subject} is not attacking."
  damage:
    assigned: "{subject} assigns its combat damage."
    dealt: "{subject} deals its combat damage."
    not_assigned: "{subject} assigns no combat damage."
    not_dealt: "The combat damage from {subject} is not dealt."
  damage_waits:
    some: "The combat damage from {subject} stays on the stack."
  answer:
    some: "{subject}: the answer is {value}."
    decides: "{subject}: {value} decides."
    not_paid: "{subject}: the cost is not paid."
    none: "{subject}: there is no answer."
  turn:
    some: "{value}'s turn begins."
  skips_turn:
    some: "{subject}'s turn does not begin."
  step:
    some: "Play moves to the {value}."
  active_player:
    none: "The turn goes on without an active player."
  passes:
    some: "{subject} passes priority."
  priority:
    some: "{value} receives priority."
  monarch:
    some: "{value} becomes the monarch."
    none: "There is no monarch now."
  initiative:
    some: "{value} takes the initiative."
    none: "Nobody has the initiative now."
  planar_controller:
    some: "{value} becomes the planar controller."
    none: "There is no planar controller now."
  winner:
    some: "{value} wins the game."
    draw: "The game is a draw."

event:
  leave:
    one: "{players} leaves the game."
    many: "{players} leave the game at the same moment."
  resolve:
    top: "The top of the stack resolves."
    all: "The whole stack resolves."
  advance_to: "Play goes on to the {step}."
  end_turn:
    one: "Play goes on to the next turn."
    many: "Play goes on for {count} turns."
  pass_priority: "The player with priority passes."
  move: "An effect would move {object} ({zone})."
  move_under: "An effect would move {object} ({zone}, under {player}'s control)."
  create: "An effect would create {object} for {player}."
  add_effect: "A new effect: {effect}."
  add_control: "A new effect, {effect}, would give {player} control of {thing}."
  end_effect: "The effect {effect} is ended."
  combat_damage: "Combat damage is assigned and dealt."
  assign_damage: "Combat damage is assigned."
  deal_damage: "Assigned combat damage is dealt."
  happen: "This happens: {label}."
  take_role:
    monarch: "An effect would make {player} the monarch."
    initiative: "An effect would give {player} the initiative."
  together: "At the same moment: {events}"
  checkpoint: "A checkpoint."
  ask:
    object: "{by} asks {player} for a choice ({name})."
    object_cost: "{by} asks whether {player} pays a cost ({name})."
    rule: "A rule asks {player} for a choice ({name})."
    rule_cost: "A rule asks whether {player} pays a cost ({name})."
  look_up:
    info: "An effect wants to know {player}'s {label} ({name})."
    this_turn: "An effect asks whether {player} did this in this turn: {label} ({name})."
    last_turn: "An effect asks whether {player} did this in their last turn: {label} ({name})."
    cards_in: "An effect counts {player}'s cards in a zone: {label} ({name})."

# Each completes "If ...".
choice:
  unknown: "{subject}: {kind} is {option}"
  top_of_stack: "{option} is put on top and resolves first"
  protector: "{option} is chosen to protect {subject}"
  commander: "the owner of {subject} chooses this zone for it: {option}"
  stand_in: "{option} is named to decide {subject}"
  claimant: "the effects are applied in an order that gives {subject} to {option}"
  which_fate: "the conflict over {subject} is settled as: {option}"
branch: "If {choices}:"

caution:
  unknown: "{subject}: {kind}."
  conflict: "Two provisions give {subject} different fates, and the text does not say which wins. Both are followed."
  aura_without_host: "The Aura {subject} enters attached to nothing, as the scenario names nothing for it to enchant."
  split_damage: "Something happens between {subject} assigning its damage and dealing it. Under this edition nothing can."
  silent_on_ante: "The text does not say whether an ordinary effect can take {subject} out of the ante zone. It is left there."
  already_added: "{subject} is added while it is still in force, so it starts afresh. In a real game there would be two effects: give each its own name."
  host_gone_while_out: "{subject} loses its host while phased out. It is taken to have phased out directly, and so phases in later; had it phased out along with its host, it would never come back (702.26g)."
  left_behind_while_out: "{subject} is kept phased out while its host phases in. It is taken to have phased out directly, and so can phase in later; had it phased out along with its host, it could not come back by itself (702.26g)."
  host_in_graveyard: "The Aura {subject} would enter attached to a card in a graveyard. It is taken to enchant only permanents, and so does not enter (303.4i). If it can enchant such a card, put it on the stack with that card as its target."
  already_created: "{subject} has been created already, so it is not created a second time. Give each new object its own name."
  doubtful_type: "The rules do not know the type '{subject}', so it changes nothing. A spell that is no instant or sorcery becomes a permanent. Is it misspelt?"
  silent_on_stand_in: "{subject}: the player who would name a stand-in has left too, and the text does not say who decides then."
  younger_rule: "This result leans on rule {rule}, first known from {since}, which is later than this edition: {says}"

table:
  zone: zone
  controller: controller
  owner: owner
  attached_to: attached to
  protector: protector
  phased: phasing
  effect: effect
  trigger: trigger
  damage: combat damage
  answer: answer
  player: player
  game: game
  turn: turn
  step: step
  active_player: active player
  priority: priority
  monarch: monarch
  initiative: initiative
  planar_controller: planar controller
  winner: winner
  gaps: gaps

value:
  none: none
  "true": "yes"
  "false": "no"
  zone:
    battlefield: battlefield
    stack: stack
    hand: hand
    library: library
    graveyard: graveyard
    exile: exile
    command: command zone
    ante: ante zone
    left_game: left the game
    ceased: ceased to exist
    not_created: not created
  phased: {in: phased in, out: phased out}
  effect: {active: active, ended: ended, not_started: not started}
  trigger:
    idle: not triggered
    waiting: waiting for the stack
    on_stack: on the stack
    resolved: resolved
    not_put_on_stack: not put on the stack
    ceased: ceased to exist
    left_game: left the game
  damage: {dealt: dealt, assigned: assigned, not_assigned: not assigned, not_dealt: not dealt}
  answer: {not_paid: not paid}
  player: {in_game: in the game, left_game: left the game}
  winner: {draw: a draw}
  step:
    untap: untap step
    upkeep: upkeep step
    draw: draw step
    main: first main phase
    combat: combat phase
    second_main: second main phase
    end: end step
    cleanup: cleanup step
  kind: {card: card, token: token, copy: copy, ability: ability, emblem: emblem}

clause:
  leaving: leaving the game
  no_control: no control for the departed
  orphan: objects with nobody to go back to
  no_creation: nothing new for the departed
  combat_damage: combat damage
  costs: costs
  object_choice: choices that an object asks for
  rule_choice: choices that a rule asks for
  information: information about the departed
  turn_continues: the leaver's own turn
  turn_skipped: a departed player's next turn
  durations: effects timed to a departed player's turn
  ante: ante
  planar_controller: the planar controller

cite:
  borrowed: "{label} of {edition}"
  assumed: "assumed: {rule}"
