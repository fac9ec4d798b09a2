# Model-written paraphrases; the English ones are in rules/provisions.yaml.

game_continues: Une partie multijoueurs peut continuer quand quelqu'un s'en va.
owned_leave: Tout ce que possède le joueur qui part s'en va avec lui.
control_ends: "Les effets par lesquels le joueur qui part contrôle un objet cessent."
player_control_ends: "Les effets par lesquels le joueur qui part contrôle un autre joueur cessent."
spells_cease: Les sorts et capacités du joueur qui part disparaissent de la pile, cartes comprises.
noncards_cease: Ce que le joueur qui part a sur la pile disparaît, sauf s'il s'agit d'une carte.
rest_leave: Ce que le joueur qui part contrôle encore sort aussi de la partie.
rest_exiled: Ce que le joueur qui part contrôle encore va en exil.
unowned_removed: Un objet restant qui appartient à quelqu'un d'autre finit en exil.
leaving_not_state_based: La procédure ne relève pas des actions basées sur l'état.
leaving_at_once: La procédure s'applique au moment du départ.
priority_passes: Celui qui part avec la priorité la cède au prochain joueur restant.
stacked_damage_unaffected: Les blessures de combat déjà sur la pile y restent quand quelqu'un part.
no_control_change: Aucun objet ne passe à un joueur parti.
no_token: Aucun jeton n'est créé pour un joueur parti.
stays_in_zone: Un objet destiné au champ de bataille ou à la pile pour un joueur parti reste où il est.
no_player_control: "Un joueur parti ne peut pas contrôler un autre joueur."
orphan_by_entry: Quand cesse le dernier effet par lequel un joueur restant tient un permanent arrivé chez un joueur parti, ce permanent est exilé.
orphan_by_default: Quand cesse le dernier effet par lequel un joueur restant tient un permanent dont le contrôleur par défaut est parti, ce permanent est exilé.
orphan_spell: Quand cesse le dernier effet par lequel un joueur restant tient un sort dont le contrôleur par défaut est parti, ce sort est exilé.
orphan_by_ownership: Quand cesse un effet qui rendait un joueur restant propriétaire d'un objet, et que le joueur à qui il reviendrait est parti, cet objet est exilé.
orphan_not_state_based: Cet exil ne relève pas des actions basées sur l'état.
orphan_at_once: Cet exil a lieu au moment où l'effet cesse.
created_leaves: L'objet d'un joueur parti, destiné à n'importe quelle zone, sort de la partie à la place.
trigger_leaves: La capacité d'un joueur parti sort de la partie au lieu d'aller sur la pile.
not_created: Rien n'est créé qui appartiendrait à un joueur parti.
trigger_not_stacked: La capacité déclenchée d'un joueur parti n'atteint jamais la pile.
damage_not_dealt: Aucune blessure de combat n'est infligée à un joueur parti.
damage_not_assigned: Aucune blessure de combat n'est assignée à un joueur parti.
cost_unpaid: Un coût qu'un objet demande à un joueur parti reste impayé.
any_choice_reassigned: Quand un objet demande un choix à un joueur parti, son contrôleur désigne un remplaçant.
other_choice_reassigned: Quand un objet demande à un joueur parti un choix sans rapport avec un coût, son contrôleur désigne un remplaçant.
opponent_preferred: Le remplaçant d'un adversaire est un autre adversaire, s'il y en a un.
next_player_chooses: Un choix qu'une règle demande à un joueur parti revient au joueur suivant.
last_known_information: Les données d'un joueur parti sont celles du moment de son départ.
past_actions_found: Ce qu'a fait un joueur parti peut encore être consulté.
last_turn_expires: Le dernier tour d'un joueur parti est oublié dès que son prochain tour aurait commencé.
turn_continues: Un tour dont le joueur part se joue jusqu'au bout, sans personne d'actif.
priority_skips_absent: La priorité destinée au joueur actif absent va au joueur suivant, ou la partie avance.
turn_skipped: Le tour d'un joueur parti ne commence jamais.
lasts_until_skipped_turn: Un effet lié au prochain tour d'un joueur parti cesse là où ce tour aurait commencé.
neither_cut_nor_endless: Un tel effet n'est ni écourté ni sans fin.
ante_stays: Ce que le joueur qui part a misé reste là.
ante_is_exception: Cela l'emporte sur l'alinéa du départ.
ante_see_also: Un renvoi aux règles sur la mise.
planar_control_passes: Juste avant le départ du contrôleur planaire, le prochain joueur qui reste prend le relais.
planar_next_seat: Juste avant le départ du contrôleur planaire, le joueur suivant prend le relais, même s'il part aussi.
planar_see_also: Un renvoi aux règles sur les plans.
steps_in_written_order: Les étapes réunies dans une phrase ont lieu dans l'ordre écrit.
steps_at_once: Les étapes réunies dans une phrase ont lieu au même moment.
aura_lets_go: Une aura de contrôle que le joueur qui part contrôle sans la posséder cesse de donner le contrôle avant tout exil.
aura_holds_on: Une aura de contrôle sert le joueur qui part jusqu'à son exil ; ce qu'elle tient est donc exilé avec elle.
stranded_exiled: Un objet ne peut pas revenir à un contrôleur par défaut parti ; il reste donc au joueur qui part et subit le sort de ses objets restants.
stranded_reverts: Un objet que tenait le joueur qui part revient à son contrôleur par défaut déjà parti, et aucune phrase ne le retire.
next_from_leaver: Le joueur suivant se compte à partir de la place de celui qui part.
next_from_turn: Le joueur suivant se compte à partir de la place du joueur dont c'est le tour.
crown_from_turn: Pour le monarque et l'initiative, le joueur suivant se compte à partir de la place du joueur dont c'est le tour.
crown_from_leaver: Pour le monarque et l'initiative, le joueur suivant se compte à partir de la place de celui qui part.
replacement_ends: Un effet qui fait arriver les créatures chez le joueur qui part donne le contrôle ; il cesse donc.
replacement_lingers: Un effet qui fait arriver les créatures chez le joueur qui part continue ; ces créatures ne peuvent donc pas arriver.
leaving_restarts_passes: Quand quelqu'un part, tout le monde doit de nouveau passer la priorité.
passes_stand: Ceux qui ont passé avant un départ n'ont pas à repasser.
absent_turn_is_nobodys: Un tour dont le joueur est parti n'est le tour d'aucun adversaire.
absent_turn_is_opponents: Un tour dont le joueur est parti reste le tour d'un adversaire.
absent_choice_passes: Un choix qu'une règle demande au joueur actif absent est tout de même fait.
absent_choice_lapses: Sans joueur actif, une règle n'a personne à qui demander ce choix.
zone_count_is_live: Pour compter les cartes d'un joueur parti dans une zone, on regarde la zone telle qu'elle est.
zone_count_is_frozen: Le nombre de cartes d'un joueur parti dans une zone est celui du moment de son départ.
token_owned_by_maker: Un jeton appartient au contrôleur de l'effet qui l'a créé.
token_owned_by_recipient: "Un jeton appartient au joueur pour qui il a été créé."
damage_uses_stack: Les blessures de combat attendent sur la pile, et sont infligées même si leur source a disparu.
damage_is_immediate: Les blessures de combat sont infligées aussitôt assignées.
only_zone_changes_trigger: Un permanent qui sort de la partie ne déclenche aucune capacité de départ du jeu.
leaving_game_triggers: Un permanent qui part avec son propriétaire déclenche les capacités de départ du champ de bataille.
entry_is_default: Le contrôleur par défaut d'un permanent est celui chez qui il est arrivé, même s'il a été volé en tant que sort.
caster_is_default: Un permanent volé en tant que sort a son lanceur pour contrôleur par défaut.
scenario: Le scénario le dit.
player_leaves: Un joueur qui perd ou concède est hors de la partie.
last_player_wins: Le dernier joueur en lice gagne.
all_lose: Si tout le monde perd à la fois, la partie est nulle.
game_has_ended: Plus rien ne se passe dans une partie terminée.
newest_effect: L'effet de contrôle le plus récent l'emporte.
dependent_effects: Un effet de contrôle attend ceux qui changent le contrôleur de sa source.
back_to_default: Sans effet de contrôle, un objet revient à son contrôleur par défaut.
own_decisions: Un joueur n'est contrôlé que tant qu'un effet le dit.
controlled_decisions: Qui contrôle un joueur prend ses décisions.
static_ability: Une capacité statique agit tant que sa source est là.
new_object: Un objet qui change de zone est un nouvel objet, libre des anciens effets.
nothing_to_affect: Un effet de contrôle exige que son objet ou son joueur soit là.
as_long_as: Un effet qui dure tant qu'un joueur contrôle quelque chose cesse dès qu'il ne le contrôle plus.
duration_never_starts: Un effet dont la durée est déjà écoulée ne fait rien.
duration_over: Un effet dure le temps qu'il indique.
cleanup: Les effets de ce tour cessent à son étape de nettoyage.
awaited_turn: Un effet qui attend le tour d'un joueur commence avec ce tour.
entry_replaced: "Un effet peut changer le joueur sous le contrôle duquel arrive une créature."
token_cannot_return: Un jeton qui a quitté le champ de bataille ne bouge plus.
stays_in_command: "Les emblèmes, les plans, les machinations et les cartes vanguard restent dans la zone de commandement."
never_a_permanent: Un éphémère ou un rituel ne peut pas être sur le champ de bataille.
ante_out_of_reach: Les effets ordinaires ne sortent pas de cartes de la mise.
exile_ends: Une carte exilée jusqu'à un événement revient dès qu'il se produit.
aura_needs_host: Une aura ne peut pas arriver attachée à ce qui n'est pas là.
enters_unattached: Une créature ou une bataille ne peut pas arriver attachée à quoi que ce soit.
host_gone: Ce qui est attaché se détache quand son support disparaît.
token_ceases: Un jeton hors du champ de bataille cesse d'exister.
copy_ceases: Une copie dans la mauvaise zone cesse d'exister.
aura_falls: Une aura sans rien à enchanter va au cimetière.
only_auras_on_players: Seule une aura peut rester attachée à un joueur.
first_protector: Le contrôleur d'une bataille choisit son protecteur au moment où elle arrive.
protector_gone: Un joueur parti ne protège aucune bataille.
new_protector: Une bataille sans protecteur valable en reçoit un, ou va au cimetière.
commander_goes_home: Le propriétaire d'un commandant peut le mettre dans la zone de commandement.
ability_triggers: "Une capacité déclenchée est contrôlée par celui qui contrôlait sa source au déclenchement."
losing_triggers: Les capacités qui guettent une défaite voient partir tout joueur.
losing_looks_back: "Une capacité qui guette une défaite la voit même si sa source part avec ce joueur."
trigger_stacked: "Les capacités déclenchées en attente vont sur la pile après les actions basées sur l'état."
no_target_to_choose: Une capacité déclenchée sans cible possible est retirée de la pile.
no_legal_target: Sans plus aucune cible, il n'y a pas de résolution.
illegal_target: Une cible illégale n'est pas affectée.
resolution: Le dessus de la pile se résout.
permanent_resolves: "Un sort de permanent arrive sous le contrôle de celui qui le contrôlait."
priority_passed: Un joueur qui passe cède la priorité au suivant.
play_moves_on: Une étape se termine quand la pile est vide et que tous ont passé.
next_turn: Un tour succède à l'autre.
phases_in: Un permanent passe en phase à l'étape de dégagement du joueur chez qui il est passé hors phase.
phases_in_late: Si ce joueur est parti, le permanent passe en phase à la première étape de dégagement après le moment où son tour aurait commencé.
phases_in_along: Ce qui est attaché passe en phase avec son support.
phased_out_is_absent: Les effets n'atteignent pas un permanent hors phase.
removed_from_combat: Une créature qui change de contrôleur cesse d'attaquer.
not_attacking_player: Une créature ne peut arriver en attaquant que pour le joueur actif, et pas après le combat.
only_creatures_fight: "Seule une créature qui n'est pas une bataille peut arriver attaquante ou bloqueuse."
nobody_to_attack: "Une créature qui arrive ne peut attaquer qu'un adversaire encore dans la partie ou une bataille que l'un d'eux protège."
attacking_nothing: Une créature qui n'attaque rien n'assigne aucune blessure.
damage_assigned: Les attaquants assignent leurs blessures.
damage_dealt: Les blessures assignées sont infligées.
recipient_gone: Les blessures ont besoin de quelque chose qui les reçoive.
monarch_passes: Au monarque qui part succède le joueur actif, ou à défaut le prochain qui le peut.
initiative_passes: L'initiative du joueur qui part va au joueur actif, ou à défaut au suivant.
planes_follow_turn: Le joueur actif devient le contrôleur planaire.
new_plane: Quand le plan face visible s'en va, le contrôleur planaire en retourne un autre.
phenomenon_stays: La capacité d'un phénomène passe au nouveau contrôleur planaire.
own_choice: Un joueur encore dans la partie fait ses propres choix.
current_information: Un effet lit la partie telle qu'elle est.
token_follows_entry: "Un jeton qu'un effet détourne appartient au joueur chez qui il arrive."
token_stays_creators: "Un jeton qu'un effet détourne appartient toujours au joueur qui le crée."
win_ousts_opponents: "Sans portée d'influence, un effet qui fait gagner un joueur fait perdre ses adversaires à la place."
win_ends_game: "Un effet qui fait gagner un joueur met fin à la partie."
every_mulligan_counts: "Chaque mulligan coûte une carte, quel que soit le nombre de joueurs."
first_mulligan_free: "À plus de deux joueurs, le premier mulligan de chacun ne coûte aucune carte."
commander_saved_from_death: "Un commandant peut aller dans la zone de commandement plutôt qu'au cimetière ou en exil."
commander_saved_from_all: "Un commandant peut aller dans la zone de commandement plutôt qu'au cimetière, en exil, dans une main ou dans une bibliothèque."
commander_dies_first: "Un commandant peut aller dans la zone de commandement plutôt que dans une main ou une bibliothèque, mais il passe bien par le cimetière ou l'exil."
concession: "On peut concéder à tout moment, et l'on perd alors."
told_to_lose: "Un effet peut faire perdre un joueur."
cannot_beats_can: "Un effet qui interdit de perdre ou de gagner l'emporte sur ce qui y mènerait."
no_life: "Un joueur ou une équipe sans points de vie perd, par une action basée sur l'état."
empty_library: "Qui a dû piocher dans une bibliothèque vide perd, par une action basée sur l'état."
poisoned: "On perd à dix marqueurs « poison », ou à quinze en Troll à deux têtes."
commander_kills: "On perd à vingt et une blessures de combat d'un même commandant."
game_drawn: "Un effet peut rendre la partie nulle pour tous ceux qui sont à sa portée."
last_team_wins: "La dernière équipe en lice gagne, avec ses membres qui avaient perdu."
life_lost: "Un effet peut faire perdre des points de vie."
life_gained: "Un effet peut faire gagner des points de vie."
poison_added: "Un effet peut donner des marqueurs « poison »."
card_drawn: "On pioche la carte du dessus de sa bibliothèque."
draw_step: "Le joueur actif pioche à l'étape de pioche."
first_draw: "Qui commence pioche à son premier tour, sauf en duel et en Troll à deux têtes."
hand_limit: "Au nettoyage, le joueur actif se défausse pour ne garder que sept cartes."
mulligan_taken: "En duel, chaque mulligan coûte une carte."
impossible_part: "Une instruction qui ne vise rien ni personne est ignorée."
intervening_if: "La condition d'une capacité doit être remplie au déclenchement, puis de nouveau à la résolution."
delayed_duration: "Une capacité déclenchée retardée qui a une durée se déclenche jusqu'à son terme."
exile_already_over: "Une carte n'est pas exilée jusqu'à un événement déjà survenu."
host_chosen: "Si rien ne dit ce qu'une aura enchante en arrivant, son contrôleur choisit."
nothing_to_enchant: "Une aura qui n'a rien à enchanter n'arrive pas."
shown_on_leaving: "Le joueur qui part révèle les permanents et les sorts face cachée qu'il possède."
foretold_shown: "Les cartes prédites sont révélées quand leur propriétaire part, et à la fin de la partie."
shown_on_moving: "Un permanent ou un sort face cachée est révélé quand il va ailleurs."
shown_at_end: "À la fin de la partie, chacun révèle ses permanents et ses sorts face cachée."
arrives_face_up: "Une carte arrive face visible dans une zone publique."
attack_declared: "Le joueur actif déclare les attaquants."
block_declared: "Un joueur défenseur déclare les bloqueurs."
no_power: "Une créature de force 0 ou moins n'assigne pas de blessures."
no_blocker_left: "Une créature bloquée dont les bloqueurs ont disparu n'assigne pas de blessures."
trample: "Avec le piétinement, ce qui reste après les bloqueurs va à ce qui est attaqué."
lifelink: "Les blessures d'une source avec le lien de vie rapportent autant de points de vie à son contrôleur."
damage_to_player: "Les blessures infligées à un joueur lui coûtent autant de points de vie."
damage_marked: "Les blessures restent sur une créature pour le tour."
no_toughness: "Une créature d'endurance 0 ou moins va au cimetière."
lethal_damage: "Une créature qui a au moins autant de blessures que d'endurance est détruite."
deathtouch: "La moindre blessure d'une source avec le contact mortel détruit une créature."
crown_taken: "Blesser le monarque au combat donne la couronne au contrôleur de l'attaquant."
crown_draws: "Le monarque pioche une carte à son étape de fin."
initiative_taken: "Blesser au combat qui a l'initiative la donne au contrôleur de l'attaquant."
target_out_of_range: "Rien ne peut être ciblé hors de portée."
nearest_chooses: "Si personne à portée ne peut faire un choix, il revient au plus proche sur la gauche qui le peut."
trigger_out_of_range: "Ce qui se passe hors de portée ne déclenche aucune capacité."
aura_out_of_range: "Une aura posée sur quelque chose hors de portée va au cimetière."
host_out_of_range: "Une aura ne peut pas arriver attachée à ce qui est hors de portée."
equipment_out_of_range: "Un équipement posé sur quelque chose hors de portée se détache."
effect_out_of_range: "Un sort ou une capacité ne fait rien à ce qui est hors de portée."
win_in_range: "Avec une portée d'influence, une victoire fait perdre à la place les adversaires à portée."
shared_turns: "Une équipe prend ses tours et a la priorité d'un seul bloc."
turn_marker: "Un marqueur de tour passe à gauche quand son tour s'achève."
marker_waits: "Un tour ne peut pas commencer tant qu'un autre marqueur est à trois places ou moins sur la gauche."
marker_designated: "Quand un départ rend un marqueur superflu, celui qui est à droite du partant sera retiré."
marker_removed: "Ce marqueur disparaît dès qu'aucun tour n'est pris avec lui."
emperor_falls: "Une équipe partage la défaite ou la partie nulle de son empereur."
giants_fall_together: "Un Troll à deux têtes perd et concède en équipe."
shared_poison: "Un Troll à deux têtes partage ses marqueurs « poison »."
planeswalking: "Pour se transplaner, on met le plan face visible sous son deck et l'on en retourne un autre."
planeswalk_called_off: "La capacité de transplanement disparaît si le plan quitte la partie."
phenomenon_over: "Une fois la capacité d'un phénomène terminée, le contrôleur planaire se transplane."
scheme_in_motion: "L'archenemy met une machination à exécution au début de sa première phase principale."
scheme_finished: "Une machination qui n'est pas continue va sous le deck une fois ses capacités terminées."
spell_cast: "Un sort lancé va sur la pile, sous le contrôle de celui qui le lance."
ability_activated: "Une capacité activée va sur la pile, sous le contrôle de celui qui l'active."
cost_paid: "Le coût d'une capacité se paie lors de son activation."
mode_chosen: "Le mode se choisit quand le sort ou la capacité va sur la pile."
target_chosen: "Les cibles se choisissent quand le sort ou la capacité va sur la pile."
choice_made: "Les autres choix se font quand l'effet y arrive."
condition_checked: "Les instructions sont suivies dans l'ordre, chacune sous sa condition."
indestructible: "Ce qui est indestructible ne se laisse pas détruire."
only_permanents: "Seul un permanent peut être détruit ou sacrifié."
sacrifice_own: "Un joueur ne sacrifie que ce qui est sous son contrôle."
only_spells: "Seul ce qui est sur la pile peut être contrecarré."
trigger_countered: "Une capacité déclenchée contrecarrée quitte la pile sans rien faire."
flashback: "Un sort lancé avec le flashback est exilé quand il quitte la pile."
unlisted_cards: "Les cartes que prend un effet peuvent être de celles que le scénario ne fait que compter."
attaching: "Un effet peut attacher une aura ou un équipement ailleurs."
phases_out: "Un permanent qui passe hors phase compte comme absent."
phases_out_along: "Ce qui lui est attaché passe hors phase aussi."
phases_in_after: "Ce qui est hors phase jusqu'à un événement passe en phase dès qu'il se produit."
extra_turn_given: "Un tour supplémentaire suit celui-ci, le plus récent d'abord."
delayed_trigger: "Une capacité déclenchée retardée est contrôlée par celui qui contrôlait ce qui l'a créée."
legend_rule: "Des légendes de même nom d'un joueur, toutes sauf une vont au cimetière."
