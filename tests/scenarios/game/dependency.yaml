title: A static effect that waits is applied after an older resolved effect on its object
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
effects:
  Hold: {control: Bear, source: Aura}
  Theft: {control: Bear, to: Dana}
  Grab: {control: Aura, to: Carlos}
expect:
  controller: {Bear: Carlos, Aura: Carlos}
---
title: An effect does not wait for one that has already been applied
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
  First: {owner: Carlos, attached_to: Aura}
  Second: {owner: Dana, attached_to: Aura}
effects:
  Hold: {control: Bear, source: Aura}
  Grab: {control: Aura, source: First}
  Snatch: {control: Aura, source: Second}
expect:
  controller: {Bear: Dana, Aura: Dana}
---
title: A ring is no loop where one link would change nothing, so the effect after that link goes first
players: [Alex, Bianca, Carlos, Dana]
objects:
  One: {owner: Alex, attached_to: Two}
  Two: {owner: Bianca, attached_to: Three}
  Three: {owner: Carlos, attached_to: Four}
  Four: {owner: Carlos, attached_to: One}
effects:
  Second: {control: Three, source: Two}
  First: {control: Two, source: One}
  Third: {control: Four, source: Three}
  Fourth: {control: One, source: Four}
expect:
  controller: {One: Carlos, Two: Carlos, Three: Carlos, Four: Carlos}
---
title: An Aura lets go of what it gave the leaver, though a later effect has taken the Aura itself
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Bianca}
  Aura: {owner: Dana, under: Carlos, attached_to: Bear}
  Steal: {owner: Dana, under: Carlos, attached_to: Aura}
effects:
  Hold: {control: Bear, source: Aura}
  Grab: {control: Aura, source: Steal}
  Theft: {control: Steal, to: Alex}
events:
  - expect: {controller: {Bear: Carlos, Aura: Alex, Steal: Alex}}
  - leave: Carlos
expect:
  zone: {Bear: battlefield, Aura: battlefield}
---
title: An object that a leaver held goes to the receiver of an older effect, not to its departed default controller
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Angel: {owner: Bianca, under: Dana}
effects:
  Gift: {control: Angel, to: Alex}
  Theft: {control: Angel, to: Carlos}
events: [leave: Carlos]
expect:
  zone: {Angel: battlefield}
  controller: {Angel: Alex}
---
title: A static effect controls a card only once that is on the battlefield, and ends if it leaves the game
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lord: {owner: Alex}
  Bear: {owner: Bianca, zone: hand}
  Wolf: {owner: Carlos, zone: hand}
effects:
  Hold: {control: Bear, source: Lord}
  Lead: {control: Wolf, source: Lord}
events:
  - expect: {controller: {Bear: none}}
  - move: {object: Bear, to: battlefield}
  - leave: Carlos
expect:
  controller: {Bear: Alex}
  effect: {Hold: active, Lead: ended}
---
title: A phased-out permanent is held only by a static effect that is on it and has not ended
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lord: {owner: Alex}
  Bear: {owner: Bianca}
  Mist: {owner: Bianca, phased_out_under: Alex}
effects:
  Hold: {control: Bear, source: Lord}
  Haunt: {control: Mist, source: Lord}
events: [end_effect: Haunt]
expect:
  controller: {Mist: Bianca, Bear: Alex}
---
title: In 2012 too, a stolen permanent is no orphan while the theft lasts
players: [Alex, Bianca, Carlos, Dana]
edition: en-2012-02-01
objects:
  Angel: {owner: Bianca, under: Carlos}
effects:
  Theft: {control: Angel, to: Dana}
events: [leave: Carlos]
expect:
  zone: {Angel: battlefield}
---
title: A stolen spell goes back to a caster who is still there, whoever else has left
players: [Alex, Bianca, Carlos, Dana]
left: [Dana]
objects:
  Bolt: {owner: Bianca, zone: stack, types: [instant]}
effects:
  Commandeer: {control: Bolt, to: Carlos}
events: [end_effect: Commandeer]
expect:
  zone: {Bolt: stack}
  controller: {Bolt: Bianca}
---
title: Two knots are worked out apart, however their effects are interleaved
players: [Alex, Bianca, Carlos, Dana]
objects:
  Bear: {owner: Alex}
  Aura: {owner: Bianca, attached_to: Bear}
  Wolf: {owner: Alex}
  Leash: {owner: Bianca, attached_to: Wolf}
effects:
  Grab: {control: Aura, to: Carlos}
  Lead: {control: Wolf, source: Leash}
  Hold: {control: Bear, source: Aura}
  Snatch: {control: Leash, to: Dana}
expect:
  controller: {Bear: Carlos, Aura: Carlos, Wolf: Dana, Leash: Dana}
---
title: A permanent that controls itself goes to its latest thief
players: [Alex, Bianca, Carlos, Dana]
objects:
  Lord: {owner: Alex}
effects:
  Hold: {control: Lord, source: Lord}
  Theft: {control: Lord, to: Carlos}
  Grab: {control: Lord, to: Dana}
expect:
  controller: {Lord: Dana}
