% What a spell or an ability knows of players and objects (400.7, 608.2h)
%
% A Viewer is a Holder, or a trigger that is watching. It recollects whatever it has noted, and can find only what is
% still the same object.

sees_as(resolution, Player) :- you(Player).
sees_as(Item, Player) :- item_controller(Item, Player).
sees_as(Trigger, Player) :- listening(Trigger, Player).

recollects(Holder, Written, Thing) :- noted(Holder, Written, Thing).
recollects(Trigger, self, Source) :- trigger_source(Trigger, Source).
recollects(Spell, self, Spell) :- zone(Spell, stack), not kind(Spell, ability).
recollects(Ability, self, Source) :- zone(Ability, stack), ability_source(Ability, Source).
recollects(firing(Trigger, Number), that_player, Player) :- fired_player(Trigger, Number, Player).
recollects(firing(Trigger, Number), that_object, Object) :- fired_object(Trigger, Number, Object).
recollects(resolution, that_player, Player) :- that_player(Player).
recollects(resolution, that_object, Object) :- that_object(Object).
recollects(Trigger, that_player, Player) :- step_trigger(Trigger), speaks_of(Trigger, that_player), turn(Player).

lost_track(Viewer, Written) :- moved_since(Trigger, Number), Viewer = firing(Trigger, Number), Written = that_object.
lost_track(resolution, that_object) :- that_object_moved.
finds(Viewer, Written, Thing) :-
    recollects(Viewer, Written, Thing), not stale(Viewer, Thing), not lost_track(Viewer, Written), Written != enchanted.

% While the source is on the battlefield, its host is the present one. After that, it is the last one.
source_in_play(Viewer) :- finds(Viewer, self, Source), zone(Source, battlefield).
finds(Viewer, enchanted, Host) :- recollects(Viewer, self, Source), not stale(Viewer, Source), attached(Source, Host).
last_host(Viewer, Host) :- noted(Viewer, enchanted, Host), not source_in_play(Viewer).
known(Viewer, Written, Thing) :- finds(Viewer, Written, Thing).
known(Viewer, enchanted, Host) :- last_host(Viewer, Host), not stale(Viewer, Host).
known(Viewer, chosen_player, Player) :- recollects(Viewer, self, Source), chosen_player(Source, Player).

% In a `then`
means(Written, Thing) :- known(resolution, Written, Thing), Written != that_object, Written != that_player, Written != mode,
    not links_afresh(Written).
links_afresh(exiled_with(self)) :- not source_moved_on.
means(each_other_player, Other) :-
    spoken(each_other_player), you(Player), in_game(Other), Other != Player, not untouchable(Other).
asked_about(Written, Object) :- recollects(resolution, Written, Object), object(Object), Written != mode, Written != exiled_with(self).
asked_about(enchanted, Host) :- finds(resolution, enchanted, Host), object(Host).
asked_about(Written, Object) :- spoken(each(Filter)), Written = each(Filter), selected(Filter, Object).
resolving_source(Source) :- noted(resolution, self, Source).

% A source that has become a new object neither links what it exiles, nor finds what the new one has exiled (607.2a).
source_moved_on :- noted(resolution, self, Source), stale(resolution, Source).
has_moved_on(self) :- source_moved_on.

% A trigger notes its source as it fires. What moves in that very step is found where it went (400.7e).
fresh_firing(firing(Trigger, Number), Trigger) :- new_firing(Trigger, Number), first_event(Trigger, _).
fresh_firing(firing(Trigger, Number), Trigger) :- new_firing(Trigger, Number), target_slot(Trigger, _, _).
fresh_firing(firing(Trigger, Number), Trigger) :- new_firing(Trigger, Number), provided(Trigger, _).
takes_note(Item, self, Source) :- fresh_firing(Item, Trigger), trigger_source(Trigger, Source).
next(stale(Item, Source), yes) :- fresh_firing(Item, Trigger), trigger_source(Trigger, Source), moves(Source, (hand; library)).
takes_note(Item, Written, Thing) :- fresh_firing(Item, Holder), noted(Holder, Written, Thing).
next(stale(Item, Object), yes) :- fresh_firing(Item, Holder), stale(Holder, Object).

% What it would otherwise lose with its source
has_source(Item, Source) :- takes_note(Item, self, Source), Item != resolution.
has_source(Item, Source) :- noted(Item, self, Source), not stale(Item, Source), moves(Source, _), not dropped(Item).
takes_with(Item, enchanted, Host) :- has_source(Item, Source), attached(Source, Host).
takes_with(Item, exiled_with(self), Card) :- has_source(Item, Source), exiled_by(Card, Source).
next(noted(Item, Written, Thing), yes) :- takes_with(Item, Written, Thing).
next(noted(Holder, Written, Thing), yes) :- takes_note(Holder, Written, Thing).

% A resolution follows what it moves (400.7j). An Aura is found in the graveyard after its host has gone (400.7f).
keeps_track(Holder, Object) :- noted(Holder, _, Object), Holder != resolution.
falls_after_host(firing(Trigger, Number), Aura) :-
    noted(firing(Trigger, Number), self, Aura), noted(firing(Trigger, Number), enchanted, Host),
    fired_object(Trigger, Number, Host), happens(zone(Aura), graveyard, aura_falls).
next(stale(Holder, Object), yes) :-
    keeps_track(Holder, Object), moves(Object, _), not dropped(Holder), not falls_after_host(Holder, Object).

% As it starts to resolve, an item hands on all but its illegal targets.
takes_note(resolution, Written, Thing) :-
    unfolds(Item, _), recollects(Item, Written, Thing), not is_target(Written), Written != that_player, Written != that_object.
takes_note(resolution, target(Number), Thing) :- unfolds(Item, _), legal_in_slot(Item, Number, Thing).
next(stale(resolution, Object), yes) :- unfolds(Item, _), stale(Item, Object), not legal_in_slot(Item, _, Object).
is_target(target(Number)) :- noted(_, target(Number), _).

dropped(resolution) :- stage(resolved).
dropped(Item) :- popped(Item).
dropped(firing(Trigger, Number)) :- finished(Trigger, Number).
next(noted(Holder, Written, Thing), none) :- noted(Holder, Written, Thing), dropped(Holder).
next(stale(Holder, Object), none) :- stale(Holder, Object), dropped(Holder).

% `note` and `as`
takes_note(resolution, noted(Label), Thing) :- now(note(Written)), now(as(Label)), means(Written, Thing), not lost_track(resolution, Written).
takes_note(resolution, noted(Label), Thing) :- now(note(Thing)), now(as(Label)), object(Thing).
takes_note(resolution, noted(Label), Object) :- moving(Object, Event), event(Event, as(Label)), moves(Object, _).
takes_note(resolution, noted(Label), Object) :- created(Object), now(as(Label)).
