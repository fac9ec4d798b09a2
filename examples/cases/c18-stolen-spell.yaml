title: A commandeered spell goes back to its caster
source: https://blogs.magicjudges.org/rulestips/2012/08/multiplayer-monday-what-happens-when-a-player-leaves-the-game/
players: [Alex, Bianca, Carlos]
objects:
  Spell: {owner: Alex, zone: stack, types: [sorcery], targets: [Carlos]}
effects:
  Commandeer: {control: Spell, to: Bianca}
events:
  - leave: Bianca
expect:
  zone: {Spell: stack}
  controller: {Spell: Alex}
  effect: {Commandeer: ended}
