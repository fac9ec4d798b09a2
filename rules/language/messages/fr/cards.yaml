# Model-written.

show:
  both_names: "{printed} ({name})"
  types: "types : {value}"
  traits: "traits : {value}"
  size: "force et endurance : {value}"
  mana_value: "valeur de mana : {value}"
  keywords: "mots-clés : {value}"
  other_faces: "autres faces : {value}"
  only_a_name: Les données n'ont que le nom de cette face. `pyengine cards update` ajoute le reste.
  no_abilities: Elle n'a aucune capacité.
  ability: "{number}. {kind} : {status}"
  kind:
    keyword: Capacité mot-clé
    static: Capacité statique
    triggered: Capacité déclenchée
    activated: Capacité activée
    mana: Capacité de mana
    spell: Capacité de sort
  status:
    modelled: modélisée. Tout ce qui compte quand un joueur quitte la partie est joué.
    partial: partielle. Un élément qui peut compter n'est pas joué.
    irrelevant: sans incidence. Rien n'y compte quand un joueur quitte la partie.
    unmodelled: non modélisée. Son effet n'est pas joué, et peut compter.
  skips: "Compris, mais laissé de côté : {skips}."
  skip:
    combat: son effet sur le combat
    life: son effet sur les totaux de points de vie
    cards: regarder et ordonner des cartes
    nothing: ce qui ne change ici aucun résultat (comme le mana ou les coûts)
    traits: les couleurs et sous-types qu'elle donne
  whole_text: "Le texte importé, qui ne correspond pas à toutes les capacités ci-dessus :"
  text_date: "Le texte est celui de {date}."
  data:
    bundled: "Données des cartes : l'index fourni, de {date}. {credit}."
    imported: "Données des cartes : importées, de {date}. {credit}."
import:
  done: "Cartes importées de {source} : {cards}. Faces nouvelles : {new}."
  dated: "Le fichier date du {date}. Chaque carte est jouée selon son texte le plus récent."
  undated: Le fichier n'est pas daté ; les cartes de l'index fourni sont donc jouées comme avant.
  kept: "Vos données de cartes sont dans {file}."
  unchanged: "Vous avez déjà le fichier de {source} du {date}, qui est le plus récent."
doing: {downloading: Téléchargement, reading: Lecture, compiling: Compilation}
coverage:
  column:
    kind: sorte
    cards: cartes
    played: jouées
    whole: entièrement modélisées ou sans incidence
  abilities: "Capacités, par état :"
  method: Chaque face compte pour une carte, et son texte décide de ses sortes. Jouée veut dire en tout ou en partie.
  kind:
    core: les cinq suivantes réunies
    gain_control: acquiert le contrôle
    put_under_you: met sur le champ de bataille sous votre contrôle
    exile_until: exile jusqu'à son départ
    monarch: fait devenir le monarque
    phase_out: fait passer hors phase
    initiative: donne l'initiative
    goad: incite
    extra_turn: donne un tour supplémentaire
    win_or_lose: fait gagner ou perdre la partie
    destroy: détruit
    token: crée un jeton
    dies_trigger: se déclenche à la mort
    leaves_trigger: se déclenche en quittant le champ de bataille
    all: toutes les cartes
