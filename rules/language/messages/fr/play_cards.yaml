# Model-written.
unplayed:
  heading: "Pas entièrement joué : cette réponse peut être fausse"
  partial: "{name} : la capacité {number} n'est jouée qu'en partie."
  unmodelled: "{name} : la capacité {number} n'est pas jouée."
  irrelevant: "{name} : la capacité {number} n'est pas jouée, et pourrait changer les blessures, les points de vie ou les cartes comptées ici."
  modelled: "{name} : une partie de la capacité {number} n'est pas jouée, et pourrait changer les blessures, les points de vie ou les cartes comptées ici."
data:
  bundled: "Les cartes viennent de l'index fourni, daté de {date}."
  imported: "Les cartes viennent de vos données importées, datées de {date}, et de l'index fourni."
in_part: "Résultats avec une carte pas entièrement jouée, là où cela pourrait compter : {count}. `run` dit laquelle."
