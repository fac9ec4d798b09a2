% Cards that are exiled until something happens, or with something (607.2a, 610.3)

% A card exiled "until" comes back under its owner as soon as that has happened, or the first of two (610.3). A jailer
% that only reaches the battlefield later is another object (400.7).
next(exiled_until(Card, leaves(Jailer)), yes) :-
    moves(Card, exile), detail(Card, until_leaves, Jailer), zone(Jailer, battlefield).
next(exiled_until(Card, monarch(Player)), yes) :- moves(Card, exile), detail(Card, until_monarch, Player).
sentence_served(Card) :- exiled_until(Card, leaves(Jailer)), moves(Jailer, _).
sentence_served(Card) :- exiled_until(Card, monarch(Player)), becomes(game(monarch), Other), opponent(Player, Other).
next(exiled_until(Card, due), yes) :- sentence_served(Card), not moves(Card, _), not exiled_until(Card, due).
urgent :- exiled_until(_, due).
returning(Card) :- stage(at_once), exiled_until(Card, due).
sent(Card, battlefield, exile_ends) :- returning(Card), not exiled_from(Card, _).
sent(Card, Zone, exile_ends) :- returning(Card), exiled_from(Card, Zone), Zone != exile.
refused(Token, token_cannot_return) :- returning(Token), kind(Token, (token; copy)).
sent_under(Card, Player) :- returning(Card), owner(Card, Player).
next(exiled_until(Card, Term), none) :- exiled_until(Card, Term), returning(Card).
next(exiled_until(Card, Term), none) :- exiled_until(Card, Term), moves(Card, _).
next(exiled_until(Card, Term), none) :- exiled_until(Card, Term), sentence_served(Card).

% If that has happened already, the card is not exiled at all (610.3a, 610.3b).
refused(Card, exile_already_over) :-
    moving(Card, _), sent(Card, exile, _), detail(Card, until_leaves, Jailer), not zone(Jailer, battlefield).
next(exiled_until(Card, due), yes) :- moves(Card, exile), detail(Card, until_leaves, Jailer), Jailer != Card, zone(Jailer, battlefield), moves(Jailer, _).

% An exiled card remembers where it came from and what exiled it, where something will ask (607.2a).
exiled_now(Card) :- moving(Card, _), moves(Card, exile).
remembers_zone(Card, Zone) :- exiled_now(Card), detail(Card, (until_leaves; until_monarch), _), zone(Card, Zone).
remembers_zone(Card, Zone) :- created(Card), detail(Card, exiled_from, Zone).
remembers_source(Card, Source) :- describes(_, exiled_with(_)), exiled_now(Card), resolving_source(Source), not source_moved_on.
remembers_source(Card, Source) :- created(Card), detail(Card, exiled_by, Source).
next(exiled_from(Card), Zone) :- remembers_zone(Card, Zone).
next(exiled_from(Card), none) :- exiled_from(Card, _), moves(Card, _), not remembers_zone(Card, _).
next(exiled_by(Card), Source) :- remembers_source(Card, Source).
next(exiled_by(Card), none) :- exiled_by(Card, _), moves(Card, _), not remembers_source(Card, _).

% A source that comes back is a new object, which has exiled nothing (400.7).
starts_afresh(Source) :- comes_into_play(Source), not carries_over(Source).
next(exiled_by(Card), none) :- exiled_by(Card, Source), starts_afresh(Source), not moves(Card, _).

next(exiled_by_former(Card), Source) :- exiled_by(Card, Source), starts_afresh(Source), not moves(Card, _).
next(exiled_by_former(Card), none) :- exiled_by_former(Card, _), moves(Card, _).

% What is waiting or on the stack remembers that its source has come back since, and who has been crowned (610.3a, 610.3b).
links_exile :- first_event(_, _), event(_, with((until_leaves; until_monarch), _)).
links_exile :- describes(_, exiled_with(_)).
outstanding(firing(Trigger, Number), Trigger) :- links_exile, firing(Trigger, Number, _), first_event(Trigger, _), not finished(Trigger, Number).
outstanding(Object, Object) :- links_exile, zone(Object, stack), first_event(Object, _), not moves(Object, _).
comes_back(Card) :- trigger_source(Card, Source), starts_afresh(Source).
comes_back(Card) :- ability_source(Card, Source), starts_afresh(Source).
next(since(Item, back), yes) :- outstanding(Item, Card), comes_back(Card).
crowned(Player) :- event(_, with(until_monarch, _)), becomes(game(monarch), Player), player(Player).
next(since(Item, crowned(Player)), yes) :- outstanding(Item, _), crowned(Player).
next(since(resolution, crowned(Player)), yes) :- stage(inner_event), crowned(Player).
next(since(resolution, gone), yes) :- links_exile, stage(inner_event), resolving_source(Source), zone(Source, battlefield), moves(Source, _).
next(since(resolution, What), yes) :- unfolds(Item, _), since(Item, What).
next(since(resolution, What), none) :- since(resolution, What), stage(resolved).
next(since(Item, What), none) :- since(Item, What), Item != resolution, not outstanding(Item, _).

% Then the exile is over before it starts, and the links are still the old object's.
former_source(Source) :- since(resolution, back), resolving_source(Source).
has_been_away(Source) :- since(resolution, (back; gone)), resolving_source(Source).
refused(Card, exile_already_over) :- moving(Card, _), sent(Card, exile, _), detail(Card, until_leaves, Jailer), has_been_away(Jailer).
refused(Card, exile_already_over) :-
    moving(Card, _), sent(Card, exile, _), detail(Card, until_monarch, Player), since(resolution, crowned(Other)), opponent(Player, Other).
source_moved_on :- former_source(_).
has_moved_on(Source) :- former_source(Source).
means(exiled_with(Source), Card) :- spoken(exiled_with(Source)), former_source(Source), exiled_by_former(Card, Source).
