# Cards that rule 800.4 is often asked about, for `card: NAME` in a query. A scenario takes any card from the card data.
#
# This data is model-written and has not been checked against Oracle. It holds no card text: only as much of each
# card's behaviour as the scenario vocabulary can say, and as a question about leaving needs.
#
# enchants            as for an object
# types, zone, then   as for an object
# effect, trigger     as in a scenario; they are named "NAME effect" and "NAME trigger", after the object
# exiles              the keys that the subject gets, which is a card in exile
# subject             what the object's `attached_to` or `targets` must give: an object or a player
# $self, $subject     the object's name, and its subject's; $under is the player it entered under

# Auras that give control
Mind Control: &control_aura
  types: [enchantment, aura]
  enchants: creature
  subject: object
  effect: {control: $subject, source: $self}
Control Magic: *control_aura
Confiscate: {<<: *control_aura, enchants: permanent}
Treachery: *control_aura
Volition Reins: {<<: *control_aura, enchants: permanent}
Corrupted Conscience: *control_aura
Steal Enchantment: {<<: *control_aura, enchants: enchantment}

# Spells that give control
Act of Treason: &until_end_of_turn
  types: [sorcery]
  zone: stack
  subject: object
  then:
    - add_effect: {name: $self effect, control: $subject, to: you, until: end_of_turn}
Threaten: *until_end_of_turn
Ray of Command: {<<: *until_end_of_turn, types: [instant]}
Blatant Thievery: &for_good
  types: [sorcery]
  zone: stack
  subject: object
  then:
    - add_effect: {name: $self effect, control: $subject, to: you}
Commandeer: {<<: *for_good, types: [instant]}

# Creatures that took their subject when they entered
Master Thief:
  types: [creature]
  subject: object
  effect: {control: $subject, to: $under, until: {loses_control: {player: $under, of: $self}}}
Agent of Treachery:
  types: [creature]
  subject: object
  effect: {control: $subject, to: $under}

# Control of a player
Worst Fears:
  types: [sorcery]
  zone: stack
  subject: player
  then:
    - add_effect:
        {name: $self effect, control: $subject, to: you, from: {next_turn: $subject}, until: {end_of_next_turn: $subject}}
    - move: {object: $self, to: exile}
Mindslaver:  # its ability has resolved
  types: [artifact]
  zone: graveyard
  subject: player
  effect: {control: $subject, to: $under, from: {next_turn: $subject}, until: {end_of_next_turn: $subject}}

# Another player's card enters under you
Bribery: &enters_under_you
  types: [sorcery]
  zone: stack
  subject: object
  then:
    - move: {object: $subject, to: battlefield, under: you}
Reanimate: *enters_under_you
Gather Specimens:
  types: [instant]
  zone: stack
  then:
    - add_effect: {name: $self effect, creatures_enter_under: you, until: end_of_turn}

# Exile that ends by itself
Banishing Light: &until_it_leaves
  types: [enchantment]
  subject: object
  exiles: {exiled_until_leaves: $self}
Cast Out: *until_it_leaves
Grasp of Fate: *until_it_leaves
Banisher Priest: {<<: *until_it_leaves, types: [creature]}
Palace Jailer:
  types: [creature]
  subject: object
  exiles: {exiled_until_monarch: $under}

# Exile that a trigger ends
Oblivion Ring: &returns_by_trigger
  types: [enchantment]
  subject: object
  exiles: {}
  trigger:
    source: $self
    when: leaves_battlefield
    then:
      - move: {object: $subject, to: battlefield}
Journey to Nowhere: *returns_by_trigger
Fiend Hunter: {<<: *returns_by_trigger, types: [creature]}
Admonition Angel: {<<: *returns_by_trigger, types: [creature]}
Astral Slide:  # it has exiled the subject this turn
  types: [enchantment]
  subject: object
  exiles: {}
  trigger:
    controller: $under
    when: end_step
    then:
      - move: {object: $subject, to: battlefield}

# Triggers
Thragtusk:
  types: [creature]
  trigger:
    source: $self
    when: leaves_battlefield
    then:
      - create: {name: $self token, types: [creature], under: you}
Blood Artist:  # the deaths of others only
  types: [creature]
  trigger: {source: $self, when: another_dies, about: {types: [creature]}}
Poison-Tip Archer:
  types: [creature]
  trigger: {source: $self, when: another_dies, about: {types: [creature]}}
Soul Warden:
  types: [creature]
  trigger: {source: $self, when: another_enters, about: {types: [creature]}}
Curse of Vengeance:
  types: [enchantment, aura]
  enchants: player
  trigger: {source: $self, when: player_loses, about: {player: enchanted}}
Share the Spoils:
  types: [enchantment]
  trigger: {source: $self, when: player_loses, about: {player: opponent}}
Bloodchief Ascension:
  types: [enchantment]
  trigger: {source: $self, when: end_step}
Luminarch Ascension:
  types: [enchantment]
  trigger: {source: $self, when: opponent_end_step}
Rhystic Study:
  types: [enchantment]
  trigger: {source: $self, when: {happens: opponent casts a spell}}

# Effects of which only the duration matters
Ensnaring Bridge:
  types: [artifact]
  effect: {source: $self}
Azorius Arrester:  # it has detained a creature
  types: [creature]
  effect: {until: {next_turn: $under}}

# Cards whose story is in `owner` and `under`, or in an `ask`
Xantcha, Sleeper Agent: {types: [creature]}
Master of Predicaments: {types: [creature]}
