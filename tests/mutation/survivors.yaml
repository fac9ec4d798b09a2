# Why each mutant that no test catches survives: rule -> mutation -> explanation. Model-written.
# An explanation that several share is written at its first use (&name) and repeated by name (*name).

# rules/step/changes.lp
"vanishes(Copy, battlefield) :- happens(zone(Copy), battlefield, _), kind(Copy, copy), not resolves(Copy).":
  drop `happens(zone(Copy), battlefield, _)`: >-
    For speed: vanishing only rewrites a move to that zone, so without one nothing reads it.
"option(which_fate(Thing), Value) :- torn(Thing), proposed(Thing, Value).":
  drop `torn(Thing)`: &lone_option >-
    For speed: the extra choice has one option, which costs a call to the solver and makes no branch.
"becomes(Thing, Value) :- torn(Thing), proposed(Thing, Value), chosen(which_fate(Thing), Value).":
  drop `torn(Thing)`: &chosen >-
    Equivalent: only an option can be chosen, and the option's own rule has this condition. It stays to say what the
    choice is about.
  drop `proposed(Thing, Value)`: *chosen
"gap(Clause) :- change(_, _, Cause), assumed(Cause), clause_of(Cause, Clause).":
  drop `assumed(Cause)`: &borrowed >-
    Equivalent: an edition gives clause_of only for what is assumed. It stays because that is what a gap is.
"gap(Clause) :- noticed(_, _, Cause), assumed(Cause), clause_of(Cause, Clause).":
  drop `assumed(Cause)`: *borrowed

# rules/step/procedure.lp
"slot_due(Slot) :- has_work(Step), slot(Step, Slot), leaving_from(From), Slot >= From.":
  drop `has_work(Step)`: &idle_slot >-
    For speed: a slot with nothing to do changes nothing, but takes a step.
"has_work(effects) :- leaving(_), knotted(_).":
  drop `leaving(_)`: >-
    For speed: outside the procedure there is no leaving_from, so no slot is due anyway.
  drop `knotted(_)`: *idle_slot
"has_work(closing) :- leaving(Player), granted(_, Player).":
  drop `leaving(Player)`: *idle_slot
  drop `granted(_, Player)`: *idle_slot

# rules/step/schedule.lp
"stage(at_once) :- urgent, not slot_due(_).":
  drop `urgent`: &idle_stage >-
    Equivalent: with nothing to do, the stage has no effect. It keeps a step to one stage.
"stage(game_over) :- nothing_urgent, over, firing(_, _, waiting).":
  drop `firing(_, _, waiting)`: *idle_stage
"stage(state_based) :- settling, check_needed.":
  drop `check_needed`: *idle_stage

# rules/step/show.lp
"layer(stamp(Effect, Stamp)) :- applies(Effect, _), stamp(Effect, Stamp).":
  drop `applies(Effect, _)`: &second_opinion >-
    For speed: it keeps what the graph check is handed small. The extra atoms are true, so the check still agrees.
"layer(barred(Player)) :- barred(Player), applies(_, _).":
  drop `applies(_, _)`: *second_opinion
"layer(left(Player)) :- left(Player), kept_back(_).":
  drop `kept_back(_)`: *second_opinion
"in_layer(Source) :- applies(Effect, _), static_source(Effect, Source).":
  drop `applies(Effect, _)`: *second_opinion
"in_layer(Object) :- on_show, default_controller(Object, _).":
  drop `on_show`: *second_opinion
"layer(kept(Object, Player)) :- in_layer(Object), kept_back(Object), controller(Object, Player).":
  drop `in_layer(Object)`: *second_opinion
  drop `kept_back(Object)`: *second_opinion
"layer(result(Thing, Player)) :- in_layer(Thing), controller(Thing, Player), not on_show.":
  drop `not on_show`: *second_opinion

# rules/step/well_formed.lp
"fault(nothing_to_control, Effect) :- starting, effect(Effect, live), receiver(Effect, _), controls_what(Effect, Object), object(Object), not in_play(Object).":
  drop `starting`: &invariant >-
    For speed: a board is checked once, not on every step. No play reaches this fault from a board that is free of it.
"fault(nothing_to_control, Effect) :- starting, effect(Effect, live), controls_what(Effect, Player), left(Player).":
  drop `starting`: *invariant
"fault(host_has_left, Object) :- starting, attached(Object, Player), left(Player).":
  drop `starting`: *invariant
"fault(host_is_elsewhere, Object) :- starting, attached(Object, Host), object(Host), not zone(Host, battlefield), not zone(Host, graveyard).":
  drop `starting`: *invariant
"fault(host_is_elsewhere, Object) :- starting, attached(Object, Host), zone(Host, graveyard), not type(Object, aura).":
  drop `starting`: *invariant
"fault(host_is_itself, Object) :- starting, attached(Object, Object).":
  drop `starting`: *invariant
"fault(host_is_phased_out, Object) :- starting, attached(Object, Host), phased_out(Host, _), not phased_out(Object, _).":
  drop `starting`: *invariant
"needs_battlefield(Object) :- starting, attached(Object, _).":
  drop `starting`: *invariant
"needs_battlefield(Object) :- starting, phased_out(Object, _).":
  drop `starting`: *invariant
"needs_battlefield(Object) :- starting, attacking(Object, _).":
  drop `starting`: *invariant
"needs_battlefield(Object) :- starting, protector(Object, _).":
  drop `starting`: *invariant
"needs_battlefield(Object) :- starting, cast_by(Object, _).":
  drop `starting`: *invariant
"fault(phased_out_attacker, Object) :- starting, attacking(Object, _), phased_out(Object, _).":
  drop `starting`: *invariant
"fault(attacks_no_battle, Object) :- starting, attacking(Object, Battle), object(Battle), not permanent(Battle).":
  drop `starting`: *invariant
"fault(wrong_zone, Card) :- starting, type(Card, (instant; sorcery)), zone(Card, battlefield).":
  drop `starting`: *invariant
"fault(not_in_exile, Card) :- starting, exiled_until(Card, _), not zone(Card, exile).":
  drop `starting`: *invariant
"fault(cannot_attach, Object) :- starting, attached(Object, _), unattachable(Object).":
  drop `starting`: >-
    For speed, and for proofs from an arbitrary state: play never attaches such an object.
"fault(jailer_is_elsewhere, Card) :- starting, exiled_until(Card, leaves(Jailer)), not zone(Jailer, battlefield).":
  drop `starting`: >-
    For speed, and for proofs from an arbitrary state: in play the card is due as soon as its jailer moves.

# rules/game/combat.lp
"turned(Battle) :- attacking(_, Battle), changed_hands(Battle), object(Battle).":
  drop `attacking(_, Battle)`: &unread >-
    For speed: the extra atoms are only read together with a condition that implies this one.
"attacks(Attacker, Defender) :- attacking(Attacker, Defender), not changed_hands(Attacker), not turned(Defender).":
  drop `not turned(Defender)`: >-
    For one step the creature would attack both its battle and nothing, and attacking nothing already stops its
    damage. It keeps an attacker to one defender.
"next(damage_to(Attacker), nothing) :- damage(Attacker, assigned), damage_to(Attacker, Battle), moves(Battle, _).":
  drop `damage(Attacker, assigned)`: >-
    For speed: damage_to is only read while damage is assigned, and every assignment sets it afresh.

# rules/game/control.lp
? "stuck_with(Source, Holder) :- holds(Source, _), not applies(_, Source), default_controller(Source, Player), left(Player), held_by(Source, Holder), in_game(Holder)."
: drop `holds(Source, _)`: >-
    For speed: it is only read for the source of an effect, and matters only if that effect applies.
"rivals(Effect, Other) :- controls_what(Effect, Thing), controls_what(Other, Thing), Effect != Other.":
  drop `Effect != Other`: >-
    For speed: no effect is newer than itself, but every control effect would be compared with itself.
"kept_back(Object) :- held_by(Object, Holder), in_game(Holder), layered(Object, Player), left(Player), object(Object).":
  drop `object(Object)`: >-
    Not equivalent, but no outcome differs: a player passes to a leaver only between two steps of leaving, and the
    step for effects then frees them either way. Only the telling of that moment differs.
"next(held_by(Thing), Player) :- on_loan(Thing), controller(Thing, Player), not held_by(Thing, Player).":
  drop `not held_by(Thing, Player)`: >-
    For speed: it would set every borrowed object's holder again, to the same value, on every step.

# rules/game/effects.lp
"next(creator(Effect), Player) :- added(Effect), effect_key(Effect, _, you), you(Player).":
  drop `effect_key(Effect, _, you)`: >-
    For speed: the creator of an effect that never says `you` is not read.
"newest_stamp(Newest) :- starts(_), Newest = #max { Stamp : stamp(_, Stamp); 0 }.":
  drop `starts(_)`: >-
    For speed: the newest stamp would be sought on every step, and is only read when an effect starts.

# rules/game/knots.lp
"knot_effect(Effect, Thing) :- applies(Effect, Thing), unsolved(Thing).":
  drop `unsolved(Thing)`: >-
    For speed: an effect outside every knot has no round, so playing it there gives nothing to anybody.
"just_older(Effect, Other) :- older(Effect, Other), place(Effect, Place), place(Other, Place + 1).":
  drop `place(Effect, Place)`: >-
    For speed: being behind is transitive, so links to all the newer effects say no more than links to the next.
  drop `place(Other, Place + 1)`: >-
    For speed: being behind is transitive, so links to all the newer effects say no more than links to the next.
"round(Thing, Round) :- same_knot(Thing, Other), knot_effect(Effect, Other), place(Effect, Round).":
  drop `knot_effect(Effect, Other)`: &wider_order >-
    For speed: it keeps a knot to as many rounds as it has effects. More rounds give the same holders.
"holder(1, Object, Player) :- unsolved(Object), default_controller(Object, Player), not stuck_with(Object, _).":
  drop `unsolved(Object)`: >-
    For speed: an object outside every knot has no round, so its first holder is not read.
"depends(Round, Effect, Other) :- would_alter(Round, Other, Source), static_source(Effect, Source), pending(Round, Effect), Effect != Other.":
  drop `pending(Round, Effect)`: >-
    For speed: an effect that has been applied is never ready again, whatever it would wait for.
  drop `Effect != Other`: >-
    Equivalent: an effect that depended on itself would be in a loop with itself, and so would not wait.
"holds_through(Source, Thing) :- holds(Source, Thing), unsolved(Source).":
  drop `unsolved(Source)`: &ring >-
    For speed: it keeps the search for loops to effects on a ring. Only those can be in a loop of dependencies, so a
    wider search finds the same loops.
"on_ring(Effect) :- knot_effect(Effect, Thing), static_source(Effect, Source), holds_through(Thing, Source).":
  drop `knot_effect(Effect, Thing)`: *ring
  negate `knot_effect(Effect, Thing)`: *ring
  drop `static_source(Effect, Source)`: *ring
  negate `static_source(Effect, Source)`: *ring
  drop `holds_through(Thing, Source)`: *ring
"leads_to(Round, Effect, Other) :- depends(Round, Effect, Other), on_ring(Effect), on_ring(Other).":
  drop `on_ring(Effect)`: *ring
  drop `on_ring(Other)`: *ring
"leads_to(Round, Effect, Far) :- leads_to(Round, Effect, Other), depends(Round, Other, Far), on_ring(Far).":
  drop `on_ring(Far)`: *ring
"pending(Round + 1, Effect) :- pending(Round, Effect), not applied(Round, Effect), knot_effect(Effect, Thing), round(Thing, Round + 1).":
  drop `knot_effect(Effect, Thing)`: *wider_order
"knot_gives(Thing, Player) :- holder(Round + 1, Thing, Player), round(Thing, Round), not round(Thing, Round + 1), taken(_, Thing, _).":
  drop `round(Thing, Round)`: >-
    Equivalent: a thing has a holder only up to one past its last round. It binds Round without arithmetic.

# rules/game/ownership.lp
"owner(Token, Player) :- provision(token_owned_by_recipient), kind(Token, token), belongs(Token, Player).":
  drop `kind(Token, token)`: &recipient >-
    Equivalent: another rule gives everything but a token the same owner. It stays because the provision is about
    tokens.
"contested_token :- on_show, maker(Token, Player), not belongs(Token, Player).":
  drop `on_show`: >-
    For speed: a token's maker and recipient never change, so looking at the end is enough.
"default_controller(Object, Player) :- in_play(Object), looks_to_caster(Object), cast_by(Object, Player).":
  drop `in_play(Object)`: >-
    For proofs from an arbitrary state: in play, cast_by is forgotten when the permanent moves.

# rules/game/phasing.lp
"phasing(Object, phases_in_along) :- phased_out(Object, _), attached(Object, Host), phasing(Host, _), not forbidden_in(Object).":
  drop `phased_out(Object, _)`: >-
    For proofs from an arbitrary state: in play, what is attached to a phased-out permanent is phased out too.

# rules/game/priority.lp
"yet_to_pass :- in_game(Player), passes(_), not passes(Player), not has_passed(Player).":
  drop `passes(_)`: *unread

# rules/game/questions.lp
"answers_to(Player, Other) :- decides(_, Player, _), granted(Player, Other).":
  drop `decides(_, Player, _)`: *unread
"decided_by(Player, Other) :- answers_to(Player, Other), granted(Player, Other), not has_overlord(Player).":
  drop `answers_to(Player, Other)`: *unread

# rules/game/roles.lp
"vacant(Role, Holder) :- crown(Role), role(Role, Holder), goes(Holder).":
  drop `crown(Role)`: >-
    Equivalent: nobody may take the planar controller's role this way, and it has no rule of succession. It says which
    roles are meant.
"next(plane_due, none) :- plane_due, stage(at_once), not plane_lost, not left_behind(_).":
  drop `not plane_lost`: >-
    For drafts and proofs from an arbitrary state: no bundled provision takes a plane out of the game in that stage,
    where plane_due would get two values.

# rules/game/stack.lp
"card_of(Object, Object) :- height(Object, _), object(Object).":
  drop `height(Object, _)`: *unread
"item_controller(Object, Player) :- zone(Object, stack), controller(Object, Player).":
  drop `zone(Object, stack)`: *unread
"item_controller(firing(Trigger, Number), Player) :- firing(Trigger, Number, on_stack), fired_for(Trigger, Number, Player).":
  drop `firing(Trigger, Number, on_stack)`: *unread
"popped(Object) :- height(Object, _), moves(Object, Zone), Zone != stack.":
  drop `Zone != stack`: >-
    For drafts and proofs from an arbitrary state: no bundled rule moves an object from the stack to the stack, where
    its height would get two values.
"targetable(Object) :- wanted_target(Object), zone(Object, Zone), game_zone(Zone), not phased_out(Object, _).":
  drop `wanted_target(Object)`: *unread
"cast_onto(Aura, Host) :- moves(Aura, stack), type(Aura, aura), detail(Aura, host, Host).":
  drop `type(Aura, aura)`: >-
    Equivalent: a scenario that names a host for anything else on its way to the stack is refused as it is read.
"next(aims(Aura, Host), yes) :- cast_onto(Aura, Host), targetable(Host).":
  drop `targetable(Host)`: >-
    Equivalent: the target is checked again as the Aura resolves. Nothing phases in while the stack is in use, and any
    other way for the host to become a legal target makes it a new object.
"order_matters :- on_top(_, _), not draining.":
  drop `on_top(_, _)`: *unread
"several_on_top :- order_matters, #count { Card : on_top(_, Card) } > 1.":
  "drop `#count { Card : on_top(_, Card) } > 1`": *lone_option
"first_up(Card) :- order_matters, on_top(_, Card), not several_on_top.":
  drop `order_matters`: >-
    Equivalent: where the order does not matter, everything on top resolves anyway. It keeps the two cases apart.
"first_up(Card) :- on_top(_, Card), chosen(top_of_stack, Card).":
  drop `on_top(_, Card)`: *chosen
"resolves(Object) :- first_up(Object), on_top(Object, Object).":
  drop `first_up(Object)`: >-
    For proofs from an arbitrary state: in play, only triggers share a height, so an object on top is the first up.
  drop `on_top(Object, Object)`: >-
    Equivalent: a trigger itself is no item of the stack, so nothing follows from its resolving. Its firing has a rule
    of its own.
"legal_target(Item, Thing) :- resolves(Item), aims(Item, Thing), targetable(Thing), not aims_too_far(Item, Thing), not unfit(Item, Thing).":
  drop `resolves(Item)`: *unread

# rules/game/state_based.lp
"may_protect(Battle, Player) :- type(Battle, siege), in_game(Player), permanent(Battle), controller(Battle, Holder), opponent(Holder, Player).":
  drop `permanent(Battle)`: *unread
"may_protect(Battle, Player) :- type(Battle, battle), not type(Battle, siege), controller(Battle, Player), in_game(Player).":
  drop `type(Battle, battle)`: *unread
"next(just_moved(Card), none) :- just_moved(Card), checking, not may_go_home(Card).":
  drop `not may_go_home(Card)`: >-
    For drafts and proofs from an arbitrary state: no bundled state-based action moves a commander that has just left
    the battlefield, where just_moved would get two values.
"option(commander(Card), Zone) :- checking, just_moved(Card), zone(Card, Zone).":
  drop `just_moved(Card)`: *lone_option
"happens(zone(Card), command, commander_goes_home) :- just_moved(Card), chosen(commander(Card), command).":
  drop `just_moved(Card)`: *chosen
"happens(stays(Card), Zone, commander_goes_home) :- just_moved(Card), chosen(commander(Card), Zone), zone(Card, Zone).":
  drop `just_moved(Card)`: *chosen

# rules/game/triggers.lp
"next(just_entered(Object), yes) :- enters(Object), trigger_when(_, another_enters).":
  drop `trigger_when(_, another_enters)`: >-
    For speed: with nothing watching, the look at the board changes nothing but takes a step.
"seen_entering(Object) :- just_entered(Object), stage(at_once).":
  drop `stage(at_once)`: &enters_while_leaving >-
    For drafts and proofs from an arbitrary state: no bundled rule makes anything enter during the leaving procedure,
    so an arrival is always seen in the very next step.
"next(just_entered(Object), none) :- seen_entering(Object), not enters(Object).":
  drop `not enters(Object)`: *enters_while_leaving
"exits(Object) :- provision(leaving_game_triggers), moves(Object, left_game), permanent(Object).":
  drop `moves(Object, left_game)`: *unread
"watches(Trigger, Source) :- trigger_when(Trigger, leaves_battlefield), trigger_source(Trigger, Source), moves(Source, _).":
  drop `moves(Source, _)`: *unread
"in_use(Trigger) :- latest(Trigger, _), leaving(_).":
  drop the rule: &numbering >-
    For the proof that the order of the leaving steps does not matter, which compares whole states. No result shows a
    firing's number.
  drop `leaving(_)`: *numbering
  negate `leaving(_)`: *numbering
"numbered_to(Trigger, Last) :- fires(Trigger, _), in_use(Trigger), latest(Trigger, Last).":
  drop `fires(Trigger, _)`: *unread
"aimless(Trigger) :- stacking(Trigger, _), target(Trigger, _), not can_aim(Trigger).":
  drop `stacking(Trigger, _)`: *unread

# rules/game/turns.lp
"next(goal, Goal) :- now(pass), heading(Goal), not arrives.":
  drop `now(pass)`: >-
    Equivalent: only a pass reads the goal, and it is forgotten on arrival. Other events carry their goal themselves.
"act(phase_in) :- unhindered, phases_in(_).":
  drop `phases_in(_)`: &idle_act >-
    Equivalent: with nothing to act on, the act has no effect. It keeps a step to one act.
"act(fight) :- unhindered, not phasing_now, damage_owed.":
  drop `damage_owed`: *idle_act
"act(expire) :- first_stop(cleanup), expiring(_).":
  drop `expiring(_)`: *idle_act

# rules/game/zones.lp
"would_own(Token, Player) :- provision(token_owned_by_recipient), creating(Token), kind(Token, token), made_for(Player).":
  drop `kind(Token, token)`: *recipient
"created(Object) :- creating(Object), moves(Object, _).":
  drop `creating(Object)`: >-
    Equivalent: it is only read together with details that no event but a create has, and that moves just the new
    object.
"up_for_grabs(Object) :- sent(Object, battlefield, _), type(Object, creature), claims(_, _), not on_own_side(Object).":
  drop `claims(_, _)`: *unread
"claimed(Object, Player) :- claimant(Object, Player), chosen(claimant(Object), Player), not sent_under(Object, Player).":
  drop `claimant(Object, Player)`: *chosen
"diverted(Aura, graveyard, aura_needs_host) :- unwelcome(Aura, _), zone(Aura, stack).":
  drop `zone(Aura, stack)`: >-
    Equivalent: from any other zone the Aura is refused, and a refusal outranks a diversion. It keeps the cases apart.
"next(awaits_hold(Object), none) :- awaits_hold(Object), given(Object), not leaving(_).":
  drop `not leaving(_)`: >-
    For proofs from an arbitrary state, and caught by the one on reordering: in play the hold comes with an event of
    its own, before anybody else leaves.
"next(awaits_hold(Object), none) :- awaits_hold(Object), moves(Object, _).":
  drop the rule: >-
    For the shape of a state, which the proofs rely on: in play the mark only hides a caster, and the new object cannot
    get one before an effect holds it, which clears the mark too.

# rules/clauses/ante.lp
"spared(owned, zone(Object), ante_stays) :- provision(ante_stays), leaving(Player), owner(Object, Player), zone(Object, ante).":
  drop `leaving(Player)`: >-
    Equivalent: the step that it is an exception to takes only what a leaver owns. It stays because the sentence says
    whose ante it means.
  drop `owner(Object, Player)`: >-
    Equivalent: the step that it is an exception to takes only what a leaver owns. It stays because the sentence says
    whose ante it means.

# rules/clauses/information.lp
"forgotten(Question, last_turn_expires) :- provision(last_turn_expires), looks_up(Question, Player), turn_missed(Player), now(last_turn(_)), action_taken(Question).":
  drop `now(last_turn(_))`: >-
    For proofs from an arbitrary state: in play, what a player did this turn is cleared before any event can follow
    their skipped turn.

# rules/clauses/leaving.lp
"plays_part(rest_leave) :- provision(rest_leave), doing(rest), set_aside(_).":
  drop `set_aside(_)`: >-
    Equivalent: when that step runs and sets nothing aside, rest_leave is the cause of a change, so it plays a part
    anyway.

# rules/clauses/object_choice.lp
"decides(Question, Player, Cause) :- reassigned(Question, Cause), candidate(Question, Player), chosen(stand_in(Question), Player).":
  drop `candidate(Question, Player)`: *chosen

# rules/clauses/orphan.lp
"released(Object) :- held_by(Object, Holder), in_game(Holder), in_play(Object), not given(Object).":
  drop `in_play(Object)`: *unread
