# Model-written.

summary: "{file}: {what}{closest} (idioma {language}, codificación {encoding})"
edition: "edición {name}"
no_edition: sin edición hasta que se revise
closest: "; lo más cercano es {name}"
date: "Fecha: {period}"
mixed: mezcla épocas
heading: "Encabezado, no leído como regla: {heading}"
warning: "aviso: {text}"
unrecognised: no reconocida
known: "{known}/{count} conocidas"
example: "ejemplo {name}"
status: {known: conocida, likely: probable, unknown: desconocida}

period:
  range: "{first} a {last}"
  since: "desde {since}"
  between: "de {since} a {until}"
  wording: "redacción de {names}, en vigor {dates}"
  meaning: "significa lo mismo que {names}, en vigor {dates}"
  nearest: "lo más cercano es {names}, en vigor {dates}"
  likely: "se parece a {names}, en vigor {dates}"

change: {same: igual, moved: movida, editorial: editorial, meaning: significado, added: añadida, removed: quitada, unreviewed: sin revisar}
diff:
  example: "el ejemplo {name}"
  only: "solo en {side}: {names}"
  outcome: "el resultado de un ejemplo difiere; `pyengine audit ARCHIVO` coteja los ejemplos de un texto con su regla"
  steps: "pasos en A: {a}. Pasos en B: {b}"
  witness: "testigo: {command}"

notice:
  other_language: "No hay indicios para este idioma ({language}): las subreglas se separan por su numeración, y no se conoce su significado."
  two_languages: 'El texto está en dos idiomas. Solo se leyó uno ({language}); el otro ({other}) no se cotejó con él.'
  encoding_damage: "Daño de codificación: caracteres de la regla convertidos en ? o en un signo de sustitución: {count}."
  encoding_repaired: "Daño de codificación: el archivo se leyó alguna vez con la codificación equivocada; se ha reparado."
  several_copies: "El archivo contiene la regla {count} veces; solo se leyó la copia de la línea {line}."
  other_number: "La regla lleva aquí el número {number}, pero el {official} en {wording}."
  needs_review: "Frases que no están registradas: {count}. Una persona debería revisarlas."
  own_record: "Algunas frases solo se conocen por tu propio registro {name}."
  mixed_periods: "El texto mezcla épocas: {older} ({older_clause}) tiene la redacción vigente de {older_since} a {older_until}, y {newer} ({newer_clause}) la vigente desde {newer_since}."
  may_mix_periods: "El texto quizá mezcle épocas: {older} ({older_clause}) se parece a la redacción vigente de {older_since} a {older_until}, y {newer} ({newer_clause}) a la vigente desde {newer_since}."
  extra_provision: "{label} ({clause}) no coincide con ninguna redacción oficial: establece {provision}, y {wording} no."
  missing_provision: "{label} ({clause}) no coincide con ninguna redacción oficial: le falta {provision}, que {wording} sí tiene."
  other_order: "{label} ({clause}) no coincide con ninguna redacción oficial: sus pasos no siguen el orden de {wording}."
  omitted_lead: "Al texto le falta la frase inicial de {wording}."
  omitted_clause: "Al texto le falta la subregla {clause}, {label} en {wording}."
  unfound_clause: "La subregla {clause}, {label} en {wording}, se omite o está entre las frases desconocidas."
  repeated_clause: "La subregla {clause} aparece {count} veces."
  two_answers: "El texto establece tanto {first} como {second}, que responden a la misma pregunta."
  no_letters: "Subreglas sin letra impresa: {count}. Su numeración es la de {wording}."
  miscounted_letter: "Contando letras, la subregla {clause} sería {counted}; es {label}, no {counted}."
  misleading_letter: "La subregla {clause} figura aquí como {printed}, pero como {label} en {wording}."
  repeated_letter: "La numeración {label} se usa {count} veces."
  new_reference: "{label} cita la regla {cited}, donde la frase revisada cita {reviewed}. Se toma como un cambio de numeración."
  rearranged_example: "Un ejemplo de {label} tiene frases conocidas en una combinación que nadie ha revisado; no se asocia a ningún ejemplo incluido."
  dangling_reference: "La línea {line} ({place}) remite a {reference}, que no es ninguna subregla de este texto."
  wrong_reference: "La línea {line} ({place}) remite a {reference}, la subregla {clause}, pero parece referirse a {meant_label}, la subregla {meant}."
