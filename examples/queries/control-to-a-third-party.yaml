title: Can control pass to someone who is neither owner nor default controller?
board:
  objects:
    The card: {owner: $owner, under: $default, cast_by: none}
  effects:
    Older claim: {control: The card, to: Thea}
    Newer claim: {control: The card, to: Leo}
  events:
    - leave: Leo
only: [leave]
want:
  controller: {The card: Thea}
  owner: {The card: {not: Thea}}
asp: |
  wanted :- controller(Object, Player), object(Object), not default_controller(Object, Player).
