# Model-written.

masthead: Quand un joueur quitte une partie multijoueurs
footer: Réalisé avec pyengine, un modèle non officiel de la règle. Ceci n'est pas une décision officielle. Les règles sont paraphrasées, sauf les citations de votre propre texte. La traduction a été écrite par un modèle.
compare: "{one} face à {other}"
history: Ce que chaque révision a changé
audit: "Audit de {edition}"
diff: Deux textes, clause par clause
lead: l'introduction
unlisted: "Autres lignes, non affichées ici : {count}."

revision:
  before: "Avant"
  after: "Après"
  quoted: "(dans les termes de {edition})"

steps:
  start: Au départ
  event: "Événement {number}"
  all: Tout à la suite
  why: pourquoi ?
  unexplained: Cette partie est grande ; chaque changement n'indique donc que sa règle. `pyengine why` en retrace les causes.

table:
  fact: "{what} : {value}"
  was: "avant ({facts})"
  open: dépend d'un choix
  effect: effets
  trigger: capacités déclenchées
  answer: réponses
  unchanged: "Sans changement : {count}"
  changed: touché par les événements affichés
  differs: diffère selon l'édition
  stripe: La bande de chaque carte a la couleur de son propriétaire.
  team: "Équipe {name}"
  emperor: "empereur"
  short:
    life: "points de vie"
    poison: "poison"
    hand: "main"
    library: "bibliothèque"
  marked: "blessures marquées : {value}"
  attacks_nothing: "n'attaque plus rien"
  perhaps: "{fact} (dépend d'un choix)"

graph:
  title: D'où vient le contrôle
  after: "Après l'événement {number}"
  key: "Tirets : contrôleur par défaut. Pointillés : propriétaire. Trait plein : un effet résolu. Trait épais : une capacité statique. Trait pâle : supplanté."
  omitted: "Non dessinés : {count} de plus. `pyengine graph --format svg --all` les dessine."

timeline:
  title: Les clauses, de 2005 à aujourd'hui
  key: Chaque case porte la lettre de la clause dans cette rédaction.
  answer: La réponse de ce scénario
  state:
    absent: absente
    held: dit la même chose
    moved: nouvelle numérotation
    revised: dispositions révisées
    outcome: un résultat change
    gap: un texte est muet
    undecided: non tranché
    harmless: identique dans ce périmètre
