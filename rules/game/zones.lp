% Objects on the move (400.7)
%
% sent(Object, Zone, Cause) is an attempt. A provision can answer it with refused(Object, Cause), and the object stays
% where it is or is not created; or with diverted(Object, Zone, Cause).

% The scenario moves an object
to_move(Object, Event) :- playing(Event), event(Event, move(Object)), object(Object), not moot(Event).
to_move(Object, Event) :- playing(Event), event(Event, move(Written)), means(Written, Object), not moot(Event).
moved_already(Object, Event) :- to_move(Object, Event), to_move(Object, Before), Before < Event.
caution(moved_twice, Object) :- moved_already(Object, _).
moving(Object, Event) :- to_move(Object, Event), not moved_already(Object, Event).
movable(Object) :- moving(Object, Event), zone(Object, Zone), game_zone(Zone), not event(Event, to(Zone)).
pinned(Object, token_cannot_return) :- movable(Object), kind(Object, token), not zone(Object, battlefield).
pinned(Object, token_cannot_return) :- movable(Object), kind(Object, copy), not in_play(Object).
pinned(Object, stays_in_command) :- movable(Object), kind(Object, emblem).
pinned(Object, stays_in_command) :- movable(Object), planar(Object).
pinned(Object, phased_out_is_absent) :- movable(Object), phased_out(Object, _).
pinned(Object, illegal_target) :- movable(Object), out_of_reach(Object).
pinned(Object, ante_out_of_reach) :- movable(Object), zone(Object, ante), owner(Object, Player), left(Player).
caution(silent_on_ante, Object) :- pinned(Object, ante_out_of_reach).
happens(stays(Object), Zone, Cause) :- pinned(Object, Cause), zone(Object, Zone).

sent(Object, Zone, scenario) :- movable(Object), not pinned(Object, _), moving(Object, Event), event(Event, to(Zone)).
subject(Object, Event) :- moving(Object, Event).
subject(Object, Event) :- now(create(Object)), playing(Event).
sent_under(Object, Player) :- moving(Object, Event), event(Event, under(owner)), owner(Object, Player).
sent_under(Object, Player) :- subject(Object, Event), event(Event, under(Written)), means(Written, Player).

% The scenario creates one
creating(Object) :- now(create(Object)), not zone(Object, _).
caution(already_created, Object) :- now(create(Object)), zone(Object, _).
sent(Object, Zone, scenario) :- creating(Object), now(to(Zone)).

made_for(Player) :- now(belongs(Written)), means(Written, Player).
made_by(Player) :- now(maker(Written)), means(Written, Player).
would_own(Object, Player) :- creating(Object), not kind(Object, token), made_for(Player).
would_own(Token, Player) :- provision(token_owned_by_recipient), creating(Token), kind(Token, token), made_for(Player).
would_own(Token, Player) :- provision(token_owned_by_maker), creating(Token), made_by(Player).

created(Object) :- creating(Object), moves(Object, _).
next(belongs(Object), Player) :- created(Object), made_for(Player), not changes_owner(Object).

% Until July 2018 a token belonged to whoever it entered under, even if an effect had diverted it.
changes_owner(Token) :- provision(token_follows_entry), created(Token), kind(Token, token), claimed(Token, _).
next(belongs(Token), Player) :- changes_owner(Token), claimed(Token, Player).
plays_part(token_follows_entry) :- provision(token_follows_entry), changes_owner(_), provision(token_owned_by_recipient).
plays_part(token_stays_creators) :- provision(token_stays_creators), created(Token), kind(Token, token), claimed(Token, _).
next(maker(Object), Player) :- created(Object), made_by(Player).

% detail(Object, Key, Thing): something else that the event says about the object.
detail(Object, Key, Thing) :- subject(Object, Event), event(Event, with(Key, Thing)), not description(Thing).
detail(Object, Key, Thing) :- subject(Object, Event), event(Event, with(Key, Written)), description(Written), means(Written, Thing).
detail(Key, Thing) :- detail(_, Key, Thing).

% Effects that make creatures enter under a player apply one at a time, in the order that whoever would get the creature
% chooses (616.1). So any claimant can end up with it, unless one side has an answer to every other claim.
claims(Effect, Player) :- works(Effect), named(Effect, enter_under, Player), in_game(Player).
claims(Effect, Player) :- provision(replacement_lingers), works(Effect), named(Effect, enter_under, Player).
up_for_grabs(Object) :- sent(Object, battlefield, _), type(Object, creature), claims(_, _), not on_own_side(Object).

% Such an effect takes only from opponents.
claimed_by_opponent(Object) :- sent_under(Object, Player), claims(_, Other), opponent(Player, Other).
on_own_side(Object) :- sent_under(Object, Player), claims(_, Other), teammate(Player, Other), not claimed_by_opponent(Object).
has_last_word(Object, Player) :-
    up_for_grabs(Object), claims(_, Player),
    #sum { 1, Effect : claims(Effect, Other), not opponent(Player, Other); -1, Effect : claims(Effect, Other), opponent(Player, Other)
         ; 1 : sent_under(Object, Other), not opponent(Player, Other) } > 0.
claimant(Object, Player) :- has_last_word(Object, Player).
claimant(Object, Player) :- up_for_grabs(Object), claims(_, Player), not has_last_word(Object, _).
option(claimant(Object), Player) :- claimant(Object, Player).
claimed(Object, Player) :- claimant(Object, Player), chosen(claimant(Object), Player), not sent_under(Object, Player).
arrives_under(Object, Player) :- claimed(Object, Player).
arrives_under(Object, Player) :- sent(Object, (battlefield; stack), _), sent_under(Object, Player), not claimed(Object, _).
plays_part(entry_replaced) :- claimed(_, _).

% What cannot enter does not (400.4a, 303.4i).
refused(Card, never_a_permanent) :- sent(Card, battlefield, _), type(Card, (instant; sorcery)).
unwelcome(Aura, Host) :- sent(Aura, battlefield, _), type(Aura, aura), detail(Aura, host, Host), not may_host(Host).
refused(Aura, aura_needs_host) :- unwelcome(Aura, _), not zone(Aura, stack).
diverted(Aura, graveyard, aura_needs_host) :- unwelcome(Aura, _), zone(Aura, stack).
caution(host_in_graveyard, Aura) :- unwelcome(Aura, Host), zone(Host, graveyard).

stopped(Object) :- refused(Object, _).
stopped(Object) :- diverted(Object, _, _).
happens(zone(Object), Zone, Cause) :- sent(Object, Zone, Cause), not stopped(Object).
happens(zone(Object), Zone, Cause) :- diverted(Object, Zone, Cause), not refused(Object, _).
happens(zone(Object), not_created, Cause) :- refused(Object, Cause), creating(Object).
happens(stays(Object), Zone, Cause) :- refused(Object, Cause), zone(Object, Zone), not resolves(Object).

% Whatever sent it, an object that changes zones is a new object. Only control of a permanent spell carries over
% (400.7a).
moves(Object, Zone) :- becomes(zone(Object), Zone), Zone != not_created.
enters(Object) :- moves(Object, battlefield).
carries_over(Spell) :- enters(Spell), resolves(Spell).
renewed(Object) :- moves(Object, _), not carries_over(Object).
next(zone(Object), Zone) :- moves(Object, Zone).

comes_into_play(Object) :- moves(Object, (battlefield; stack)).
next(under(Object), Player) :- comes_into_play(Object), arrives_under(Object, Player).
next(under(Object), Player) :- comes_into_play(Object), not arrives_under(Object, _), owner(Object, Player).

next(cast_by(Spell), Caster) :-
    carries_over(Spell), under(Spell, Caster), not arrives_under(Spell, Caster), not claimed(Spell, _).
next(cast_by(Object), Caster) :- enters(Object), detail(cast_by, Caster).
next(cast_by(Object), none) :- cast_by(Object, _), moves(Object, _).

% A scenario creates a stolen permanent first, and adds the effect that stole it afterwards. Until then, a caster who has
% left does not count. The switch waits for the end of any leaving, whose steps it would otherwise tell apart.
next(awaits_hold(Object), yes) :- enters(Object), detail(cast_by, Caster), left(Caster).
next(awaits_hold(Object), none) :- awaits_hold(Object), given(Object), not leaving(_).
next(awaits_hold(Object), none) :- awaits_hold(Object), moves(Object, _).
