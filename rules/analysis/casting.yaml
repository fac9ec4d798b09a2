# How a witness is retold with real cards. Each object, effect and event takes the first entry that it fits, and the story
# that comes of them is kept only if it ends as the witness does. The choice of cards is model-written.
#
# is      its keys. A word with $ stands for any value, and `$self` for the object itself
# card    the role of the card that an object becomes; by default, that which its ability or its type names
# starts  the keys that this card has
# props   further cards that must be on the board
# casts   what is cast, in order: an `object`, or the first `card` of a role that is free and may be cast then. It resolves at
#         once, unless it `waits`. What it `brings` stands for the thing from then on
# plays   the event that takes its place

cards:
  creature: [Grizzly Bears, Hill Giant, Craw Wurm, Gray Ogre]
  artifact: [Sol Ring, Darksteel Relic]
  enchantment: [Concordant Crossroads, Mass Hysteria]
  land: [Forest, Island, Plains, Swamp]
  instant: [Opt, Reach Through Mists]
  aura: [Flight, Lance, Burrowing]
  equipment: [Fleetfeather Sandals, Cobbled Wings]
  planeswalker: [Jace Beleren, Garruk Wildspeaker]
  commander: ["Isamaru, Hound of Konda", Jedit Ojanen]
  plane: [Llanowar, Krosa]
  flash: [Ashcoat Bear, King Cheetah]
  control: [Confiscate, Lay Claim]
  leaves_battlefield: [Thragtusk]
  dies: [Doomed Traveler]
  enters: [Elvish Visionary]
  another_leaves_battlefield: [Super Shredder]
  another_dies: [Poison-Tip Archer]
  another_enters: [Soul Warden]
  player_loses: [Blood Tyrant]
  upkeep: [Verdant Force]
  opponent_end_step: [Luminarch Ascension]
  jailer: [Banisher Priest, Banishing Light]
  timing: [Vedalken Orrery, Leyline of Anticipation]   # for whoever could not otherwise cast a spell then
  thief: ["Gonti, Lord of Luxury"]
  reanimation: [Rise from the Grave, Reanimate]
  loan: [Act of Treason, Threaten, Turn Against, Word of Seizing]
  theft: [Invoke the Winds, Entrancing Melody]
  spell theft: [Aethersnatch, Commandeer]
  token: [Sprout, Elephant Ambush]
  gift: [Beast Within, Generous Gift]
  detention: [Azorius Arrester]
  diversion: [Gather Specimens]
  destruction: [Murder, Bedevil]
  banishment: [Scour from Existence]
  bounce: [Boomerang]
  dispelling: [Demystify, Clear]

# These keys of an object stay as they are.
kept: [attached_to, attacking, blocking, protector, exiled_until_leaves, phased_out_under, planar_deck]

objects:
  - is: {owner: $owner, zone: stack}
    card: instant
    starts: {owner: $owner, zone: hand}
    casts: [{object: $self, by: $owner, waits: true}]
  - is: {owner: $owner, under: $caster, zone: stack}
    card: instant
    starts: {owner: $owner, zone: exile}
    props: [{card: thief, owner: $caster}]
    casts: [{object: $self, by: $caster, waits: true}]
  - is: {owner: $owner}
    starts: {owner: $owner}
  - is: {owner: $owner, zone: $zone}
    starts: {owner: $owner, zone: $zone}
  - is: {owner: $owner, under: $raiser}
    starts: {owner: $owner, zone: graveyard}
    casts: [{card: reanimation, by: $raiser, targets: [$self]}]
  - is: {kind: token, under: $player}
    casts: [{card: token, by: $player, brings: token}]
  - is: {kind: token, under: $player, effect_controller: $maker}
    props: [{card: land, owner: $player, as: $victim}]
    casts: [{card: gift, by: $maker, targets: [$victim], brings: token}]

  # A permanent that was stolen as a spell. `holds` is the effect that took it, which it must have and the casts bring.
  - is: {owner: $owner, under: $taker, cast_by: $owner}
    holds: {control: $self, to: $taker}
    card: flash
    starts: {owner: $owner, zone: hand}
    casts:
      - {object: $self, by: $owner, waits: true}
      - {card: spell theft, by: $taker, targets: [$self], brings: effect}
      - {resolve: top}

effects:
  - is: {control: $thing, to: $player}
    of: spell
    casts: [{card: spell theft, by: $player, targets: [$thing], brings: effect}]
  - is: {control: $thing, to: $player}
    of: aura   # an event ends it, so it is cast as one
    casts: [{card: control, by: $player, targets: [$thing], brings: effect}]
  - is: {control: $thing, to: $player}
    casts: [{card: theft, by: $player, targets: [$thing], brings: effect}]
  - is: {control: $thing, to: $player, until: end_of_turn}
    casts: [{card: loan, by: $player, targets: [$thing], brings: effect}]
  - is: {creatures_enter_under: $player}
    casts: &diverted [{card: diversion, by: $player, brings: effect}]
  - is: {creatures_enter_under: $player, until: end_of_turn}
    casts: *diverted
  - is: {until: {next_turn: $player}}
    props: [{card: detention, owner: $player, brings: effect}]

events:
  - {is: {leave: $player}, plays: {concede: $player}}
  - {is: {end_turn_of: $player}, plays: end_turn}
  - {is: {end_effect: $effect}, casts: [{card: dispelling, targets: [$effect]}]}
  - {is: {move: {object: $thing, to: graveyard}}, casts: [{card: destruction, targets: [$thing]}]}
  - {is: {move: {object: $thing, to: exile}}, casts: [{card: banishment, targets: [$thing]}]}
  - {is: {move: {object: $thing, to: hand}}, casts: [{card: bounce, targets: [$thing]}]}

# Any game has these, with no card to bring them about.
natural: [leave, concede, cast, activate, resolve, pass_priority, advance_to, end_turn, attack, block, combat_damage,
  assign_damage, deal_damage, mulligan, roll_planeswalk]
