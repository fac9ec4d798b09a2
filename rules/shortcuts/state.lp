% Shortcuts through choices that cannot matter, and work that is done already
%
% The rules of this folder change no outcome: they only keep play from following what would come to the same. They are
% loaded for playing, and neither for a search nor under a draft with rules of its own, which might read anything.
%
% Each lists what it knows to be safe. So an event, a description or an occasion that is not listed takes the long way.

#defined repeated/1.    % what is resolving stands for so many firings
#defined in_a_row/0.    % the next firing may follow it at once

% The reminders that knots.lp leaves
#defined earlier_input/1.
#defined earlier_result/2.
#defined no_knots/0.

#show reminder/1.       % a fact for later steps, but no part of the state. Those of one step replace all before them
#show apart/2.          % apart(Choice, Thing): the choice settles this, and nothing else can depend on it

% No life total, no draw and no move outside the battlefield sets off one of these.
usual_occasion(enters; another_enters; any_enters; dies; another_dies; any_dies; leaves_battlefield; another_leaves_battlefield).
usual_occasion(any_leaves_battlefield; attacks; any_attacks; blocks; any_blocks; deals_combat_damage; any_deals_combat_damage).
usual_occasion(cast; any_cast; upkeep; draw_step; main_step; combat_step; end_step; opponent_end_step; player_loses).
usual_occasion(planeswalk; set_in_motion).
usual_trigger(Trigger) :- trigger_when(Trigger, Occasion), usual_occasion(Occasion).
usual_trigger(Trigger) :- trigger_when(Trigger, (happens(_); role_taken(_))).
unusual_trigger :- trigger_when(Trigger, _), not usual_trigger(Trigger).
