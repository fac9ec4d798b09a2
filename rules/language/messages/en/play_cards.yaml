# What a result says of its real cards.
unplayed:
  heading: "Not wholly played, so this answer may be wrong"
  partial: "{name}: ability {number} is played only in part."
  unmodelled: "{name}: ability {number} is not played."
  irrelevant: "{name}: ability {number} is not played, and could change damage, life or the cards that are counted here."
  modelled: "{name}: a part of ability {number} is not played, and could change damage, life or the cards that are counted here."
data:
  bundled: "The cards are from the bundled index, of {date}."
  imported: "The cards are from your imported data, of {date}, and from the bundled index."
in_part: "Results with a card that is not wholly played, where that could matter: {count}. `run` says which."
