# The words of the terminal reports.

run:
  edition: "Edition: {edition}"
  board: The board
  story: What happens
  changed: What the events changed
  opening: "Before any event:"
  no_events: There are no events, and the board stays as it is.
  nothing: Nothing changes.
  nothing_else: Nothing else changes.
  over: The game is already over.
  rejoined: "Then, in some or all of those cases:"
  each_may:
    one: "{names} may end up in either zone, as its owner chooses: {one} or {other}. Nothing else depends on it."
    many: "Each of these may end up in either zone ({one} or {other}), as its owner chooses, and nothing else depends on it: {names}."
  likewise: "... and likewise for {count} more (--all lists them)."
  more: "... and {count} more"
  columns: {name: Name, what: What, before: Before, after: After}

board:
  players: "Turn order: {players}."
  left: "Already gone: {players}."
  turn: "It is {player}'s turn, in the {step}."
  role: "{role}: {player}."
  extra_turns: "Extra turns to come: {players}."
  thing: "{name}: {facts}."
  more:
    objects: "... and {count} more objects ({zones})."
    effects: "... and {count} more effects."
    triggers: "... and {count} more triggers."
    ranges: "... and the ranges of {count} more players."
  object:
    owner: "owned by {name}"
    under: "entered under {name}"
    stacked_by: "put there by {name}"
    controller: "controlled by {name}"
    cast_by: "cast by {name}"
    attached_to: "attached to {name}"
    attacking: "attacking {name}"
    protector: "protected by {name}"
    phased_out_under: "phased out under {name}"
    exiled_until_leaves: "until {name} leaves the battlefield"
    exiled_until_monarch: "until an opponent of {name} becomes the monarch"
    targets: "targeting {name}"
    blocking: "blocking {name}"
    source: "an ability of {name}"
    enchants: "can enchant: {name}"
    face_down: "face down"
    scheme_deck: "in the scheme deck"
    exiled_from: "exiled from the {name}"
    exiled_by: "exiled by {name}"
    planar_deck: "in the planar deck"
  effect:
    line: "Effect {name}: {facts}."
    to: "gives {name} control of {thing}"
    static: "whoever controls {name} controls {thing}"
    source: "an ability of {name}"
    keeps_phased_out: "keeps {name} phased out"
    bars_monarch: "{name} cannot become the monarch"
    creatures_enter_under: "creatures enter under {name}"
    from_next_turn: "from {name}'s next turn"
    endless: with no end
    until:
      end_of_turn: until end of turn
      next_turn: "until {name}'s next turn"
      end_of_next_turn: "until the end of {name}'s next turn"
      loses_control: "while {name} controls {thing}"
      leaves: "while {thing} stays on the battlefield"
      loses_monarchy: "while {name} is the monarch"
    goad: "{name} goads {thing}"
    cannot_lose: "{name} cannot lose the game"
    cannot_win: "{name} cannot win the game"
    deployed: "deployed to a teammate"
  trigger:
    line: "Trigger {name}: {facts}."
    source: "an ability of {name}"
    controller: "delayed, controlled by {name}"
    holder: "goes with a role ({name})"
    when:
      leaves_battlefield: when it leaves the battlefield
      dies: when it dies
      another_leaves_battlefield: when another permanent leaves the battlefield
      another_dies: when another permanent dies
      another_enters: when another permanent enters
      player_loses: when a player loses
      upkeep: in the upkeep step
      end_step: in the end step
      opponent_end_step: in an opponent's end step
      happens: "when this happens: {label}"
      role_taken: "when a player takes a role ({label})"
      enters: "when it enters"
      attacks: "when it attacks"
      blocks: "when it blocks"
      deals_combat_damage: "when it deals combat damage to a player"
      planeswalk: "when a player planeswalks to it"
      set_in_motion: "when it is set in motion"
      cast: "when it is cast"
      any_cast: "when a spell is cast"
      any_enters: "when a permanent enters"
      any_dies: "when a permanent dies"
      any_leaves_battlefield: "when a permanent leaves the battlefield"
      any_attacks: "when a creature attacks"
      any_blocks: "when a creature blocks"
      blocked: "when it becomes blocked"
      blocked_by: "when a creature blocks it"
      dealt_damage: "when it is dealt damage"
      targeted: "when it becomes a target"
      reflexive: "as soon as it is created"
      any_sacrificed: "when a permanent is sacrificed"
      any_deals_combat_damage: "when a creature deals combat damage to a player"
      draw_step: "in the draw step"
      main_step: "in the first main phase"
      combat_step: "as combat begins"
    about:
      types: "only for this type: {name}"
      attacked: "only for an attack on: {name}"
      controller: "only for an object controlled by {name}"
      player: "only for {name}"
      turn: "only in the turn of {name}"
      object: "only for certain objects"
      whom: "only for certain players"
    whose:
      you: "its controller"
      opponent: "an opponent"
      enchanted: "the enchanted player"
    if:
      line: "if {facts}"
      in_game: "{player} is in the game"
      is_monarch: "{player} is the monarch"
      not_in_game: "{player} has left the game"
      not_is_monarch: "{player} is not the monarch"
      controls: "{player} controls {value}"
      life_at_least: "{player} has {value} or more life"
      life_at_most: "{player} has {value} or less life"
      on_battlefield: "{value} is on the battlefield"
    repeats: "every time {until}"
    provided: "under a condition"
  opening: "The hands are dealt, and {player} will take the first turn."
  variant: "Variant: {name}."
  options: "Options: {names}."
  team: "Team {name}: {players}."
  emperor: "{name} (emperor)"
  range: "Range of influence: {each}."
  in_range: "In {name}'s range: {players}."
  markers: "Turn markers: {players}."
  amount: "{name} {amount}"
  commander_damage: "Commander damage to {name}: {each}."
  from: "{amount} from {name}"
  team_turn: "It is the turn of team {player}, in the {step}."

notes:
  heading: Before you rely on this
  gap: "Gap: {edition} is silent here ({topic}). What is marked as assumed follows {rules}."
  gap_alone: "Gap: {edition} is silent here ({topic})."
  reading: "Reading: {says}"
  other: "The other reading (--reading {name}): {says}"
  default: "The default reading (without {name}): {says}"
  warning: "Warning: {text}"
  rules: The rules, paraphrased
  rules_quoted: The rules, quoted from your text where it has them
  quotation: '"{text}"'
  paraphrase: "(paraphrase) {text}"

moment:
  start: On the starting board.
  after: "After event {after} of {total}."
  hint: "For another moment, give --after N, from 0 to {total}."

what_if:
  player: "If {player} leaves"
  over: The game is over by then, so nobody can leave it.
  member: "If {player} (team {team}) leaves"

graph:
  controllers: Controllers
  chains: Chains (control of each gives control of the next)
  loops: Loops
  hangs_on: What hangs on each player
  possibility: "Possibility {number} of {count}, depending on the players' choices"
  overridden: "{label} (overridden)"
  edge: {default: default controller, owner: owner}
  columns: {name: Name, controller: Controller, source: Depends on, through: Through}

editions:
  columns: {name: Edition, aliases: Also, rule: Rule, clauses: Clauses, about: What is new}
  hint: "--edition also takes a date, your own manifest or a rule text. `pyengine editions --readings` lists the readings."
  readings: Passages that can be read two ways. --reading NAME takes the second reading.
  default: (default)

examples:
  hint: "Copy one to edit with: pyengine examples NAME --copy DIR"
  scenario: Scenarios (pyengine run NAME)
  case: Cases from real games (pyengine run NAME)
  query: Queries (pyengine find)
  draft: Drafts (--edition, once copied)
  copied: "Wrote {path}"

clause:
  title: "{label} in {edition}: {topic} ({clause})"
  lacking: "{edition} has no such clause: {topic} ({clause})"
  absent: absent
  says: What it says, paraphrased
  quoted: What it says, quoted from your text where it has the sentence
  assumed: Where this edition is silent, these answers are assumed
  variants: Rules outside it that matter here
  readings: Where it can be read two ways
  history: History (+ added, - dropped; changes of wording alone are not listed)
  moved: Only its label changes.
  encoding: "Encoding: {path}"
  order: "Order of the steps: {steps}"
  step:
    owned: owned objects leave
    effects: control effects end
    stack: the stack is cleared
    rest: leftovers go

size:
  players: {one: "{count} player", many: "{count} players"}
  objects: {one: "{count} object", many: "{count} objects"}
  effects: {one: "{count} effect", many: "{count} effects"}
  triggers: {one: "{count} trigger", many: "{count} triggers"}
  events: {one: "{count} event", many: "{count} events"}
  then_events: {one: "{count} event", many: "{count} events"}
  labels: {one: "{count} label", many: "{count} labels"}
  extra_turns: {one: "{count} extra turn", many: "{count} extra turns"}
  firings: {one: "{count} pending firing of a trigger", many: "{count} pending firings of a trigger"}
scope: "Scope: {variant}, with up to {sizes}; a witness has at most {events}."
scope_leaves_out: "It leaves out {topics}."
scope_numbers: "Numbers are small, or at a rule's threshold."
scope_moments: "A proof covers two events at one moment."
topic:
  endings: conceding and effects on winning, losing and drawing
  totals: life, poison, hands and libraries
  combat: power, blocks, declared attacks and taking a role by damage
  options: options and ranges other than the variant's
  decks: planeswalking on request and scheme decks
  descriptions: described players, narrowed triggers, linked exile and face-down cards
  moments: several moves, concessions or losses at one moment
  cards: "the abilities of real cards"
variant_name: {free_for_all: Free-for-All, team_vs_team: Team vs. Team, two_headed_giant: Two-Headed Giant, emperor: Emperor, alternating_teams: Alternating Teams, archenemy: Archenemy, grand_melee: Grand Melee}

reason:
  unsettled: The search ended with neither a scenario nor a proof. More time or a smaller scope may settle it.
  topics: "No scenario does it without these: {topics}. With them, the search ended with neither a scenario nor a proof."
  reads: "The rule at {place} reads {predicate} in a way that no proof covers, so it can only be shown to differ."
  numbers: "The rule at {place} uses a number. No proof covers that, since a search numbers things in its own way."
  order: "The rule at {place} could tell the two orders apart, and no proof about orders covers it."
  never_fires: "The rule at {place} can apply on no board in this scope. Check its conditions, or widen the scope."
  shape: "The rules in {place} may lead to a state that no game has, such as a card in an unknown zone. No proof covers that."

witness:
  minimal: The scenario (the solver ruled out every smaller one in this scope)
  unproved: The scenario (a smaller one may exist; minimality is unproved)
  own: The scenario
  cast: "The same with real cards (replayed; mana is not counted)"
  no_cards: "No real cards were found that play just so."
  needs_none: "It takes no card."
  bundled: "The solver's own candidates failed, so this is a bundled story with real cards."

compare:
  title: "{one} against {other}: {verdict}"
  different: {one: "{count} difference.", many: "{count} differences."}
  same: Same within this scope.
  same_here: Same on this scenario.
  undecided: Undecided. No difference was found, and the search did not rule one out.
  clause: "{labels} ({topic})"
  supporting: A supporting rule
  kind:
    outcome: "{clause}: the outcome differs."
    gap: "{clause}: one text answers, and the other is silent."
  only: "Only in {edition}:"
  outcomes: Side by side
  silent_on: silent on
  under: "Under {edition}"
  open: Undecided (neither shown nor ruled out)
  harmless: Worded differently, but the same within this scope
  harmless_here: Worded differently, but the same on this scenario

history:
  open: "Undecided: {clause}"
  witness: "Shown with {sizes}: {events}"
  cards: "With real cards: {cards}."
  contrast: "{subject}, {what}: before, {was}; now, {now}."
  changes: {one: "The answer changed once.", many: "The answer changed {count} times."}
  relabelled:
    all: "The rule numbers are those of {edition}: {moves}."
    one: "{then} is {now} today"
  only_gaps: "The outcome is the same under every official wording, but not all of them state it."
  constant: The answer is the same under every official wording.
  period: {one: "{first}", many: "{first} to {last} ({count} wordings)"}
  impossible: This board cannot arise.
  silent: "The text is silent ({topics}), so a later answer is assumed."
  stated: The text answers everything here.

find:
  found: Yes, it can happen.
  none_in_scope: None in this scope.
  undecided: Undecided. No scenario was found, and the search did not rule one out.
  any_length: Within this scope, that holds for plays of any length.
  bounded: "That holds for scenarios of up to {events}, with {then_events} more under `then`."

audit:
  title: "Audit of {edition}: {verdict}"
  findings: {one: "{count} finding.", many: "{count} findings."}
  clean: No finding within this scope.
  unfinished: No finding so far, but some checks are undecided.
  invariants: These hold within this scope
  check:
    example_contradicts_rule: example
    omitted_clause: omitted clause
    gap: gap
    conflict: conflict
    broken_invariant: invariant
    redundant: redundancy

finding:
  example_contradicts_rule: 'The example "{about}" contradicts the rule that it illustrates.'
  claim: "{subject}, {what}: the example says {claimed}, and the rule gives {found}."
  omitted_clause: "A clause of {about}, the wording that this text translates, is missing: {topic}."
  gap: "Gap ({topic}): a game can raise a question that the text does not answer."
  conflict: "Conflict: {about} give one thing different fates."
  broken_invariant: "This can fail: {about}"
  redundant: "Redundant within this scope: no outcome changes without {about}."
  no_clause: no one clause

invariant:
  departed_owns_nothing: A departed player owns nothing in the game outside the ante zone.
  departed_controls_nothing: A departed player controls nothing.
  departed_has_no_priority: A departed player does not hold priority.
  departed_has_no_role: A departed player is not the monarch or the planar controller, and does not have the initiative.
  departed_has_no_triggers: A departed player has no trigger on the stack.
  departed_takes_no_turn: A departed player begins no turn.
  one_controller: Every permanent has exactly one controller.
