# What a few cards have done already when a scenario starts. Their abilities come from the card data, like any card's.
#
# With `subject`, an entry holds only for an object that has `targets`, and starts on the battlefield or in its `zone`.
#
# subject             what its `targets` are: objects or players
# effect, trigger     as in a scenario. They are named "NAME effect" and "NAME trigger", before the card's own
# exiles              the keys that each subject gets, which is a card in exile
# first               the occasion of the card's own trigger that is named "NAME trigger"
# then                for a spell whose `targets` is an object: what it does, in place of the card's instructions
# $self, $subject     the object's name, and its subject's; $under is the player it entered under

Master Thief:
  subject: object
  effect: {control: $subject, to: $under, until: {loses_control: {player: $under, of: $self}}}
Agent of Treachery:
  subject: object
  effect: {control: $subject, to: $under}
Mindslaver:
  zone: graveyard
  subject: player
  effect: {control: $subject, to: $under, from: {next_turn: $subject}, until: {end_of_next_turn: $subject}}
Azorius Arrester:
  effect: {until: {next_turn: $under}}

Banishing Light: &until_it_leaves
  subject: object
  exiles: {exiled_until_leaves: $self}
Cast Out: *until_it_leaves
Grasp of Fate: *until_it_leaves
Banisher Priest: *until_it_leaves
Palace Jailer:
  subject: object
  exiles: {exiled_until_monarch: $under}

Oblivion Ring: &returns_by_trigger
  subject: object
  exiles: {exiled_by: $self}
  first: leaves_battlefield
Journey to Nowhere: *returns_by_trigger
Fiend Hunter: *returns_by_trigger
Admonition Angel: *returns_by_trigger
Astral Slide:
  subject: object
  exiles: {exiled_by: $self}
  trigger:
    controller: $under
    when: end_step
    then:
      - move: {object: {exiled_with: $self}, to: battlefield}

Bribery:
  then:
    - move: {object: $subject, to: battlefield, under: you}
Thragtusk: {first: leaves_battlefield}
Rhystic Study:
  trigger: {source: $self, when: {happens: opponent casts a spell}}
Ensnaring Bridge:
  effect: {source: $self}
