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
    by:
      lethal_damage: "{subject} is destroyed by lethal damage, and goes to its owner's graveyard."
      deathtouch: "{subject} is destroyed by deathtouch, and goes to its owner's graveyard."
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
    by:
      scheme_in_motion: "{subject} is set in motion."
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
  trigger_times:
    some: "The trigger {subject} does so {value} times in a row, which are told together."
  trigger:
    on_stack: "The trigger {subject} goes on the stack."
    resolved: "The trigger {subject} resolves."
    not_put_on_stack: "The trigger {subject} is not put on the stack."
    ceased: "The trigger {subject} ceases to exist."
    left_game: "The trigger {subject} leaves the game."
    by:
      intervening_if: "The trigger {subject} does nothing, as its condition no longer holds."
  attacking:
    none: "{subject} is not attacking."
    some: "{subject} attacks {value}."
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
    paid: "{subject}: the cost counts as paid."
    not_paid: "{subject}: the cost is not paid."
    none: "{subject}: there is no answer."
  turn:
    by:
      shared_turns: "The turn of team {value} begins."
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
    by:
      last_team_wins: "Team {value} wins the game, with all of its members."
  face_down:
    some: "{subject} goes face down to the bottom of its deck."
  revealed:
    some: "{subject}, which was face down, is revealed."
  inherent:
    on_stack: "{subject} goes on the stack."
    resolved: "{subject} resolves."
    not_put_on_stack: "{subject} is not put on the stack."
    ceased: "{subject} ceases to exist."
    left_game: "{subject} leaves the game."
  run_out:
    some: "The duration of the delayed trigger {subject} is over."
  blocks:
    some: "{subject} becomes a blocking creature."
  blocked:
    some: "{subject} becomes blocked."
  marked:
    some: "{subject} now has {value} damage marked on it."
  commander_damage:
    some: "{subject} has now been dealt {value} combat damage by the commander {other}."
  life:
    some: "{subject}'s life total becomes {value}."
  poison:
    some: "{subject}'s poison counters now number {value}."
  hand:
    some: "{subject}'s hand changes (unnamed cards: {value})."
    drawn: "{subject} draws a card (unnamed cards in hand: {value})."
    by:
      hand_limit: "{subject} discards to hand size (unnamed cards in hand: {value})."
    mulligan: "{subject} has a new hand of {value}."
  library:
    some: "{subject}'s library changes (unnamed cards: {value})."
    drawn: "A card is drawn from {subject}'s library (unnamed cards left: {value})."
  draws_nothing:
    some: "{subject} has to draw from an empty library."
  skips_draw:
    some: "{subject} does not draw in the game's first turn."
  result:
    lost: "{subject} loses the game."
    draw: "The game is a draw for {subject}."
    because:
      lost: "{subject} loses the game ({way})."
      draw: "The game is a draw for {subject} ({way})."
  default_controller:
    some: "{value} becomes the default controller of {subject}."
  owner:
    some: "{value} now owns {subject}."
  plays_on:
    some: "{subject} stays in the game."
  concedes:
    some: "{subject}'s concession takes effect."
  not_triggered:
    some: "{subject} does not trigger."
  lasts:
    some: "The effect {subject} goes on."
  is_to_win:
    some: "{subject} is to win the game."
  is_drawn:
    some: "The game is declared a draw."
  gets_extra_turn:
    some: "{subject} gets an extra turn."
  turn_ends:
    some: "The rest of the turn is skipped."
  survives:
    some: "{subject} cannot lose the game, and stays in it."
  denied_win:
    some: "{subject} cannot win the game."
  unaffected:
    some: "{subject} is outside the range of influence, and is not affected."
  enters_under:
    some: "{subject} enters under {value}'s control."
  recalled:
    life: "What was last known of {subject}'s life is used."
    deeds: "The life that {subject} lost before leaving still counts."
  nothing_meant:
    some: "An instruction is ignored, as nobody and nothing fits its description."
  gets_marker:
    some: "{subject} receives a turn marker."
  marker:
    to_be_removed: "{subject}'s turn marker is designated for removal."
  marker_gone:
    some: "{subject}'s turn marker is removed."
  waits:
    some: "{subject}'s turn must wait, as another marker is too near on the left."
  begins_turn:
    some: "{subject}'s turn begins too, and is not followed in detail."
  followed:
    some: "The story now follows {subject}'s turn, from its first main phase."
  targets:
    some: "{subject} targets {value}."
  mode:
    some: "Mode {value} is chosen for {subject}."
  may:
    some: "{subject}: the answer is {value}."
  test:
    some: "The condition of {subject} {value}."
  picks:
    some: "{value} is chosen for {subject}."
    nothing: "Nothing more is chosen for {subject}."
  armed:
    some: "The delayed trigger {subject} is created, controlled by {value}."
  gets_turn:
    some: "{subject} gets an extra turn after this one."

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
  in_a_row: "In a row, with no state-based actions in between: {events}"
  numbered: "({number}) {event}"
  end_turn_of: "{player}'s turn is played to its end."
  concede: "{player} concedes."
  lose: "An effect says that {player} loses the game."
  win: "An effect says that {player} wins the game."
  draw_game: "An effect controlled by {player} says that the game is a draw."
  lose_life: "{player} loses {amount} life."
  gain_life: "{player} gains {amount} life."
  add_poison:
    one: "{player} gets {count} poison counter."
    many: "{player} gets {count} poison counters."
  draw_card: "An effect has {player} draw a card."
  mulligan: "{player} takes a mulligan."
  attack: "Attackers are declared: {pairs}."
  attacker: "{name} against {others}"
  block: "Blockers are declared: {pairs}."
  blocker: "{name} blocks {others}"
  planeswalk: "The planar controller planeswalks."
  roll_planeswalk: "The planar die shows the Planeswalker symbol."
  add_goad: "A new effect, {effect}, would have {player} goad {thing}."
  cast:
    plain: "{object} is cast."
    by: "{player} casts {object}."
  activate:
    plain: "Activated ability {number} of {object} is activated."
    by: "{player} activates activated ability {number} of {object}."
  phase_out: "An effect would phase {subject} out."
  extra_turn: "An effect would give {subject} an extra turn."
  attach: "An effect would attach {object} to {host}."
  damage: "An effect would deal damage to {subject} ({amount})."
  equal_to:
    lose_life: "{player} loses life equal to {amount}."
    gain_life: "{player} gains life equal to {amount}."
    add_poison: "{player} gets poison counters equal to {amount}."
  instruction:
    add_trigger: "An effect creates a delayed trigger."
    note: "An effect notes what it will speak of later."
    choose: "An effect has a player choose."
    may: "An effect lets a player say yes or no."
    if: "An effect checks a condition."
    for_each: "An effect does something for each of several in turn."
    modes: "An effect follows the mode that was chosen."

# Each completes "If ...".
choice:
  unknown: "{subject}: {kind} is {option}"
  picked: "{option} is the player who is chosen"
  top_of_stack: "{option} is put on top and resolves first"
  protector: "{option} is chosen to protect {subject}"
  commander: "the owner of {subject} chooses this zone for it: {option}"
  stand_in: "{option} is named to decide {subject}"
  claimant: "the effects are applied in an order that gives {subject} to {option}"
  which_fate: "the conflict over {subject} is settled as: {option}"
  commander_instead: "the owner of {subject} has it go to this zone: {option}"
  first_firing: "{subject} resolves first for {option}"
  occasion: "{subject} is chosen to trigger for {option}"
  host: "{option} is chosen for {subject} to enchant"
  hit_first: "{subject} assigns its damage to {option} first"
  top_card: "{option} is on top of {subject}'s library"
  heir:
    monarch: "{option} is the active player who gets the crown"
    initiative: "{option} is the active player who gets the initiative"
  described:
    active_player: "{option} is chosen as the active player"
    defending_player: "{option} is chosen as the defending player"
    opponent_chosen_by: "{option} is the opponent who is chosen"
  target: "{subject} targets {option}"
  mode: "mode {option} is chosen for {subject}"
  may: "the answer for {subject} is {option}"
  pick: "{option} is chosen for {subject}"
  test: "the condition of {subject}, which the scenario does not settle, {option}"
  enters_under: "{option} is chosen for {subject} to enter under"
  chosen_player: "{option} is the player chosen for {subject}"
  legend: "{option} is the legend that is kept"
branch: "If {choices}:"

caution:
  unknown: "{subject}: {kind}."
  conflict: "Two provisions give {subject} different fates, and the text does not say which wins. Both are followed."
  vague_leave: "`leave` does not say whether {subject} concedes or loses, so a house rule about either does not apply. Write `concede` or `lose`."
  life_not_compared: "A house rule looks at life totals, and the scenario does not give them all. A player without one fits no condition on life."
  life_not_changed: "A house rule changes {subject}'s life total, which the scenario does not give under `life`."
  poison_not_changed: "A house rule gives {subject} poison counters, which the scenario does not give under `poison`."
  cards_not_counted: "A house rule has {subject} draw, but the scenario gives no `hand` or `library` for them."
  aura_without_host: "The Aura {subject} enters attached to nothing, as the scenario names nothing for it to enchant."
  split_damage: "Something happens between {subject} assigning its damage and dealing it. Under this edition nothing can."
  silent_on_ante: "The text does not say whether an ordinary effect can take {subject} out of the ante zone. It is left there."
  already_added: "{subject} is added while it is still in force, so it starts afresh. In a real game there would be two effects: give each its own name."
  host_gone_while_out: "{subject} loses its host while phased out. It is taken to have phased out directly, and so phases in later; had it phased out along with its host, it would never come back (702.26g)."
  left_behind_while_out: "{subject} is kept phased out while its host phases in. It is taken to have phased out directly, and so can phase in later; had it phased out along with its host, it could not come back by itself (702.26g)."
  host_in_graveyard: "The Aura {subject} would enter attached to a card in a graveyard. It is taken to enchant only permanents, and so does not enter (303.4i). If it can enchant such a card, put it on the stack with that card as its target."
  already_created: "{subject} has been created already, so it is not created a second time. Give each new object its own name."
  moved_twice: "Two moves at one moment both mean {subject}. Only the first is played."
  doubtful_type: "The rules do not know the type '{subject}', so it changes nothing. A spell that is no instant or sorcery becomes a permanent. Is it misspelt?"
  silent_on_stand_in: "{subject}: the player who would name a stand-in has left too, and the text does not say who decides then."
  younger_rule: "This result leans on rule {rule}, first known from {since}, which is later than this edition: {says}"
  host_not_named: "The scenario names nothing for the Aura {subject} to enchant, so its controller chooses. What it can enchant is judged by `enchants` alone, and without that any permanent will do."
  older_rule: "This result leans on rule {rule}, which was replaced before the next wording of 800.4 came ({until}), so a later game may differ: {says}"
  next_of_a_team: "Teams take the turns, so no rule says which of a team's players is next in turn order. The nearest seat is taken, which is that of {subject}."
  silent_on_heir: "With shared turns there are several active players, and no rule says which of them succeeds a leaver as the monarch or takes their initiative. Each is followed."
  usual_assignment: "The combat damage from {subject} could be divided in other ways. Only the usual one is followed: lethal damage to each creature in turn, and the rest over with trample."
  power_not_given: "{subject} has no `power` in the scenario, so its damage has no amount: it changes no total and destroys nothing."
  toughness_not_given: "{subject} has no `toughness` in the scenario, so only deathtouch can destroy it in combat, and without deathtouch nothing tramples over it."
  counters_not_tracked: "{subject} is dealt damage, but loyalty and defence are not tracked. It stays on the battlefield, where a real game might remove it."
  keyword_not_played: "{subject} fights with a keyword that is not played, such as first strike or infect. Only lifelink, trample, deathtouch and indestructible count in combat."
  goaded_stays_home: "{subject} is goaded and does not attack. It is taken to have been unable to; if it could attack, it had to (701.15b)."
  departed_chooser: "{subject} has left the game, and is still taken to choose an opponent. Every opponent of theirs is followed, but who would really make that choice is not worked out."
  library_order: "The scenario does not say where the named cards lie in {subject}'s library. They are taken to be under all the unnamed ones."
  discard_choice: "{subject} has too many cards in hand at cleanup, and could discard named ones. Only unnamed cards are discarded."
  one_turn_followed: "In Grand Melee several turns go on at once. Only one is played in detail, with one stack; of the others only the turn markers are followed."
  one_planar_controller: "In Grand Melee there can be several planar controllers (901.14). Only one is followed."
  no_plane_ahead: "The planar controller should planeswalk away from the phenomenon {subject} (704.6f), but the scenario lists no plane in their deck. It stays face up."
  deck_not_listed: "{subject} planeswalks, but the scenario lists no card in their planar deck. In a real game a new plane would come up."
  range_of_static_effect: "The effect {subject} is applied whatever the range of influence. In a real game it would stop at its controller's range (801.10)."
  stand_in_out_of_range: "No opponent in range can make the choice, so it falls to {subject}, the nearest one to the left (801.5c). The text does not say whether that rule covers a stand-in for a departed player."
  controls_whole_team: "With shared turns, whoever controls {subject} controls their whole team (805.8). Only the control of {subject} is followed."
  emperor_off_centre: "{subject} is taken for the emperor, as the middle one listed in their team, but sits beside an opponent (809.2). Is the team listed in seat order?"
  hand_modifier: "{subject}'s hand size is taken to be seven. The hand modifier of their vanguard is not played."
  schemes_stay_down: "{subject} has a scheme deck, but no scheme is set in motion. That is played only for the team of one in `variant: archenemy`."
  no_starting_plane: "The game starts with no plane face up. The starting plane (901.5) is not turned up for you: list it without `planar_deck`."
  you_is_one_head: "A plane's \"you\" means {subject} too (901.12c). This instruction is played for the planar controller alone."
  defender_not_attacked: "Only a player who is attacked is taken for the defending player. {subject} is not attacked, but may be a defending player too (802.2)."
  attack_as_written: "{subject} is taken to be attacking as the board says, though the teams, ranges or seats would not let that attack be declared now."
  keyword_forbids: "{subject} attacks or blocks as the scenario says, though defender, flying or menace would forbid it unless another effect allows it."
  keyword_guards: "{subject} is taken to be a legal target. Hexproof, shroud, protection and ward are not played, and it has one of them."
  venture_not_played: "{subject} would venture into the dungeon for the initiative (726.2). Dungeons are not played, so life totals and hands may be wrong."
  early_giant_start: "Before 2007 Two-Headed Giant had its own mulligan and its own first draw, which are not modelled. Hands and libraries may be wrong."
  unplayed: "{subject} has an ability that could matter here and is not wholly played, so this answer may be wrong."
  types_not_given: "{subject} has no card type in the scenario, so it is taken to have whichever an ability asks for. Give its `types` or its `card`."
  traits_not_given: "An ability asks about a colour, subtype or number of {subject} that is not known, so it is taken not to fit."
  traits_presumed: "An ability asks about a colour, subtype or number of {subject} that is not known, so it is taken to be a possible choice."
  cast_from_battlefield: "{subject} is cast from the battlefield, where it starts unless it has a `zone`. Give it `zone: hand` if that was not meant."
  target_not_possible: "A target that the scenario names for {subject} is not a legal one for it then, and is passed over."
  target_not_used: "A target that was named for {subject} has not been used."
  target_not_followed: "{subject} only changes life totals, and none is given, so its targets are not followed. In a real game it would not resolve if they had all gone."
  choice_not_possible: "An answer that the scenario gives for {subject} is not possible then, so every possible one is followed."
  choice_not_used: "An answer that was given for {subject} has not been used."
  mode_not_used: "{subject} has no modes that are played, so `mode` does nothing."
  activated_elsewhere: "{subject} is not on the battlefield, and it is not checked whether its ability works from where it is."
  activated_by_another: "An ability of {subject} is activated by a player who does not control it, which few cards allow."
  only_makes_mana: "That ability of {subject} only makes mana, so nothing is played. To activate another, give its number under `ability`."
  only_listed_cards: "{subject} looks in a hand or a library, and can find only the cards that the scenario lists there."
  two_claims: "{subject} would enter under an opponent, and another effect would take it too. Only the other effect is followed."
  amount_not_known: "An amount that {subject} needs is not known, so that part does nothing."
  damage_without_toughness: "{subject} is dealt damage, but its toughness is not known, so it is not destroyed."
  once_for_all_players: "{subject} would trigger once for each player who is dealt damage. It is followed for only one of them."
  checked_once: "The condition of {subject} is checked only as it resolves, so it may be shown triggering when it would not."
  loyalty_not_tracked: "Loyalty is not tracked, so {subject} stays on the battlefield whatever its ability cost."
  restriction_not_checked: "{subject} has a restriction that is not checked, such as \"tapped\" or a limit of X. What it picks, targets or triggers for may not really fit."
  nothing_to_sacrifice: "{subject} needs a sacrifice to be cast, and the scenario lists nothing that fits. The cost is taken to be paid with something else."
  split_second: "{subject} has split second, so nothing could be cast or activated while it is on the stack. The story is played as it is written."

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
  result: "result"
  life: "life"
  poison: "poison counters"
  hand: "unnamed cards in hand"
  library: "unnamed cards in library"
  blocked: "blocked"
  revealed: "revealed"
  in_range: "in range"
  marker: "turn marker"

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
  answer: {not_paid: not paid, paid: paid}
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
    opening: "time before the first turn"
  kind: {card: card, token: token, copy: copy, ability: ability, emblem: emblem}
  result:
    playing: "still playing"
    won: "won"
    lost: "lost"
    draw: "a draw"
  marker:
    held: "held"
    to_be_removed: "to be removed"
  variant:
    free_for_all: "Free-for-All"
    team_vs_team: "Team vs. Team"
    two_headed_giant: "Two-Headed Giant"
    emperor: "Emperor"
    alternating_teams: "Alternating Teams"
    archenemy: "Archenemy"
    grand_melee: "Grand Melee"
  option:
    attack_left: "attack left"
    attack_right: "attack right"
    attack_multiple: "attack multiple players"
    deploy_creatures: "deploy creatures"
    shared_team_turns: "shared team turns"
  keyword:
    lifelink: "lifelink"
    trample: "trample"
    deathtouch: "deathtouch"
    indestructible: "indestructible"
    foretell: "foretell"
    hexproof: "hexproof"
    shroud: "shroud"
  may:
    accepts: "yes"
    declines: "no"
  test:
    holds: "holds"
    fails: "does not hold"
  target:
    nothing: "nothing more"
  pick:
    nothing: "nothing more"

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

way_out:
  concession: "by conceding"
  told_to_lose: "an effect says so"
  no_life: "no life left"
  empty_library: "drawing from an empty library"
  poisoned: "poison counters"
  commander_kills: "combat damage from one commander"
  game_drawn: "an effect says so"
  win_ousts_opponents: "an effect says that an opponent wins"
  win_in_range: "within the range of an opponent who would win"
  emperor_falls: "along with their emperor"
  giants_fall_together: "along with their teammate"

inherent:
  planeswalking_ability: "the planeswalking ability"
  monarch_damage: "the monarch's combat damage ability"
  monarch_draw: "the monarch's draw ability"
  initiative_damage: "the initiative's combat damage ability"

description:
  you: "its controller"
  that_player: "that player"
  each_player: "each player"
  each_opponent: "each opponent"
  active_player: "the active player"
  defending_player: "the defending player"
  monarch: "the monarch"
  left_of: "the player to the left of {of}"
  right_of: "the player to the right of {of}"
  controller_of: "the controller of {of}"
  owner_of: "the owner of {of}"
  opponent_chosen_by: "an opponent chosen by {of}"
  that_object: "that object"
  exiled_with: "each card exiled with {of}"
  each_other_player: "each other player"
  chosen_player: "the chosen player"
  self: "its source"
  each: "each object that it describes"
  enchanted: "its host"
  target: "its target number {of}"
  noted: "what it noted earlier"
  power_of: "the power of {of}"
  toughness_of: "the toughness of {of}"
  mana_value_of: "the mana value of {of}"
  life_of: "the life total of {of}"
  life_at_turn_start: "the life total of {of} as the turn began"
  number_of: "the number of these: {of}"
