# Model-written.

title: Los textos, uno junto a otro
against: Cada texto se compara con el primero, {name}.
clause: Subregla
unrecognised: sin reconocer
nothing: No tiene tal frase.
faults: Defectos
faults_of: Defectos de {name}
no_plain_fault: "Ninguno en sus ejemplos. No se buscaron lagunas."
no_fault: no se encontró ninguno
limits: Hasta dónde llega esto
no_search: No se hizo ninguna búsqueda. Las situaciones son las incluidas.
first_unreviewed: No hay situaciones, pues el primer texto, {name}, tiene frases que no se conocen.
unsettled:
  one: '{count} cambio de significado no tiene situación, y no se sabe si es inocuo.'
  many: '{count} cambios de significado no tienen situación, y no se sabe si son inocuos.'
audited:
  partly: La búsqueda de defectos no terminó para {names}, así que puede haber más.
  not_searched: Para {names} solo se comprobaron los ejemplos y las subreglas que faltan. No se buscaron lagunas, conflictos ni redundancias.
  unreviewed: Algunas frases de {names} no se conocen, así que no se jugó nada con ellas. `pyengine read` las enumera.
change:
  same: dice lo mismo
  moved: dice lo mismo
  editorial: otras palabras o ejemplos
  meaning: dice otra cosa
  added: la tiene
  removed: no la tiene
  unreviewed: sin revisar
  absent: –
point:
  shown: Una situación en la que se nota
  harmless: No cambia ningún resultado dentro del alcance.
  undecided: La búsqueda terminó sin situación ni demostración.
  not_searched: Ninguna situación incluida lo muestra, y no se buscó otra.
fault:
  omitted: "Omite parte de {original}, que traduce: {topics}."
  gap: 'Calla sobre una cuestión ({topic}) que otra redacción resuelve así: {says}'
  conflict: 'Estas dan destinos distintos a una misma cosa ({topic}): {says}'
  redundant: 'Dentro del alcance, ningún resultado cambia sin esto ({topic}): {says}'
example:
  other: Un ejemplo.
  aura: 'Ejemplo: un Aura de control se va con su propietario, o cae si se va la criatura.'
  borrowed: 'Ejemplo: una criatura prestada vuelve cuando se va quien la tomó.'
  bribery-2005: 'Ejemplo: una criatura sobornada sale del juego, se vaya quien se vaya de los dos.'
  bribery-2006: 'Ejemplo: una criatura sobornada se va con su propietario, y se aparta si se va quien la sobornó.'
  bribery-2009: 'Ejemplo: una criatura sobornada se va con su propietario, y al exilio si se va quien la sobornó.'
  bribery-ja: 'Ejemplo: una criatura sobornada se va con quien la sobornó, y al exilio si se va su propietario.'
  chamber-2005: 'Ejemplo: las fichas creadas mientras quien se va tenía su fuente se van también.'
  chamber-2009: 'Ejemplo: solo se van las fichas que entraron bajo el control de quien se va.'
  chamber-fr: 'Ejemplo: se van todas las fichas que haya creado el permanente de quien se va.'
  slide-2005: 'Ejemplo: la habilidad disparada demorada de un jugador ausente sale del juego.'
  slide-2008: 'Ejemplo: la habilidad disparada demorada de un jugador ausente no llega a la pila.'
