# Which atoms an explanation puts into words. The words are in messages/<language>/why.yaml, under the same keys.
# A predicate that is not named here is passed through: its own conditions are told in its place.
#
# `when` is a rule body. Its first atom is the one being told; the rest must hold as well. The first entry that fits is
# used. Variables called Zone, Step, Role, Kind, Type, Label and Number are worded as such; any other is a name.

# Whose turn it is to run. These are never told, and never count as a failed condition.
schedule:
  [stage/1, doing/1, on_show/0, starting/0, procedure_over/0, step_is_past/1, recast/2, torn/1, somebody_has_priority/0,
   offered_stack/1, top_height/1, numbered_to/2, newest_stamp/1, priority_due/0, handed_back/0, under_way/0,
   combat_over/0, first_stop/1, order_matters/0, several_on_top/0, draining/0]

# Not worth a sentence. A rule that fails on one of these was never a candidate.
obvious:
  [object/1, player/1, game_zone/1, means/2, declared_effect/1, knotted/1, round/2, pending/2, applied/2, timestamp/2,
   latest/2, seat_after/2, card_of/2, first_event/2, crown/1, succession_rule/2, creator/2, you/1, inner/1,
   goal/1, rotation/1, vanishes/2, rivals/2, host_named/1]

# These stand for the event that is being played.
occasions: [now/1, playing/1, act/1]

# What a player could have had, for results that are worked out afresh in each step instead of being changed.
# Under `scenario`, the failed conditions are told without a rule.
routes:
  controller(Thing):
    newest_effect: granted(Thing, Value)
    back_to_default: object(Thing), default_controller(Thing, Value), not given(Thing), not kept_back(Thing)
  game(active_player):
    scenario: turn(Value), in_game(Value)
  owner(Thing):
    scenario: owner(Thing, Value)

# Atoms that are told as change(Thing, Value, Cause), in the words of the story.
changes:
  - {when: "fate(Thing, Value, Cause), Cause = scenario", covers: [zone]}
  - {when: "fate(Thing, Value, Cause)"}
  - {when: "follows(Thing, Value, Cause)"}
  - {when: "fate(Thing, Value, Cause), Cause = game_has_ended", also: [over]}
  - {when: "noticed(Thing, Value, Cause), Thing = attacking(Attacker)", covers: [attacking]}
  - {when: "noticed(Thing, Value, Cause)"}
  - {when: "would_go(Player), happens(player(Player), Value, Cause), Thing = player(Player)", covers: [now, in_game]}
  - {when: "undone(Effect, Cause), Thing = effect(Effect), follows(Thing, Value, Cause)"}
  - {when: "added(Effect), Thing = added(Effect), happens(Thing, Value, Cause)"}
  - {when: "wakes(Effect), Thing = effect(Effect), follows(Thing, Value, Cause)"}
  - {when: "its_turn(Effect), Thing = effect(Effect), Value = active, happens(Thing, Value, Cause)"}
  - {when: "loses_host(Object), Thing = attached_to(Object), follows(Thing, Value, Cause)"}
  - {when: "next(protector(Battle), none), Thing = protector(Battle), follows(Thing, Value, Cause)"}
  - {when: "fires(Trigger, Value), Thing = triggered(Trigger), follows(Thing, Value, Cause)"}
  - {when: "succeeds(firing(Trigger, Number)), Thing = firing(Trigger, Number), happens(Thing, Value, Cause)"}
  - {when: "passes(Player), Thing = passes(Player), happens(Thing, Value, Cause)", covers: [priority]}
  - {when: "turn_begins(Value), Thing = game(turn), happens(Thing, Value, Cause)", covers: [would_begin]}
  - {when: "step_begins(Value), Thing = game(step), happens(Thing, Value, Cause)", also: ["playing(_)"]}

# says    the key of another entry, whose sentence it shares
# cites   the provision behind the sentence
# minor   left out of the short form
# leaf    its conditions are not told
# brief   its conditions are left to the full form
# covers  predicates that the sentence has already told
# also    further conditions that bear on it
# kept    a fact of the state is normally told as the change that set it; this one keeps its own sentence
holds:
  result_not_created: {when: "outcome(zone(Object), not_created)", leaf: true}
  result_zone: {when: "outcome(zone(Object), Zone)", says: zone}
  result_controller: {when: "outcome(controller(Thing), Player)", says: controller}
  result_owner: {when: "outcome(owner(Object), Player)", says: owner}
  result_attached: {when: "outcome(attached_to(Object), Host)", says: attached}
  result_protector: {when: "outcome(protector(Battle), Player)", says: protector}
  result_phased_in: {when: "outcome(phased(Object), in)", leaf: true}
  result_phased_out: {when: "outcome(phased(Object), out)", covers: [phased_out], also: ["kept_out(Object)"]}
  result_active: {when: "outcome(effect(Effect), active)"}
  result_not_started: {when: "outcome(effect(Effect), not_started)", leaf: true, also: ["waits_for_turn(Effect)", "dormant(Effect)"]}
  result_idle: {when: "outcome(trigger(Trigger), idle)", leaf: true, also: ["trigger_when(Trigger, _)"]}
  result_not_assigned: {when: "outcome(damage(Attacker), not_assigned)", leaf: true}
  result_in_game: {when: "outcome(player(Player), in_game)", says: in_game}
  result_left: {when: "outcome(player(Player), left_game)", says: left}
  result_turn: {when: "outcome(game(turn), Player)", says: turn}
  result_step: {when: "outcome(game(step), Step)", says: step}
  result_active_player: {when: "outcome(game(active_player), Player)"}
  result_priority: {when: "outcome(game(priority), Player)", says: priority}
  result_role: {when: "outcome(game(Role), Player), role(Role, Player)", says: role}

  left: {when: "left(Player)"}
  in_game: {when: "in_game(Player)", minor: true, leaf: true}
  staying: {when: "staying(Player)", says: in_game, minor: true, leaf: true}
  next_staying: {when: "next_staying(Player, Next)", leaf: true}
  next_in_game: {when: "next_in_game(Player, Next)", says: next_staying, leaf: true}
  game_goes_on: {when: "game_goes_on", minor: true, leaf: true}
  over: {when: "over", cites: game_has_ended, leaf: true, also: ["left(_)"]}
  turn: {when: "turn(Player)"}
  step: {when: "step(Step)", minor: true}
  extra_turn: {when: "would_begin(Player), next_extra(_, Player)", leaf: true, also: ["playing(_)"]}
  would_begin: {when: "would_begin(Player)", leaf: true, also: ["playing(_)"]}
  priority: {when: "priority(Player)"}
  priority_with: {when: "priority_with(Player)", says: priority}
  stand_in: {when: "stand_in(Next)", cites: priority_skips_absent}
  all_passed: {when: "all_passed", leaf: true}
  role: {when: "role(Role, Player)"}
  uncrownable: {when: "uncrownable(Player), named(Effect, bars_monarch, Player), works(Effect)"}
  active_heir: {when: "active_heir(Role, Player)", covers: [turn]}
  next_heir: {when: "next_heir(Role, Seat, Next)", leaf: true, also: ["vacant(Role, _)", "uncrownable(_)"]}

  in_play: {when: "zone(Object, Zone), in_play(Object), Zone != stack", says: zone, minor: true}
  zone: {when: "zone(Object, Zone)"}
  on_stack: {when: "height(Object, _), zone(Object, Zone)", says: zone, minor: true}
  card: {when: "kind(Object, Kind), Kind = card", says: kind, minor: true}
  kind: {when: "kind(Object, Kind)"}
  type: {when: "type(Object, Type)"}
  token_of_maker: {when: "owner(Token, Player), kind(Token, token), provision(token_owned_by_maker)", cites: token_owned_by_maker, covers: [kind, provision]}
  token_of_recipient: {when: "owner(Token, Player), kind(Token, token)", cites: token_owned_by_recipient, covers: [kind, provision]}
  owner: {when: "owner(Object, Player)", leaf: true}
  would_own: {when: "would_own(Object, Player)"}
  arrives_under: {when: "arrives_under(Object, Player)", also: ["not claims(_, _)"]}
  sent_under: {when: "sent_under(Object, Player), arrives_under(Object, Player)", says: arrives_under}
  claims: {when: "claims(Effect, Player)", cites: entry_replaced}
  claimant: {when: "claimant(Object, Player)", leaf: true, cites: entry_replaced, also: ["claims(_, _)"]}
  attached: {when: "attached(Object, Host)"}
  phased_out: {when: "phased_out(Object, Player)"}
  kept_out: {when: "kept_out(Object), named(Effect, keeps_out, Object), works(Effect)"}
  protector: {when: "protector(Battle, Player)"}
  may_protect: {when: "may_protect(Battle, Player)", leaf: true}
  exiled_until_leaves: {when: "exiled_until(Card, leaves(Jailer))", kept: true}
  exiled_until_monarch: {when: "exiled_until(Card, monarch(Player))", kept: true}
  out_of_reach: {when: "out_of_reach(Thing)", kept: true, leaf: true}
  top_plane: {when: "top_plane(Card)", covers: [zone, owner]}
  preempted: {when: "preempted(_, zone(Object))", leaf: true}

  controller: {when: "controller(Thing, Player)"}
  caster_is_default: {when: "default_controller(Object, Player), looks_to_caster(Object)", cites: caster_is_default, covers: [provision]}
  default_on_stack: {when: "default_controller(Object, Player), zone(Object, stack)", covers: [under, zone, height]}
  default_on_entry: {when: "default_controller(Object, Player), zone(Object, battlefield)", cites: back_to_default, covers: [under]}
  under: {when: "under(Object, Player)", kept: true}
  held_by: {when: "held_by(Thing, Player)", kept: true, covers: [controller, held_by]}
  kept_back: {when: "kept_back(Object), held_by(Object, Player)", cites: no_control_change}
  lets_go: {when: "barred(Player), leaving(Player)", cites: control_ends}
  barred: {when: "barred(Player)", cites: no_control_change}
  offer_by_source: {when: "offer(Effect, Thing, Player), static_source(Effect, Source)", also: ["not given(Source)"]}
  offer: {when: "offer(Effect, Thing, Player)", covers: [receiver]}
  overridden: {when: "overridden(Effect), offer(Effect, Thing, _), offer(Other, Thing, _), not overridden(Other)", cites: newest_effect, leaf: true}
  knot_by_source:
    when: taken(Number, Thing, Player), applied(Number, Effect), knot_effect(Effect, Thing), static_source(Effect, Source)
    cites: dependent_effects
    also: ["depends(_, Effect, _)"]
  knot: {when: "taken(Number, Thing, Player), applied(Number, Effect), knot_effect(Effect, Thing)", covers: [receiver]}
  knot_winner: {when: "knot_gives(Thing, Player), taken(Number, Thing, Player), taken(Earlier, Thing, _), Earlier < Number", cites: dependent_effects}
  loop: {when: "depends(Number, Effect, Other), leads_to(Number, Other, Effect)", cites: dependent_effects, leaf: true}
  depends:
    when: depends(_, Effect, Other), static_source(Effect, Source), applied(First, Other), applied(Then, Effect), First < Then
    cites: dependent_effects
    leaf: true
  depends_at_first: {when: "depends(_, Effect, Other)", cites: dependent_effects, minor: true, leaf: true}

  receiver: {when: "receiver(Effect, Player), controls_what(Effect, Thing)", says: offer, leaf: true}
  undone_source: {when: "static_source(Effect, Source), moves(Source, _)", says: static_source, leaf: true}
  static_source: {when: "static_source(Effect, Source)", minor: true, leaf: true}
  loses_object: {when: "controls_what(Effect, Thing), moves(Thing, _)", says: controls_what, leaf: true}
  controls_what: {when: "controls_what(Effect, Thing)", minor: true, leaf: true}
  until_end_of_turn: {when: "effect_key(Effect, until, end_of_turn)"}
  until_turn: {when: "named(Effect, until_turn, Player)", leaf: true}
  through_turn: {when: "named(Effect, through_turn, Player)", leaf: true}
  from_turn: {when: "named(Effect, from, Player)", leaf: true}
  waits_for_turn: {when: "waits_for_turn(Effect), named(Effect, from, Player)", says: from_turn, leaf: true}
  while_controls: {when: "named(Effect, while_player, Player), named(Effect, while_object, Thing)", leaf: true}
  new_while_controls: {when: "new_key(while_player, Player), new_key(while_object, Thing), adding(Effect)", says: while_controls}
  enter_under: {when: "named(Effect, enter_under, Player), not claimed(_, Player)", says: claims, leaf: true}

  when_leaves: {when: "trigger_when(Trigger, leaves_battlefield), trigger_source(Trigger, Source)"}
  when_dies: {when: "trigger_when(Trigger, dies), trigger_source(Trigger, Source)"}
  when_another_leaves: {when: "trigger_when(Trigger, another_leaves_battlefield)"}
  when_another_dies: {when: "trigger_when(Trigger, another_dies)"}
  when_another_enters: {when: "trigger_when(Trigger, another_enters)"}
  when_player_loses: {when: "trigger_when(Trigger, player_loses)"}
  when_upkeep: {when: "trigger_when(Trigger, upkeep)"}
  when_end_step: {when: "trigger_when(Trigger, end_step)"}
  when_opponent_end_step: {when: "trigger_when(Trigger, opponent_end_step)"}
  when_happens: {when: "trigger_when(Trigger, happens(Label))"}
  when_role_taken: {when: "trigger_when(Trigger, role_taken(Role))"}
  listening: {when: "listening(Trigger, Player), trigger_source(Trigger, Thing), not given(Thing)", says: controller, brief: true}
  delayed: {when: "trigger_controller(Trigger, Player)"}
  resolves: {when: "succeeds(Object), object(Object)", cites: resolution}
  target: {when: "target(Card, Thing), Thing != you"}

  turned: {when: "turned(Battle)", cites: removed_from_combat, covers: [attacking]}
  attacks_nothing: {when: "attacking(Attacker, nothing)", kept: true}
  attacking: {when: "attacking(Attacker, Defender)", kept: true}

  asker: {when: "asker(Player)", brief: true}
  passed_over: {when: "passed_over(Player)", cites: opponent_preferred, covers: [provision]}
  candidate: {when: "candidate(Question, Player)", leaf: true, also: ["passed_over(_)"]}
  info: {when: "info(Player, Label, Value)"}
  did: {when: "did(Player, Label)"}
  did_last_turn: {when: "did_last_turn(Player, Label)", kept: true, leaf: true}
  counted: {when: "counted(Player, Zone, Number)", kept: true, leaf: true}
  cards: {when: "cards(Player, Zone, Number)", leaf: true, also: ["left(Player)"]}

# What does not hold: an entry fits only if nothing like its first atom does.
# In a chain of causes these are left to the full form, unless they matter or something ended them.
# matters  told in the short form too
# ended    if it held earlier, what ended it is told `under` the sentence, `instead` of it, or `beside` it; the sentence
#          for `beside` is under `other` in the messages
# see      the latest change to this thing is told
# As a condition that failed:
# deeper   its own closest rule is looked into
# instead  it came near if it holds with another last argument; that is told, unless it is a `leaf`
# near     a provision that fails only here came very close
# remote   a provision that fails here never came close
absent:
  result_refused: {when: "outcome(controller(Thing), _), player(Thing), controls_what(Effect, Thing)", says: result_controller, ended: under, see: "effect(Effect)"}
  result_out_of_play: {when: "outcome(controller(Thing), _), object(Thing)", says: result_controller, see: "zone(Thing)"}
  result_controller: {when: "outcome(controller(Thing), _)", ended: under}
  result_attached: {when: "outcome(attached_to(Object), _)", says: attached, ended: under}
  result_protector: {when: "outcome(protector(Battle), _)", says: protector, ended: under}
  result_owner: {when: "outcome(owner(Object), _)", says: created}
  result_phased: {when: "outcome(phased(Object), _)", says: permanent, ended: under}
  result_answer: {when: "outcome(answer(Question), _)"}
  result_over: {when: "outcome(game(Role), _), Role = priority, over", says: result_game, see: "game(winner)"}
  result_game: {when: "outcome(game(Role), _)", ended: under}

  left: {when: "left(Player)"}
  leaving: {when: "leaving(Player)"}
  nobody_leaving: {when: "leaving(_)"}
  goes: {when: "goes(Player)", says: leaving}
  nobody_goes: {when: "goes(_)", says: nobody_leaving}
  in_game: {when: "in_game(Player)", ended: under, near: true}
  staying: {when: "staying(Player), goes(Player)", see: "player(Player)", says: in_game}
  nobody_stays: {when: "staying(_)", matters: true}
  game_goes_on: {when: "game_goes_on", matters: true}
  turn: {when: "turn(Player)", instead: true}
  step: {when: "step(Step)"}
  step_begins: {when: "step_begins(Step)"}
  cleanup: {when: "act(expire)"}
  untap: {when: "act(phase_in)"}
  turn_begins: {when: "turn_begins(Player), skipped(Player, _)", see: "skips_turn(Player)", near: true}
  turn_due: {when: "turn_begins(Player)", says: would_begin}
  would_begin: {when: "would_begin(Player)"}
  turn_missed: {when: "turn_missed(Player), left(Player)", says: would_begin}
  next_staying: {when: "next_staying(Player, Next)", instead: true}
  next_in_game: {when: "next_in_game(Player, Next)", says: next_staying, instead: true}
  next_heir: {when: "next_heir(_, Player, Next)", says: next_staying, instead: true}
  priority: {when: "priority(Player)", instead: true}
  passes: {when: "passes(_)", remote: true}
  role: {when: "role(Role, Player)", instead: true}
  active_heir: {when: "active_heir(Role, _), turn(Player), not may_take(Role, Player)", matters: true}
  heir: {when: "heir(Role, _), not may_take(Role, _)", matters: true, deeper: true}

  dormant_source: {when: "zone(Object, Zone), dormant(Effect), static_source(Effect, Object)", says: zone, matters: true, ended: instead}
  zone: {when: "zone(Object, Zone)", ended: instead, instead: true}
  created: {when: "zone(Object, _), not creating(Object)"}
  permanent: {when: "permanent(Object), not zone(Object, battlefield)", ended: instead}
  kind: {when: "kind(Object, Kind)"}
  type: {when: "type(Object, Type)"}
  other_owner: {when: "owner(Object, Player), owner(Object, Other), not kind(Object, token)", instead: true, leaf: true}
  owner: {when: "owner(Object, Player)", instead: true}
  claims: {when: "claims(_, _)", ended: instead}
  kept_out: {when: "kept_out(Object)", ended: instead}
  attached: {when: "attached(Object, _)", ended: instead, matters: true}
  may_host: {when: "may_host(Thing)", matters: true}
  phased_out: {when: "phased_out(Object, _)", ended: instead}
  protector: {when: "protector(Battle, _)", ended: instead, matters: true}
  may_protect: {when: "may_protect(Battle, Player)", matters: true, deeper: true}
  nobody_may_protect: {when: "may_protect(Battle, _)", matters: true}
  dies: {when: "dies(Object)", deeper: true}
  enters: {when: "enters(_)"}
  just_entered: {when: "seen_entering(_)", says: enters}
  exits: {when: "exits(Object)", deeper: true}
  moves: {when: "moves(Object, Zone)", instead: true}
  stays_put: {when: "moves(Object, _)"}
  nothing_moves: {when: "moves(_, _)"}
  exiled_until: {when: "exiled_until(Card, _)", remote: true}
  not_due: {when: "exiled_until(Card, due)", instead: true}
  just_moved: {when: "just_moved(Card)", remote: true}
  spared: {when: "spared(_, zone(Object), _)"}

  never_given: {when: "given(Thing), controls_what(Effect, Thing), not active(Effect)", says: given, ended: beside, matters: true, see: "effect(Effect)"}
  player_given: {when: "given(Thing), player(Thing)", says: given, ended: beside}
  given: {when: "given(Thing)", ended: beside, matters: true}
  granted: {when: "granted(Thing, Player)", deeper: true}
  out_of_play: {when: "controller(Thing, Player), object(Thing), not controller(Thing, _)", says: controller, ended: under, matters: true, remote: true}
  controller: {when: "controller(Thing, Player)", ended: under, instead: true, matters: true}
  default_controller: {when: "default_controller(Object, Player)", instead: true}
  under: {when: "under(Object, Player)", instead: true}
  held_by: {when: "held_by(Thing, _)"}
  newer: {when: "overridden(Effect), offer(Effect, Thing, _), offer(Other, Thing, _), Other != Effect", cites: newest_effect, matters: true, ended: under}
  only_effect: {when: "overridden(Effect), offer(Effect, Thing, _)", ended: under}

  muted: {when: "muted(Effect)", ended: instead}
  active: {when: "active(Effect)", see: "effect(Effect)"}
  live: {when: "effect(Effect, live)", says: active, see: "effect(Effect)"}
  receiver: {when: "receiver(Effect, Player), receiver(Effect, _)", instead: true}
  until_end_of_turn: {when: "effect_key(Effect, until, end_of_turn)"}

  listening: {when: "listening(Trigger, _)", deeper: true}
  nobodys_turn: {when: "due_in(Trigger, end), others_turn(Trigger, Seat), left(Seat)", cites: absent_turn_is_nobodys, near: true, see: "player(Seat)"}
  happen: {when: "now(happen(Label))"}
  firing: {when: "firing(Trigger, _, _)", see: "firing(Trigger, _)", remote: true}
  fired_for: {when: "fired_for(Trigger, _, Player)", see: "triggered(Trigger)"}
  trigger_waits: {when: "resolves(firing(Trigger, _)), firing(Trigger, _, on_stack)"}
  trigger_off_stack: {when: "resolves(firing(Trigger, _))", says: firing, remote: true}
  spell_waits: {when: "resolves(Trigger), height(Trigger, _)", says: trigger_waits}
  resolves: {when: "resolves(Object)", remote: true}
  resolving: {when: "resolving(Object)", says: resolves, remote: true}
  target_left: {when: "legal_target(Item, _), aims(Item, Thing), left(Thing)", says: legal_target, matters: true, see: "player(Thing)"}
  legal_target: {when: "legal_target(Item, _), card_of(Item, Card), target(Card, Thing)", matters: true, see: "zone(Thing)"}
  player_to_target: {when: "may_target(Item, _), target(Item, Thing), left(Thing)", says: legal_target, matters: true, see: "player(Thing)"}
  may_target: {when: "may_target(Item, _), target(Item, Thing)", says: legal_target, matters: true, see: "zone(Thing)"}
  open_to_attack: {when: "open_to_attack(Thing)", matters: true}

  assigning: {when: "assigning(Attacker, Defender), attacks(Attacker, Other), Other != Defender, Defender != nothing"}
  attacks_something: {when: "assigning(Attacker, nothing), attacks(Attacker, Other), Other != nothing"}
  no_combat: {when: "assigning(Attacker, _), attacks(Attacker, _)"}
  attacking: {when: "assigning(Attacker, _)", see: "attacking(Attacker)"}
  dealing: {when: "dealing"}

  asked: {when: "asked(Question, Player), asked(Question, _)"}
  not_asked: {when: "asked(Question, _)", remote: true}
  not_looked_up: {when: "looks_up(Question, _)", says: not_asked, remote: true}
  by_rule: {when: "now(by(_)), asked(_, _)"}
  cost: {when: "now(cost), asked(_, _)"}
  asker_present: {when: "asker_present", matters: true, deeper: true}
  action_taken: {when: "action_taken(Question), looks_up(Question, Player)", matters: true}
