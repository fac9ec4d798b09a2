% Triggers as cards word them (603)

% Of any object, the source among them
watches(Trigger, Object) :- trigger_when(Trigger, any_leaves_battlefield), moves(Object, _).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_dies), dies(Object).
next(just_entered(Object), yes) :- enters(Object), trigger_when(_, any_enters).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_enters), seen_entering(Object).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_blocks), declared_blocker(Object, _).

in_combat_trigger(Trigger) :- trigger_when(Trigger, (any_attacks; any_deals_combat_damage)).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_attacks), declared_attacker(Object, _).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_deals_combat_damage), hits_player(Object, _).
concerns(Trigger, Object, Player) :- trigger_when(Trigger, any_attacks), declared_attacker(Object, Defender), defends(Defender, Player).
concerns(Trigger, Object, Player) :- trigger_when(Trigger, any_deals_combat_damage), hits_player(Object, Player).

attacked_as_wanted(Trigger, Object) :- about_attacked(Trigger, player), declared_attacker(Object, Player), player(Player).
attacked_as_wanted(Trigger, Object) :- about_attacked(Trigger, planeswalker), declared_attacker(Object, Walker), type(Walker, planeswalker).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_attacked(Trigger, _), not attacked_as_wanted(Trigger, Thing).

sacrificed(Object) :- moving(Object, Event), event(Event, how(sacrifice)).
sacrificed(Object) :- sent(Object, graveyard, cost_paid).
sets_off(Trigger, Object) :- trigger_when(Trigger, any_sacrificed), sacrificed(Object), dies(Object).

% Of the source (509.3c, 509.3d)
sets_off(Trigger, Source) :- trigger_when(Trigger, blocked), trigger_source(Trigger, Source), declared_blocker(_, Source), not blocked(Source).
sets_off(Trigger, Blocker) :- trigger_when(Trigger, blocked_by), trigger_source(Trigger, Source), declared_blocker(Blocker, Source).
sets_off(Trigger, Source) :- trigger_when(Trigger, dealt_damage), trigger_source(Trigger, Source), wounds(_, Source, Damage), Damage > 0.

% As it becomes a target, the trigger is about the spell or ability that targets it.
takes_aim(Item, Thing) :- filling(Item, _, _), new_target(Thing), not aims(Item, Thing), not trusted(Item).
takes_aim(Card, Thing) :- freely_aimed(Card, Thing).
takes_aim(Item, Thing) :- pushed(Item, Card), may_target(Card, Thing).
takes_aim(Aura, Host) :- cast_onto(Aura, Host).
next(just_aimed(Item, Source), yes) :- takes_aim(Item, Source), warded(Source), permanent(Source).
warded(Source) :- trigger_when(Trigger, targeted), trigger_source(Trigger, Source).
urgent :- just_aimed(_, _).
next(just_aimed(Item, Source), none) :- just_aimed(Item, Source), stage(at_once).
sets_off(Trigger, Item) :- trigger_when(Trigger, targeted), trigger_source(Trigger, Source), just_aimed(Item, Source), stage(at_once).
concerns(Trigger, Item, Player) :- trigger_when(Trigger, targeted), sets_off(Trigger, Item), item_controller(Item, Player).
next(fired_object(Trigger, Number), firing(Other, Its)) :- occasion_of(Trigger, Number, firing(Other, Its)).

% A reflexive trigger fires as soon as it has been created (603.12).
sets_off(Trigger, game) :- trigger_when(Trigger, reflexive), armed(Trigger, _), listening(Trigger, _).

% A spell is seen once it is on the stack.
next(just_cast(Card), yes) :- moves(Card, stack), kind(Card, card), trigger_when(_, (cast; any_cast)).
urgent :- just_cast(_).
seen_cast(Card) :- just_cast(Card), stage(at_once).
next(just_cast(Card), none) :- seen_cast(Card).
sets_off(Trigger, Card) :- trigger_when(Trigger, any_cast), seen_cast(Card).
sets_off(Trigger, Card) :- trigger_when(Trigger, cast), trigger_source(Trigger, Card), seen_cast(Card).
listening(Trigger, Player) :- trigger_when(Trigger, cast), trigger_source(Trigger, Card), zone(Card, stack), controller(Card, Player).

% The other steps. Attackers are declared once the triggers of the beginning of combat are over (507).
step_of(draw_step, draw). step_of(main_step, main). step_of(combat_step, combat).
due_in(Trigger, Step) :- trigger_when(Trigger, Occasion), step_of(Occasion, Step), listening(Trigger, _).
step_trigger(Trigger) :- trigger_when(Trigger, (upkeep; draw_step; main_step; combat_step; end_step)).
combat_begins_first :- playing(Event), event(Event, attack(_, _)), step(combat), firing(Trigger, _, on_stack), trigger_when(Trigger, combat_step).
draining :- combat_begins_first.
goes_on :- combat_begins_first.

% An ability that works from another zone works only there (113.6).
listening(Trigger, Player) :- works_from(Trigger, Zone), trigger_source(Trigger, Card), zone(Card, Zone), owner(Card, Player).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), works_from(Trigger, Zone), trigger_source(Trigger, Card), not zone(Card, Zone).

% What it is about
could_be_seen(Trigger, Object) :- trigger_when(Trigger, any_enters), just_entered(Object).
could_be_seen(Trigger, Card) :- trigger_when(Trigger, any_cast), just_cast(Card).
could_be_seen(Trigger, Object) :- trigger_when(Trigger, (any_dies; any_sacrificed; any_leaves_battlefield)), permanent(Object).
could_be_seen(Trigger, Object) :- trigger_when(Trigger, any_attacks), playing(Event), event(Event, attack(Object, _)).
could_be_seen(Trigger, Object) :- trigger_when(Trigger, (any_blocks; blocked_by)), playing(Event), event(Event, block(Object, _)).
could_be_seen(Trigger, Object) :- trigger_when(Trigger, any_deals_combat_damage), attacking(Object, _).
sifts(Filter, Trigger, Object) :- about_object(Trigger, Filter), listening(Trigger, _), could_be_seen(Trigger, Object).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_object(Trigger, Filter), not fits(Filter, Trigger, Thing).
judged(Filter, Object) :- sets_off(Trigger, Object), about_object(Trigger, Filter), may_fit(Filter, Trigger, Object).

caution(restriction_not_checked, Trigger) :-
    sets_off(Trigger, Object), about_object(Trigger, Filter), wants_of(Filter, unchecked), may_fit(Filter, Trigger, Object).

narrowed(Trigger) :- about_whom(Trigger, _).
absent_opponent(Trigger, Player) :- about_whom(Trigger, (opponent; not_you; any_player)), nobodys_step(Trigger, Player).
right_whom(Trigger, Thing) :-
    about_whom(Trigger, Who), is_who(Trigger, Who, Player), concerns(Trigger, Thing, Player), not absent_opponent(Trigger, Player).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), about_whom(Trigger, _), not right_whom(Trigger, Thing).
hinges_on(absent_players_turn) :-
    about_whom(Trigger, Who), Who = (opponent; not_you; any_player), absent_step(Trigger, Player), is_who(Trigger, Who, Player).

recalls(Trigger) :- speaks_of(Trigger, _), trigger_when(Trigger, _).
once_for_each(Trigger) :- uses(shared_team_turns), speaks_of(Trigger, that_player).

% "One or more" triggers once, or for combat damage once for each player who is dealt it (603.2c).
fires_once(Trigger) :- once(Trigger).
caution(once_for_all_players, Trigger) :-
    once(Trigger), trigger_when(Trigger, any_deals_combat_damage), notices(Trigger, One), notices(Trigger, Other),
    concerns(Trigger, One, Player), concerns(Trigger, Other, Second), Player < Second.

% An "if" is checked as it would trigger and as it resolves (603.4). One that cannot be worked out is settled once.
checked_late(Trigger) :- provided(Trigger, Test), speaks_of(Test, _), not step_trigger(Trigger).
tests(Test, Trigger) :- provided(Trigger, Test), listening(Trigger, _), not checked_late(Trigger).
tests(Test, firing(Trigger, Number)) :- provided(Trigger, Test), next_to_resolve(firing(Trigger, Number), _).
caution(checked_once, Trigger) :- checked_late(Trigger), fires(Trigger, _).
wrong_occasion(Trigger, Thing) :- sets_off(Trigger, Thing), about_whom(Trigger, _), not right_whom(Trigger, Thing).
wrong_occasion(Trigger, Thing) :- sets_off(Trigger, Thing), about_object(Trigger, Filter), not fits(Filter, Trigger, Thing).
in_doubt(Trigger) :-
    sets_off(Trigger, Thing), not wrong_occasion(Trigger, Thing), provided(Trigger, Test), test_open(Test, Trigger), not test_fails(Test, Trigger).
in_doubt(Trigger) :-
    resolves(Item), Item = firing(Trigger, _), checked_late(Trigger), provided(Trigger, Test), test_open(Test, Item), not test_fails(Test, Item).
told_test(Trigger, Answer) :- in_doubt(Trigger), plan(Trigger, choice, 1, Answer), Answer = (holds; fails).
told_test(Trigger, Answer) :-
    in_doubt(Trigger), cast_plan(Trigger, Plan), next_in_plan(Plan, choice, Answer), Answer = (holds; fails), not plan(Trigger, choice, 1, _).
option(test(Trigger), (holds; fails)) :- in_doubt(Trigger), not told_test(Trigger, _).
option(test(Trigger), Answer) :- told_test(Trigger, Answer).
happens(test(Trigger), Answer, condition_checked) :- provided(Trigger, _), chosen(test(Trigger), Answer), not inner(_).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), provided(Trigger, Test), test_fails(Test, Trigger).
ignores(Trigger, Thing) :- sets_off(Trigger, Thing), provided(Trigger, _), not checked_late(Trigger), chosen(test(Trigger), fails).
lapses_on_resolving(firing(Trigger, Number)) :- resolves(firing(Trigger, Number)), provided(Trigger, Test), test_fails(Test, firing(Trigger, Number)).
lapses_on_resolving(firing(Trigger, Number)) :- resolves(firing(Trigger, Number)), checked_late(Trigger), chosen(test(Trigger), fails).

% A delayed trigger is the creator's, and keeps its source and what has been noted (603.7c, 603.7d, 603.7e).
arming(Copy) :- now(add_trigger(Trigger)), new_copy(Trigger, Copy).
next(armed(Trigger), Player) :- arming(Trigger), you(Player).
happens(armed(Trigger), Player, delayed_trigger) :- arming(Trigger), you(Player).
takes_note(Trigger, self, Source) :- arming(Trigger), noted(resolution, self, Source).
takes_note(Trigger, noted(Label), Thing) :- arming(Trigger), noted(resolution, noted(Label), Thing).
next(stale(Trigger, Object), yes) :- arming(Trigger), stale(resolution, Object).

lasting(Trigger) :- armed(Trigger, _), effect_key(Trigger, _, _).
fires_once(Trigger) :- armed(Trigger, _), not lasting(Trigger).
fires_once(Trigger) :- single(Trigger).
has_fired(Trigger) :- armed(Trigger, _), fires_once(Trigger), trigger(Trigger, _), not once(Trigger).
has_fired(Trigger) :- armed(Trigger, _), not lasting(Trigger), trigger(Trigger, _).
listening(Trigger, Player) :- armed(Trigger, Player), not has_fired(Trigger), not run_out(Trigger).
runs_out(Trigger) :- still_lasting(Trigger), armed(Trigger, Player), would_begin(Player), effect_key(Trigger, until_turn, you).
runs_out(Trigger) :- still_lasting(Trigger), armed(Trigger, Player), would_have_begun(Player), effect_key(Trigger, through_turn, you).
next(last_turn_of(Trigger), yes) :- still_lasting(Trigger), armed(Trigger, Player), turn_begins(Player), effect_key(Trigger, through_turn, you).

% Its occasions "of the source" are those of the object that made it.
own_source(Trigger, Source) :- armed(Trigger, _), finds(Trigger, self, Source).
watches(Trigger, Source) :- trigger_when(Trigger, leaves_battlefield), own_source(Trigger, Source), moves(Source, _).
sets_off(Trigger, Source) :- trigger_when(Trigger, dies), own_source(Trigger, Source), dies(Source).
