% What a trigger is about, and what narrows it (603.2, 603.4, 603.7b)

% The player whom an occasion concerns
in_combat_trigger(Trigger) :- trigger_when(Trigger, (attacks; deals_combat_damage)).
narrowed(Trigger) :- about_player(Trigger, _).
narrowed(Trigger) :- recalls(Trigger).
narrowed(Trigger) :- limited, sets_off(Trigger, _).
concerns(Trigger, Player, Player) :- narrowed(Trigger), sets_off(Trigger, Player), player(Player).
concerns(Trigger, Object, Player) :-
    narrowed(Trigger), sets_off(Trigger, Object), object(Object), controller(Object, Player), not in_combat_trigger(Trigger).
concerns(Trigger, Source, Player) :-
    narrowed(Trigger), trigger_when(Trigger, attacks), sets_off(Trigger, Source), declared_attacker(Source, Defender),
    defends(Defender, Player).
concerns(Trigger, Source, Player) :-
    narrowed(Trigger), trigger_when(Trigger, deals_combat_damage), sets_off(Trigger, Source), hits_player(Source, Player).
concerns(Trigger, game, Player) :- narrowed(Trigger), due_in(Trigger, _), sets_off(Trigger, game), has_the_step(Player).
concerns(Trigger, game, Player) :-
    narrowed(Trigger), trigger_when(Trigger, role_taken(Role)), becomes(game(Role), Player), player(Player).

% A turn whose player has left is still theirs, unless it would have to be an opponent's.
has_the_step(Player) :- in_turn(Player), in_game(Player).
has_the_step(Player) :- absent_turn(Player).
absent_step(Trigger, Player) :- concerns(Trigger, _, Player), due_in(Trigger, _), left(Player).
nobodys_step(Trigger, Player) :- absent_step(Trigger, Player), not provision(absent_turn_is_opponents).
hinges_on(absent_players_turn) :- about_player(Trigger, opponent), absent_step(Trigger, _).

% `about` names a player, or says who from the side of the trigger's controller.
whose(Trigger, Whose) :- about_player(Trigger, Whose), sets_off(Trigger, _).
whose(Trigger, Whose) :- about_controller(Trigger, Whose), sets_off(Trigger, _).
stands_for(Trigger, Player, Player) :- whose(Trigger, Player), player(Player).
stands_for(Trigger, you, Player) :- whose(Trigger, you), would_control(Trigger, Player).
stands_for(Trigger, opponent, Other) :-
    whose(Trigger, opponent), would_control(Trigger, Player), opponent(Player, Other), not nobodys_step(Trigger, Other).
stands_for(Trigger, enchanted, Player) :- whose(Trigger, enchanted), trigger_source(Trigger, Aura), attached(Aura, Player).

right_player(Trigger, Thing) :- about_player(Trigger, Whose), stands_for(Trigger, Whose, Player), concerns(Trigger, Thing, Player).
right_controller(Trigger, Object) :-
    about_controller(Trigger, Whose), stands_for(Trigger, Whose, Player), sets_off(Trigger, Object), object(Object),
    controller(Object, Player).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_player(Trigger, _), not right_player(Trigger, Thing).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_controller(Trigger, _), not right_controller(Trigger, Thing).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_type(Trigger, Type), not type(Thing, Type).

% An "if" is checked as the ability would trigger, and again as it resolves.
if_checked(Trigger, Player) :- only_if(Trigger, _), listening(Trigger, Player).
if_checked(Trigger, Player) :- only_if(Trigger, _), trigger_holder(Trigger, Role), trigger_when(Trigger, role_taken(Role)), player(Player).
if_checked(Trigger, Player) :- only_if(Trigger, _), resolves(firing(Trigger, Number)), fired_for(Trigger, Number, Player).
if_about(Trigger, Player, Other) :- if_checked(Trigger, Player), if_player(Trigger, Other), player(Other).
if_names_player(Trigger) :- if_player(Trigger, Player), player(Player).
if_about(Trigger, Player, Player) :- if_checked(Trigger, Player), not if_names_player(Trigger).
if_fails(Trigger, Player) :- if_about(Trigger, Player, Other), only_if(Trigger, in_game(true)), not staying(Other).
if_fails(Trigger, Player) :- if_about(Trigger, Player, Other), only_if(Trigger, in_game(false)), staying(Other).

% It sees the board just after the event, unless the ability looks back in time (603.10).
sees_damage(Trigger, Holder) :- trigger_when(Trigger, deals_combat_damage), if_checked(Trigger, _), life_changes(Holder, _).
seen_life(Trigger, Holder, Life) :- sees_damage(Trigger, Holder), new_life(Holder, Life).
seen_life(Trigger, Holder, Life) :- if_checked(Trigger, _), life(Holder, Life), not sees_damage(Trigger, Holder).
wrong_crown(Trigger, Player) :- if_about(Trigger, Player, Other), only_if(Trigger, is_monarch(true)), not role(monarch, Other).
wrong_crown(Trigger, Player) :- if_about(Trigger, Player, Other), only_if(Trigger, is_monarch(false)), role(monarch, Other).
if_fails(Trigger, Player) :- wrong_crown(Trigger, Player), not trigger_when(Trigger, role_taken(_)).
if_fails(Trigger, Player) :- wrong_crown(Trigger, Player), resolves(firing(Trigger, _)).
sees_crowning(Trigger, Other) :-
    trigger_when(Trigger, role_taken(_)), sets_off(Trigger, game), would_control(Trigger, Player), if_about(Trigger, Player, Other).
crowned_after(Player) :- sees_crowning(_, Player), becomes(game(monarch), Player).
crowned_after(Player) :- sees_crowning(_, Player), role(monarch, Player), not becomes(game(monarch), _).
ignores(Trigger, game) :- sees_crowning(Trigger, Other), only_if(Trigger, is_monarch(true)), not crowned_after(Other).
ignores(Trigger, game) :- sees_crowning(Trigger, Other), only_if(Trigger, is_monarch(false)), crowned_after(Other).
if_fails(Trigger, Player) :- if_about(Trigger, Player, Other), only_if(Trigger, controls(Object)), not controller(Object, Other).
if_fails(Trigger, Player) :-
    if_checked(Trigger, Player), only_if(Trigger, (controls(Object); on_battlefield(Object))), not permanent(Object).
if_life(Trigger, Player, Life) :- if_about(Trigger, Player, Other), total_of(Other, Holder), seen_life(Trigger, Holder, Life).
if_fails(Trigger, Player) :- if_life(Trigger, Player, Life), only_if(Trigger, life_at_least(Least)), Life < Least.
if_fails(Trigger, Player) :- if_life(Trigger, Player, Life), only_if(Trigger, life_at_most(Most)), Life > Most.
asks_life(Trigger) :- only_if(Trigger, (life_at_least(_); life_at_most(_))).
needs_life(Trigger, Player) :- asks_life(Trigger), if_checked(Trigger, Player), sets_off(Trigger, _), would_control(Trigger, Player).
needs_life(Trigger, Player) :- asks_life(Trigger), resolves(firing(Trigger, Number)), fired_for(Trigger, Number, Player).
fault(life_not_given, Trigger) :- needs_life(Trigger, Player), not if_life(Trigger, Player, _).
life_read(Other) :- needs_life(Trigger, Player), if_about(Trigger, Player, Other).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), would_control(Trigger, Player), if_fails(Trigger, Player).
lapses_on_resolving(firing(Trigger, Number)) :-
    resolves(firing(Trigger, Number)), fired_for(Trigger, Number, Player), if_fails(Trigger, Player).
happens(firing(Trigger, Number), ceased, intervening_if) :- lapses_on_resolving(firing(Trigger, Number)).

% A firing remembers its occasion, if what it does will speak of that.
in_then(Trigger, Event) :- describes(_, _), first_event(Trigger, Event), trigger_when(Trigger, _).
in_then(Trigger, Next) :- in_then(Trigger, Event), event_after(Event, Next).
recalls(Trigger) :- in_then(Trigger, Event), describes(Event, (that_player; that_object; defending_player)).
occasion_of(Trigger, Last + Place, Thing) :-
    recalls(Trigger), numbered_to(Trigger, Last), notices(Trigger, Thing), not several_occasions(Trigger),
    Place = #count { Other : notices(Trigger, Other), Other <= Thing }, new_firing(Trigger, Last + Place).
next(fired_object(Trigger, Number), Object) :- occasion_of(Trigger, Number, Object), object(Object).
next(fired_player(Trigger, Number), Player) :-
    occasion_of(Trigger, Number, Thing), concerns(Trigger, Thing, Player), not listed_later(Trigger, Thing, Player).
listed_later(Trigger, game, Player) :- concerns(Trigger, game, Player), concerns(Trigger, game, Other), Other < Player.
next(fired_object(Trigger, Number), none) :- fired_object(Trigger, Number, _), finished(Trigger, Number).
next(fired_player(Trigger, Number), none) :- fired_player(Trigger, Number, _), finished(Trigger, Number).
next(that_object, Object) :- unfolds(firing(Trigger, Number), _), fired_object(Trigger, Number, Object).
next(that_player, Player) :- unfolds(firing(Trigger, Number), _), fired_player(Trigger, Number, Player).
next(that_object, none) :- stage(resolved), that_object(_).
next(that_player, none) :- stage(resolved), that_player(_).

% An object that has changed zones since is not the one that it was about, nor is one that went out of sight (400.7e).
next(moved_since(Trigger, Number), yes) :-
    fired_object(Trigger, Number, Object), moves(Object, _), not finished(Trigger, Number), not inherent(Trigger).
next(moved_since(Trigger, Number), yes) :- occasion_of(Trigger, Number, Object), moves(Object, (hand; library)), not inherent(Trigger).
next(moved_since(Trigger, Number), none) :- moved_since(Trigger, Number), finished(Trigger, Number).
next(that_object_moved, yes) :- unfolds(firing(Trigger, Number), _), moved_since(Trigger, Number).
next(that_object_moved, none) :- stage(resolved), that_object_moved.
next(went_from(Trigger, Number), Player) :-
    describes(_, controller_of(_)), fired_object(Trigger, Number, Object), moves(Object, _), controller(Object, Player),
    not moved_since(Trigger, Number), not finished(Trigger, Number), not inherent(Trigger).
next(went_from(Trigger, Number), none) :- went_from(Trigger, Number, _), finished(Trigger, Number).
next(that_object_went_from, Player) :- unfolds(firing(Trigger, Number), _), went_from(Trigger, Number, Player).
next(that_object_went_from, none) :- stage(resolved), that_object_went_from(_).
pinned(Object, new_object) :- that_object_moved, that_object(Object), movable(Object), now(move(that_object)).
cannot_start(new_object) :- that_object_moved, adding(Effect), effect_key(Effect, (control; goad; keeps_out; while_object), that_object).

% A delayed trigger that fires once does so for the occasion that its controller chooses (603.7b).
several_occasions(Trigger) :-
    fires_once(Trigger), recalls(Trigger), fires(Trigger, _), notices(Trigger, Thing), notices(Trigger, Other), Thing < Other.
option(occasion(Trigger), Thing) :- several_occasions(Trigger), notices(Trigger, Thing).
occasion_of(Trigger, Number, Thing) :- chosen(occasion(Trigger), Thing), new_firing(Trigger, Number).

% With shared turns, a step is an occasion for each active player if the ability speaks of "that player" (805.4d).
once_for_each(Trigger) :- uses(shared_team_turns), in_then(Trigger, Event), describes(Event, that_player).

% A delayed trigger with a duration fires until that is over. Its duration has the keys of an effect's.
lasting(Trigger) :- trigger_controller(Trigger, _), effect_key(Trigger, _, _).
listening(Trigger, Player) :- trigger_controller(Trigger, Player), lasting(Trigger), not run_out(Trigger), not slipped(Trigger).
still_lasting(Trigger) :- lasting(Trigger), not run_out(Trigger).
runs_out(Trigger) :- still_lasting(Trigger), first_stop(cleanup), effect_key(Trigger, until, end_of_turn).
runs_out(Trigger) :- still_lasting(Trigger), first_stop(cleanup), last_turn_of(Trigger), not lasts_elsewhere(Trigger).
runs_out(Trigger) :- still_lasting(Trigger), would_begin(Player), effect_key(Trigger, until_turn, Player).
runs_out(Trigger) :- still_lasting(Trigger), would_have_begun(Player), effect_key(Trigger, through_turn, Player).
slipped(Trigger) :-
    lasting(Trigger), effect_key(Trigger, while_player, Player), effect_key(Trigger, while_object, Object),
    not controller(Object, Player).
slipped(Trigger) :- lasting(Trigger), effect_key(Trigger, while_object, Object), phased_out(Object, _).
runs_out(Trigger) :- still_lasting(Trigger), slipped(Trigger).
runs_out(Trigger) :- still_lasting(Trigger), effect_key(Trigger, while_object, Object), moves(Object, _).
next(last_turn_of(Trigger), yes) :- still_lasting(Trigger), turn_begins(Player), effect_key(Trigger, through_turn, Player).
follows(run_out(Trigger), yes, delayed_duration) :- runs_out(Trigger).
next(run_out(Trigger), yes) :- runs_out(Trigger).
