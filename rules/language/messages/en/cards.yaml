show:
  both_names: "{printed} ({name})"
  types: "types: {value}"
  traits: "traits: {value}"
  size: "power and toughness: {value}"
  mana_value: "mana value: {value}"
  keywords: "keywords: {value}"
  other_faces: "other faces: {value}"
  only_a_name: The data has only the name of this face. `pyengine cards update` adds the rest.
  no_abilities: It has no abilities.
  ability: "{number}. {kind}: {status}"
  kind:
    keyword: Keyword ability
    static: Static ability
    triggered: Triggered ability
    activated: Activated ability
    mana: Mana ability
    spell: Spell ability
  status:
    modelled: modelled. All of it that bears on leaving is played.
    partial: partial. Some of it that may matter is not played.
    irrelevant: irrelevant. None of it bears on leaving.
    unmodelled: unmodelled. Its effect is not played, and may matter.
  skips: "Understood, but left out: {skips}."
  skip:
    combat: what it does to combat
    life: what it does to life totals
    cards: seeing and ordering cards
    nothing: what changes no outcome here (such as mana, costs or timing)
    traits: the colours and subtypes that it gives
  whole_text: "The imported text, which does not line up with every ability above:"
  text_date: "The text is that of {date}."
  data:
    bundled: "Card data: the bundled index of {date}. {credit}."
    imported: "Card data: imported, of {date}. {credit}."
import:
  done: "Cards imported from {source}: {cards:,}. Faces that are new: {new:,}."
  dated: "The file is of {date}. Each card plays by the newest text that there is for it."
  undated: The file has no date, so the cards of the bundled index play as they did.
  kept: "Your card data is in {file}."
  unchanged: "You already have {source}'s file of {date}, which is the newest."
doing: {downloading: Downloading, reading: Reading, compiling: Compiling}
coverage:
  column:
    kind: kind
    cards: cards
    played: played
    whole: wholly modelled or irrelevant
  abilities: "Abilities, by status:"
  method: Each face counts as a card, and its kinds are picked by its text. Played means in whole or in part.
  kind:
    core: the next five together
    gain_control: gains control
    put_under_you: puts onto the battlefield under you
    exile_until: exiles until it leaves
    monarch: gives the monarchy
    phase_out: phases out
    initiative: gives the initiative
    goad: goads
    extra_turn: gives an extra turn
    win_or_lose: wins or loses the game
    destroy: destroys
    token: creates a token
    dies_trigger: triggers on dying
    leaves_trigger: triggers on leaving the battlefield
    all: every card
