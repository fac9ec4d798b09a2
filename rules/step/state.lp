% The state: what one step hands to the next
%
% next(zone(Object), exile) makes zone(Object, exile) hold in the next step. The value `none` forgets the thing, and the
% value `yes` makes the thing itself hold: next(left(Player), yes) gives left(Player). All else stays as it is.

% Players
#defined left/1.
#defined leaving/1.          % has left, and the leaving procedure is still running
#defined turn_missed/1.      % has left, and their next turn would have begun by now
#defined role/2.             % role(Role, Player)
#defined did/2.              % did(Player, Label), this turn
#defined did_last_turn/2.
#defined counted/3.          % counted(Player, Zone, Number): their cards there as they left
#defined answer/2.
#defined left_this_turn/1.   % has left, and their seat still counts for ranges
#defined won/1.              % through an effect
#defined drew/1.             % has left, and the game was a draw for them
#defined life/2.             % life(Player or Team, Number), if it is tracked
#defined poison/2.
#defined hand/2.             % how many cards there have no name
#defined library/2.
#defined commander_damage/3. % commander_damage(Player, Commander, Number)
#defined drew_from_nothing/1.
#defined mulligans/2.

% Turns and priority
#defined turn/1.             % whose seat
#defined rotation/1.         % whose the last ordinary turn was
#defined extra_turn/2.       % extra_turn(Place in the queue, Player)
#defined step/1.
#defined between_turns/0.    % from the end of cleanup to the next upkeep
#defined priority_with/1.    % without it, priority is the active player's
#defined has_passed/1.
#defined first_turn/0.
#defined marker/2.           % marker(Number, Player), in Grand Melee
#defined marker_waits/1.     % its holder's turn has not begun
#defined removals/2.         % how often it has been designated for removal

% Objects. One without a zone has not been created.
#defined zone/2.
#defined belongs/2.          % a card's owner; for anything else, the player it was made for
#defined maker/2.            % who controlled the effect that made a token
#defined under/2.            % who it entered under, or who put it on the stack
#defined cast_by/2.          % who put it on the stack, if it changed hands as a spell
#defined awaits_hold/1.      % it was created with a departed caster, and no effect has held it yet
#defined held_by/2.          % who held it a step ago, if that was through an effect
#defined attached/2.
#defined exiled_until/2.     % leaves(Object), monarch(Player), or `due`
#defined phased_out/2.       % phased_out(Object, Player it phased out under)
#defined protector/2.
#defined face_down/1.        % a plane or scheme in its owner's deck
#defined put_under/2.        % when it went to the bottom of that deck
#defined just_turned/1.      % turned face up, which its triggers have yet to see
#defined plane_left/0.
#defined hidden/1.           % a face-down permanent, spell or card in exile
#defined revealed/1.
#defined exiled_from/2.
#defined exiled_by/2.
#defined exiled_by_former/2. % by the object that this one was before it came back
#defined last_controller/2.
#defined plane_due/0.
#defined just_entered/1.     % a permanent whose arrival the triggers have yet to see
#defined just_moved/1.       % a commander, since the last check

% Combat
#defined attacking/2.        % a player, a planeswalker, a battle, or `nothing`
#defined blocking/2.         % blocking(Blocker, Attacker)
#defined blocked/1.
#defined defended_by/2.      % defended_by(Attacker, Player), in this combat
#defined assigned_to/3.      % assigned_to(Creature, Recipient, Number), and not yet dealt
#defined marked/2.
#defined deathtouched/1.
#defined damage/2.
#defined damage_to/2.
#defined damage_step_over/0. % in this combat
#defined source_gone/1.      % it changed zones after assigning its damage

% Effects. One without a status has not been added.
#defined effect/2.           % live or ended
#defined stamp/2.            % without one, it was on the board at the start
#defined creator/2.          % who `you` is
#defined meant/3.            % meant(Effect, Written, Thing)
#defined begun/1.            % the turn that it waited for has begun
#defined last_turn_of/1.     % it ends with this turn

% Triggers and the stack. An item is an object or firing(Trigger, Number).
#defined firing/3.           % firing(Trigger, Number, waiting | on_stack)
#defined fired_for/3.        % fired_for(Trigger, Number, Controller)
#defined fired_object/3.     % what that firing is about
#defined fired_player/3.
#defined moved_since/2.      % that object has changed zones since
#defined went_from/3.        % who controlled it just before that
#defined since/2.            % since(Item or `resolution`, back, gone or crowned(Player))
#defined run_out/1.          % a delayed trigger whose duration is over
#defined latest/2.
#defined trigger/2.          % the status of its latest firing
#defined height/2.           % a player's simultaneous triggers share a height until one of them resolves
#defined aims/2.             % aims(Item, Target), while that target is still the same object
#defined host_named/1.       % an Aura spell whose target is the host that its `move` named

% What a house rule remembers: remembered(Label, Thing, Player)
#defined remembered/3.

% Where play has got to
#defined starting/0.
#defined cursor/1.           % the scenario's next event
#defined unsettled/0.        % inside a `together`
#defined new_turn/0.         % this end_turn has begun a turn
#defined phasing_over/0.     % this untap step's permanents have phased in
#defined goal/1.             % the step that a round of passes leads to
#defined leaving_from/1.     % the first slot of the leaving procedure that is still to come
#defined resolving/1.
#defined inner/1.            % the next event of what is resolving
#defined you/1.
#defined that_object/1.
#defined that_object_moved/0.
#defined that_object_went_from/1.
#defined that_player/1.
#defined out_of_reach/1.     % an illegal target of what is resolving

% Given for one step, when the step has asked: the option that was taken.
#defined chosen/2.
