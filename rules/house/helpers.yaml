# Rules that several of a house rule's words need. occasions.yaml explains the $ words.

vague_leave:
  - caution(vague_leave, Player) :- now(leave(Written)), means(Written, Player), in_game(Player).

life_known:
  - caution(life_not_compared, game) :- $arises, in_game(Other), total_of(Other, Holder), not life(Holder, _).

# Whoever last cost a player life, poisoned them or made them lose, in this turn. A concession is nobody's doing.
eliminator:
  # As the player goes
  - ${own}_ousted(Player) :- now((lose(Written); leave(Written))), affected(Written, Head), total_of(Head, Holder), total_of(Player, Holder), you(_).
  - ${own}_sudden(Player) :- ${own}_ousted(Player).
  - ${own}_sudden(Player) :- now((lose(Written); concede(Written))), means(Written, Player), in_game(Player).
  - ${own}_eliminates(Other, Player) :- ${own}_ousted(Player), you(Other), Other != Player.
  - ${own}_eliminates(Other, Player) :- remembered(${own}_hurt, Player, Other), not ${own}_sudden(Player).
  # And before that
  - ${own}_drained(Holder) :- happens(life(Holder), _, (life_lost; damage_to_player; cost_paid)).
  - ${own}_drained(Holder) :- now((lose_life; add_poison)), stated_amount(Player, _), total_of(Player, Holder).
  - ${own}_drained(Holder) :- draws_nothing(Player), total_of(Player, Holder).
  - ${own}_hit(Holder, Other) :- ${own}_drained(Holder), you(Other).
  - ${own}_hit(Holder, Other) :- hits_player(Attacker, Player), in_game(Player), controller(Attacker, Other), total_of(Player, Holder).
  - ${own}_afresh(Player) :- ${own}_drained(Holder), total_of(Player, Holder).
  - ${own}_afresh(Player) :- ${own}_hit(Holder, _), total_of(Player, Holder).
  - ${own}_afresh(Player) :- act(pass_turn), in_game(Player).
  - ${own}_blames(Player, Other) :- ${own}_hit(Holder, Other), total_of(Player, Holder), Other != Player.
  - ${own}_blames(Player, Other) :- ${own}_eliminates(Other, Player), not ${own}_afresh(Player).
  - next(remembered(${own}_hurt, Player, Other), yes) :- ${own}_blames(Player, Other), not remembered(${own}_hurt, Player, Other).
  - next(remembered(${own}_hurt, Player, Other), none) :- remembered(${own}_hurt, Player, Other), not ${own}_blames(Player, Other).

totals:
  - ${own}_total(Player, Life) :- total_of(Player, Holder), life(Holder, Life).
  - ${own}_poison(Player, Counters) :- total_of(Player, Holder), poison(Holder, Counters).

ranking:
  - ${own}_life(Player, Life) :- $here(Player), total_of(Player, Holder), life(Holder, Life).
  - ${own}_richer(Player) :- ${own}_life(Player, Life), ${own}_life(_, Less), Less < Life.
  - ${own}_poorer(Player) :- ${own}_life(Player, Life), ${own}_life(_, More), More > Life.

seat_before:
  - ${own}_before(Player, Other) :- seat_after(Other, Player), $here(Other).
  - ${own}_before(Player, Other) :- seat_after(Between, Player), not $here(Between), ${own}_before(Between, Other).

# Whose permanent, spell or ability put a card in exile, or would bring it back. Borrowing the permanent does not count.
jailers:
  - ${own}_holds(Source, Card) :- exiled_by(Card, Source).
  - ${own}_holds(Source, Card) :- exiled_until(Card, leaves(Source)).
  - ${own}_then(Trigger, Event) :- first_event(Trigger, Event), trigger_when(Trigger, _).
  - ${own}_then(Trigger, Next) :- ${own}_then(Trigger, Event), event_after(Event, Next).
  - ${own}_frees(Trigger, Card) :- ${own}_then(Trigger, Event), event(Event, move(Card)), event(Event, to(battlefield)), zone(Card, exile).
  - ${own}_holds(Source, Card) :- ${own}_frees(Trigger, Card), trigger_source(Trigger, Source).
  - ${own}_jailer(Card, Player) :- ${own}_holds(Source, Card), default_controller(Source, Player).
  - ${own}_jailer(Card, Player) :- ${own}_holds(Source, Card), owner(Source, Player).
  - ${own}_jailer(Card, Player) :- ${own}_frees(Trigger, Card), trigger_controller(Trigger, Player).
  - ${own}_jailer(Card, Player) :- exiled_until(Card, monarch(Player)).
  - ${own}_jailer(Card, Player) :- remembered(${own}_exiled, Card, Player), zone(Card, exile).
  - next(remembered(${own}_exiled, Card, Player), yes) :- exiled_now(Card), you(Player).
  - next(remembered(${own}_exiled, Card, Player), none) :- remembered(${own}_exiled, Card, Player), moves(Card, _), not exiled_now(Card).

# Objects, and the triggers on the stack as if they were objects.
triggers_too:
  - ${own}_zone(Object, Zone) :- zone(Object, Zone).
  - ${own}_zone(firing(Trigger, Number), stack) :- firing(Trigger, Number, on_stack).
  - ${own}_thing(Thing) :- ${own}_zone(Thing, _).
  - ${own}_kind(Object, Kind) :- kind(Object, Kind).
  - ${own}_kind(firing(Trigger, Number), ability) :- firing(Trigger, Number, on_stack).
  - ${own}_controller(Thing, Player) :- controller(Thing, Player).
  - ${own}_controller(Item, Player) :- item_controller(Item, Player).

sources:
  - ${own}_trigger(Trigger, Trigger) :- trigger_when(Trigger, _).
  - ${own}_trigger(firing(Trigger, Number), Trigger) :- firing(Trigger, Number, _).
  - ${own}_source(Ability, Source) :- ${own}_trigger(Ability, Trigger), trigger_source(Trigger, Source).
  - ${own}_source(Ability, Source) :- ability_source(Ability, Source).

# A permanent or a spell gets a new default controller. The note is for `why`.
handing_over:
  - ${stem}_gets(Object, Player) :- fate(controller(Object), Player, $rule), becomes(controller(Object), Player), object(Object), not moves(Object, _).
  - next(held_by(Object), none) :- ${stem}_gets(Object, _), held_by(Object, _), not given(Object).
  - ${stem}_gets(Object, Player) :- fate(default_controller(Object), Player, $rule), becomes(default_controller(Object), Player), not moves(Object, _).
  - next(under(Object), Player) :- ${stem}_gets(Object, Player).
  - next(cast_by(Object), none) :- ${stem}_gets(Object, _), cast_by(Object, _).
  - next(remembered(handed_over, Object, Player), yes) :- ${stem}_gets(Object, Player).
  - next(remembered(handed_over, Object, Player), none) :- remembered(handed_over, Object, Player), moves(Object, _).

# An action that is put off until the leaving procedure is over. Such actions are done one after another.
afterwards:
  - ${label}_owed($thing, $other) :- $does.
  - next(remembered(owed($label), Thing, Other), yes) :- ${label}_owed(Thing, Other).
  - urgent :- remembered(owed($label), _, _).
  - ${label}_due(Thing, Other) :- stage(at_once), remembered(owed($label), Thing, Other), not owed_later($label, Thing).
  - ${label}_now(Thing, Other) :- ${label}_due(Thing, Other), player(Other), game_is_on.
  - next(remembered(owed($label), Thing, Other), none) :- ${label}_due(Thing, Other), not put_off, not ${label}_owed(Thing, Other).

# `wait_until`: $waits holds from the step in which it $starts to the one in which it is $due. $ripe are its conditions.
waiting:
  - next(remembered($label, $subject, Player), yes) :- $starts.
  - next(remembered($label, $subject, Player), none) :- $due, not $starts.
waiting_for_an_object:
  - next(remembered($label, Subject, Player), none) :- $waits, moves(Subject, _), not $starts.
waiting_for_end_of_turn:
  - cleanup_work :- $waits.
  - $due :- $waits, act(expire).
waiting_for_next_turn:
  - $due :- $waits, would_begin($whose), $ripe.
waiting_for_conditions:
  - ${label}_ripe($variables) :- $waits, game_is_on, $ripe.
  - urgent :- ${label}_ripe($variables).
  - $due :- ${label}_ripe($variables), stage(at_once).
waiting_for_a_step:
  - stop($step) :- $waits, $ripe.

once:
  - next(remembered(${stem}_used, Player, Player), yes) :- $acts.

# What changes nothing is told once, though it may go on applying.
told_once:
  - next(remembered(${own}_told, Player, Player), yes) :- $acts.
  - next(remembered(${own}_told, Player, Player), none) :- remembered(${own}_told, Player, Player), not $applies.
