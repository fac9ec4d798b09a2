% Boards that no game could reach
%
% The same faults refuse a user's scenario and keep the solver's own boards honest.

fault(too_few_players, game) :- starting, over.
fault(owner_has_left, Object) :- starting, left(Player), owner(Object, Player), not zone(Object, ante).
fault(controller_has_left, Object) :- starting, left(Player), default_controller(Object, Player), not given(Object).
fault(receiver_has_left, Effect) :- starting, effect(Effect, live), receiver(Effect, Player), left(Player).
fault(receiver_has_left, Effect) :-
    starting, effect(Effect, live), named(Effect, enter_under, Player), left(Player), provision(replacement_ends).
fault(holder_has_left, Role) :- starting, role(Role, Player), left(Player).
fault(holder_has_left, priority) :- starting, priority_with(Player), left(Player), not represented_by(Player, _).

fault(nothing_to_control, Effect) :-
    starting, effect(Effect, live), receiver(Effect, _), controls_what(Effect, Object), object(Object),
    not in_play(Object).
fault(nothing_to_control, Effect) :- starting, effect(Effect, live), controls_what(Effect, Player), left(Player).
fault(duration_is_over, Effect) :- starting, lapsed(Effect).
fault(lasts_while_spell, Trigger) :- starting, lasting(Trigger), effect_key(Trigger, while_object, Object), zone(Object, stack).

fault(aura_unattached, Aura) :- starting, type(Aura, aura), permanent(Aura), not attached(Aura, _).
fault(cannot_attach, Object) :- starting, attached(Object, _), unattachable(Object).
fault(host_has_left, Object) :- starting, attached(Object, Player), left(Player).
fault(host_is_elsewhere, Object) :-
    starting, attached(Object, Host), object(Host), not zone(Host, battlefield), not zone(Host, graveyard).
fault(host_is_elsewhere, Object) :- starting, attached(Object, Host), zone(Host, graveyard), not type(Object, aura).
fault(host_is_itself, Object) :- starting, attached(Object, Object).
fault(host_is_phased_out, Object) :- starting, attached(Object, Host), phased_out(Host, _), not phased_out(Object, _).

needs_battlefield(Object) :- starting, attached(Object, _).
needs_battlefield(Object) :- starting, phased_out(Object, _).
needs_battlefield(Object) :- starting, attacking(Object, _).
needs_battlefield(Object) :- starting, blocking(Object, _).
needs_battlefield(Object) :- starting, protector(Object, _).
needs_battlefield(Object) :- starting, cast_by(Object, _).
fault(not_a_permanent, Object) :- needs_battlefield(Object), not zone(Object, battlefield).
fault(phased_out_attacker, Object) :- starting, attacking(Object, _), phased_out(Object, _).
fault(phased_out_attacker, Object) :- starting, blocking(Object, _), phased_out(Object, _).
fault(blocks_no_attacker, Object) :- starting, blocking(Object, Attacker), not attacking(Attacker, _).
fault(attacks_no_battle, Object) :- starting, attacking(Object, Battle), object(Battle), not permanent(Battle).

fault(wrong_zone, Token) :- starting, kind(Token, token), zone(Token, Zone), Zone != battlefield.
fault(wrong_zone, Object) :- starting, kind(Object, (copy; ability)), zone(Object, Zone), Zone != stack.
fault(wrong_zone, Emblem) :- starting, kind(Emblem, emblem), zone(Emblem, Zone), Zone != command.
fault(wrong_zone, Card) :- starting, type(Card, (instant; sorcery)), zone(Card, battlefield).

fault(not_in_exile, Card) :- starting, exiled_until(Card, _), not zone(Card, exile).
fault(jailer_is_elsewhere, Card) :- starting, exiled_until(Card, leaves(Jailer)), not zone(Jailer, battlefield).

% Each variant has its own needs too.
solo_variant(free_for_all; grand_melee).
fault(teams_needed, game) :- starting, variant(Variant), not solo_variant(Variant), not member(_, _, _).
fault(teams_needed, game) :- starting, opted((shared_team_turns; deploy_creatures)), not member(_, _, _).
fault(teams_not_allowed, game) :- starting, variant(Variant), solo_variant(Variant), member(_, _, _).
fault(two_attack_options, game) :- starting, #count { Option : opted(Option), Option = (attack_left; attack_right; attack_multiple) } > 1.
fault(wrong_total, Holder) :- starting, life(Holder, _), not total_of(_, Holder).
fault(wrong_total, Holder) :- starting, poison(Holder, _), not total_of(_, Holder).
