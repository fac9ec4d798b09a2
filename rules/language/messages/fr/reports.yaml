# Model-written.

run:
  edition: "Édition : {edition}"
  board: La table
  story: Ce qui se passe
  changed: Ce que les événements ont changé
  opening: "Avant tout événement :"
  no_events: Il n'y a aucun événement, et la table reste telle quelle.
  nothing: Rien ne change.
  nothing_else: Rien d'autre ne change.
  over: La partie est déjà terminée.
  rejoined: "Puis, dans certains de ces cas ou dans tous :"
  each_may:
    one: "{names} peut finir dans l'une ou l'autre zone, au choix de son propriétaire : {one} ou {other}. Rien d'autre n'en dépend."
    many: "Chacun de ceux-ci peut finir dans l'une ou l'autre zone ({one} ou {other}), au choix de son propriétaire, et rien d'autre n'en dépend : {names}."
  likewise: "... et de même pour {count} autres (--all les affiche)."
  more: "... et {count} de plus"
  columns: {name: Nom, what: Quoi, before: Avant, after: Après}

board:
  players: "Ordre du tour : {players}."
  left: "Déjà hors de la partie : {players}."
  turn: "Tour en cours : {player} ({step})."
  role: "{role} : {player}."
  extra_turns: "Tours supplémentaires à venir : {players}."
  thing: "{name} : {facts}."
  more:
    objects: "... et {count} autres objets ({zones})."
    effects: "... et {count} autres effets."
    triggers: "... et {count} autres capacités déclenchées."
    ranges: "... et la portée de {count} autres joueurs."
  object:
    owner: "appartient à {name}"
    under: "{name} en avait le contrôle à l'arrivée"
    stacked_by: "{name} l'a mis sur la pile"
    controller: "{name} en a le contrôle"
    cast_by: "sort lancé par {name}"
    attached_to: "objet attaché à {name}"
    attacking: "attaque {name}"
    protector: "{name} en est le protecteur"
    phased_out_under: "hors phase (contrôleur d'alors : {name})"
    exiled_until_leaves: "jusqu'au moment où {name} quitte le champ de bataille"
    exiled_until_monarch: "jusqu'à ce qu'un adversaire du joueur {name} devienne le monarque"
    targets: "cible {name}"
    blocking: "bloque {name}"
    source: "a pour source {name}"
    enchants: "peut enchanter : {name}"
    face_down: "face cachée"
    scheme_deck: "dans le deck de machinations"
    exiled_from: "zone d'origine : {name}"
    exiled_by: "objet exilé par {name}"
    planar_deck: "dans le deck planaire"
  effect:
    line: "Effet {name} : {facts}."
    to: "{name} contrôle {thing}"
    static: "qui contrôle {name} contrôle {thing}"
    source: "a pour source {name}"
    keeps_phased_out: "garde {name} hors phase"
    bars_monarch: "{name} ne peut pas devenir le monarque"
    creatures_enter_under: "{name} contrôle les créatures à leur arrivée"
    from_next_turn: "à partir du prochain tour pris par {name}"
    endless: sans fin
    until:
      end_of_turn: jusqu'à la fin du tour
      next_turn: "jusqu'au prochain tour pris par {name}"
      end_of_next_turn: "jusqu'à la fin du prochain tour pris par {name}"
      loses_control: "aussi longtemps que le joueur {name} contrôle {thing}"
      leaves: "tant que le permanent {thing} reste sur le champ de bataille"
      loses_monarchy: "tant que le joueur {name} est le monarque"
    goad: "{name} incite {thing}"
    cannot_lose: "{name} ne peut pas perdre la partie"
    cannot_win: "{name} ne peut pas gagner la partie"
    deployed: "déploiement vers un équipier"
  trigger:
    line: "Capacité déclenchée {name} : {facts}."
    source: "a pour source {name}"
    controller: "retardée, contrôlée par {name}"
    holder: "liée à une désignation ({name})"
    when:
      leaves_battlefield: quand sa source quitte le champ de bataille
      dies: quand sa source meurt
      another_leaves_battlefield: quand un autre permanent quitte le champ de bataille
      another_dies: quand un autre permanent meurt
      another_enters: quand un autre permanent arrive
      player_loses: quand un joueur perd
      upkeep: à l'étape d'entretien
      end_step: à l'étape de fin
      opponent_end_step: à l'étape de fin d'un adversaire
      happens: "quand il se passe ceci : {label}"
      role_taken: "quand un joueur reçoit une désignation ({label})"
      enters: "quand sa source arrive"
      attacks: "quand sa source attaque"
      blocks: "quand sa source bloque"
      deals_combat_damage: "quand sa source inflige des blessures de combat à un joueur"
      planeswalk: "quand on se transplane vers sa source"
      set_in_motion: "quand sa source est mise à exécution"
      cast: "quand on lance sa source"
      any_cast: "quand un sort est lancé"
      any_enters: "quand un permanent arrive"
      any_dies: "quand un permanent meurt"
      any_leaves_battlefield: "quand un permanent quitte le champ de bataille"
      any_attacks: "quand une créature attaque"
      any_blocks: "quand une créature bloque"
      blocked: "quand sa source devient bloquée"
      blocked_by: "quand une créature bloque sa source"
      dealt_damage: "quand sa source subit des blessures"
      targeted: "quand sa source devient une cible"
      reflexive: "dès sa création"
      any_sacrificed: "quand un permanent est sacrifié"
      any_deals_combat_damage: "quand une créature inflige des blessures de combat à un joueur"
      draw_step: "à l'étape de pioche"
      main_step: "à la première phase principale"
      combat_step: "au début du combat"
    about:
      types: "seulement pour ce type : {name}"
      attacked: "seulement pour une attaque contre : {name}"
      controller: "seulement pour un objet contrôlé par {name}"
      player: "seulement pour {name}"
      turn: "seulement pendant un tour pris par {name}"
      object: "seulement pour certains objets"
      whom: "seulement pour certains joueurs"
    whose:
      you: "son contrôleur"
      opponent: "un adversaire"
      enchanted: "le joueur enchanté"
    if:
      line: "à cette condition : {facts}"
      in_game: "{player} est dans la partie"
      is_monarch: "{player} est le monarque"
      not_in_game: "{player} a quitté la partie"
      not_is_monarch: "{player} n'est pas le monarque"
      controls: "{player} contrôle {value}"
      life_at_least: "{player} a un total de points de vie d'au moins {value}"
      life_at_most: "{player} a un total de points de vie d'au plus {value}"
      on_battlefield: "{value} est sur le champ de bataille"
    repeats: "à chaque fois {until}"
    provided: "sous condition"
  opening: "Les mains sont distribuées, et {player} prendra le premier tour."
  variant: "Variante : {name}."
  options: "Options : {names}."
  team: "Équipe {name} : {players}."
  emperor: "{name} (empereur)"
  range: "Portée d'influence : {each}."
  in_range: "Joueurs à portée pour {name} : {players}."
  markers: "Marqueurs de tour : {players}."
  amount: "{name} {amount}"
  commander_damage: "Blessures de commandant infligées à {name} : {each}."
  from: "{amount} par {name}"
  team_turn: "Tour en cours : équipe {player} ({step})."

notes:
  heading: Avant de vous y fier
  gap: "Lacune : {edition} ne dit rien ici ({topic}). Ce qui est marqué comme supposé suit {rules}."
  gap_alone: "Lacune : {edition} ne dit rien ici ({topic})."
  reading: "Lecture : {says}"
  other: "L'autre lecture (--reading {name}) : {says}"
  default: "La lecture par défaut (sans {name}) : {says}"
  warning: "Avertissement : {text}"
  rules: Les règles, paraphrasées
  rules_quoted: Les règles, citées d'après votre texte quand il les contient
  quotation: "« {text} »"
  paraphrase: "(paraphrase) {text}"

moment:
  start: Sur la table de départ.
  after: "Après l'événement {after} sur {total}."
  hint: "Pour un autre moment, donnez --after N, de 0 à {total}."

what_if:
  player: "Si {player} quitte la partie"
  over: La partie est alors terminée, et personne ne peut la quitter.
  member: "Si {player} (équipe {team}) quitte la partie"

graph:
  controllers: Contrôleurs
  chains: Chaînes (le contrôle de chacun donne le contrôle du suivant)
  loops: Boucles
  hangs_on: Ce qui dépend de chaque joueur
  possibility: "Possibilité {number} sur {count}, selon les choix des joueurs"
  overridden: "{label} (supplanté)"
  edge: {default: contrôleur par défaut, owner: propriétaire}
  columns: {name: Nom, controller: Contrôleur, source: Dépend de, through: Par}

editions:
  columns: {name: Édition, aliases: Aussi, rule: Règle, clauses: Alinéas, about: Nouveauté}
  hint: "--edition accepte aussi une date, votre propre manifeste ou un texte de règles. `pyengine editions --readings` énumère les lectures."
  readings: Passages qui admettent deux lectures. --reading NOM prend la seconde.
  default: (par défaut)

examples:
  hint: "Pour en copier un et le modifier : pyengine examples NOM --copy DOSSIER"
  scenario: Scénarios (pyengine run NOM)
  case: Cas tirés de vraies parties (pyengine run NOM)
  query: Requêtes (pyengine find)
  draft: Projets (--edition, une fois copiés)
  copied: "Fichier écrit : {path}"

clause:
  title: "{label} dans {edition} : {topic} ({clause})"
  lacking: "{edition} n'a pas cet alinéa : {topic} ({clause})"
  absent: absent
  says: Ce qu'il dit, paraphrasé
  quoted: Ce qu'il dit, cité d'après votre texte quand il contient la phrase
  assumed: Là où cette édition ne dit rien, ces réponses sont supposées
  variants: Autres règles qui comptent ici
  readings: Là où il admet deux lectures
  history: Historique (+ ajouté, - retiré ; les changements de pure forme n'y figurent pas)
  moved: Seule sa numérotation change.
  encoding: "Codage : {path}"
  order: "Ordre des étapes : {steps}"
  step:
    owned: ses objets partent
    effects: les effets de contrôle cessent
    stack: la pile est purgée
    rest: le reste s'en va

size:
  players: {one: "{count} joueur", many: "{count} joueurs"}
  objects: {one: "{count} objet", many: "{count} objets"}
  effects: {one: "{count} effet", many: "{count} effets"}
  triggers: {one: "{count} capacité déclenchée", many: "{count} capacités déclenchées"}
  events: {one: "{count} événement", many: "{count} événements"}
  then_events: {one: "{count} événement", many: "{count} événements"}
  labels: {one: "{count} étiquette", many: "{count} étiquettes"}
  extra_turns: {one: "{count} tour supplémentaire", many: "{count} tours supplémentaires"}
  firings: {one: "{count} déclenchement en attente par capacité", many: "{count} déclenchements en attente par capacité"}
scope: "Périmètre : {variant}, avec jusqu'à {sizes} ; un témoin compte au plus {events}."
scope_leaves_out: "Il laisse de côté {topics}."
scope_numbers: "Les nombres sont petits, ou au seuil d'une règle."
scope_moments: "Une preuve couvre deux événements au même moment."
topic:
  endings: la concession et les effets de victoire, de défaite et de partie nulle
  totals: les points de vie, le poison, les mains et les bibliothèques
  combat: la force, les blocages, les attaques déclarées et la prise d'un rôle par les blessures
  options: les options et les portées étrangères à la variante
  decks: le transplanement sur demande et les decks de machinations
  descriptions: les joueurs décrits, les déclenchements restreints, l'exil lié et les cartes face cachée
  moments: plusieurs déplacements, abandons ou défaites au même moment
  cards: "les capacités des vraies cartes"
variant_name: {free_for_all: Chacun pour soi, team_vs_team: Équipe contre équipe, two_headed_giant: Troll à deux têtes, emperor: Empereur, alternating_teams: Équipes alternées, archenemy: Archenemy, grand_melee: Grande mêlée}

reason:
  unsettled: La recherche s'est terminée sans scénario ni preuve. Plus de temps ou un périmètre plus petit pourrait trancher.
  topics: "Aucun scénario n'y parvient sans ceci : {topics}. Avec cela, la recherche s'est terminée sans scénario ni preuve."
  reads: "La règle de {place} lit {predicate} d'une façon qu'aucune preuve ne couvre ; on peut seulement montrer qu'elle diffère."
  numbers: "La règle de {place} emploie un nombre. Aucune preuve ne couvre cela, car la recherche numérote les choses à sa façon."
  order: "La règle de {place} pourrait distinguer les deux ordres, et aucune preuve sur les ordres ne la couvre."
  never_fires: "La règle de {place} ne peut s'appliquer à aucune table de ce périmètre. Vérifiez ses conditions, ou élargissez le périmètre."
  shape: "Les règles de {place} pourraient mener à un état étranger au jeu, comme une carte dans une zone inconnue. Aucune preuve ne couvre cela."

witness:
  minimal: Le scénario (le solveur a exclu tout scénario plus petit dans ce périmètre)
  unproved: Le scénario (il peut en exister un plus petit ; la minimalité n'est pas démontrée)
  own: Le scénario
  cast: "La même chose avec de vraies cartes (rejouée ; le mana n'est pas compté)"
  no_cards: "Aucune vraie carte n'a été trouvée qui se joue exactement ainsi."
  needs_none: "Aucune carte n'est nécessaire."
  bundled: "Les candidats du solveur ont échoué ; voici donc une histoire fournie, avec de vraies cartes."

compare:
  title: "{one} face à {other} : {verdict}"
  different: {one: "{count} différence.", many: "{count} différences."}
  same: Identiques dans ce périmètre.
  same_here: Identiques sur ce scénario.
  undecided: Non tranché. Aucune différence n'a été trouvée, mais la recherche n'en a pas exclu.
  clause: "{labels} ({topic})"
  supporting: Une règle annexe
  kind:
    outcome: "{clause} : le résultat diffère."
    gap: "{clause} : un texte répond, l'autre ne dit rien."
  only: "Seulement dans {edition} :"
  outcomes: Côte à côte
  silent_on: ne dit rien sur
  under: "Selon {edition}"
  open: Non tranché (ni montré ni exclu)
  harmless: Formulé autrement, mais identique dans ce périmètre
  harmless_here: Formulé autrement, mais identique sur ce scénario

history:
  open: "Non tranché : {clause}"
  witness: "Se voit avec {sizes} : {events}"
  cards: "Avec de vraies cartes : {cards}."
  contrast: "{subject}, {what} : avant, {was} ; désormais, {now}."
  changes: {one: "La réponse a changé une fois.", many: "La réponse a changé {count} fois."}
  relabelled:
    all: "Les numéros de règle sont ceux de {edition} : {moves}."
    one: "{then} est aujourd'hui {now}"
  only_gaps: "Le résultat est le même sous toutes les rédactions officielles, mais toutes ne l'énoncent pas."
  constant: La réponse est la même dans toutes les rédactions officielles.
  period: {one: "{first}", many: "{first} à {last} ({count} rédactions)"}
  impossible: Cette table ne peut pas se présenter.
  silent: "Le texte ne dit rien ({topics}) ; une réponse ultérieure est donc supposée."
  stated: Le texte répond ici à tout.

find:
  found: Oui, cela peut arriver.
  none_in_scope: Aucun dans ce périmètre.
  undecided: Non tranché. Aucun scénario n'a été trouvé, mais la recherche n'en a pas exclu.
  any_length: Dans ce périmètre, cela vaut pour des parties de toute longueur.
  bounded: "Cela vaut pour les scénarios d'au plus {events}, avec {then_events} de plus sous `then`."

audit:
  title: "Audit de l'édition {edition} : {verdict}"
  findings: {one: "{count} constat.", many: "{count} constats."}
  clean: Aucun constat dans ce périmètre.
  unfinished: Aucun constat pour l'instant, mais des vérifications restent non tranchées.
  invariants: Ceci est vrai dans ce périmètre
  check:
    example_contradicts_rule: exemple
    omitted_clause: alinéa omis
    gap: lacune
    conflict: conflit
    broken_invariant: invariant
    redundant: redondance

finding:
  example_contradicts_rule: "L'exemple « {about} » contredit la règle qu'il illustre."
  claim: "{subject}, {what} : l'exemple dit « {claimed} », et la règle donne « {found} »."
  omitted_clause: "Il manque un alinéa de la rédaction {about}, que ce texte traduit : {topic}."
  gap: "Lacune ({topic}) : une partie peut soulever une question à laquelle le texte ne répond pas."
  conflict: "Conflit : {about} réservent à une même chose des destins différents."
  broken_invariant: "Ceci peut être faux : {about}"
  redundant: "Redondant dans ce périmètre : aucun résultat ne change sans {about}."
  no_clause: aucun alinéa en particulier

invariant:
  departed_owns_nothing: Un joueur parti ne possède rien dans la partie hors de la zone de mise.
  departed_controls_nothing: Un joueur parti ne contrôle rien.
  departed_has_no_priority: Un joueur parti n'a pas la priorité.
  departed_has_no_role: Un joueur parti n'est ni le monarque ni le contrôleur planaire, et n'a pas l'initiative.
  departed_has_no_triggers: Un joueur parti n'a aucune capacité déclenchée sur la pile.
  departed_takes_no_turn: Un joueur parti ne commence aucun tour.
  one_controller: Chaque permanent a exactement un contrôleur.
