% The deploy creatures option (804). A deployed creature is under a control effect with no end.

fault(deploying_not_used, Effect) :- starting, deployment(Effect), not uses(deploy_creatures).
fault(deployment_ends, Effect) :- starting, deployment(Effect), effect_key(Effect, Key, _), Key != control, Key != to.
fault(deployed_to_opponent, at(Event, Effect)) :-
    playing(Event), adding(Effect), deployment(Effect), new_key(control, Creature), controller(Creature, Player),
    new_key(to, Other), not teammate(Player, Other).
fault(deployed_out_of_range, at(Event, Effect)) :-
    playing(Event), adding(Effect), deployment(Effect), new_key(control, Creature), controller(Creature, Player),
    new_key(to, Other), teammate(Player, Other), out_of_range(Player, Other).
