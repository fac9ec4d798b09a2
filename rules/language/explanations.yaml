# Which atoms an explanation puts into words. The words are in messages/<language>/why.yaml, under the same keys.
# A predicate that is not named here is passed through: its own conditions are told in its place.
#
# `when` is a rule body. Its first atom is the one being told; the rest must hold as well. The first entry that fits is
# used. Variables called Zone, Step, Role, Kind, Type, Keyword, Label, Way, Whose, Written (a description), Number and
# Limit are worded as such; any other is a name.

# Whose turn it is to run. These are never told, and never count as a failed condition.
schedule:
  [stage/1, doing/1, on_show/0, starting/0, procedure_over/0, step_is_past/1, recast/2, torn/1, somebody_has_priority/0,
   offered_stack/1, top_height/1, numbered_to/2, newest_stamp/1, priority_due/0, handed_back/0, under_way/0,
   combat_over/0, first_stop/1, order_matters/0, several_on_top/0, draining/0, owed_later/2, game_is_on/0, any_order/0, listed_first/1,
   firings_commute/1, all_at_once/2, topmost/2, follows_on/0, repeated/1, same_knots/0,
   aiming/3, filling/3, next_to_resolve/2, slot_in_view/3, sifts/3, asks_who/2, tests/2, in_demand/1, copies_before/2,
   copies_after/2, first_in_line/1, chooser_card/2, dropped/1]

# Not worth a sentence, unless one under `holds` fits. A rule that fails on one of these was never a candidate.
obvious:
  [object/1, player/1, game_zone/1, means/2, declared_effect/1, knotted/1, unsolved/1, round/2, pending/2, applied/2, timestamp/2,
   latest/2, seat_after/2, card_of/2, first_event/2, crown/1, succession_rule/2, creator/2, you/1, inner/1,
   goal/1, rotation/1, vanishes/2, rivals/2, host_named/1, side/2, called/2, total_of/2, spoken/1, role_ability/2,
   beside/3, depth/2, narrowed/1, recalls/1, attacked/1, asked_about/2, acts_for/2,
   new_copy/2, wants_of/2, target_slot/3, branch/3, sees_as/2, mentioned/1, at_hand/1, cast_with/2, one_shot/1]

# These stand for the event that is being played.
occasions: [now/1, playing/1, act/1]

# What the totals in their rules add up is told as well.
sums: [new_life/2, happens/3, spare/2]

# The ways to an entry of the outcome that is worked out afresh in each step instead of being changed.
# Under `scenario`, the failed conditions are told without a rule.
routes:
  outcome(controller(Thing), Value):
    newest_effect: granted(Thing, Value)
    back_to_default: object(Thing), default_controller(Thing, Value), not given(Thing), not kept_back(Thing)
  outcome(game(active_player), Value):
    scenario: called(Player, Value), in_turn(Player), in_game(Player)
  outcome(game(priority), Team):
    scenario: called(Player, Team), Player != Team, priority(Player)
  outcome(owner(Thing), Value):
    scenario: owner(Thing, Value)
  outcome(game(winner), Side):
    last_player_wins: side(Side, Side), winning_side(Side)
    last_team_wins: side(Player, Side), Player != Side, winning_side(Side)
  outcome(result(Player), won):
    last_player_wins: side(Player, Player), winning_side(Player)
    last_team_wins: side(Player, Team), Team != Player, winning_side(Team)
  outcome(player(Player), left_game): &ways_out
    scenario: way_out(Player, player_leaves)
    told_to_lose: way_out(Player, told_to_lose)
    no_life: way_out(Player, no_life)
    poisoned: way_out(Player, poisoned)
    empty_library: way_out(Player, empty_library)
    commander_kills: way_out(Player, commander_kills)
    emperor_falls: way_out(Player, emperor_falls)
    giants_fall_together: way_out(Player, giants_fall_together)
    win_in_range: way_out(Player, win_in_range)
    win_ousts_opponents: way_out(Player, win_ousts_opponents)
  outcome(result(Player), lost): *ways_out
  outcome(result(Player), draw):
    scenario: drew(Player)
    game_drawn: way_out(Player, game_drawn)
  outcome(in_range(Player), Other):
    scenario: in_game(Player), in_game(Other), not out_of_range(Player, Other)
  outcome(marker(Player), held):
    scenario: holds_marker(_, Player), not losing_marker(Player)
  outcome(marker(Player), none):
    scenario: not holds_marker(_, Player)
  outcome(marker(Player), to_be_removed):
    marker_designated: losing_marker(Player)
  outcome(blocked(Attacker), true):
    scenario: blocked(Attacker)
  outcome(blocked(Attacker), false):
    scenario: not blocked(Attacker)

# What kept something from bearing on an entry. The first atom of each is told, from any step in which it holds.
setbacks:
  outcome(life(Holder), _):
    - "fate(damage(Attacker), Status, _), Status != dealt, Status != assigned, attacking(Attacker, Player), total_of(Player, Holder)"
    - "fate(damage(Attacker), Status, _), Status != dealt, Status != assigned, keyword(Attacker, lifelink), controller(Attacker, Player), total_of(Player, Holder)"
    - "blocked(Attacker), hits_blocker(Attacker), not gets_through(Attacker), attacking(Attacker, Player), total_of(Player, Holder)"
    - "fate(unaffected(Player), _, _), now(amount(_)), not now(add_poison), total_of(Player, Holder)"
    - "out_of_range(You, Player), you(You), now(of(Written)), spoken(Written), Written = each_opponent, now(amount(_)), opponent(You, Player), total_of(Player, Holder)"
    - "out_of_range(You, Player), you(You), now(of(each_player)), now(amount(_)), total_of(Player, Holder)"
    - "left(Player), now(of(Written)), now(amount(_)), means(Written, Player), total_of(Player, Holder)"
    - "left(Player), now(of(each_opponent)), now(amount(_)), you(You), opponent(You, Player), total_of(Player, Holder)"
    - "left(Player), now(of(each_player)), now(amount(_)), total_of(Player, Holder)"
  outcome(poison(Holder), _):
    - "fate(unaffected(Player), _, _), now(add_poison), total_of(Player, Holder)"
    - "left(Player), now(add_poison), now(of(Written)), means(Written, Player), total_of(Player, Holder)"
  outcome(hand(Player), _): &no_draw
    - "fate(skips_draw(Player), _, _)"
    - "fate(draws_nothing(Player), _, _)"
    - "fate(unaffected(Player), _, _), now(draw_card(_))"
  outcome(library(Player), _): *no_draw
  outcome(result(Player), won):
    - "fate(denied_win(Player), _, _)"
    - "wins(Player), limited"
  outcome(game(winner), Side):
    - "fate(denied_win(Player), _, _), side(Player, Side)"
    - "wins(Player), limited, side(Player, Side)"
  outcome(player(Player), left_game): &out_of_reach
    - "fate(unaffected(Player), _, _), not now(of(_)), not now(draw_card(_)), not now(win(_))"
  outcome(result(Player), lost): *out_of_reach

# Atoms that are told as change(Thing, Value, Cause), in the words of the story.
changes:
  - {when: "fate(Thing, Value, Cause), Cause = scenario", covers: [zone]}
  - {when: "fate(Thing, Value, Cause), Cause = nothing_to_affect, Value = not_started, new_key(_, Object), object(Object), not in_play(Object)", also: ["not permanent(Object)", "zone(Object, _)"]}
  - {when: "fate(Thing, Value, Cause), Cause = no_target_to_choose, Thing = firing(Trigger, _), target_too_far(Trigger, Target)", also: ["target_too_far(Trigger, Target)"]}
  - {when: "fate(Thing, Value, Cause), Cause = no_target_to_choose, Thing = firing(Trigger, _), target(Trigger, Player), left(Player)", also: ["left(Player)"]}
  - {when: "fate(Thing, Value, Cause), Thing = result(Player)", leaf: true, also: ["way_out(Player, Cause)"]}
  - {when: "fate(Thing, Value, Cause), Thing = game(winner), goes(_)", also: ["would_go(_)"]}
  - {when: "fate(Thing, Value, Cause), Cause = new_plane", covers: [type, commanding], also: ["plane_due"]}
  - {when: "fate(Thing, Value, Cause), Thing = firing(Trigger, Number), trigger_source(Trigger, Card), type(Card, phenomenon)", also: ["fired_for(Trigger, Number, _)"]}
  - {when: "fate(Thing, Value, Cause)"}
  - {when: "follows(Thing, Value, Cause)"}
  - {when: "fate(Thing, Value, Cause), Cause = game_has_ended", also: [over]}
  - {when: "noticed(Thing, Value, Cause), Thing = attacking(Attacker)", covers: [attacking]}
  - {when: "noticed(Thing, Value, Cause)"}
  - {when: "would_go(Player), happens(player(Player), Value, Cause), Thing = player(Player)", covers: [now, in_game]}
  - {when: "way_out(Player, Cause), Thing = result(Player), happens(Thing, Value, Cause)", covers: [in_game], also: ["is_a_draw_for(Player)"]}
  - {when: "own_way_out(Player, Cause), Thing = result(Player), happens(Thing, Value, Cause)", covers: [in_game]}
  - {when: "wins_outright(Player), Thing = game(winner), side(Player, Value), happens(Thing, Value, Cause)"}
  - {when: "draws_nothing(Player), Thing = draws_nothing(Player), happens(Thing, Value, Cause)"}
  - {when: "declared_attacker(Creature, Value), Thing = attacking(Creature), happens(Thing, Value, Cause)"}
  - {when: "declared_blocker(Creature, _), Thing = blocks(Creature), happens(Thing, Value, Cause)"}
  - {when: "shown(Object, Cause), Thing = revealed(Object), follows(Thing, Value, Cause)"}
  - {when: "runs_out(Trigger), Thing = run_out(Trigger), follows(Thing, Value, Cause)"}
  - {when: "marker_passed(Marker, _), marker_after(Marker, Next), Thing = gets_marker(Next), happens(Thing, Value, Cause)", covers: [holds_marker]}
  - {when: "marker_after(Marker, Next), marker_passed(Marker, _), Thing = gets_marker(Next), happens(Thing, Value, Cause)"}
  - {when: "inherited(Trigger, _, Value), Thing = controller(Trigger), follows(Thing, Value, Cause)"}
  - {when: "marker_removed(Marker), holds_marker(Marker, Player), Thing = marker_gone(Player), happens(Thing, Value, Cause)"}
  - {when: "designated(Marker, _), holds_marker(Marker, Player), Thing = marker(Player), happens(Thing, Value, Cause)"}
  - {when: "undone(Effect, Cause), Thing = effect(Effect), follows(Thing, Value, Cause)"}
  - {when: "added(Effect), Thing = added(Effect), happens(Thing, Value, Cause)", also: ["means(_, _)"]}
  - {when: "wakes(Effect), Thing = effect(Effect), follows(Thing, Value, Cause)"}
  - {when: "its_turn(Effect), Thing = effect(Effect), Value = active, happens(Thing, Value, Cause)"}
  - {when: "loses_host(Object), Thing = attached_to(Object), follows(Thing, Value, Cause)"}
  - {when: "next(protector(Battle), none), Thing = protector(Battle), follows(Thing, Value, Cause)"}
  - {when: "fires(Trigger, Value), Thing = triggered(Trigger), follows(Thing, Value, Cause)"}
  - {when: "succeeds(firing(Trigger, Number)), Thing = firing(Trigger, Number), happens(Thing, Value, Cause), trigger_source(Trigger, Card), type(Card, phenomenon)", also: ["fired_for(Trigger, Number, _)"]}
  - {when: "succeeds(firing(Trigger, Number)), Thing = firing(Trigger, Number), happens(Thing, Value, Cause)"}
  - {when: "passes(Player), Thing = passes(Player), happens(Thing, Value, Cause)", covers: [priority]}
  - {when: "turn_begins(Value), Thing = game(turn), happens(Thing, Value, Cause)", covers: [would_begin]}
  - {when: "turn_begins(Player), member(Value, _, Player), Thing = game(turn), happens(Thing, Value, Cause)", covers: [would_begin]}
  - {when: "step_begins(Value), Thing = game(step), happens(Thing, Value, Cause)", also: ["playing(_)"]}
  - {when: "new_target(Value), aiming(_, Card, _), Thing = targets(Card), happens(Thing, Value, Cause)", leaf: true, also: ["chosen(target(Card), _)"]}
  - {when: "picks(Value), resolving(Card), Thing = picks(Card), happens(Thing, Value, Cause)", leaf: true, also: ["chosen(pick(Card), _)"]}
  - {when: "decided(Thing, Value), happens(Thing, Value, Cause)", leaf: true, also: ["unpaid(_, _)", "test_fails(_, resolution)"]}
  - {when: "arming(Trigger), Thing = armed(Trigger), happens(Thing, Value, Cause)"}
  - {when: "phases_out(Object, Cause), Thing = phased(Object), happens(Thing, Value, Cause)"}
  - {when: "given_turn(Player), Thing = gets_turn(Player), happens(Thing, Value, Cause)"}
  - {when: "reattached(Object, Value), Thing = attached_to(Object), happens(Thing, Value, Cause)"}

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
  result_cut_short: {when: "outcome(zone(Object), stack), resolving(Object), over", leaf: true, also: ["over"]}
  result_in_deck: {when: "outcome(zone(Object), Zone), face_down(Object)", says: zone, also: ["face_down(Object)"]}
  result_zone: {when: "outcome(zone(Object), Zone)", says: zone}
  result_controller: {when: "outcome(controller(Thing), Player)", says: controller}
  result_owner: {when: "outcome(owner(Object), Player)", says: owner}
  result_attached: {when: "outcome(attached_to(Object), Host)", says: attached}
  result_protector: {when: "outcome(protector(Battle), Player)", says: protector}
  result_phased_in: {when: "outcome(phased(Object), in)", leaf: true}
  result_phased_out: {when: "outcome(phased(Object), out)", covers: [phased_out], also: ["kept_out(Object)"]}
  result_active: {when: "outcome(effect(Effect), active)"}
  result_not_started: {when: "outcome(effect(Effect), not_started)", leaf: true, also: ["waits_for_turn(Effect)", "dormant(Effect)"]}
  result_waiting: {when: "outcome(trigger(Trigger), waiting)", also: ["before_upkeep"]}
  result_idle: {when: "outcome(trigger(Trigger), idle)", leaf: true, also: ["trigger_when(Trigger, _)"]}
  result_not_assigned: {when: "outcome(damage(Attacker), not_assigned)", leaf: true}
  result_in_game: {when: "outcome(player(Player), in_game)", says: in_game}
  result_left: {when: "outcome(player(Player), left_game)", says: left}
  result_team_turn: {when: "outcome(game(turn), Team), member(Team, _, _)", says: team_turn}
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
  over_by_effect: {when: "over, won(_)", says: over, cites: game_has_ended, leaf: true, also: ["won(_)"]}
  over: {when: "over", cites: game_has_ended, leaf: true, also: ["left(_)"]}
  team_turn: {when: "turn(Seat), called(Seat, Team), Seat != Team"}
  turn: {when: "turn(Seat), called(Seat, Player)"}
  step: {when: "step(Step)", minor: true}
  before_upkeep: {when: "before_upkeep", leaf: true}
  extra_turn: {when: "would_begin(Player), next_extra(_, Player)", leaf: true, also: ["playing(_)"]}
  would_begin: {when: "would_begin(Player)", leaf: true, also: ["playing(_)"]}
  priority: {when: "priority(Seat), called(Seat, Player)"}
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
  top_plane: {when: "top_plane(Card)", leaf: true, also: ["role(planar_controller, _)"]}
  preempted: {when: "preempted(_, zone(Object))", leaf: true}

  controller: {when: "controller(Thing, Player)"}
  owed: {when: "remembered(owed(Note), Thing, Player)", says: remembered}
  handed: {when: "remembered(handed_over, Thing, Player)", says: remembered}
  remembered: {when: "remembered(Note, Thing, Player)", kept: true}
  handed_over: {when: "default_controller(Object, Player), remembered(handed_over, Object, Player)", covers: [under, zone, moves]}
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
  shifts_reach: {when: "depends(Number, Effect, Other), shifts_reach(Number, Effect, Other), ranged(Effect, Thing)", cites: dependent_effects, leaf: true}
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
  when_cast: {when: "trigger_when(Trigger, cast), trigger_source(Trigger, Source)"}
  when_any_cast: {when: "trigger_when(Trigger, any_cast)"}
  when_any_enters: {when: "trigger_when(Trigger, any_enters)"}
  when_any_dies: {when: "trigger_when(Trigger, any_dies)"}
  when_any_leaves: {when: "trigger_when(Trigger, any_leaves_battlefield)"}
  when_any_attacks: {when: "trigger_when(Trigger, any_attacks)"}
  when_any_blocks: {when: "trigger_when(Trigger, any_blocks)"}
  when_blocked: {when: "trigger_when(Trigger, blocked)"}
  when_blocked_by: {when: "trigger_when(Trigger, blocked_by)"}
  when_dealt_damage: {when: "trigger_when(Trigger, dealt_damage)"}
  when_targeted: {when: "trigger_when(Trigger, targeted)"}
  when_reflexive: {when: "trigger_when(Trigger, reflexive)"}
  when_any_sacrificed: {when: "trigger_when(Trigger, any_sacrificed)"}
  when_any_damage: {when: "trigger_when(Trigger, any_deals_combat_damage)"}
  when_step: {when: "trigger_when(Trigger, Occasion), step_of(Occasion, Step)"}
  unfit: {when: "unfit(Item, Thing)", leaf: true, cites: no_legal_target}
  stale: {when: "stale(_, Object)", kept: true, cites: new_object}
  test_fails: {when: "test_fails(_, Trigger), Trigger != resolution", leaf: true, cites: intervening_if}
  enters_under_opponent: {when: "enters_under_opponent(Object)"}
  claimed_by_choice: {when: "decided(enters_under(Object), Player)", leaf: true, also: ["enters_under_opponent(Object)"]}
  nothing_to_aim_at: {when: "cannot_aim, aiming(_, Trigger, _)", leaf: true}
  other_object: {when: "ignores(Trigger, Thing), about_object(Trigger, Filter), not fits(Filter, Trigger, Thing)", leaf: true}
  other_player: {when: "ignores(Trigger, Thing), about_whom(Trigger, _), not right_whom(Trigger, Thing)", leaf: true}
  listening: {when: "listening(Trigger, Player), trigger_source(Trigger, Thing), not given(Thing)", says: controller, brief: true}
  delayed: {when: "trigger_controller(Trigger, Player)"}
  resolves: {when: "succeeds(Object), object(Object)", cites: resolution}
  target: {when: "target(Card, Thing), Thing != you"}

  turned: {when: "turned(Battle)", cites: removed_from_combat, covers: [attacking]}
  attacks_nothing: {when: "attacking(Attacker, nothing)", kept: true}
  attacking: {when: "attacking(Attacker, Defender)", kept: true}

  asker: {when: "asker(Player)", brief: true}
  passed_over: {when: "passed_over(Other), wants_opponent(Player), not opponent(Player, Other)", cites: opponent_preferred, covers: [provision]}
  candidate: {when: "candidate(Question, Player)", leaf: true, also: ["passed_over(_)"]}
  info: {when: "info(Player, Label, Value)"}
  did: {when: "did(Player, Label)"}
  did_last_turn: {when: "did_last_turn(Player, Label)", kept: true, leaf: true}
  counted: {when: "counted(Player, Zone, Number)", kept: true, leaf: true}
  cards: {when: "cards(Player, Zone, Number)", leaf: true, also: ["left(Player)"]}

  # Sides, and ways to lose and to win
  result_won: {when: "outcome(result(Player), won)"}
  result_beaten: {when: "outcome(result(Player), lost), in_game(Player)", covers: [in_game]}
  result_lost: {when: "outcome(result(Player), lost)"}
  result_draw: {when: "outcome(result(Player), draw)", says: drew}
  result_playing: {when: "outcome(result(Player), playing)", leaf: true}
  drew: {when: "drew(Player)"}
  team_won: {when: "has_won(Player), member(Team, _, Player)", cites: last_team_wins, covers: [side]}
  last_side: {when: "winning_side(Side), not won(_)", covers: [over, in_game, side]}
  side: {when: "side(Player, Team), Team != Player", minor: true, leaf: true}
  member: {when: "member(Team, _, Player)", says: side}
  teammate: {when: "teammate(Player, Other)", leaf: true}
  opponent: {when: "opponent(Player, Other)", minor: true, leaf: true}
  partner: {when: "partner(Player, Other)", cites: shared_turns, leaf: true}
  other_head: {when: "other_head(Player, Other)", leaf: true}
  emperor: {when: "emperor(Player)", leaf: true}
  archenemy: {when: "archenemy(Player)", leaf: true}
  cannot_lose: {when: "cannot_lose(Player), named(Effect, cannot_lose, Player), works(Effect)", cites: cannot_beats_can}
  cannot_win: {when: "cannot_win(Player), named(Effect, cannot_win, Player), works(Effect)", cites: cannot_beats_can}
  wins_in_range: {when: "wins(Player), limited", cites: win_in_range}
  poisoned: {when: "doomed(Player, poisoned), total_of(Player, Holder), deadly_poison(Holder, Limit)", covers: [in_game]}
  all_go: {when: "is_a_draw_for(Player), not staying(_)", cites: all_lose, leaf: true}

  # Numbers. One that has changed is told as that change.
  result_life: {when: "outcome(life(Holder), count(Number))", leaf: true}
  result_poison: {when: "outcome(poison(Holder), count(Number))", leaf: true}
  result_hand: {when: "outcome(hand(Player), count(Number))", leaf: true}
  result_library: {when: "outcome(library(Player), count(Number))", leaf: true}
  life: {when: "life(Holder, Number)"}
  poison: {when: "poison(Holder, Number)"}
  hand: {when: "hand(Player, Number)"}
  library: {when: "library(Player, Number)"}
  commander_damage: {when: "commander_damage(Player, Commander, Number)"}
  total_of: {when: "total_of(Player, Team), Team != Player", leaf: true}
  free_mulligan: {when: "kept_hand(Player, _, first_mulligan_free), mulligans_now(Player, Number)", covers: [mulligans_now]}
  mulligan: {when: "mulligans_now(Player, Number)"}
  giants_skip: {when: "skips_first_draw, playing_variant(two_headed_giant)", leaf: true}
  duel_skips: {when: "skips_first_draw", leaf: true}
  first_turn: {when: "in_first_turn", leaf: true}
  overfull: {when: "overfull(Player, _)"}

  # Range and turn markers
  limited: {when: "limited", minor: true, leaf: true}
  range: {when: "range(Player, Number)", leaf: true, also: ["emperor(Player)"]}
  next_seat: {when: "seats_away(Player, Way, Other, 1)", covers: [range]}
  seats_away: {when: "seats_away(Player, Way, Other, Number)", covers: [range, seats_away]}
  out_of_range: {when: "out_of_range(Player, Other)", leaf: true, also: ["range(Player, _)", "left_this_turn(_)"]}
  left_this_turn: {when: "left_this_turn(Player)", kept: true}
  result_marker: {when: "outcome(marker(Player), held)", says: holds_marker}
  result_no_marker: {when: "outcome(marker(Player), none)"}
  holds_marker: {when: "holds_marker(_, Player)"}
  dealt_marker: {when: "dealt_marker(_, Player)", leaf: true}
  finishing: {when: "finishing(Marker), holds_marker(Marker, Player)", leaf: true, also: ["playing(_)"]}
  markers_due: {when: "markers_due(Number)", leaf: true}
  surplus: {when: "surplus(Number), Number > 0"}
  marker_to_right: {when: "marker_to_right(Marker), marker_after(Marker, Player), rightwards(Other, Player)", leaf: true, also: ["would_go(Other)"]}
  crowded: {when: "crowded(Marker), marker_after(Marker, Player)", cites: marker_waits, leaf: true}

  # Blocks and amounts of damage
  result_blocked: {when: "outcome(blocked(Attacker), true)", says: blocked}
  result_unblocked: {when: "outcome(blocked(Attacker), false)", leaf: true}
  blocker_gone: {when: "blocked(Attacker), attacking(Attacker, _), not blocking(_, Attacker)", kept: true, also: ["not blocking(_, Attacker)"]}
  blocked: {when: "blocked(Attacker)", kept: true, leaf: true, also: ["blocking(_, Attacker)"]}
  blocking: {when: "blocking(Blocker, Attacker)", kept: true}
  tramples: {when: "gets_through(Attacker), blocked(Attacker)", cites: trample, covers: [keyword], also: ["blocked(Attacker)"]}
  power: {when: "power(Creature, Number)"}
  toughness: {when: "toughness(Creature, Number)"}
  keyword: {when: "keyword(Object, Keyword)"}
  lethal: {when: "lethal(Creature, Other, Number)", leaf: true, also: ["blocking(Creature, Other)", "blocking(Other, Creature)", "keyword(Creature, deathtouch)", "marked(Other, _)"]}
  blow: {when: "blow(Creature, Other, Number)", covers: [wounds]}
  wounds: {when: "wounds(Creature, Other, Number), Number > 0", says: blow}
  hits_player: {when: "hits_player(Attacker, Player)", covers: [attacking]}
  goads: {when: "named(Effect, goad, Creature)", minor: true, leaf: true}

  # What a trigger is about, and descriptions
  when_enters: {when: "trigger_when(Trigger, enters), trigger_source(Trigger, Source)"}
  when_attacks: {when: "trigger_when(Trigger, attacks), trigger_source(Trigger, Source)"}
  when_blocks: {when: "trigger_when(Trigger, blocks), trigger_source(Trigger, Source)"}
  when_damages: {when: "trigger_when(Trigger, deals_combat_damage), trigger_source(Trigger, Source)"}
  when_turned: {when: "sees_turning(Trigger, Card)", leaf: true}
  when_planeswalk: {when: "trigger_when(Trigger, planeswalk), trigger_source(Trigger, Card)", says: when_turned}
  when_in_motion: {when: "trigger_when(Trigger, set_in_motion), trigger_source(Trigger, Card)", says: when_turned}
  far_occasion: {when: "ignores(Trigger, Thing), far_occasion(Trigger, Thing), not reaches_all(Trigger), would_control(Trigger, Player)", cites: trigger_out_of_range, leaf: true, also: ["far_occasion(Trigger, Thing)"]}
  wrong_type: {when: "ignores(Trigger, Thing), about_type(Trigger, Type), not type(Thing, Type)", leaf: true}
  wrong_player: {when: "ignores(Trigger, Thing), about_player(Trigger, Whose), not right_player(Trigger, Thing), concerns(Trigger, Thing, Player)", leaf: true, also: ["stands_for(Trigger, Whose, _)", "left(Player)"]}
  wrong_controller: {when: "ignores(Trigger, Thing), about_controller(Trigger, Whose), not right_controller(Trigger, Thing), controller(Thing, Player)", leaf: true, also: ["stands_for(Trigger, Whose, _)"]}
  crowned_other: {when: "ignores(Trigger, game), sees_crowning(Trigger, Other), only_if(Trigger, is_monarch(true)), not becomes(game(monarch), Other)", says: if_monarch, cites: intervening_if, leaf: true}
  crowned_them: {when: "ignores(Trigger, game), sees_crowning(Trigger, Other), only_if(Trigger, is_monarch(false)), becomes(game(monarch), Other)", says: if_no_monarch, cites: intervening_if, leaf: true}
  fails_if: {when: "ignores(Trigger, _), if_fails(Trigger, _)", cites: intervening_if, leaf: true, also: ["if_fails(Trigger, _)"]}
  if_is_blind: {when: "if_fails(Trigger, Player), if_is_blind(Trigger, Player, Thing)", leaf: true}
  if_in_game: {when: "if_fails(Trigger, Player), only_if(Trigger, in_game(true)), if_about(Trigger, Player, Other), not staying(Other)", leaf: true, also: ["left(Other)", "would_go(Other)"]}
  if_monarch: {when: "if_fails(Trigger, Player), only_if(Trigger, is_monarch(true)), if_about(Trigger, Player, Other), not role(monarch, Other)", leaf: true, also: ["role(monarch, _)"]}
  if_gone: {when: "if_fails(Trigger, Player), only_if(Trigger, in_game(false)), if_about(Trigger, Player, Other), staying(Other)", leaf: true}
  if_no_monarch: {when: "if_fails(Trigger, Player), only_if(Trigger, is_monarch(false)), if_about(Trigger, Player, Other), role(monarch, Other)", leaf: true, also: ["role(monarch, Other)"]}
  if_at_least: {when: "if_fails(Trigger, Player), only_if(Trigger, life_at_least(Limit)), if_life(Trigger, Player, Number), Number < Limit, if_about(Trigger, Player, Other), total_of(Other, Holder)", leaf: true, also: ["life(Holder, _)"]}
  if_at_most: {when: "if_fails(Trigger, Player), only_if(Trigger, life_at_most(Limit)), if_life(Trigger, Player, Number), Number > Limit, if_about(Trigger, Player, Other), total_of(Other, Holder)", leaf: true, also: ["life(Holder, _)"]}
  if_on_battlefield: {when: "if_fails(Trigger, _), only_if(Trigger, on_battlefield(Object)), not permanent(Object)", leaf: true, also: ["zone(Object, _)", "phased_out(Object, _)"]}
  if_controls: {when: "if_fails(Trigger, Player), only_if(Trigger, controls(Object)), if_about(Trigger, Player, Other)", leaf: true, also: ["controller(Object, _)", "zone(Object, _)", "phased_out(Object, _)"]}
  lasting: {when: "lasting(Trigger)", cites: delayed_duration, leaf: true}
  trigger_until_turn: {when: "effect_key(Effect, until_turn, Player), lasting(Effect)", says: until_turn}
  trigger_through_turn: {when: "effect_key(Effect, through_turn, Player), lasting(Effect)", says: through_turn}
  trigger_while: {when: "effect_key(Effect, while_object, Thing), effect_key(Effect, while_player, Player), lasting(Effect)", says: while_controls}
  own_source: {when: "means(self, Thing)", leaf: true, minor: true}
  is_target: {when: "means(target(_), Thing)"}
  picked_out: {when: "means(noted(_), Thing)"}
  fits_words: {when: "means(each(_), Thing)", leaf: true}
  one_of: {when: "means(Written, Thing), spoken(Written), means(Written, Other), Other != Thing, not noted(resolution, Written, Thing)", leaf: true}
  means: {when: "means(Written, Thing), spoken(Written), not noted(resolution, Written, Thing)"}
  moot: {when: "moot(Event), describes(Event, Written), not means(Written, _)", cites: impossible_part}
  that_player: {when: "that_player(Player)", kept: true, leaf: true}
  that_object: {when: "that_object(Player)", says: that_player, kept: true, leaf: true}
  previous: {when: "previous_in_game(Player, Other)", leaf: true, also: ["left(_)"]}
  usurper: {when: "usurper(Trigger, _, Player)", leaf: true}
  exiled_by: {when: "exiled_by(Card, Source)", kept: true}
  exiled_from: {when: "exiled_from(Card, Zone)", kept: true, leaf: true}
  could_enchant: {when: "could_enchant(Aura, Host)", leaf: true}

  # Cards that are face down, and the command zone
  result_revealed: {when: "outcome(revealed(Object), true)"}
  result_hidden: {when: "outcome(revealed(Object), false)", says: hidden, leaf: true}
  hidden: {when: "hidden(Object)", kept: true}
  face_down: {when: "face_down(Card)"}
  top_scheme: {when: "top_of_deck(schemes(Player), Card)", leaf: true, also: ["archenemy(Player)"]}
  commanding: {when: "commanding(Card), not kind(Card, emblem)", leaf: true, also: ["not face_down(Card)"]}
  owners_command: {when: "owners_command(Card), belongs(Card, Player), type(Card, Type), Type != ongoing", leaf: true}
  phenomenon_over: {when: "phenomenon_over(Card)", cites: phenomenon_over, covers: [type, role]}
  plane_ahead: {when: "plane_ahead", minor: true, leaf: true}
  planeswalks: {when: "planeswalks(_), role(planar_controller, Player)", cites: planeswalking, covers: [role]}
  may_turn_back: {when: "may_turn_back(Card, Zone, _)"}

# What does not hold: an entry fits only if nothing like its first atom does.
# In a chain of causes these are left to the full form, unless they matter or something ended them.
# matters  told in the short form too
# ended    if it held earlier, what ended it is told `under` the sentence, `instead` of it, or `beside` it; the sentence
#          for `beside` is under `other` in the messages
# see      the latest change to this thing is told
# also     what holds, and bears on it
# As a condition that failed:
# deeper   its own closest rule is looked into
# instead  it came near if it holds with another last argument; that is told, unless it is a `leaf`
# near     a provision that fails only here came very close
# remote   a provision that fails here never came close
absent:
  result_refused: {when: "outcome(controller(Thing), _), player(Thing), controls_what(Effect, Thing)", says: result_controller, ended: under, see: "effect(Effect)"}
  result_face_down: {when: "outcome(controller(Thing), _), face_down(Thing)", says: result_controller, also: ["face_down(Thing)"]}
  result_out_of_play: {when: "outcome(controller(Thing), _), object(Thing)", says: result_controller, see: "zone(Thing)"}
  result_controller: {when: "outcome(controller(Thing), _)", ended: under}
  result_attached: {when: "outcome(attached_to(Object), _)", says: attached, ended: under}
  result_protector: {when: "outcome(protector(Battle), _)", says: protector, ended: under}
  result_owner: {when: "outcome(owner(Object), _)", says: created}
  result_phased: {when: "outcome(phased(Object), _)", says: permanent, ended: under}
  result_answer: {when: "outcome(answer(Question), _)"}
  result_over: {when: "outcome(game(Role), _), Role = priority, over", says: result_game, see: "game(winner)"}
  result_too_early: {when: "outcome(game(Role), _), Role = priority, before_upkeep", says: result_game, also: ["before_upkeep"]}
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
  in_turn: {when: "in_turn(Player)", says: turn, also: ["turn(_)"]}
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
  no_vacancy: {when: "next_heir(Role, _, _), not vacant(Role, _)", leaf: true}
  next_heir: {when: "next_heir(_, Player, Next)", says: next_staying, instead: true}
  priority: {when: "priority(Player)", instead: true}
  passes: {when: "passes(_)", remote: true}
  role: {when: "role(Role, Player)", instead: true}
  nobody_in_role: {when: "role(Role, _)", says: result_game, ended: under}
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
  no_battle: {when: "protector(Battle, _), not type(Battle, battle)", says: protector, remote: true}
  protector: {when: "protector(Battle, _)", ended: instead, matters: true}
  may_protect: {when: "may_protect(Battle, Player)", matters: true, deeper: true}
  nobody_may_protect: {when: "choosable(Battle, _)", matters: true}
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
  remembered: {when: "remembered(_, _, _)"}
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
  slot_target: {when: "legal_target(Item, _), noted(Item, target(_), Thing), object(Thing)", says: legal_target, matters: true, see: "zone(Thing)", also: ["unfit(Item, _)"]}
  fits_words: {when: "means(each(_), Thing)", matters: true}
  is_target: {when: "means(target(_), Thing), resolving(Card)", matters: true}
  target_left: {when: "legal_target(Item, _), aims(Item, Thing), left(Thing)", says: legal_target, matters: true, see: "player(Thing)"}
  legal_target: {when: "legal_target(Item, _), card_of(Item, Card), target(Card, Thing)", matters: true, see: "zone(Thing)"}
  player_to_target: {when: "may_target(Item, _), target(Item, Thing), left(Thing)", says: legal_target, matters: true, see: "player(Thing)"}
  may_target: {when: "may_target(Item, _), target(Item, Thing)", says: legal_target, matters: true, see: "zone(Thing)"}
  open_to_attack: {when: "open_to_attack(Thing)", matters: true}

  held_up: {when: "assigning(Attacker, _), fights(Attacker, _)", also: ["blocked(Attacker)", "powerless(Attacker)"]}
  assigning: {when: "assigning(Attacker, Defender), attacks(Attacker, Other), Other != Defender, Defender != nothing"}
  attacks_something: {when: "assigning(Attacker, nothing), attacks(Attacker, Other), Other != nothing"}
  no_combat: {when: "assigning(Attacker, _), attacks(Attacker, _)"}
  attacker_gone: {when: "assigning(Attacker, _), zone(Attacker, Zone), Zone != battlefield", says: attacking, leaf: true, also: ["zone(Attacker, Zone)"]}
  attacking: {when: "assigning(Attacker, _)", see: "attacking(Attacker)"}
  dealing: {when: "dealing"}

  asked: {when: "asked(Question, Player), asked(Question, _)"}
  not_asked: {when: "asked(Question, _)", remote: true}
  not_looked_up: {when: "looks_up(Question, _)", says: not_asked, remote: true}
  by_rule: {when: "now(by(_)), asked(_, _)"}
  cost: {when: "now(cost), asked(_, _)"}
  asker_present: {when: "asker_present", matters: true, deeper: true}
  action_taken: {when: "action_taken(Question), looks_up(Question, Player)", matters: true}

  # Sides, and ways to lose and to win
  opponent: {when: "opponent(Player, Other), teammate(Player, Other)", matters: true}
  partner_stays: {when: "partner_stays(Player), partner(Player, _)", matters: true}
  other_won: {when: "winning_side(Side), winning_side(Other)", see: "game(winner)"}
  winner_left: {when: "winning_side(Player), left(Player)", says: in_game, also: ["left(Player)"]}
  rival_remains: {when: "winning_side(Side), in_game(Player), not side(Player, Side)"}
  no_winner: {when: "winning_side(_)", says: nobody_stays, see: "game(winner)"}
  saved: {when: "way_out(Player, Cause), doomed(Player, Cause), cannot_lose(Player)", near: true, also: ["cannot_lose(Player)", "doomed(Player, Cause)"]}
  saved_from_effect: {when: "way_out(Player, Cause), would_lose(Player, Cause), cannot_lose(Player)", says: saved, near: true, also: ["cannot_lose(Player)", "would_lose(Player, Cause)"]}
  unchecked: {when: "way_out(Player, Cause), doomed(Player, Cause), not stage(state_based)", also: ["over", "doomed(Player, Cause)"]}
  has_life: {when: "way_out(Player, no_life), in_game(Player), total_of(Player, Holder), life(Holder, Number), Number > 0"}
  little_poison: {when: "way_out(Player, poisoned), in_game(Player), total_of(Player, Holder), poison(Holder, Number), deadly_poison(Holder, Limit), Number < Limit"}
  little_damage: {when: "way_out(Player, commander_kills), in_game(Player), commander_damage(Player, Commander, Number), not doomed(Player, commander_kills)"}
  has_library: {when: "way_out(Player, empty_library), in_game(Player), library(Player, _), not drew_from_nothing(Player)"}
  emperor_stays: {when: "way_out(Player, emperor_falls), teammate(Player, Other), emperor(Other), staying(Other)"}
  head_stays: {when: "way_out(Player, giants_fall_together), other_head(Player, Other), staying(Other)"}
  far_from_win: {when: "way_out(Player, win_in_range), wins(Other), out_of_range(Other, Player)", near: true, also: ["out_of_range(Other, Player)", "playing(_)"]}
  far_from_draw: {when: "way_out(Player, game_drawn), calls_draw(Other), out_of_range(Other, Player)", says: far_from_win, near: true, also: ["out_of_range(Other, Player)", "playing(_)"]}
  no_way_out: {when: "way_out(Player, player_leaves), in_game(Player), not would_go(Player)"}
  other_way_out: {when: "way_out(Player, Cause)", says: leaving, remote: true}
  no_draw: {when: "drew(Player), left(Player)"}
  drew: {when: "drew(Player)", says: left}

  # Range and turn markers
  seat_closed: {when: "seat_counts(Player), left(Player)", matters: true, also: ["left(Player)"]}
  in_range: {when: "out_of_range(Player, Other), range(Player, _), Player != Other", matters: true, also: ["seats_away(Player, _, Other, _)"]}
  holds_marker: {when: "holds_marker(_, Player)", ended: instead, also: ["holds_marker(_, _)"]}
  losing_marker: {when: "losing_marker(Player), holds_marker(_, Player)"}
  no_marker_to_lose: {when: "losing_marker(Player)", says: holds_marker}

  # Combat
  blocked: {when: "blocked(Attacker)"}
  blocking: {when: "blocking(_, Attacker)", says: blocked, ended: instead}
  gets_through: {when: "gets_through(Attacker), blocked(Attacker), not keyword(Attacker, trample)", matters: true, also: ["blocked(Attacker)"]}
  has_power: {when: "powerless(Creature), power(Creature, Number)"}
  powerless: {when: "powerless(Creature)", remote: true}
  hits_nobody: {when: "hits_player(Attacker, _)", see: "damage(Attacker)"}
  not_hit: {when: "hits_player(_, Player)"}
  not_declared: {when: "declared_attacker(Creature, _)"}
  no_block: {when: "declared_blocker(Creature, _)"}
  keyword: {when: "keyword(Object, Keyword)"}

  # Triggers, and cards that are face down
  if_holds: {when: "ignores(Trigger, Thing), only_if(Trigger, _)", cites: intervening_if, matters: true}
  right_player: {when: "ignores(Trigger, Thing), about_player(Trigger, Whose), concerns(Trigger, Thing, Player), stands_for(Trigger, Whose, Player)", matters: true}
  right_controller: {when: "ignores(Trigger, Thing), about_controller(Trigger, Whose), controller(Thing, Player)", matters: true}
  right_type: {when: "ignores(Trigger, Thing), about_type(Trigger, Type)", matters: true}
  nothing_dies: {when: "dies(_)"}
  no_roll: {when: "now(roll_planeswalk)"}
  tracks_cards: {when: "tracks_cards(Player)"}
  just_turned: {when: "just_turned(Card)"}
  face_down: {when: "face_down(Card)", ended: instead}
  scheme_at_work: {when: "scheme_at_work", matters: true}
  could_enchant: {when: "could_enchant(Aura, _)", matters: true}
  seeks_host: {when: "seeks_host(Aura)", remote: true}
