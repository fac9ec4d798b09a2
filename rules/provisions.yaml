# Every cause that a change can carry, with a paraphrase of it.
#
# sentences   what the wordings of 800.4 say. A sentence that does several things has a provision for each.
#   answers       the question that it settles. An edition with no answer to a question has a gap there, and borrows
#                 the first official answer. A provision without this key is an exception: its absence is no gap.
#   step          the step of the leaving procedure that it fills
#   qualifies     it only refines the answer to that question, so `compare` takes the two as one point
#   assumed_with  a gap that borrows that provision borrows this one too
#   gloss         it only stresses or points at that provision, and has no rules of its own
#   never_applies it is about something that no scenario can hold, so it has no rules
# readings    two ways to read one passage. The first is the default.
# variants    rules outside 800.4 whose change alters an outcome here. An edition has one of each set. One that
#             names none of a set has the one that is marked `today`. `topic` is what a search must cover to tell it from
#             the others. `until` is when it was replaced, if that was between two wordings of 800.4.
# supporting  the other rules outside 800.4, as they are today. `since` is the first release known to have one.

sentences:
  game_continues: {gloss: owned_leave, says: A multiplayer game can go on when somebody drops out.}

  owned_leave:
    {clause: leaving, answers: owned_objects, step: owned, says: Everything that the leaver owns goes with them.}
  control_ends:
    {clause: leaving, answers: controlled_objects, step: effects, says: Effects that hand the leaver an object stop.}
  player_control_ends:
    {clause: leaving, answers: controlled_players, step: effects, says: Effects that put the leaver in charge of a player stop.}
  spells_cease:
    {clause: leaving, answers: leavers_stack, step: stack, says: "The leaver's spells and abilities vanish from the stack, cards included."}
  noncards_cease:
    {clause: leaving, answers: leavers_stack, step: stack, says: "What the leaver has on the stack vanishes, unless it is a card."}
  rest_leave:
    {clause: leaving, answers: leftovers, step: rest, says: Whatever the leaver still controls goes out of the game too.}
  rest_exiled:
    {clause: leaving, answers: leftovers, step: rest, says: Whatever the leaver still controls goes to exile.}
  unowned_removed:
    {clause: leaving, qualifies: leftovers, says: A leftover that belongs to somebody else ends up in exile.}
  leaving_not_state_based:
    {clause: leaving, gloss: owned_leave, says: The procedure is no state-based action.}
  leaving_at_once:
    {clause: leaving, gloss: owned_leave, says: The procedure runs at the moment of leaving.}
  priority_passes:
    {clause: leaving, answers: leavers_priority, says: A leaver who holds priority hands it to the next remaining player.}
  stacked_damage_unaffected:
    {clause: leaving, says: Combat damage that is already on the stack stays there when somebody leaves.}

  no_control_change:
    {clause: no_control, answers: control_for_departed, says: No object passes to a departed player.}
  no_token:
    {clause: no_control, answers: token_for_departed, says: No token is made for a departed player.}
  stays_in_zone:
    {clause: no_control, answers: entry_for_departed, says: An object bound for a departed player's side of the battlefield or stack stays put.}
  no_player_control:
    {clause: no_control, answers: player_for_departed, says: A departed player cannot be in charge of another player.}

  orphan_by_entry:
    clause: orphan
    answers: orphaned_permanent
    says: When a remaining player's last hold on a permanent ends, and it entered under someone now gone, it is exiled.
  orphan_by_default:
    clause: orphan
    answers: orphaned_permanent
    says: When a remaining player's last hold on a permanent ends, and its default controller is gone, it is exiled.
  orphan_spell:
    clause: orphan
    answers: orphaned_spell
    says: When a remaining player's last hold on a spell ends, and its default controller is gone, it is exiled.
  orphan_by_ownership:
    clause: orphan
    qualifies: orphaned_permanent
    never_applies: true
    says: When an effect that made a remaining player an object's owner ends, and the player it would go back to is gone, it is exiled.
  orphan_not_state_based:
    {clause: orphan, gloss: orphan_by_default, says: That exile is no state-based action.}
  orphan_at_once:
    {clause: orphan, gloss: orphan_by_default, says: That exile comes at the moment the effect ends.}

  created_leaves:
    {clause: no_creation, answers: object_for_departed, says: "A departed player's object that is bound for any zone goes out of the game instead."}
  trigger_leaves:
    {clause: no_creation, answers: trigger_for_departed, says: "A departed player's ability goes out of the game instead of onto the stack."}
  not_created:
    {clause: no_creation, answers: object_for_departed, says: Nothing is made that a departed player would own.}
  trigger_not_stacked:
    {clause: no_creation, answers: trigger_for_departed, says: "A departed player's trigger never reaches the stack."}

  damage_not_dealt:
    {clause: combat_damage, answers: damage_to_departed, says: A departed player is dealt no combat damage.}
  damage_not_assigned:
    {clause: combat_damage, answers: damage_to_departed, says: A departed player is assigned no combat damage.}

  cost_unpaid:
    {clause: costs, says: A cost that an object asks of a departed player goes unpaid.}

  any_choice_reassigned:
    {clause: object_choice, answers: choice_for_object, says: "When an object asks a departed player to choose, its controller names a stand-in."}
  other_choice_reassigned:
    {clause: object_choice, answers: choice_for_object, says: "When an object asks a departed player for a choice that is not about a cost, its controller names a stand-in."}
  opponent_preferred:
    {clause: object_choice, qualifies: choice_for_object, assumed_with: any_choice_reassigned, says: "The stand-in for an opponent is another opponent, if there is one."}

  next_player_chooses:
    {clause: rule_choice, answers: choice_for_rule, says: A choice that a rule asks of a departed player falls to the next seat.}

  last_known_information:
    {clause: information, answers: facts_about_departed, says: Facts about a departed player are as they were when that player left.}
  past_actions_found:
    {clause: information, answers: actions_of_departed, says: What a departed player did can still be looked up.}
  last_turn_expires:
    {clause: information, says: "A departed player's last turn is forgotten once their next turn would have started."}

  turn_continues:
    {clause: turn_continues, answers: leavers_turn, says: "A turn whose player leaves is played out, with nobody active."}
  priority_skips_absent:
    {clause: turn_continues, answers: priority_for_absent, says: "Priority meant for the absent active player goes to the next seat, or play moves on."}

  turn_skipped:
    {clause: turn_skipped, answers: turn_of_departed, says: A departed player's turn never starts.}

  lasts_until_skipped_turn:
    {clause: durations, answers: duration_of_departed, says: "An effect timed to a departed player's next turn ends where that turn would have started."}
  neither_cut_nor_endless:
    {clause: durations, gloss: lasts_until_skipped_turn, says: "Such an effect is not cut short, and it is not endless."}

  ante_stays:
    {clause: ante, says: What the leaver has put up as ante stays behind.}
  ante_is_exception:
    {clause: ante, gloss: ante_stays, says: That overrides the leaving clause.}
  ante_see_also:
    {clause: ante, gloss: ante_stays, says: A pointer to the rules on ante.}

  planar_control_passes:
    {clause: planar_controller, answers: leavers_planes, says: "Just before the planar controller leaves, the next player who stays takes over."}
  planar_next_seat:
    {clause: planar_controller, answers: leavers_planes, says: "Just before the planar controller leaves, the next player takes over, even one who is leaving too."}
  planar_see_also:
    {clause: planar_controller, gloss: planar_control_passes, says: A pointer to the rules on planes.}

readings:
  joined_steps:
    steps_in_written_order: {clause: leaving, says: Steps joined in one sentence happen in the order written.}
    steps_at_once: {clause: leaving, says: Steps joined in one sentence happen at the same moment.}
  borrowed_aura:
    aura_lets_go: {clause: leaving, says: A control Aura that the leaver controls but does not own stops giving control before anything is exiled.}
    aura_holds_on: {clause: leaving, says: "A control Aura works for the leaver until it is exiled, so what it holds is exiled with it."}
  stranded_object:
    stranded_exiled: {clause: leaving, says: "An object cannot go back to a departed default controller, so it stays with the leaver who held it and shares the fate of their leftovers."}
    stranded_reverts: {clause: leaving, says: "An object that a leaver held goes back to its departed default controller, and no sentence removes it."}
  next_player:
    next_from_leaver: {clause: rule_choice, says: The next player is counted from the leaver's seat.}
    next_from_turn: {clause: rule_choice, says: The next player is counted from the seat whose turn it is.}
  next_monarch:
    crown_from_turn: {clause: leaving, says: "For the monarch and the initiative, the next player is counted from the seat whose turn it is."}
    crown_from_leaver: {clause: leaving, says: "For the monarch and the initiative, the next player is counted from the leaver's seat."}
  entry_replacement:
    replacement_ends: {clause: leaving, says: "An effect that makes creatures enter under the leaver gives control, so it ends."}
    replacement_lingers: {clause: leaving, says: "An effect that makes creatures enter under the leaver goes on, so those creatures cannot enter."}
  round_of_passes:
    leaving_restarts_passes: {clause: leaving, says: "When somebody leaves, everyone must pass priority again."}
    passes_stand: {clause: leaving, says: Passes made before somebody leaves still count.}
  absent_players_turn:
    absent_turn_is_nobodys: {clause: turn_continues, says: A turn whose player has left is no opponent's turn.}
    absent_turn_is_opponents: {clause: turn_continues, says: A turn whose player has left is still an opponent's turn.}
  absent_players_choice:
    absent_choice_passes: {clause: rule_choice, says: A choice that a rule asks of the absent active player is still made.}
    absent_choice_lapses: {clause: rule_choice, says: "With no active player, a rule asks no choice of one."}
  zone_count:
    zone_count_is_live: {clause: information, says: "Counting a departed player's cards in a zone looks at the zone as it is now."}
    zone_count_is_frozen: {clause: information, says: "The number of a departed player's cards in a zone is as it was when they left."}

variants:
  token_owner:
    token_owned_by_maker: {clause: leaving, rule: 200.4a, says: A token belongs to the controller of the effect that made it.}
    token_owned_by_recipient: {clause: leaving, rule: "111.2", says: A token belongs to the player it was made for.}
  damage_timing:
    damage_uses_stack: {clause: combat_damage, rule: 310.4a, says: "Combat damage waits on the stack, and is dealt even if its source has gone."}
    damage_is_immediate: {clause: combat_damage, rule: "510.2", says: Combat damage is dealt straight after it is assigned.}
  leaving_triggers:
    only_zone_changes_trigger: {clause: leaving, rule: 410.10c, says: A permanent that goes out of the game sets off no leaves-play ability.}
    leaving_game_triggers: {clause: leaving, rule: 603.6c, says: A permanent that goes with its owner sets off leaves-the-battlefield abilities.}
  stolen_spell:
    entry_is_default: {clause: orphan, rule: "110.2", says: "A permanent's default controller is whoever it entered under, even if it was stolen as a spell."}
    caster_is_default: {clause: orphan, rule: 110.2b, says: A permanent that was stolen as a spell has its caster as default controller.}
  diverted_token:
    token_follows_entry: {rule: 110.5a, until: "2018-07-13", says: A token that an effect diverts belongs to the player it enters under.}
    token_stays_creators: {rule: "111.2", today: true, says: A token that an effect diverts still belongs to the player who creates it.}
  win_by_effect:
    win_ousts_opponents: {topic: endings, rule: "800.7", says: "With no range of influence, an effect that says a player wins makes their opponents lose instead."}
    win_ends_game: {rule: 104.2b, today: true, says: An effect that says a player wins ends the game.}
  multiplayer_mulligan:
    every_mulligan_counts: {topic: totals, rule: "101.4", says: "Every mulligan costs a card, however many play."}
    first_mulligan_free: {rule: "800.6", today: true, since: "2007-07-13", says: "With more than two players, each one's first mulligan costs no card."}
  commander_zone:
    commander_saved_from_death: {rule: "903.11", since: "2009-10-01", until: "2015", says: "A commander may go to the command zone instead of a graveyard or exile."}
    commander_saved_from_all: {rule: "903.9", until: "2020-07-03", says: "A commander may go to the command zone instead of a graveyard, exile, a hand or a library."}
    commander_dies_first: {rule: 903.9b, today: true, says: "A commander may go to the command zone instead of a hand or a library, but does reach a graveyard or exile."}

supporting:
  scenario: {says: The scenario says so.}
  player_leaves: {rule: "104.5", says: A player who loses or concedes is out of the game.}
  last_player_wins: {rule: 104.2a, says: The last player standing wins.}
  all_lose: {rule: 104.4a, says: "If everybody loses at once, the game is a draw."}
  game_has_ended: {rule: "104.1", says: Nothing more happens in a finished game.}

  newest_effect: {rule: "613.7", says: The newest control effect wins.}
  dependent_effects: {rule: "613.8", says: A control effect waits for those that change who controls its source.}
  back_to_default: {rule: "110.2", says: "With no control effect, an object is its default controller's."}
  own_decisions: {rule: "723.1", says: A player is controlled only while an effect says so.}
  controlled_decisions: {rule: "723.5", says: Whoever controls a player makes that player's decisions.}

  static_ability: {rule: 611.3b, says: A static ability works while its source is there.}
  new_object: {rule: "400.7", says: "An object that changes zones is a new object, free of old effects."}
  nothing_to_affect: {rule: 611.2c, says: A control effect needs its object or player to be there.}
  as_long_as: {rule: 611.2b, says: An effect that lasts while a player controls something ends when they stop.}
  duration_never_starts: {rule: 611.2b, says: An effect whose duration is already over does nothing.}
  duration_over: {rule: 611.2a, says: An effect lasts as long as it says.}
  cleanup: {rule: "514.2", says: Effects for this turn end in its cleanup step.}
  awaited_turn: {rule: "723.1", says: An effect that waits for a player's turn starts with that turn.}
  entry_replaced: {rule: 616.1b, says: An effect can change whose side a creature enters on.}

  token_cannot_return: {rule: "111.8", says: A token that has left the battlefield moves no further.}
  stays_in_command: {rule: "408.1", says: "Emblems, planes, schemes and vanguards stay in the command zone."}
  never_a_permanent: {rule: 400.4a, says: An instant or sorcery cannot be on the battlefield.}
  ante_out_of_reach: {rule: "407.3", says: Ordinary effects do not take cards out of the ante.}
  exile_ends: {rule: "610.3", since: "2013-07-13", says: A card exiled until something happens comes back as soon as it does.}
  aura_needs_host: {rule: 303.4i, says: An Aura cannot enter attached to something that is not there.}
  enters_unattached: {rule: 303.4h, says: A creature or battle cannot enter attached to anything.}
  host_gone: {rule: 701.3d, says: An attachment comes off when what it was on goes.}

  token_ceases: {rule: 704.5d, says: A token off the battlefield ceases to exist.}
  copy_ceases: {rule: 704.5e, says: A copy in the wrong zone ceases to exist.}
  aura_falls: {rule: 704.5m, says: An Aura with nothing to enchant goes to the graveyard.}
  only_auras_on_players: {rule: 704.5n, says: Only an Aura can stay attached to a player.}
  first_protector: {rule: 310.9a, since: "2023-04-14", says: A battle's controller picks its protector as it enters.}
  protector_gone: {rule: "310.11", since: "2023-04-14", says: A departed player protects no battle.}
  new_protector: {rule: 704.5x, since: "2023-04-14", says: "A battle without a fit protector gets one, or goes to the graveyard."}
  commander_goes_home: {rule: "903.9", since: "2020-07-03", says: A commander's owner may move it to the command zone.}

  ability_triggers: {rule: 603.3a, says: A trigger belongs to whoever controlled its source when it triggered.}
  losing_triggers: {rule: "603.9", since: "2009-02-01", says: Abilities that watch for a loss see any player leave.}
  losing_looks_back: {rule: 603.10f, since: "2016-11-11", says: "An ability that watches for a loss sees it even if its source goes with that player."}
  trigger_stacked: {rule: "603.3", says: Waiting triggers go on the stack once the game has settled.}
  no_target_to_choose: {rule: 603.3d, says: A trigger with nothing to target is taken off the stack.}
  no_legal_target: {rule: 608.2b, says: "With every target gone, it does not resolve."}
  illegal_target: {rule: 608.2b, says: An illegal target is not affected.}
  resolution: {rule: "608.2", says: The top of the stack resolves.}
  permanent_resolves: {rule: "608.3", says: A permanent spell enters under its controller.}
  priority_passed: {rule: 117.3d, says: A player who passes hands priority to the next.}

  play_moves_on: {rule: "500.2", says: A step ends when the stack is empty and all have passed.}
  next_turn: {rule: "500.1", says: One turn follows another.}
  phases_in: {rule: 702.26a, says: A permanent phases in during the untap step of the player it phased out under.}
  phases_in_late: {rule: 702.26n, since: "2018-04-27", says: "If that player has left, it phases in at the first untap step after their turn would have started."}
  phases_in_along: {rule: 702.26g, says: An attachment phases in with what it is on.}
  phased_out_is_absent: {rule: 702.26b, says: Effects cannot touch a phased-out permanent.}

  removed_from_combat: {rule: "506.4", says: A creature that changes controller stops attacking.}
  not_attacking_player: {rule: 506.3b, says: "A creature can only enter attacking for the active player, and not after combat."}
  only_creatures_fight: {rule: 506.3a, says: "Only a creature that is no battle can enter attacking or blocking."}
  nobody_to_attack: {rule: 508.4a, since: "2011-05-01", says: A creature can only enter attacking what an opponent in the game defends.}
  attacking_nothing: {rule: 510.1b, says: A creature that attacks nothing assigns no damage.}
  damage_assigned: {rule: "510.1", says: Attackers assign their damage.}
  damage_dealt: {rule: "510.2", says: Assigned damage is dealt.}
  recipient_gone: {rule: "120.1", says: Damage needs something to be dealt to.}

  monarch_passes: {rule: "725.4", since: "2016-08-26", says: "A leaving monarch is followed by the active player, or else the next who can."}
  initiative_passes: {rule: "726.4", since: "2022-06-10", says: "A leaver's initiative goes to the active player, or else the next."}
  planes_follow_turn: {rule: "311.5", since: "2009-09-04", says: The active player becomes the planar controller.}
  new_plane: {rule: "901.10", since: "2009-09-04", says: "When the face-up plane leaves, the planar controller turns up another."}
  phenomenon_stays: {rule: 901.10b, since: "2013-02-01", says: A phenomenon's ability passes to the new planar controller.}

  own_choice: {rule: 608.2d, says: A player who is in the game makes their own choices.}
  current_information: {rule: 608.2h, says: An effect reads the game as it is.}

  concession: {rule: 104.3a, says: "A player can concede at any time, and loses."}
  told_to_lose: {rule: 104.3e, says: An effect can make a player lose.}
  cannot_beats_can: {rule: "101.2", says: An effect that forbids a loss or a win comes before whatever would cause it.}
  no_life: {rule: 704.5a, says: "A player with no life left loses when the game settles, and so does a Two-Headed Giant (704.6a)."}
  empty_library: {rule: 704.5b, says: A player who had to draw from an empty library loses when the game settles.}
  poisoned: {rule: 704.5c, says: "Ten poison counters lose the game, or fifteen for a Two-Headed Giant (704.6b)."}
  commander_kills: {rule: 903.10a, since: "2009-10-01", says: Twenty-one combat damage from one commander loses the game.}
  game_drawn: {rule: 104.4c, says: "An effect can make the game a draw, for everybody in its range."}
  last_team_wins: {rule: 104.2c, says: "The last team standing wins, with its members who had lost."}
  life_lost: {rule: "119.3", says: An effect can make a player lose life.}
  life_gained: {rule: "119.3", says: An effect can make a player gain life.}
  poison_added: {rule: 122.1f, says: An effect can give a player poison counters.}

  card_drawn: {rule: "121.1", says: A player draws the top card of their library.}
  draw_step: {rule: "504.1", says: The active player draws in the draw step.}
  first_draw: {rule: "103.8", says: "Whoever starts draws in their first turn, except in a duel and in Two-Headed Giant."}
  hand_limit: {rule: "514.1", says: The active player discards down to seven cards in cleanup.}
  mulligan_taken: {rule: "103.5", says: In a duel every mulligan costs a card.}

  impossible_part: {rule: "101.3", says: An instruction about nobody or nothing is ignored.}
  intervening_if: {rule: "603.4", says: "A trigger's condition must hold as it triggers, and again as it resolves."}
  delayed_duration: {rule: 603.7b, says: A delayed trigger with a duration fires until that is over.}
  exile_already_over: {rule: 610.3a, since: "2013-07-13", says: A card is not exiled until something that has happened already.}
  host_chosen: {rule: 303.4f, says: "If nothing says what an Aura enchants as it enters, its controller chooses."}
  nothing_to_enchant: {rule: 303.4g, says: An Aura with nothing to enchant does not enter.}
  shown_on_leaving: {rule: "708.9", since: "2014-06-01", says: A leaver shows the face-down permanents and spells that they own.}
  foretold_shown: {rule: 702.143f, since: "2021-02-05", says: "Foretold cards are shown when their owner leaves, and when the game ends."}
  shown_on_moving: {rule: "708.9", says: A face-down permanent or spell is shown when it goes elsewhere.}
  shown_at_end: {rule: "708.9", says: "When the game ends, everybody shows their face-down permanents and spells."}
  arrives_face_up: {rule: "400.2", says: "A card comes into a public zone face up."}

  attack_declared: {rule: "508.1", says: The active player declares attackers.}
  block_declared: {rule: "509.1", says: A defending player declares blockers.}
  no_power: {rule: 510.1a, says: A creature with no power assigns no damage.}
  no_blocker_left: {rule: 510.1c, says: A blocked creature whose blockers have gone assigns no damage.}
  trample: {rule: 702.19b, says: "With trample, what its blockers do not need goes on to what it attacks."}
  lifelink: {rule: 702.15b, since: "2009-07-11", says: Damage from a source with lifelink gains its controller that much life.}
  damage_to_player: {rule: 120.3a, says: Damage to a player costs that much life.}
  damage_marked: {rule: 120.3e, says: Damage stays on a creature for the turn.}
  no_toughness: {rule: 704.5f, says: A creature with no toughness goes to the graveyard.}
  lethal_damage: {rule: 704.5g, says: A creature with as much damage as toughness is destroyed.}
  deathtouch: {rule: 704.5h, since: "2009-07-11", says: Any damage from a source with deathtouch destroys a creature.}
  crown_taken: {rule: "725.2", since: "2016-08-26", says: Combat damage to the monarch wins the attacker's controller the crown.}
  crown_draws: {rule: "725.2", since: "2016-08-26", says: The monarch draws a card in their end step.}
  initiative_taken: {rule: "726.2", since: "2022-06-10", says: Combat damage to its holder wins the attacker's controller the initiative.}

  target_out_of_range: {rule: "801.4", says: Nothing out of range can be a target.}
  nearest_chooses: {rule: 801.5c, says: "If nobody in range can make a choice, the nearest player to the left who can does."}
  trigger_out_of_range: {rule: "801.7", says: What happens out of range sets off no ability.}
  aura_out_of_range: {rule: "801.8", says: An Aura on something out of range goes to the graveyard.}
  host_out_of_range: {rule: "801.8", says: "An Aura cannot enter attached to something out of range."}
  equipment_out_of_range: {rule: "801.9", says: Equipment on something out of range comes off.}
  effect_out_of_range: {rule: "801.10", says: A spell or ability does nothing to what is out of range.}
  win_in_range: {rule: "801.14", says: "With a range of influence, a win makes the opponents in range lose instead."}
  shared_turns: {rule: "805.4", says: A team takes its turns and has priority as one.}
  turn_marker: {rule: 807.4c, says: A turn marker passes to the left when its turn ends.}
  marker_waits: {rule: 807.4d, says: A turn cannot begin while another marker is within three seats to the left.}
  marker_designated: {rule: 807.4e, says: "When a leaving makes a marker one too many, the one to the leaver's right is to be removed."}
  marker_removed: {rule: 807.4g, says: Such a marker goes as soon as no turn is being taken with it.}
  emperor_falls: {rule: "809.5", says: A team shares its emperor's loss or draw.}
  giants_fall_together: {rule: "810.8", says: A Two-Headed Giant loses and concedes as a team.}
  shared_poison: {rule: "810.10", since: "2011-09-30", says: "A Two-Headed Giant shares its poison counters."}
  planeswalking: {rule: 701.31b, since: "2009-09-04", says: "To planeswalk, the face-up plane goes under its deck and another is turned up."}
  planeswalk_called_off: {rule: 901.10a, since: "2009-09-04", says: The planeswalking ability vanishes if the plane leaves the game.}
  phenomenon_over: {rule: 704.6f, since: "2012-06-01", says: "Once a phenomenon's ability is over, the planar controller planeswalks."}
  scheme_in_motion: {rule: "904.9", since: "2010-06-18", says: The archenemy turns up a scheme as their first main phase begins.}
  scheme_finished: {rule: "904.10", since: "2010-06-18", says: A scheme that is not ongoing goes under the deck once its abilities are over.}

  spell_cast: {rule: "601.2a", says: "A spell that is cast goes on the stack, under whoever casts it."}
  ability_activated: {rule: "602.2a", says: "An ability that is activated goes on the stack, under whoever activates it."}
  cost_paid: {rule: "602.2b", says: "An ability's cost is paid as it is activated."}
  mode_chosen: {rule: "700.2", says: "A mode is chosen as the spell or ability goes on the stack."}
  target_chosen: {rule: "115.1", says: "Targets are chosen as the spell or ability goes on the stack."}
  choice_made: {rule: "608.2d", says: "Other choices are made when the effect comes to them."}
  condition_checked: {rule: "608.2c", says: "Instructions are followed in order, each under its own condition."}
  indestructible: {rule: "702.12b", says: "What is indestructible cannot be destroyed."}
  only_permanents: {rule: "701.8a", says: "Only a permanent can be destroyed or sacrificed."}
  sacrifice_own: {rule: "701.21a", says: "A player can sacrifice only what they control."}
  only_spells: {rule: "701.6a", says: "Only what is on the stack can be countered."}
  trigger_countered: {rule: "701.6a", says: "A triggered ability that is countered leaves the stack and does nothing."}
  flashback: {rule: "702.34a", says: "A spell that was cast with flashback is exiled as it leaves the stack."}
  unlisted_cards: {rule: "608.2d", says: "The cards that an effect takes can be ones that the scenario only counts."}
  attaching: {rule: "701.3a", says: "An effect can move an Aura or Equipment to another host."}
  phases_out: {rule: "702.26b", says: "A permanent that phases out is treated as absent."}
  phases_out_along: {rule: "702.26g", says: "What is attached to it phases out too."}
  phases_in_after: {rule: "610.4", says: "What has phased out until something happens phases in as soon as it does."}
  extra_turn_given: {rule: "500.7", says: "An extra turn follows this one, and the newest comes first."}
  delayed_trigger: {rule: "603.7", says: "A delayed trigger belongs to whoever controlled what created it."}
  legend_rule: {rule: "704.5j", since: "2013-07-13", says: "Of a player's legends with one name, all but one go to the graveyard."}
