# The words of the pages, beyond those of the terminal reports.

masthead: When a player leaves a multiplayer game
footer: Made with pyengine, an unofficial model of the rule. This is no official ruling. Rules are paraphrased unless quoted from your own text.
compare: "{one} against {other}"
history: What each revision changed
audit: "Audit of {edition}"
diff: Two texts, clause by clause
lead: the opening
unlisted: "Further rows, not listed here: {count}."

revision:
  before: "Before"
  after: "After"
  quoted: "(as {edition} words it)"

steps:
  start: At the start
  event: "Event {number}"
  all: All steps
  why: why?
  unexplained: This play is large, so each change gives only its rule. `pyengine why` traces its causes.

table:
  fact: "{what}: {value}"
  was: "before ({facts})"
  open: depends on a choice
  effect: effects
  trigger: triggers
  answer: answers
  unchanged: "Unchanged: {count}"
  changed: touched by the events shown
  differs: differs between the editions
  stripe: A card's stripe has its owner's colour.
  team: "Team {name}"
  emperor: "emperor"
  short:
    life: "life"
    poison: "poison"
    hand: "hand"
    library: "library"
  marked: "damage marked: {value}"
  attacks_nothing: "attacking nothing"
  perhaps: "{fact} (depends on a choice)"

graph:
  title: Where control comes from
  after: "After event {number}"
  key: "Dashed: default controller. Dotted: owner. Solid: a resolved effect. Thick: a static ability. Faded: overridden."
  omitted: "Not drawn: {count} more. `pyengine graph --format svg --all` draws them."

timeline:
  title: The clauses, from 2005 to today
  key: Each cell has the clause's letter in that wording.
  answer: This scenario's answer
  state:
    absent: absent
    held: says the same
    moved: new label
    revised: provisions revised
    outcome: an outcome changes
    gap: one text is silent
    undecided: undecided
    harmless: the same within the scope
