# Model-written.

title: Les textes côte à côte
against: Chaque texte est comparé au premier, {name}.
clause: Alinéa
unrecognised: non reconnu
nothing: Il n'a pas de phrase à ce sujet.
faults: Défauts
faults_of: Défauts de {name}
no_plain_fault: "Aucun dans ses exemples. Les lacunes n'ont pas été recherchées."
no_fault: aucun trouvé
limits: Portée de cet examen
no_search: Aucune recherche n'a été faite. Les situations sont celles qui sont fournies.
first_unreviewed: Il n'y a pas de situations, car le premier texte, {name}, a des phrases inconnues.
unsettled:
  one: '{count} changement de sens n''a pas de situation, et on ignore s''il est sans effet.'
  many: '{count} changements de sens n''ont pas de situation, et on ignore s''ils sont sans effet.'
audited:
  partly: 'La recherche de défauts n''a pas abouti pour {names} : il peut y en avoir d''autres.'
  not_searched: Pour {names}, seuls les exemples et les alinéas manquants ont été vérifiés. Lacunes, conflits et redondances n'ont pas été recherchés.
  unreviewed: 'Certaines phrases de {names} sont inconnues : rien n''a donc été joué avec elles. `pyengine read` les énumère.'
change:
  same: dit la même chose
  moved: dit la même chose
  editorial: autres mots ou exemples
  meaning: dit autre chose
  added: le contient
  removed: ne le contient pas
  unreviewed: non relu
  absent: –
point:
  shown: Une situation où cela se voit
  harmless: Cela ne change aucun résultat dans la portée.
  undecided: La recherche s'est achevée sans situation ni preuve.
  not_searched: Aucune situation fournie ne le montre, et aucune autre n'a été recherchée.
fault:
  omitted: "Il omet une partie de {original}, qu'il traduit : {topics}."
  gap: 'Il se tait sur une question ({topic}) qu''une autre rédaction règle ainsi : {says}'
  conflict: 'Ceci donne des sorts différents à une même chose ({topic}) : {says}'
  redundant: 'Dans la portée, aucun résultat ne change sans ceci ({topic}) : {says}'
example:
  other: Un exemple.
  aura: 'Exemple : une aura de contrôle part avec son propriétaire, ou tombe si la créature part.'
  borrowed: 'Exemple : une créature empruntée revient quand l''emprunteur part.'
  bribery-2005: 'Exemple : une créature subornée sort de la partie, quel que soit celui des deux qui part.'
  bribery-2006: 'Exemple : une créature subornée part avec son propriétaire, et est mise de côté si le suborneur part.'
  bribery-2009: 'Exemple : une créature subornée part avec son propriétaire, et en exil si le suborneur part.'
  bribery-ja: 'Exemple : une créature subornée part avec le suborneur, et en exil si son propriétaire part.'
  chamber-2005: 'Exemple : les jetons créés quand le partant avait leur source partent aussi.'
  chamber-2009: 'Exemple : seuls partent les jetons arrivés sous le contrôle du partant.'
  chamber-fr: 'Exemple : tous les jetons jamais créés par le permanent du partant partent aussi.'
  slide-2005: 'Exemple : la capacité déclenchée retardée d''un joueur parti sort de la partie.'
  slide-2008: 'Exemple : la capacité déclenchée retardée d''un joueur parti n''arrive pas sur la pile.'
