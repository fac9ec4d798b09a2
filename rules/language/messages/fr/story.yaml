# Model-written. Sentences avoid agreement with a name, and elision before one.

list:
  separator: ", "
  space: " "
  comma: "{others}, {last}"
  and: "{others} et {last}"
  or: "{others} ou {last}"
  more: "{names} et {count} autres"

change:
  unknown: "{subject} : {table} devient {value}."
  unknown_flag: "{subject} : {table}."
  player:
    left_game: "{subject} quitte la partie."
  zone:
    battlefield: "{subject} arrive sur le champ de bataille."
    stack: "{subject} va sur la pile."
    hand: "{subject} va dans la main de son propriétaire."
    library: "{subject} va dans la bibliothèque de son propriétaire."
    graveyard: "{subject} va dans le cimetière de son propriétaire."
    exile: "{subject} part en exil."
    command: "{subject} va dans la zone de commandement."
    ante: "{subject} va dans la zone de mise."
    left_game: "{subject} quitte la partie."
    ceased: "{subject} cesse d'exister."
    not_created: "{subject} : cet objet n'est pas créé."
    by:
      lethal_damage: "Des blessures mortelles détruisent {subject}, qui va dans le cimetière de son propriétaire."
      deathtouch: "Le contact mortel détruit {subject}, qui va dans le cimetière de son propriétaire."
  stays:
    some: "{subject} reste dans sa zone ({value})."
  keeps:
    some: "{subject} ne peut pas revenir à un joueur parti : {value} en garde le contrôle."
  controller:
    some: "{value} contrôle désormais {subject}."
    back: "{value} contrôle de nouveau {subject}."
    none: "Plus personne ne contrôle {subject}."
  lets_go:
    some: "{subject} cesse de donner le contrôle à {value}."
  attached_to:
    some: "{subject} s'attache à {value}."
    none: "{subject} se détache."
  protector:
    some: "{value} protège désormais {subject}."
    none: "{subject} n'a plus de protecteur."
  phased:
    in: "{subject} passe en phase."
    out: "{subject} passe hors phase."
  face_up:
    some: "On retourne {subject} face visible."
    by:
      scheme_in_motion: "On met {subject} à exécution."
  added:
    some: "L'effet {subject} est créé."
  effect:
    active: "L'effet {subject} commence à s'appliquer."
    ended: "L'effet {subject} cesse."
    not_started: "L'effet {subject} ne commence jamais."
  outlasts:
    some: "L'effet {subject} dure jusqu'au moment où {value} aurait commencé son prochain tour."
  triggered:
    some: "{subject} se déclenche ; {value} en a le contrôle."
  trigger_times:
    some: "La capacité déclenchée {subject} se résout {value} fois de suite, racontées en une seule."
  trigger:
    on_stack: "La capacité déclenchée {subject} est mise sur la pile."
    resolved: "La capacité déclenchée {subject} se résout."
    not_put_on_stack: "La capacité déclenchée {subject} n'est pas mise sur la pile."
    ceased: "La capacité déclenchée {subject} cesse d'exister."
    left_game: "La capacité déclenchée {subject} quitte la partie."
    by:
      intervening_if: "La capacité déclenchée {subject} ne fait rien, car sa condition n'est plus remplie."
  attacking:
    none: "{subject} n'attaque pas."
    some: "{subject} attaque {value}."
  damage:
    assigned: "{subject} assigne ses blessures de combat."
    dealt: "{subject} inflige ses blessures de combat."
    not_assigned: "{subject} n'assigne aucune blessure de combat."
    not_dealt: "{subject} n'inflige pas ses blessures de combat."
  damage_waits:
    some: "Les blessures de combat assignées par {subject} restent sur la pile."
  answer:
    some: "{subject} : la réponse est {value}."
    decides: "{subject} : {value} décide."
    paid: "{subject} : le coût est tenu pour payé."
    not_paid: "{subject} : le coût n'est pas payé."
    none: "{subject} : il n'y a pas de réponse."
  turn:
    by:
      shared_turns: "Le tour de l'équipe {value} commence."
    some: "{value} commence son tour."
  skips_turn:
    some: "{subject} ne commence pas son tour."
  step:
    some: "La partie avance : {value}."
  active_player:
    none: "Le tour continue sans joueur actif."
  passes:
    some: "{subject} passe la priorité."
  priority:
    some: "{value} reçoit la priorité."
  monarch:
    some: "{value} devient le monarque."
    none: "Il n'y a plus de monarque."
  initiative:
    some: "{value} prend l'initiative."
    none: "Plus personne n'a l'initiative."
  planar_controller:
    some: "{value} devient le contrôleur planaire."
    none: "Il n'y a plus de contrôleur planaire."
  winner:
    some: "{value} gagne la partie."
    draw: "La partie est nulle."
    by:
      last_team_wins: "L'équipe {value} gagne la partie, avec tous ses membres."
  face_down:
    some: "{subject} va face cachée au-dessous de son deck."
  revealed:
    some: "On révèle {subject}, qui était face cachée."
  inherent:
    on_stack: "{subject} est mise sur la pile."
    resolved: "{subject} se résout."
    not_put_on_stack: "{subject} n'est pas mise sur la pile."
    ceased: "{subject} cesse d'exister."
    left_game: "{subject} quitte la partie."
  run_out:
    some: "La durée de la capacité déclenchée retardée {subject} est écoulée."
  blocks:
    some: "{subject} devient une créature bloqueuse."
  blocked:
    some: "{subject} devient une créature bloquée."
  marked:
    some: "Le total des blessures marquées sur {subject} passe à {value}."
  commander_damage:
    some: "Le total des blessures de combat infligées à {subject} par le commandant {other} passe à {value}."
  life:
    some: "{subject} voit son total de points de vie passer à {value}."
  poison:
    some: "{subject} voit son nombre de marqueurs « poison » passer à {value}."
  hand:
    some: "{subject} voit sa main changer (cartes non nommées : {value})."
    drawn: "{subject} pioche une carte (cartes non nommées en main : {value})."
    by:
      hand_limit: "{subject} se défausse jusqu'à sa taille de main maximale (cartes non nommées : {value})."
    mulligan: "{subject} pioche une nouvelle main (cartes : {value})."
  library:
    some: "{subject} voit sa bibliothèque changer (cartes non nommées : {value})."
    drawn: "{subject} prend la carte du dessus de sa bibliothèque (cartes non nommées restantes : {value})."
  draws_nothing:
    some: "{subject} doit piocher dans une bibliothèque vide."
  skips_draw:
    some: "{subject} ne pioche pas au premier tour de la partie."
  result:
    lost: "{subject} perd la partie."
    draw: "La partie est nulle pour {subject}."
    because:
      lost: "{subject} perd la partie ({way})."
      draw: "La partie est nulle pour {subject} ({way})."
  default_controller:
    some: "{subject} a désormais {value} pour contrôleur par défaut."
  owner:
    some: "{subject} appartient désormais à {value}."
  plays_on:
    some: "{subject} reste dans la partie."
  concedes:
    some: "{subject} voit sa concession prendre effet."
  not_triggered:
    some: "{subject} ne se déclenche pas."
  lasts:
    some: "L'effet {subject} continue."
  is_to_win:
    some: "{subject} va gagner la partie."
  is_drawn:
    some: "La partie est déclarée nulle."
  gets_extra_turn:
    some: "{subject} obtient un tour supplémentaire."
  turn_ends:
    some: "On saute le reste du tour."
  survives:
    some: "{subject} ne peut pas perdre la partie, et y reste."
  denied_win:
    some: "{subject} ne peut pas gagner la partie."
  unaffected:
    some: "{subject} est hors de la portée d'influence, et l'effet ne l'atteint pas."
  enters_under:
    some: "{subject} arrive sous le contrôle de {value}."
  recalled:
    life: "Ce que l'on savait en dernier des points de vie de {subject} est utilisé."
    deeds: "Les points de vie que {subject} a perdus avant de partir comptent encore."
  nothing_meant:
    some: "Une instruction est ignorée, car rien ni personne ne répond à sa description."
  gets_marker:
    some: "{subject} reçoit un marqueur de tour."
  marker:
    to_be_removed: "Le marqueur de tour détenu par {subject} est désigné pour être retiré."
  marker_gone:
    some: "Le marqueur de tour détenu par {subject} est retiré."
  waits:
    some: "{subject} doit attendre pour commencer son tour, car un autre marqueur est trop près sur sa gauche."
  begins_turn:
    some: "{subject} commence aussi son tour, qui n'est pas suivi en détail."
  followed:
    some: "Le récit suit désormais le tour pris par {subject}, depuis sa première phase principale."
  targets:
    some: "{subject} cible {value}."
  mode:
    some: "Le mode {value} est choisi pour {subject}."
  may:
    some: "{subject} : la réponse est {value}."
  test:
    some: "Pour {subject}, la condition {value}."
  picks:
    some: "Le choix pour {subject} se porte sur {value}."
    nothing: "Rien de plus n'est choisi pour {subject}."
  armed:
    some: "La capacité déclenchée retardée {subject} est créée, contrôlée par {value}."
  gets_turn:
    some: "{subject} obtient un tour supplémentaire après celui-ci."

event:
  leave:
    one: "{players} quitte la partie."
    many: "{players} quittent la partie au même moment."
  resolve:
    top: "Le dessus de la pile se résout."
    all: "Toute la pile se résout."
  advance_to: "La partie se poursuit jusqu'à ce point : {step}."
  end_turn:
    one: "La partie se poursuit jusqu'au tour suivant."
    many: "La partie se poursuit pendant {count} tours."
  pass_priority: "Le joueur qui a la priorité passe."
  move: "Un effet devrait déplacer {object} ({zone})."
  move_under: "Un effet devrait déplacer {object} ({zone} ; contrôleur : {player})."
  create: "Un effet devrait créer {object} pour {player}."
  add_effect: "Un nouvel effet : {effect}."
  add_control: "Par un nouvel effet, {effect}, {player} devrait contrôler {thing}."
  end_effect: "Il est mis fin à l'effet {effect}."
  combat_damage: "Les blessures de combat sont assignées et infligées."
  assign_damage: "Les blessures de combat sont assignées."
  deal_damage: "Les blessures de combat assignées sont infligées."
  happen: "Il se passe ceci : {label}."
  take_role:
    monarch: "Par un effet, {player} devrait devenir le monarque."
    initiative: "Par un effet, {player} devrait prendre l'initiative."
  together: "Au même moment : {events}"
  checkpoint: "Un point de vérification."
  ask:
    object: "{by} demande un choix à {player} ({name})."
    object_cost: "{by} demande si {player} paie un coût ({name})."
    rule: "Une règle demande un choix à {player} ({name})."
    rule_cost: "Une règle demande si {player} paie un coût ({name})."
  look_up:
    info: "Un effet demande une information sur {player} : {label} ({name})."
    this_turn: "Un effet demande si {player} a fait ceci ce tour-ci : {label} ({name})."
    last_turn: "Un effet demande si {player} a fait ceci à son dernier tour : {label} ({name})."
    cards_in: "Un effet compte les cartes appartenant à {player} dans une zone : {label} ({name})."
  in_a_row: "À la suite, sans actions basées sur l'état dans l'intervalle : {events}"
  numbered: "({number}) {event}"
  end_turn_of: "{player} joue son tour jusqu'à la fin."
  concede: "{player} concède la partie."
  lose: "Par un effet, {player} devrait perdre la partie."
  win: "Par un effet, {player} devrait gagner la partie."
  draw_game: "Un effet contrôlé par {player} dit que la partie est nulle."
  lose_life: "{player} perd des points de vie : {amount}."
  gain_life: "{player} gagne des points de vie : {amount}."
  add_poison:
    one: "{player} reçoit {count} marqueur « poison »."
    many: "{player} reçoit {count} marqueurs « poison »."
  draw_card: "Par un effet, {player} doit piocher une carte."
  mulligan: "{player} déclare un mulligan."
  attack: "Les attaquants sont déclarés : {pairs}."
  attacker: "{name} contre {others}"
  block: "Les bloqueurs sont déclarés : {pairs}."
  blocker: "{name} bloque {others}"
  planeswalk: "Le contrôleur planaire se transplane."
  roll_planeswalk: "Le dé planaire donne le symbole de planeswalker."
  add_goad: "Par un nouvel effet, {effect}, {player} devrait inciter {thing}."
  cast:
    plain: "On lance {object}."
    by: "{player} lance {object}."
  activate:
    plain: "{object} : on active sa capacité activée {number}."
    by: "{player} active {object} (capacité activée {number})."
  phase_out: "Un effet ferait passer {subject} hors phase."
  extra_turn: "Un effet donnerait à {subject} un tour supplémentaire."
  attach: "Un effet attacherait {object} à {host}."
  damage: "Un effet infligerait des blessures à {subject} ({amount})."
  equal_to:
    lose_life: "{player} perd autant de points de vie que {amount}."
    gain_life: "{player} gagne autant de points de vie que {amount}."
    add_poison: "{player} reçoit autant de marqueurs « poison » que {amount}."
  instruction:
    add_trigger: "Un effet crée une capacité déclenchée retardée."
    note: "Un effet note ce dont il parlera ensuite."
    choose: "Un effet demande un choix à un joueur."
    may: "Un effet laisse un joueur dire oui ou non."
    if: "Un effet vérifie une condition."
    for_each: "Un effet fait quelque chose pour chacun, l'un après l'autre."
    modes: "Un effet suit le mode choisi."

choice:
  unknown: "{subject} : {kind} vaut {option}"
  picked: "le choix se porte sur {option}"
  top_of_stack: "{option} va au-dessus et se résout en premier"
  protector: "l'on choisit {option} pour protéger {subject}"
  commander: "son propriétaire choisit cette zone pour {subject} : {option}"
  stand_in: "l'on désigne {option} pour décider ({subject})"
  claimant: "les effets s'appliquent dans un ordre qui donne {subject} à {option}"
  which_fate: "le conflit sur {subject} est tranché ainsi : {option}"
  commander_instead: "son propriétaire envoie {subject} dans cette zone : {option}"
  first_firing: "{subject} se résout d'abord pour {option}"
  occasion: "l'on fait se déclencher {subject} pour {option}"
  host: "l'on choisit d'attacher {subject} à {option}"
  hit_first: "{subject} assigne d'abord ses blessures à {option}"
  top_card: "{subject} a {option} au-dessus de sa bibliothèque"
  heir:
    monarch: "{option} est le joueur actif qui reçoit la couronne"
    initiative: "{option} est le joueur actif qui reçoit l'initiative"
  described:
    active_player: "l'on choisit {option} comme joueur actif"
    defending_player: "l'on choisit {option} comme joueur défenseur"
    opponent_chosen_by: "l'on choisit {option} comme adversaire"
  target: "{subject} cible {option}"
  mode: "le mode {option} est choisi pour {subject}"
  may: "la réponse pour {subject} est {option}"
  pick: "le choix pour {subject} est {option}"
  test: "pour {subject}, la condition, que le scénario ne tranche pas, {option}"
  enters_under: "l'on choisit {option} pour contrôler {subject} à son arrivée"
  chosen_player: "{option} est le joueur choisi pour {subject}"
  legend: "{option} est la légende qui est gardée"
branch: "Si {choices} :"

caution:
  unknown: "{subject} : {kind}."
  conflict: "Deux dispositions réservent à {subject} des destins différents, et le texte ne dit pas laquelle l'emporte. Les deux sont suivies."
  vague_leave: "`leave` ne dit pas si {subject} concède ou perd : une règle maison sur l'un ou l'autre ne s'applique donc pas. Écrivez `concede` ou `lose`."
  life_not_compared: "Une règle maison regarde les totaux de points de vie, et le scénario ne les donne pas tous. Un joueur sans total ne remplit aucune condition sur ses points de vie."
  life_not_changed: "Une règle maison fait gagner ou perdre des points de vie à {subject}, dont le scénario ne donne pas le total sous `life`."
  poison_not_changed: "Une règle maison donne à {subject} des marqueurs « poison », que le scénario ne donne pas sous `poison`."
  cards_not_counted: "Une règle maison fait piocher {subject}, mais le scénario ne lui donne ni `hand` ni `library`."
  aura_without_host: "L'aura {subject} arrive sans être attachée, car le scénario ne dit pas ce qu'elle enchante."
  split_damage: "Quelque chose se produit entre le moment où {subject} assigne ses blessures et celui où elles sont infligées. Cette édition ne le permet pas."
  silent_on_ante: "Le texte ne dit pas si un effet ordinaire peut sortir {subject} de la zone de mise. La carte y reste."
  already_added: "{subject} est ajouté alors qu'il est encore en vigueur : il recommence donc. Dans une vraie partie il y aurait deux effets ; donnez un nom à chacun."
  host_gone_while_out: "{subject} perd son porteur pendant qu'il est hors phase. On suppose qu'il est passé hors phase directement et qu'il reviendra ; s'il l'avait fait avec son porteur, il ne reviendrait jamais (702.26g)."
  left_behind_while_out: "{subject} reste hors phase alors que son porteur passe en phase. On suppose qu'il est passé hors phase directement et qu'il pourra revenir ; s'il l'avait fait avec son porteur, il ne pourrait pas revenir seul (702.26g)."
  host_in_graveyard: "L'aura {subject} arriverait attachée à une carte dans un cimetière. On suppose qu'elle n'enchante que des permanents : elle n'arrive donc pas (303.4i). Si elle peut enchanter une telle carte, mettez-la sur la pile avec cette carte pour cible."
  already_created: "{subject} : cet objet a déjà été créé, et ne l'est pas une seconde fois. Donnez à chaque nouvel objet son propre nom."
  moved_twice: "Deux déplacements simultanés désignent {subject}. Seul le premier est joué."
  doubtful_type: "Les règles ne connaissent pas le type « {subject} », qui ne change donc rien. Un sort qui n'est ni un éphémère (`instant`) ni un rituel (`sorcery`) devient un permanent. Est-ce une faute de frappe ?"
  silent_on_stand_in: "{subject} : le joueur qui désignerait un remplaçant est parti lui aussi, et le texte ne dit pas qui décide alors."
  younger_rule: "Ce résultat s'appuie sur la règle {rule}, connue depuis {since}, donc postérieure à cette édition : {says}"
  host_not_named: "Le scénario ne dit pas ce qu'enchante l'aura {subject} : son contrôleur choisit. Seul `enchants` dit ce qu'elle peut enchanter ; sans cette clé, tout permanent convient."
  older_rule: "Ce résultat s'appuie sur la règle {rule}, remplacée avant la formulation suivante de 800.4 ({until}) ; une partie plus tardive peut donc différer : {says}"
  next_of_a_team: "Ce sont les équipes qui jouent les tours ; aucune règle ne dit donc quel joueur d'une équipe est le suivant. Le siège le plus proche est retenu, celui de {subject}."
  silent_on_heir: "Avec des tours partagés il y a plusieurs joueurs actifs, et aucune règle ne dit lequel hérite de la couronne ou de l'initiative du joueur qui part. Tous les cas sont suivis."
  usual_assignment: "Les blessures de combat assignées par {subject} pourraient être réparties autrement. Seule la répartition habituelle est suivie : des blessures mortelles à chaque créature tour à tour, et le reste passe avec le piétinement."
  power_not_given: "{subject} n'a pas de `power` dans le scénario : ses blessures n'ont pas de montant, ne changent aucun total et ne détruisent rien."
  toughness_not_given: "{subject} n'a pas de `toughness` dans le scénario : seul le contact mortel peut détruire cette créature au combat, et sans lui rien ne la piétine."
  counters_not_tracked: "{subject} subit des blessures, mais ni la loyauté ni la défense ne sont suivies. Ce permanent reste sur le champ de bataille, qu'il pourrait quitter dans une vraie partie."
  keyword_not_played: "{subject} combat avec un mot-clé qui n'est pas joué, comme l'initiative (celle des créatures) ou l'infection. Seuls le lien de vie, le piétinement, le contact mortel et l'indestructible comptent au combat."
  goaded_stays_home: "{subject} est une créature incitée et n'attaque pas. On suppose qu'elle ne le pouvait pas ; sinon elle le devait (701.15b)."
  departed_chooser: "{subject} a quitté la partie, mais on lui fait encore choisir un adversaire. Le cas de chacun de ses adversaires est suivi, sans établir qui ferait réellement ce choix."
  library_order: "Le scénario ne dit pas où sont les cartes nommées dans la bibliothèque où pioche {subject}. On les suppose sous toutes les autres."
  discard_choice: "{subject} a trop de cartes en main à l'étape de nettoyage, et pourrait se défausser de cartes nommées. Seules des cartes non nommées sont défaussées."
  one_turn_followed: "En Grande Mêlée, plusieurs tours se jouent à la fois. Un seul est joué en détail, avec une seule pile ; des autres, on ne suit que les marqueurs de tour."
  one_planar_controller: "En Grande Mêlée, il peut y avoir plusieurs contrôleurs planaires (901.14). Un seul est suivi."
  no_plane_ahead: "Le contrôleur planaire devrait se transplaner et quitter le phénomène {subject} (704.6f), mais le scénario ne met aucun plan dans son deck. Il reste face visible."
  deck_not_listed: "{subject} se transplane, mais le scénario ne met aucune carte dans son deck planaire. Dans une vraie partie, un nouveau plan apparaîtrait."
  range_of_static_effect: "L'effet {subject} est appliqué sans tenir compte de la portée d'influence. Dans une vraie partie, il s'arrêterait à la portée de son contrôleur (801.10)."
  stand_in_out_of_range: "Aucun adversaire à portée ne peut faire le choix, qui revient à {subject}, le plus proche sur la gauche (801.5c). Le texte ne dit pas si cette règle vaut pour le remplaçant d'un joueur parti."
  controls_whole_team: "Avec des tours partagés, qui contrôle {subject} contrôle toute son équipe (805.8). Seul le contrôle exercé sur {subject} est suivi."
  emperor_off_centre: "{subject}, au milieu de la liste de son équipe, tient lieu d'empereur, mais a un adversaire pour voisin (809.2). La liste suit-elle l'ordre des places ?"
  hand_modifier: "Pour {subject}, on suppose une taille de main de sept. Le modificateur de main de sa carte Vanguard n'est pas joué."
  schemes_stay_down: "{subject} a un deck de machinations, mais aucune n'est mise à exécution. Cela n'est joué que pour l'équipe d'un seul joueur de `variant: archenemy`."
  no_starting_plane: "La partie commence sans plan face visible. Le plan de départ (901.5) n'est pas retourné d'office : indiquez-le sans `planar_deck`."
  you_is_one_head: "Le « vous » d'un plan désigne aussi {subject} (901.12c). Cette instruction n'est jouée que pour le contrôleur planaire."
  defender_not_attacked: "Seul un joueur attaqué est pris pour le joueur défenseur. Personne n'attaque {subject}, qui peut pourtant en être un aussi (802.2)."
  attack_as_written: "{subject} attaque comme l'indique la table, par hypothèse, bien que les équipes, les portées ou les places ne permettent pas de déclarer cette attaque maintenant."
  keyword_forbids: "{subject} attaque ou bloque comme le dit le scénario, bien que le défenseur, le vol ou la menace l'interdise si aucun autre effet ne le permet."
  keyword_guards: "On tient {subject} pour une cible légale. La défense talismanique, le linceul, la protection et la parade ne sont pas joués, et ce permanent a l'une de ces capacités."
  venture_not_played: "{subject} s'aventurerait dans le donjon grâce à l'initiative (726.2). Les donjons ne sont pas joués, donc les points de vie et les mains peuvent être faux."
  early_giant_start: "Avant 2007, le Troll à deux têtes avait son propre mulligan et sa propre première pioche, qui ne sont pas modélisés. Les mains et les bibliothèques peuvent être fausses."
  unplayed: "{subject} a une capacité qui pourrait compter ici et n'est pas entièrement jouée ; cette réponse peut donc être fausse."
  types_not_given: "{subject} n'a pas de type de carte dans le scénario : on lui suppose celui qu'une capacité demande. Donnez ses `types` ou sa `card`."
  traits_not_given: "Une capacité demande une couleur, un sous-type ou un nombre que l'on ne connaît pas pour {subject} : on suppose que cet objet ne convient pas."
  traits_presumed: "Une capacité demande une couleur, un sous-type ou un nombre que l'on ne connaît pas pour {subject} : on suppose que cet objet peut être choisi."
  cast_from_battlefield: "On lance {subject} depuis le champ de bataille, où cet objet commence faute de `zone`. Donnez-lui `zone: hand` si ce n'était pas voulu."
  target_not_possible: "Une cible que le scénario nomme pour {subject} n'est pas légale à ce moment, et elle est écartée."
  target_not_used: "Une cible nommée pour {subject} n'a pas servi."
  target_not_followed: "{subject} ne change que des points de vie, et aucun total n'est donné : ses cibles ne sont pas suivies. Dans une vraie partie, il n'y aurait pas de résolution si toutes avaient disparu."
  choice_not_possible: "Une réponse que le scénario donne pour {subject} n'est pas possible à ce moment : toutes celles qui le sont sont suivies."
  choice_not_used: "Une réponse donnée pour {subject} n'a pas servi."
  mode_not_used: "{subject} n'a aucun mode qui soit joué : `mode` ne fait rien."
  activated_elsewhere: "{subject} n'est pas sur le champ de bataille, et rien ne vérifie que sa capacité fonctionne depuis cette zone."
  activated_by_another: "Un joueur qui ne contrôle pas {subject} active l'une de ses capacités, ce que peu de cartes permettent."
  only_makes_mana: "{subject} : cette capacité ne produit que du mana, et rien n'est donc joué. Pour en activer une autre, donnez son numéro sous `ability`."
  only_listed_cards: "{subject} cherche dans une main ou une bibliothèque, et ne peut trouver que les cartes que le scénario y place."
  two_claims: "{subject} arriverait sous le contrôle d'un adversaire, et un autre effet le prendrait aussi. Seul cet autre effet est suivi."
  amount_not_known: "Une quantité dont {subject} a besoin n'est pas connue : cette partie de l'effet ne fait rien."
  damage_without_toughness: "{subject} subit des blessures, mais son endurance n'est pas connue : cette créature n'est pas détruite."
  once_for_all_players: "{subject} se déclencherait une fois par joueur blessé. Elle n'est suivie que pour l'un d'eux."
  checked_once: "Pour {subject}, la condition n'est vérifiée qu'à la résolution : la capacité peut sembler se déclencher alors qu'elle ne le ferait pas."
  loyalty_not_tracked: "La loyauté n'est pas suivie : {subject} reste sur le champ de bataille quel que soit le coût de sa capacité."
  restriction_not_checked: "{subject} a une restriction qui n'est pas vérifiée, comme « engagée » ou une limite de X. Ce qui est choisi, ciblé ou qui cause le déclenchement peut ne pas y répondre."
  nothing_to_sacrifice: "Lancer {subject} demande un sacrifice, et le scénario ne cite rien qui convienne. Le coût est censé être payé avec autre chose."
  split_second: "{subject} a la fraction de seconde : rien ne pourrait être lancé ni activé tant que ce sort est sur la pile. L'histoire est jouée telle qu'elle est écrite."

table:
  zone: zone
  controller: contrôleur
  owner: propriétaire
  attached_to: attaché à
  protector: protecteur
  phased: déphasage
  effect: effet
  trigger: capacité déclenchée
  damage: blessures de combat
  answer: réponse
  player: joueur
  game: partie
  turn: tour
  step: étape
  active_player: joueur actif
  priority: priorité
  monarch: monarque
  initiative: initiative
  planar_controller: contrôleur planaire
  winner: vainqueur
  gaps: lacunes
  result: "résultat"
  life: "points de vie"
  poison: "marqueurs « poison »"
  hand: "cartes non nommées en main"
  library: "cartes non nommées en bibliothèque"
  blocked: "bloquée"
  revealed: "révélée"
  in_range: "à portée"
  marker: "marqueur de tour"

value:
  none: aucun
  "true": oui
  "false": non
  zone:
    battlefield: champ de bataille
    stack: pile
    hand: main
    library: bibliothèque
    graveyard: cimetière
    exile: exil
    command: zone de commandement
    ante: zone de mise
    left_game: a quitté la partie
    ceased: a cessé d'exister
    not_created: non créé
  phased: {in: en phase, out: hors phase}
  effect: {active: actif, ended: terminé, not_started: non commencé}
  trigger:
    idle: non déclenchée
    waiting: en attente de la pile
    on_stack: sur la pile
    resolved: résolue
    not_put_on_stack: non mise sur la pile
    ceased: a cessé d'exister
    left_game: a quitté la partie
  damage: {dealt: infligées, assigned: assignées, not_assigned: non assignées, not_dealt: non infligées}
  answer: {not_paid: non payé, paid: payé}
  player: {in_game: dans la partie, left_game: a quitté la partie}
  winner: {draw: partie nulle}
  step:
    untap: étape de dégagement
    upkeep: étape d'entretien
    draw: étape de pioche
    main: première phase principale
    combat: phase de combat
    second_main: deuxième phase principale
    end: étape de fin
    cleanup: étape de nettoyage
    opening: "avant le premier tour"
  kind: {card: carte, token: jeton, copy: copie, ability: capacité, emblem: emblème}
  result:
    playing: "joue encore"
    won: "a gagné"
    lost: "a perdu"
    draw: "partie nulle"
  marker:
    held: "détenu"
    to_be_removed: "à retirer"
  variant:
    free_for_all: "Chacun pour soi"
    team_vs_team: "Équipe contre équipe"
    two_headed_giant: "Troll à deux têtes"
    emperor: "Empereur"
    alternating_teams: "Équipes alternées"
    archenemy: "Archenemy"
    grand_melee: "Grande Mêlée"
  option:
    attack_left: "attaque à gauche"
    attack_right: "attaque à droite"
    attack_multiple: "attaque de plusieurs joueurs"
    deploy_creatures: "déploiement de créatures"
    shared_team_turns: "tours d'équipe partagés"
  keyword:
    lifelink: "lien de vie"
    trample: "piétinement"
    deathtouch: "contact mortel"
    indestructible: "indestructible"
    foretell: "prédiction"
    hexproof: "défense talismanique"
    shroud: "linceul"
  may:
    accepts: "oui"
    declines: "non"
  test:
    holds: "est remplie"
    fails: "n'est pas remplie"
  target:
    nothing: "rien de plus"
  pick:
    nothing: "rien de plus"

clause:
  leaving: quitter la partie
  no_control: aucun contrôle pour un joueur parti
  orphan: objets sans personne à qui revenir
  no_creation: rien de nouveau pour un joueur parti
  combat_damage: blessures de combat
  costs: coûts
  object_choice: choix demandés par un objet
  rule_choice: choix demandés par une règle
  information: informations sur un joueur parti
  turn_continues: le tour du joueur qui part
  turn_skipped: le prochain tour d'un joueur parti
  durations: effets liés au tour d'un joueur parti
  ante: la mise
  planar_controller: le contrôleur planaire

cite:
  borrowed: "{label}, édition {edition}"
  assumed: "supposé : {rule}"

way_out:
  concession: "par concession"
  told_to_lose: "un effet le dit"
  no_life: "à court de points de vie"
  empty_library: "pioche dans une bibliothèque vide"
  poisoned: "marqueurs « poison »"
  commander_kills: "blessures de combat d'un même commandant"
  game_drawn: "un effet le dit"
  win_ousts_opponents: "un effet dit qu'un adversaire gagne"
  win_in_range: "à portée d'un adversaire qui devrait gagner"
  emperor_falls: "avec son empereur"
  giants_fall_together: "avec son équipier"

inherent:
  planeswalking_ability: "la capacité de transplanement"
  monarch_damage: "la capacité de blessures de combat du monarque"
  monarch_draw: "la capacité de pioche du monarque"
  initiative_damage: "la capacité de blessures de combat de l'initiative"

description:
  you: "son contrôleur"
  that_player: "ce joueur"
  each_player: "chaque joueur"
  each_opponent: "chaque adversaire"
  active_player: "celui qui est le joueur actif"
  defending_player: "celui qui est le joueur défenseur"
  monarch: "celui qui est le monarque"
  left_of: "celui qui a {of} à sa droite"
  right_of: "celui qui a {of} à sa gauche"
  controller_of: "celui qui contrôle {of}"
  owner_of: "celui qui possède {of}"
  opponent_chosen_by: "l'adversaire choisi par {of}"
  that_object: "cet objet"
  exiled_with: "chaque carte exilée par {of}"
  each_other_player: "chaque autre joueur"
  chosen_player: "celui qui est le joueur choisi"
  self: "sa source"
  each: "chaque objet qu'il décrit"
  enchanted: "ce à quoi sa source est attachée"
  target: "sa cible numéro {of}"
  noted: "ce qu'il a noté plus tôt"
  power_of: "la force qu'a {of}"
  toughness_of: "l'endurance qu'a {of}"
  mana_value_of: "la valeur de mana qu'a {of}"
  life_of: "le total de points de vie qu'a {of}"
  life_at_turn_start: "le total de points de vie qu'avait {of} au début du tour"
  number_of: "le nombre de ceci : {of}"
