# What a house rule can be about: the words for `when`. docs/house-rules.md says what each means.
#
# In the ASP of this folder, Player is `that_player` and Subject is what else the occasion is about. $rule is the
# provision's name, and ${own}_x is a helper or a label for one of its occasions, as ${stem}_x is for all.
# $arises holds on the occasion, $applies if the rule's
# conditions hold as well, and $acts in the one step in which the rule does its work.
#
#   subject     the kind of Subject. An occasion about a player has none
#   arises      its conditions; several, if it can arise in several ways
#   now         the step in which the rule acts, if not every one in which it applies
#   takes       the words that can narrow it, each with what it puts for $which
#   stops       how `instead` keeps the usual thing from happening. Without it, there is only `then`
#   idle        the words for doing nothing more, and `otherwise` what that takes. It also follows actions that leave
#               the subject as it is
#   usual       the action that `wait_until` puts off
#   wakes       what makes the game stop for a rule that has something to do
#   moment      which form of a filter holds in that step: `going`, in which the player leaves, or `losing`
#   for_then    the occasion that stands in for it under `then`
#   stands_for  the occasions that it is short for
#   persists    it arises for as long as its conditions hold, so the rule applies only if its first action can be done
#   defaults    for the keys of actions
#   present     that_player is still in the game
#   lasting     `wait_until` goes on waiting though the subject changes zones
#   uses        helpers, from helpers.yaml. `narrowed_uses` and `otherwise_uses` are for those cases
#   topics      what a search must cover to see it. They may be given for each word
#   settled_by  the actions that say what becomes of the matter, where it is no object or effect
#   alone       no action can follow from it

player_leaves:
  clause: leaving
  moment: going
  arises: goes(Player), way_out(Player, $which)
  takes: &ways
    concession: concession
    loss: no_life; poisoned; commander_kills; empty_library; told_to_lose; win_in_range; win_ousts_opponents; emperor_falls
    life: no_life
    poison: poisoned
    commander_damage: commander_kills
    empty_library: empty_library
    effect: told_to_lose; win_in_range; win_ousts_opponents
  narrowed_uses: [vague_leave]
  topics: {concession: [endings], loss: [endings], effect: [endings], life: [totals], poison: [totals], empty_library: [totals], commander_damage: [totals]}

concedes:
  clause: leaving
  for_then: {player_leaves: concession}
  arises: now(concede(Written)), means(Written, Player), in_game(Player)
  stops: reprieved(Player, concession, $rule) :- $applies.
  idle: [nothing]
  otherwise: happens(plays_on(Player), yes, $rule) :- $acts.
  usual: _concede
  present: true
  uses: [vague_leave]
  topics: [endings]

would_lose:
  for_then: {player_leaves: loss}
  stands_for: [_doomed, _told_to_lose]
  takes: {life: _doomed, poison: _doomed, commander_damage: _doomed, empty_library: _doomed, effect: _told_to_lose}

_doomed:
  clause: leaving
  arises: doomed(Player, $which), not cannot_lose(Player)
  takes: *ways
  now: checking
  wakes: check_needed :- $ready.
  stops: holds_out(Player, Cause, $rule) :- $applies, doomed(Player, Cause), Cause = $which.
  idle: [nothing]
  otherwise: happens(plays_on(Player), yes, $rule) :- $acts.
  usual: _lose
  present: true
  uses: [vague_leave]
  topics: [totals]

_told_to_lose:
  clause: leaving
  moment: losing
  arises: would_lose(Player, _), not cannot_lose(Player)
  stops: reprieved(Player, Cause, $rule) :- $applies, would_lose(Player, Cause).
  idle: [nothing]
  otherwise: happens(plays_on(Player), yes, $rule) :- $acts.
  usual: _lose
  present: true
  topics: [endings]

any_time:
  clause: leaving
  arises: in_game(Player)
  now: checking
  wakes: check_needed :- $ready.
  persists: true
  present: true

leaves_with_owner:
  clause: leaving
  subject: object
  arises: doing(owned), leaving_step(owned, zone(Subject), _, _), not spared(owned, zone(Subject), _), owner(Subject, Player)
  stops:
    - overruled(zone(Subject), Cause, $rule) :- $applies, leaving_step(_, zone(Subject), _, Cause).
    # The later steps of the procedure leave it alone too.
    - next(remembered(${own}_kept, Subject, Player), yes) :- $applies.
    - overruled(zone(Object), Cause, $rule) :- remembered(${own}_kept, Object, _), leaving_step(_, zone(Object), _, Cause).
    - next(remembered(${own}_kept, Object, Player), none) :- remembered(${own}_kept, Object, Player), procedure_over.
  idle: [stays, nothing]
  otherwise: &stays happens(stays(Subject), Zone, $rule) :- $acts, zone(Subject, Zone).
  usual: _leave_the_game
  lasting: true

leftover:
  clause: leaving
  subject: object
  arises: doing(rest), leaving_step(rest, zone(Subject), _, _), controller(Subject, Player), leaving(Player)
  stops: overruled(zone(Subject), Cause, $rule) :- $applies, leaving_step(rest, zone(Subject), _, Cause).
  idle: [stays, nothing]
  otherwise: *stays
  usual: _exile

orphan:
  clause: orphan
  subject: object
  arises: stage(at_once), released(Subject), at_once(zone(Subject), _, _), default_controller(Subject, Player)
  stops: overruled(zone(Subject), Cause, $rule) :- $applies, at_once(zone(Subject), _, Cause).
  idle: [stays, nothing]
  otherwise: happens(default_controller(Subject), Holder, $rule) :- $acts, held_by(Subject, Holder).
  otherwise_uses: [handing_over]
  usual: _exile

arrives_for_departed:
  clause: no_control
  subject: newcomer
  arises: sent(Subject, (battlefield; stack), _), sent_under(Subject, Player), left(Player)
  stops: []

ability_ceases:
  clause: leaving
  subject: ability
  arises:
    - doing(stack), leaving_step(stack, zone(Subject), _, _), kind(Subject, ability), controller(Subject, Player)
    - doing(stack), leavers_trigger(Trigger, Number), fired_for(Trigger, Number, Player), Subject = firing(Trigger, Number)
  stops:
    - overruled(Subject, Cause, $rule) :- $applies, leaving_step(stack, Subject, _, Cause).
    - overruled(zone(Subject), Cause, $rule) :- $applies, leaving_step((stack; rest), zone(Subject), _, Cause).
    - next(remembered(${own}_kept, Subject, Player), yes) :- $applies, object(Subject).
    - overruled(zone(Object), Cause, $rule) :- remembered(${own}_kept, Object, _), leaving_step(_, zone(Object), _, Cause).
    - next(remembered(${own}_kept, Object, Player), none) :- remembered(${own}_kept, Object, Player), procedure_over.
  idle: [stays, nothing]
  otherwise:
    - *stays
    - happens(stays(Trigger), stack, $rule) :- $acts, Subject = firing(Trigger, Number), firing(Trigger, Number, _).

trigger_not_stacked:
  clause: no_creation
  subject: ability
  arises: departed_trigger(Trigger, Number), fired_for(Trigger, Number, Player), Subject = firing(Trigger, Number)
  now: offered_stack(Player)
  stops:
    - overruled(Subject, (trigger_not_stacked; trigger_leaves), $rule) :- $applies.
    - has_waiting(Player) :- $applies.
  idle: [goes_ahead]
  otherwise:
    - stacking(Trigger, Number) :- $acts, Subject = firing(Trigger, Number), firing(Trigger, Number, _).
    - happens(Subject, on_stack, $rule) :- $acts, Subject = firing(Trigger, Number), firing(Trigger, Number, _), not aimless(Trigger).

leaving_triggers:
  clause: leaving
  subject: ability
  moment: going
  alone: true
  arises:
    - goes(Player), sets_off(Subject, Player), would_control(Subject, _), not ignores(Subject, Player)
    - in_procedure, leaving(Player), moves(Object, _), sets_off(Subject, Object), would_control(Subject, _), not ignores(Subject, Object)
  stops:
    - silenced(Subject, Player, $rule) :- $applies, goes(Player).
    - silenced(Subject, Object, $rule) :- $applies, in_procedure, moves(Object, _).
  idle: [nothing]
  otherwise: follows(not_triggered(Subject), yes, $rule) :- $acts.

damage_to_departed:
  clause: combat_damage
  subject: attacker
  arises:
    - attacks(Subject, Player), left(Player)
    - damage(Subject, assigned), damage_to(Subject, Player), left(Player)
  now: ["dealing, assigning(Subject, Player)", "held_over(Subject), damage_to(Subject, Player)"]
  stops: still_hit(Subject, $rule) :- $applies.
  idle: [goes_ahead]
  otherwise: happens(damage(Subject), dealt, $rule) :- $acts, lands(Subject, Player).

monarch_passes:
  clause: leaving
  moment: going
  arises: vacant(monarch, Player)
  stops: overruled(game(monarch), monarch_passes, $rule) :- $applies.
  idle: [nothing]
  otherwise: happens(game(monarch), none, $rule) :- $acts.
  settled_by: [take_role]
  defaults: {role: monarch}

initiative_passes:
  clause: leaving
  moment: going
  arises: vacant(initiative, Player)
  stops: overruled(game(initiative), initiative_passes, $rule) :- $applies.
  idle: [nothing]
  otherwise: happens(game(initiative), none, $rule) :- $acts.
  settled_by: [take_role]
  defaults: {role: initiative}

planar_controller_passes:
  clause: planar_controller
  moment: going
  arises: planar_controller_goes(Player)
  stops: overruled(game(planar_controller), (planar_control_passes; planar_next_seat), $rule) :- $applies.
  settled_by: [take_role]
  defaults: {role: planar_controller}

priority_passes:
  clause: leaving
  moment: going
  arises: game_goes_on, goes(Player), priority(Player), not partner_stays(Player)
  stops: overruled(game(priority), priority_passes, $rule) :- $applies.
  settled_by: [give_priority]

cost_unpaid:
  clause: costs
  subject: question
  arises: asked(Subject, Player), left(Player), now(cost), now(by(_))
  stops: &unasked
    - overruled(answer(Subject), Cause, $rule) :- $applies, unpaid(Subject, Cause).
    - overruled(answer(Subject), Cause, $rule) :- $applies, reassigned(Subject, Cause).
    - overruled(answer(Subject), (next_player_chooses; absent_choice_lapses), $rule) :- $applies.
  idle: [nothing]
  otherwise: &unanswered happens(answer(Subject), none, $rule) :- $acts.
  settled_by: [decide, answer]

choice_passes:
  stands_for: [_object_asks, _rule_asks]
  takes: {object: _object_asks, rule: _rule_asks}

_object_asks:
  clause: object_choice
  subject: question
  arises: unanswered(Subject), asked(Subject, Player), left(Player)
  stops: *unasked
  idle: [nothing]
  otherwise: *unanswered
  settled_by: [decide]

_rule_asks:
  clause: rule_choice
  subject: question
  arises: asked_by_rule(Subject, Player)
  stops: *unasked
  idle: [nothing]
  otherwise: *unanswered
  settled_by: [decide]

looked_up:
  clause: information
  subject: question
  arises: looks_up(Subject, Player), left(Player)
  stops:
    - overruled(answer(Subject), (last_known_information; past_actions_found; last_turn_expires; current_information), $rule) :- $applies.
  idle: [nothing]
  otherwise: *unanswered
  settled_by: [answer]

duration_ends:
  clause: durations
  subject: effect
  arises: would_have_begun(Player), timed_to(Subject, Player)
  stops: overruled(effect(Subject), lasts_until_skipped_turn, $rule) :- $applies.
  idle: [stays, nothing]
  otherwise: happens(lasts(Subject), yes, $rule) :- $acts.
  usual: end_effect

turn_skipped:
  clause: turn_skipped
  arises: skipped(Player, _), not partner_stays(Player)

extra_turn_skipped:
  clause: turn_skipped
  arises: skipped(Player, _), not partner_stays(Player), next_extra(_, Player)
