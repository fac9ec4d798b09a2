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
  trigger:
    on_stack: "La capacité déclenchée {subject} est mise sur la pile."
    resolved: "La capacité déclenchée {subject} se résout."
    not_put_on_stack: "La capacité déclenchée {subject} n'est pas mise sur la pile."
    ceased: "La capacité déclenchée {subject} cesse d'exister."
    left_game: "La capacité déclenchée {subject} quitte la partie."
  attacking:
    none: "{subject} n'attaque pas."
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
    not_paid: "{subject} : le coût n'est pas payé."
    none: "{subject} : il n'y a pas de réponse."
  turn:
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

choice:
  unknown: "{subject} : {kind} vaut {option}"
  top_of_stack: "{option} va au-dessus et se résout en premier"
  protector: "l'on choisit {option} pour protéger {subject}"
  commander: "son propriétaire choisit cette zone pour {subject} : {option}"
  stand_in: "l'on désigne {option} pour décider ({subject})"
  claimant: "les effets s'appliquent dans un ordre qui donne {subject} à {option}"
  which_fate: "le conflit sur {subject} est tranché ainsi : {option}"
branch: "Si {choices} :"

caution:
  unknown: "{subject} : {kind}."
  conflict: "Deux dispositions réservent à {subject} des destins différents, et le texte ne dit pas laquelle l'emporte. Les deux sont suivies."
  aura_without_host: "L'aura {subject} arrive sans être attachée, car le scénario ne dit pas ce qu'elle enchante."
  split_damage: "Quelque chose se produit entre le moment où {subject} assigne ses blessures et celui où elles sont infligées. Cette édition ne le permet pas."
  silent_on_ante: "Le texte ne dit pas si un effet ordinaire peut sortir {subject} de la zone de mise. La carte y reste."
  already_added: "{subject} est ajouté alors qu'il est encore en vigueur : il recommence donc. Dans une vraie partie il y aurait deux effets ; donnez un nom à chacun."
  host_gone_while_out: "{subject} perd son porteur pendant qu'il est hors phase. On suppose qu'il est passé hors phase directement et qu'il reviendra ; s'il l'avait fait avec son porteur, il ne reviendrait jamais (702.26g)."
  left_behind_while_out: "{subject} reste hors phase alors que son porteur passe en phase. On suppose qu'il est passé hors phase directement et qu'il pourra revenir ; s'il l'avait fait avec son porteur, il ne pourrait pas revenir seul (702.26g)."
  host_in_graveyard: "L'aura {subject} arriverait attachée à une carte dans un cimetière. On suppose qu'elle n'enchante que des permanents : elle n'arrive donc pas (303.4i). Si elle peut enchanter une telle carte, mettez-la sur la pile avec cette carte pour cible."
  already_created: "{subject} : cet objet a déjà été créé, et ne l'est pas une seconde fois. Donnez à chaque nouvel objet son propre nom."
  doubtful_type: "Les règles ne connaissent pas le type « {subject} », qui ne change donc rien. Un sort qui n'est ni instant ni sorcery devient un permanent. Est-ce une faute de frappe ?"
  silent_on_stand_in: "{subject} : le joueur qui désignerait un remplaçant est parti lui aussi, et le texte ne dit pas qui décide alors."
  younger_rule: "Ce résultat s'appuie sur la règle {rule}, connue depuis {since}, donc postérieure à cette édition : {says}"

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
  answer: {not_paid: non payé}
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
  kind: {card: carte, token: jeton, copy: copie, ability: capacité, emblem: emblème}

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
