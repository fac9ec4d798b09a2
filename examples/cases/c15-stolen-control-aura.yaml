title: A stolen control Aura goes home, and the creature follows it
source: tfausak/pawl, DepartureSpec.hs
players: [Alex, Bianca, Carlos]
objects:
  Creature: {owner: Carlos}
  Control Magic: {owner: Alex, attached_to: Creature}
effects:
  Aura's hold: {control: Creature, source: Control Magic}
  Aura is stolen: {control: Control Magic, to: Bianca}
events:
  - expect: {controller: {Control Magic: Bianca, Creature: Bianca}}
  - leave: Bianca
expect:
  zone: {Control Magic: battlefield, Creature: battlefield}
  controller: {Control Magic: Alex, Creature: Alex}
  effect: {Aura's hold: active, Aura is stolen: ended}
