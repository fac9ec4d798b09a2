# Model-written.
unplayed:
  heading: "No se juega por completo, así que esta respuesta puede ser errónea"
  partial: "{name}: la habilidad {number} solo se juega en parte."
  unmodelled: "{name}: la habilidad {number} no se juega."
  irrelevant: "{name}: la habilidad {number} no se juega, y podría cambiar el daño, las vidas o las cartas que se cuentan aquí."
  modelled: "{name}: una parte de la habilidad {number} no se juega, y podría cambiar el daño, las vidas o las cartas que se cuentan aquí."
data:
  bundled: "Las cartas son del índice incluido, de {date}."
  imported: "Las cartas son de tus datos importados, de {date}, y del índice incluido."
in_part: "Resultados con una carta que no se juega por completo, donde eso podría importar: {count}. `run` dice cuál."
