# How a house rule says which player, object, effect or ability it means. occasions.yaml explains the $ words.
#
# $it is the thing that is being described, $value what follows the key, and $any a variable of the filter's own. $here
# and $next are the predicates for being in the game and for the next seat, which leave out whoever is leaving just now.
#
# In an amount, $fits is what it takes to fit what follows the key.
#
#   is        its conditions; several, if there are several ways. `going` and `losing` are its forms at those moments
#             `with_triggers` is its form under `something`, `or_object` where an object follows in place of a player,
#             and `other_words` for a type that the rules do not know
#   takes     a kind of thing, `flag`, `number`, `type` or `keyword`; or words, each with what it puts for $value.
#             Without it, the filter is a word by itself
#   single    it fits one thing at most, if what follows it does
#   chosen    one of those that it fits is chosen
#   needs     rules that go with it, in which $label is a name of its own
#   uses      helpers, from helpers.yaml
#   topics    what a search must cover to see what it reads

player:
  eliminator:
    is: remembered(${own}_hurt, Player, $it)
    going: ${own}_eliminates($it, Player)
    losing: ${own}_eliminates($it, Player)
    single: true
    uses: [eliminator]
  each_player: {is: $here($it)}
  each_opponent: {is: "opponent(Player, $it), $here($it)"}
  teammate: {is: "teammate(Player, $it), $here($it)", topics: [teams]}
  active_player: {is: "turn($any), acts_for($any, $it)", single: true}
  monarch: {is: "role(monarch, $it)", single: true}
  initiative: {is: "role(initiative, $it)", single: true}
  planar_controller: {is: "role(planar_controller, $it)", single: true}
  lowest_life: {is: "${own}_life($it, _), not ${own}_richer($it)", uses: [ranking, life_known], topics: [totals]}
  highest_life: {is: "${own}_life($it, _), not ${own}_poorer($it)", uses: [ranking, life_known], topics: [totals]}

  left_of: {takes: player, is: "$next($value, $it)", single: true}
  right_of: {takes: player, is: "${own}_before($value, $it)", single: true, uses: [seat_before]}
  owner_of: {takes: object, is: "owner($value, $it)", single: true}
  controller_of: {takes: object, is: "controller($value, $it)", single: true}
  opponent_of: {takes: player, is: "opponent($value, $it)"}
  teammate_of: {takes: player, is: "teammate($value, $it)", topics: [teams]}
  opponent_chosen_by: {takes: player, is: "opponent($value, $it), $here($it)", chosen: true}

  in_game: {takes: flag, is: $here($it)}
  is_monarch: {takes: flag, is: "role(monarch, $it)"}
  has_initiative: {takes: flag, is: "role(initiative, $it)"}
  is_active: {takes: flag, is: in_turn($it)}
  is_attacked: {takes: flag, is: "attacks(_, $it)"}
  is_targeted: {takes: flag, is: "aims(_, $it)"}
  targeted_by: {takes: player, is: "aims($any, $it), item_controller($any, $value)"}
  controls: {takes: object, is: "controller($value, $it)"}
  owns: {takes: object, is: "owner($value, $it)"}
  life_at_least: {takes: number, is: "${own}_total($it, $any), $any >= $value", uses: &life [totals, life_known], topics: [totals]}
  life_at_most: {takes: number, is: "${own}_total($it, $any), $any <= $value", uses: *life, topics: [totals]}
  poison_at_least: {takes: number, is: "${own}_poison($it, $any), $any >= $value", uses: [totals], topics: [totals]}
  poison_at_most: {takes: number, is: "${own}_poison($it, $any), $any <= $value", uses: [totals], topics: [totals]}
  commander_damage_at_least: {takes: number, is: "commander_damage($it, _, $any), $any >= $value", topics: [totals]}
  left_by:
    takes:
      concession: concession
      loss: no_life; poisoned; commander_kills; empty_library; told_to_lose; win_in_range; win_ousts_opponents; emperor_falls
      life: no_life
      poison: poisoned
      commander_damage: commander_kills
      empty_library: empty_library
      effect: told_to_lose; win_in_range; win_ousts_opponents
    is: remembered($label, $it, $it)
    going: ["remembered($label, $it, $it)", "goes($it), way_out($it, $value)"]
    needs: next(remembered($label, Leaver, Leaver), yes) :- goes(Leaver), way_out(Leaver, $value).
    uses: [vague_leave]
    topics: {concession: [endings], loss: [endings], effect: [endings], life: [totals], poison: [totals], empty_library: [totals], commander_damage: [totals]}

# These are about the game. They stand among those of the player.
game:
  turn: {takes: player, is: in_turn($value)}
  step:
    takes: {untap: untap, upkeep: upkeep, draw: draw, main: main, combat: combat, second_main: second_main, end: end}
    is: step($value)
  stack_empty: {takes: flag, is: "not stack_busy, not inner(_), not firing(_, _, waiting)"}
  players_at_least: {takes: number, is: "#count { $any : $here($any) } >= $value"}
  players_at_most: {takes: number, is: "#count { $any : $here($any) } <= $value"}
  someone: {takes: player, is: $here($value)}
  something: {takes: object, is: "${own}_zone($value, $any), game_zone($any)", uses: [triggers_too]}

# These stand for a number, which is $it.
amount:
  life_of: {takes: player, is: "$it = #sum { $any, ${any}Holder : $fits, total_of($value, ${any}Holder), life(${any}Holder, $any), $any > 0 }", uses: [life_known]}
  number_of: {takes: object, is: "$it = #count { $value : $fits, zone($value, $any), game_zone($any) }"}
  players: {takes: player, is: "$it = #count { $value : $fits }"}

object:
  kind: {takes: {card: card, token: token, copy: copy, ability: ability, emblem: emblem}, is: "kind($it, $value)", with_triggers: "${own}_kind($it, $value)"}
  types: {takes: type, is: "type($it, $value)", other_words: ["type($it, $value)", "trait($it, $value)"]}
  keywords: {takes: keyword, is: "keyword($it, $value)", topics: [combat]}
  zone:
    takes: {battlefield: battlefield, stack: stack, hand: hand, library: library, graveyard: graveyard, exile: exile, command: command, ante: ante}
    is: zone($it, $value)
    with_triggers: ${own}_zone($it, $value)
  owner: {takes: player, is: "owner($it, $value)"}
  controller: {takes: player, is: "controller($it, $value)", with_triggers: "${own}_controller($it, $value)"}
  under: {takes: player, is: "default_controller($it, $value)"}
  stolen: {takes: flag, is: "controller($it, $any), not owner($it, $any)"}
  attached_to: {takes: object, is: "attached($it, $value)"}
  host_of: {takes: object, is: "attached($value, $it)", single: true}
  made_by: {takes: player, is: "maker($it, $value)"}
  phased_out_under: {takes: player, is: "phased_out($it, $value)"}
  enchanting: {takes: player, is: "attached($it, $value)"}
  attacking: {takes: player, is: "attacks($it, $value)", or_object: "attacks($it, $value)"}
  blocking: {takes: object, is: "blocks($it, $value)", topics: [combat]}
  targeting: {takes: player, is: "aims($it, $value)", or_object: "aims($it, $value)"}
  is_targeted: {takes: flag, is: "aims(_, $it)"}
  targeted_by: {takes: player, is: "aims($any, $it), item_controller($any, $value)"}
  protector: {takes: player, is: "protector($it, $value)"}
  phased_out: {takes: flag, is: "phased_out($it, _)"}
  face_down: {takes: flag, is: hidden($it), topics: [descriptions]}
  exiled_by: {takes: player, is: "${own}_jailer($it, $value)", or_object: "${own}_holds($value, $it), zone($it, exile)", uses: [jailers]}
  power_at_least: {takes: number, is: "power($it, $any), $any >= $value", topics: [combat]}
  power_at_most: {takes: number, is: "power($it, $any), $any <= $value", topics: [combat]}

effect:
  timed_to: {takes: player, is: "timed_to($it, $value)"}
  until_end_of_turn: {takes: flag, is: "effect_key($it, until, end_of_turn)"}
  control: {takes: object, is: "controls_what($it, $value)"}
  control_player: {takes: player, is: "controls_what($it, $value)"}
  to: {takes: player, is: "receiver($it, $value)"}
  source: {takes: object, is: "static_source($it, $value)"}
  names: {takes: player, is: "named($it, _, $value)"}
  goaded_by: {takes: player, is: "named($it, by, $value)", topics: [combat]}

ability:
  source: {takes: object, is: "${own}_source($it, $value)", uses: [sources]}
  delayed: {takes: flag, is: "${own}_trigger($it, $any), trigger_controller($any, _)", uses: [sources]}
  when:
    takes:
      leaves_battlefield: leaves_battlefield; any_leaves_battlefield
      another_leaves_battlefield: another_leaves_battlefield; any_leaves_battlefield
      any_leaves_battlefield: leaves_battlefield; another_leaves_battlefield; any_leaves_battlefield
      dies: dies; any_dies
      another_dies: another_dies; any_dies
      any_dies: dies; another_dies; any_dies
      enters: enters; any_enters
      another_enters: another_enters; any_enters
      any_enters: enters; another_enters; any_enters
      player_loses: player_loses
      upkeep: upkeep
      end_step: end_step; opponent_end_step
    is: ${own}_trigger($it, $any), trigger_when($any, $value)
    uses: [sources]
