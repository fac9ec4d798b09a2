title: The stake stays on the table
source: morvor/mtg-sim, r800_multiplayer_general.rs, the ante test
players: [Alex, Bianca, Carlos]
objects:
  Stake: {owner: Bianca, zone: ante}
  Card in hand: {owner: Bianca, zone: hand}
events:
  - leave: Bianca
expect:
  zone: {Stake: ante, Card in hand: left_game}
expect_under:
  current: {zone: {Stake: ante, Card in hand: left_game}}
  es-2026: {zone: {Stake: left_game, Card in hand: left_game}}
