title: A departed player gets no creature, no token and no card
source: morvor/mtg-sim, r800_multiplayer_general.rs, and tfausak/pawl, EventSpec.hs
players: [Alex, Bianca, Carlos]
left: [Bianca]
objects:
  Creature: {owner: Alex}
  Dead creature: {owner: Alex, zone: graveyard}
events:
  - add_effect: {name: Gift, control: Creature, to: Bianca}
  - create: {name: Token, under: Bianca}
  - move: {object: Dead creature, to: battlefield, under: Bianca}
expect:
  zone: {Creature: battlefield, Token: not_created, Dead creature: graveyard}
  controller: {Creature: Alex}
  effect: {Gift: not_started}
