# What a house rule can do: the words for `instead` and `then`. occasions.yaml explains the $ words.
#
# Thing is what the action is done to, and Other the player that it names. $does holds as it is done, and $label is a
# name of its own.
#
#   keys        the first may be written alone. `object` and `effect` give Thing, by default the occasion's subject.
#               `player` and `one_player` give Other: all who fit, or one of them. Otherwise `number`; an
#               `amount`, which may also be taken from the board; or words
#   defaults    for keys that may be left out
#   on          by the kind of Thing: `needs` is what it takes to be done at all, `does` is what happens, and `uses`
#               are helpers
#   settles     it says what becomes of Thing
#   afterwards  it waits until the leaving procedure is over, and is done for one `subject` or `object` at a time, or for
#               the `game` at once
#   about       the kind of subject that it needs
#   repeats     the key that says how often it is done

move:
  keys:
    to: {battlefield: battlefield, hand: hand, library: library, graveyard: graveyard, exile: exile, command: command, ante: ante, left_game: left_game}
    object: object
  settles: true
  on:
    object:
      needs: zone(Thing, Zone), game_zone(Zone)
      does:
        - ${label}_pinned(Thing) :- $does, $to != left_game, kind(Thing, emblem).
        - ${label}_pinned(Thing) :- $does, $to != left_game, planar(Thing).
        - ${label}_pinned(Thing) :- $does, $to != left_game, kind(Thing, (token; copy)), not in_play(Thing).
        - ${label}_pinned(Thing) :- $does, zone(Thing, $to).
        - happens(stays(Thing), Zone, $rule) :- ${label}_pinned(Thing), zone(Thing, Zone).
        - happens(zone(Thing), $to, $rule) :- $does, not ${label}_pinned(Thing).

# A `move` to the battlefield
_enter:
  keys: {object: object, under: one_player}
  defaults: {under: owner}
  settles: true
  on:
    object:
      needs: kind(Thing, card), not planar(Thing), zone(Thing, Zone), game_zone(Zone), Zone != battlefield, $here(Other)
      does:
        - sent(Thing, battlefield, $rule) :- $does.
        - sent_under(Thing, Other) :- $does.

give_control:
  keys: {to: one_player, object: object}
  settles: true
  on:
    object:
      needs: in_play(Thing), $here(Other)
      uses: [handing_over]
      does:
        - ${label}_turns(Thing, Other) :- $does, not given(Thing), not controller(Thing, Other).
        - happens(controller(Thing), Other, $rule) :- ${label}_turns(Thing, Other).
        - happens(default_controller(Thing), Other, $rule) :- $does, not ${label}_turns(Thing, Other).
        # It leaves combat (506.4).
        - withdraws(Thing) :- ${label}_turns(Thing, _), attacking(Thing, _).
        - follows(attacking(Thing), none, removed_from_combat) :- ${label}_turns(Thing, _), attacking(Thing, _).
        - stops_blocking(Thing, Attacker) :- ${label}_turns(Thing, _), blocking(Thing, Attacker).
        - next(attacking(Attacker), nothing) :- ${label}_turns(Thing, _), attacking(Attacker, Thing), not withdraws(Attacker).
    ability:
      needs: $here(Other)
      does:
        - happens(controller(Trigger), Other, $rule) :- $does, Thing = firing(Trigger, Number), firing(Trigger, Number, _).
        - next(fired_for(Trigger, Number), Other) :- $does, Thing = firing(Trigger, Number), firing(Trigger, Number, _), becomes(controller(Trigger), Other).
        - happens(controller(Thing), Other, $rule) :- $does, object(Thing).
        - next((under(Thing); belongs(Thing)), Other) :- $does, object(Thing), becomes(controller(Thing), Other).
    newcomer:
      needs: $here(Other), not up_for_grabs(Thing)
      does:
        - rerouted(Thing, Other, $rule) :- $does.
        - claimed(Thing, Other) :- $does.
        - changes_owner(Thing) :- $does, creating(Thing), not kind(Thing, card).
        - follows(controller(Thing), Other, $rule) :- $does, moves(Thing, _).
        - next(belongs(Thing), Other) :- $does, created(Thing), not kind(Thing, card).

give_ownership:
  keys: {to: one_player, object: object}
  on:
    object:
      needs: zone(Thing, Zone), game_zone(Zone), $here(Other)
      does:
        - happens(owner(Thing), Other, $rule) :- $does.
        - next(belongs(Thing), Other) :- $does, becomes(owner(Thing), Other).
        - next(maker(Thing), Other) :- $does, becomes(owner(Thing), Other), maker(Thing, _).

attach:
  keys: {to: one_player, object: object}
  afterwards: object
  on:
    object:
      needs: permanent(Thing), type(Thing, aura), $here(Other)
      does:
        - happens(attached_to(Thing), Other, $rule) :- $does, permanent(Thing), in_game(Other).
        - next(attached(Thing), Other) :- $does, becomes(attached_to(Thing), Other), not moves(Thing, _), not goes(Other).

phase_in:
  keys: {object: object}
  on:
    object:
      needs: phased_out(Thing, _), not forbidden_in(Thing)
      does:
        - happens(phased(Thing), in, $rule) :- $does.
        - happens(phased(Object), in, phases_in_along) :- $does, attached(Object, Thing), phased_out(Object, _), not forbidden_in(Object).

phase_out:
  keys: {object: object}
  on:
    object:
      needs: permanent(Thing)
      does:
        - ${label}_fades(Object, Holder) :- $does, controller(Thing, Holder), Object = Thing.
        - ${label}_fades(Object, Holder) :- ${label}_fades(Host, Holder), attached(Object, Host), permanent(Object), not ${label}_itself(Object).
        - ${label}_itself(Thing) :- $does.
        - happens(phased(Object), out, $rule) :- ${label}_fades(Object, _).
        - next(phased_out(Object), Holder) :- ${label}_fades(Object, Holder), not moves(Object, _).
        - withdraws(Object) :- ${label}_fades(Object, _), attacking(Object, _).
        - stops_blocking(Object, Attacker) :- ${label}_fades(Object, _), blocking(Object, Attacker).
        - next(attacking(Attacker), nothing) :- ${label}_fades(Object, _), attacking(Attacker, Object), not withdraws(Attacker).

keep_exiled:
  keys: {object: object}
  on:
    object:
      needs: exiled_until(Thing, _)
      does:
        - follows(stays(Thing), exile, $rule) :- $does, not sentence_served(Thing).
        # What it waited for may be happening just now.
        - next(remembered($label, Thing, Player), yes) :- $does, sentence_served(Thing), not moves(Thing, _).
        - refused(Card, $rule) :- remembered($label, Card, _), returning(Card).
        - next(remembered($label, Card, Player), none) :- remembered($label, Card, Player), stage(at_once).
        - next(exiled_until(Thing, Term), none) :- $does, exiled_until(Thing, Term).

attack:
  keys: {player: one_player, object: object}
  on:
    object:
      needs: attacks(Thing, _), controller(Thing, Attacking), opponent(Attacking, Other), $here(Other)
      does:
        - happens(attacking(Thing), Other, $rule) :- $does.
        - next(attacking(Thing), Other) :- $does, becomes(attacking(Thing), Other), not withdraws(Thing).

remove_from_combat:
  keys: {object: object}
  on:
    object:
      needs: attacking(Thing, _)
      does:
        - happens(attacking(Thing), none, $rule) :- $does.
        - withdraws(Thing) :- $does.

end_effect:
  keys: {effect: effect}
  settles: true
  on:
    effect:
      needs: effect(Thing, live)
      does: happens(effect(Thing), ended, $rule) :- $does.

counter_abilities:
  keys: {player: player}
  does:
    - happens(firing(Trigger, Number), ceased, $rule) :- $does, firing(Trigger, Number, on_stack), fired_for(Trigger, Number, Other).
    - happens(zone(Ability), ceased, $rule) :- $does, kind(Ability, ability), controller(Ability, Other).

take_role:
  keys: {player: one_player, role: {monarch: monarch, initiative: initiative, planar_controller: planar_controller}}
  defaults: {role: monarch}
  needs: $here(Other), not ${label}_barred(Other)
  does:
    - ${label}_barred(Other) :- uncrownable(Other), succession_rule($role, monarch_passes).
    - happens(game($role), Other, $rule) :- $does, not already_monarch($role, Other).
    - overruled(game($role), Cause, $rule) :- $does, succession_rule($role, Cause).

give_priority:
  keys: {player: one_player}
  needs: $here(Other), somebody_has_priority
  does:
    - happens(game(priority), Other, $rule) :- $does.
    - overruled(game(priority), priority_passes, $rule) :- $does.

gain_life:
  keys: {player: player, amount: amount}
  topics: [totals]
  needs: $here(Other)
  does:
    - gains(Other, $amount, ($label, $subject), $rule) :- $does.
    - &untracked caution(life_not_changed, Other) :- $does, total_of(Other, Holder), not life(Holder, _).

lose_life:
  keys: {player: player, amount: amount}
  topics: [totals]
  needs: $here(Other)
  does:
    - gains(Other, -$amount, ($label, $subject), $rule) :- $does.
    - *untracked

set_life:
  keys: {amount: amount, player: player}
  topics: [totals]
  needs: $here(Other)
  does:
    - happens(life(Holder), count($amount), $rule) :- $does, total_of(Other, Holder), life(Holder, _).
    - *untracked

set_poison:
  keys: {amount: number, player: player}
  topics: [totals]
  needs: $here(Other)
  does: happens(poison(Holder), count($amount), $rule) :- $does, total_of(Other, Holder), poison(Holder, _).

add_poison:
  keys: {player: player, amount: number}
  topics: [totals]
  afterwards: subject
  needs: $here(Other)
  does:
    - ${label}_hit(Holder, Other) :- $does, in_game(Other), total_of(Other, Holder).
    - "happens(poison(Holder), count(Counters + More), $rule) :- ${label}_hit(Holder, _), poison(Holder, Counters), More = #sum { $amount, Other : ${label}_hit(Holder, Other) }."
    - caution(poison_not_changed, Other) :- ${label}_hit(Holder, Other), not poison(Holder, _).

draw_card:
  keys: {player: player, amount: number}
  defaults: {amount: "1"}
  topics: [totals]
  afterwards: subject
  repeats: amount
  needs: $here(Other)
  does:
    - draws(Other, $rule) :- $does, in_game(Other).
    - caution(cards_not_counted, Other) :- $does, in_game(Other), not tracks_cards(Other).

lose: &lose
  keys: {player: player}
  afterwards: game
  needs: $here(Other), not cannot_lose(Other)
  does: own_way_out(Other, $rule) :- $does, in_game(Other).

win:
  keys: {player: one_player}
  afterwards: game
  topics: [endings]
  needs: $here(Other)
  does:
    - would_win(Other) :- $does, in_game(Other).
    - happens(is_to_win(Other), yes, $rule) :- $does, in_game(Other).

draw_game:
  keys: {player: one_player}
  defaults: {player: that_player}
  afterwards: game
  does:
    - calls_draw(Other) :- $does.
    - happens(is_drawn(game), yes, $rule) :- $does.

extra_turn:
  keys: {player: one_player}
  afterwards: subject
  needs: $here(Other), not melee
  does:
    - happens(gets_extra_turn(Other), yes, $rule) :- $does.
    - next(extra_turn(Place + 1), Waiting) :- $does, extra_turn(Place, Waiting).
    - next(extra_turn(Place), Other) :- $does, extra_turn(Place, _), not extra_turn(Place - 1, _).
    - next(extra_turn(1), Other) :- $does, not extra_turn(_, _).

# Play skips to cleanup. Then it goes on to the next turn, unless the scenario's own `end_turn` is doing that already.
end_turn:
  needs: turn(Other), not melee
  does:
    - next(remembered(${label}_skips, Other, Other), yes) :- $does.
    - interlude :- remembered((${label}_skips; ${label}_passes), _, _), not unsettled.
    - ${label}_skipping(Seat) :- stage(interlude), remembered(${label}_skips, Seat, Seat).
    - happens(turn_ends(game), yes, $rule) :- ${label}_skipping(_).
    - next(step, cleanup) :- ${label}_skipping(_).
    - next(new_turn, none) :- ${label}_skipping(_), new_turn.
    - round_restarts :- ${label}_skipping(_).
    - next(remembered(${label}_skips, Seat, Seat), none) :- ${label}_skipping(Seat).
    - next(remembered(${label}_passes, Seat, Seat), yes) :- ${label}_skipping(Seat), not remembered(${label}_midway, _, _).
    - ends_turn :- stage(interlude), remembered(${label}_passes, _, _), not remembered(${label}_skips, _, _).
    - next(remembered(${label}_passes, Seat, Seat), none) :- remembered(${label}_passes, Seat, Seat), arrives.
    - next(remembered(${label}_midway, Seat, Seat), yes) :- now(end_turn), goes_on, turn(Seat), not remembered(${label}_midway, _, _).
    - next(remembered(${label}_midway, Seat, Seat), none) :- remembered(${label}_midway, Seat, Seat), event_ends(_).

decide:
  keys: {player: one_player}
  about: question
  needs: in_game(Other)
  does: decides(Subject, Other, $rule) :- $does.

answer:
  keys: {is: {paid: paid, not_paid: not_paid, "true": "true", "false": "false", "0": count(0), none: none}}
  about: question
  does: happens(answer(Subject), $is, $rule) :- $does.

# What `wait_until` puts off
_concede:
  keys: {player: player}
  afterwards: game
  needs: in_game(Other)
  does:
    - own_way_out(Other, concession) :- $does, in_game(Other).
    - happens(concedes(Other), yes, $rule) :- $does, goes(Other).

_lose: *lose

_exile:
  keys: {object: object}
  on:
    object: {needs: in_play(Thing), does: "happens(zone(Thing), exile, $rule) :- $does."}

_leave_the_game:
  keys: {object: object}
  on:
    object: {needs: "zone(Thing, Zone), game_zone(Zone)", does: "happens(zone(Thing), left_game, $rule) :- $does."}
