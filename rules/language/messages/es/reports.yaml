# Model-written.

run:
  edition: "Edición: {edition}"
  board: La mesa
  story: Qué ocurre
  changed: Qué cambiaron los eventos
  opening: "Antes de cualquier evento:"
  no_events: No hay eventos, y la mesa queda como está.
  nothing: No cambia nada.
  nothing_else: No cambia nada más.
  over: El juego ya ha terminado.
  rejoined: "Después, en algunos de esos casos o en todos:"
  each_may:
    one: "{names} puede acabar en una u otra zona, según elija su propietario: {one} o {other}. Nada más depende de ello."
    many: "Cada uno de estos puede acabar en una u otra zona ({one} o {other}), según elija su propietario, y nada más depende de ello: {names}."
  likewise: "... y lo mismo con {count} más (--all los muestra)."
  more: "... y {count} más"
  columns: {name: Nombre, what: Qué, before: Antes, after: Después}

board:
  players: "Orden de turno: {players}."
  left: "Ya fuera del juego: {players}."
  turn: "Es el turno de {player} ({step})."
  role: "{role}: {player}."
  extra_turns: "Turnos adicionales pendientes: {players}."
  thing: "{name}: {facts}."
  more:
    objects: "... y {count} objetos más ({zones})."
    effects: "... y {count} efectos más."
    triggers: "... y {count} habilidades disparadas más."
    ranges: "... y los rangos de {count} jugadores más."
  object:
    owner: "propiedad de {name}"
    under: "entró bajo el control de {name}"
    stacked_by: "{name} lo puso en la pila"
    controller: "bajo el control de {name}"
    cast_by: "hechizo lanzado por {name}"
    attached_to: "objeto anexado a {name}"
    attacking: "ataca a {name}"
    protector: "con {name} como protector"
    phased_out_under: "salió de fase bajo el control de {name}"
    exiled_until_leaves: "hasta que {name} deje el campo de batalla"
    exiled_until_monarch: "hasta que un oponente de {name} sea el monarca"
    targets: "hace objetivo a {name}"
    blocking: "bloquea a {name}"
    source: "una habilidad de {name}"
    enchants: "puede encantar: {name}"
    face_down: "boca abajo"
    scheme_deck: "en el mazo de planes"
    exiled_from: "zona de origen: {name}"
    exiled_by: "objeto exiliado por {name}"
    planar_deck: "en el mazo planar"
  effect:
    line: "Efecto {name}: {facts}."
    to: "da a {name} el control de {thing}"
    static: "quien controla a {name} controla a {thing}"
    source: "una habilidad de {name}"
    keeps_phased_out: "mantiene a {name} fuera de fase"
    bars_monarch: "{name} no puede convertirse en el monarca"
    creatures_enter_under: "las criaturas entran bajo el control de {name}"
    from_next_turn: "desde el siguiente turno de {name}"
    endless: sin fin
    until:
      end_of_turn: hasta el final del turno
      next_turn: "hasta el siguiente turno de {name}"
      end_of_next_turn: "hasta el final del siguiente turno de {name}"
      loses_control: "mientras {name} controle a {thing}"
      leaves: "mientras {thing} siga en el campo de batalla"
      loses_monarchy: "mientras {name} sea el monarca"
    goad: "{name} incita a {thing}"
    cannot_lose: "{name} no puede perder el juego"
    cannot_win: "{name} no puede ganar el juego"
    deployed: "despliegue a un compañero de equipo"
  trigger:
    line: "Habilidad disparada {name}: {facts}."
    source: "de {name}"
    controller: "demorada, bajo el control de {name}"
    holder: "ligada a una designación ({name})"
    when:
      leaves_battlefield: cuando deja el campo de batalla
      dies: cuando muere
      another_leaves_battlefield: cuando otro permanente deja el campo de batalla
      another_dies: cuando otro permanente muere
      another_enters: cuando entra otro permanente
      player_loses: cuando un jugador pierde
      upkeep: en el paso de mantenimiento
      end_step: en el paso final
      opponent_end_step: en el paso final de un oponente
      happens: "cuando ocurre esto: {label}"
      role_taken: "cuando un jugador obtiene una designación ({label})"
      enters: "cuando entra"
      attacks: "cuando ataca"
      blocks: "cuando bloquea"
      deals_combat_damage: "cuando hace daño de combate a un jugador"
      planeswalk: "cuando se camina por los planos hasta su fuente"
      set_in_motion: "cuando se pone en marcha"
      cast: "cuando se lanza"
      any_cast: "cuando se lanza un hechizo"
      any_enters: "cuando entra un permanente"
      any_dies: "cuando muere un permanente"
      any_leaves_battlefield: "cuando un permanente deja el campo de batalla"
      any_attacks: "cuando una criatura ataca"
      any_blocks: "cuando una criatura bloquea"
      blocked: "cuando es bloqueada"
      blocked_by: "cuando una criatura la bloquea"
      dealt_damage: "cuando recibe daño"
      targeted: "cuando es hecha objetivo"
      reflexive: "en cuanto se crea"
      any_sacrificed: "cuando se sacrifica un permanente"
      any_deals_combat_damage: "cuando una criatura hace daño de combate a un jugador"
      draw_step: "en el paso de robar"
      main_step: "en la primera fase principal"
      combat_step: "al comienzo del combate"
    about:
      types: "solo para este tipo: {name}"
      attacked: "solo por un ataque a: {name}"
      controller: "solo para un objeto controlado por {name}"
      player: "solo para {name}"
      turn: "solo en un turno jugado por {name}"
      object: "solo para ciertos objetos"
      whom: "solo para ciertos jugadores"
    whose:
      you: "su controlador"
      opponent: "un oponente"
      enchanted: "el jugador encantado"
    if:
      line: "si {facts}"
      in_game: "{player} está en el juego"
      is_monarch: "{player} es el monarca"
      not_in_game: "{player} ha abandonado el juego"
      not_is_monarch: "{player} no es el monarca"
      controls: "{player} controla a {value}"
      life_at_least: "{player} tiene {value} o más vidas"
      life_at_most: "{player} tiene {value} o menos vidas"
      on_battlefield: "{value} está en el campo de batalla"
    repeats: "cada vez {until}"
    provided: "con una condición"
  opening: "Las manos están repartidas, y {player} jugará el primer turno."
  variant: "Variante: {name}."
  options: "Opciones: {names}."
  team: "Equipo {name}: {players}."
  emperor: "{name} (emperador)"
  range: "Rango de influencia: {each}."
  in_range: "Dentro del rango de {name}: {players}."
  markers: "Marcadores de turno: {players}."
  amount: "{name} {amount}"
  commander_damage: "Daño de comandante a {name}: {each}."
  from: "{amount} de {name}"
  team_turn: "Es el turno del equipo {player} ({step})."

notes:
  heading: Antes de fiarte de esto
  gap: "Laguna: {edition} calla aquí ({topic}). Lo marcado como supuesto sigue {rules}."
  gap_alone: "Laguna: {edition} calla aquí ({topic})."
  reading: "Interpretación: {says}"
  other: "La otra interpretación (--reading {name}): {says}"
  default: "La interpretación por defecto (sin {name}): {says}"
  warning: "Aviso: {text}"
  rules: Las reglas, parafraseadas
  rules_quoted: Las reglas, citadas de tu texto cuando las contiene
  quotation: "«{text}»"
  paraphrase: "(paráfrasis) {text}"

moment:
  start: En la mesa inicial.
  after: "Tras el evento {after} de {total}."
  hint: "Para otro momento, usa --after N, de 0 a {total}."

what_if:
  player: "Si {player} abandona el juego"
  over: Para entonces el juego ha terminado, así que nadie puede abandonarlo.
  member: "Si {player} (equipo {team}) abandona el juego"

graph:
  controllers: Controladores
  chains: Cadenas (el control de cada uno da el control del siguiente)
  loops: Bucles
  hangs_on: Qué depende de cada jugador
  possibility: "Posibilidad {number} de {count}, según las decisiones de los jugadores"
  overridden: "{label} (no prevalece)"
  edge: {default: controlador por defecto, owner: propietario}
  columns: {name: Nombre, controller: Controlador, source: Depende de, through: Por medio de}

editions:
  columns: {name: Edición, aliases: También, rule: Regla, clauses: Subreglas, about: Novedad}
  hint: "--edition también acepta una fecha, tu propio manifiesto o un texto de reglas. `pyengine editions --readings` enumera las interpretaciones."
  readings: Pasajes que admiten dos interpretaciones. --reading NOMBRE toma la segunda.
  default: (por defecto)

examples:
  hint: "Copia uno para editarlo con: pyengine examples NOMBRE --copy CARPETA"
  scenario: Escenarios (pyengine run NOMBRE)
  case: Casos de juegos reales (pyengine run NOMBRE)
  query: Consultas (pyengine find)
  draft: Borradores (--edition, una vez copiados)
  copied: "Se escribió {path}"

clause:
  title: "{label} en {edition}: {topic} ({clause})"
  lacking: "{edition} no tiene esta subregla: {topic} ({clause})"
  absent: ausente
  says: Qué dice, parafraseado
  quoted: Qué dice, citado de tu texto cuando contiene la frase
  assumed: Donde esta edición calla, se suponen estas respuestas
  variants: Otras reglas que importan aquí
  readings: Dónde admite dos interpretaciones
  history: Historia (+ añadido, - quitado; no figuran los cambios de mera redacción)
  moved: Solo cambia su numeración.
  encoding: "Codificación: {path}"
  order: "Orden de los pasos: {steps}"
  step:
    owned: se van sus objetos
    effects: terminan los efectos de control
    stack: se limpia la pila
    rest: se va lo que queda

size:
  players: {one: "{count} jugador", many: "{count} jugadores"}
  objects: {one: "{count} objeto", many: "{count} objetos"}
  effects: {one: "{count} efecto", many: "{count} efectos"}
  triggers: {one: "{count} habilidad disparada", many: "{count} habilidades disparadas"}
  events: {one: "{count} evento", many: "{count} eventos"}
  then_events: {one: "{count} evento", many: "{count} eventos"}
  labels: {one: "{count} etiqueta", many: "{count} etiquetas"}
  extra_turns: {one: "{count} turno adicional", many: "{count} turnos adicionales"}
  firings: {one: "{count} disparo pendiente de una habilidad", many: "{count} disparos pendientes de una habilidad"}
scope: "Alcance: {variant}, con hasta {sizes}; un testigo tiene como mucho {events}."
scope_leaves_out: "Deja fuera {topics}."
scope_numbers: "Los números son pequeños, o están en el umbral de una regla."
scope_moments: "Una demostración cubre dos eventos a la vez."
topic:
  endings: conceder y los efectos de ganar, perder y empatar
  totals: vidas, veneno, manos y bibliotecas
  combat: la fuerza, los bloqueos, los ataques declarados y tomar un papel mediante daño
  options: las opciones y los alcances ajenos a la variante
  decks: caminar por los planos a petición y los mazos de planes
  descriptions: los jugadores descritos, los disparos acotados, el exilio vinculado y las cartas boca abajo
  moments: varios movimientos, concesiones o derrotas a la vez
  cards: "las habilidades de las cartas reales"
variant_name: {free_for_all: Todos contra todos, team_vs_team: Equipo contra equipo, two_headed_giant: Gigante de dos cabezas, emperor: Emperador, alternating_teams: Equipos alternados, archenemy: Archienemigo, grand_melee: Gran melé}

reason:
  unsettled: La búsqueda terminó sin escenario ni demostración. Más tiempo o un alcance menor podrían decidirlo.
  topics: "Ningún escenario lo logra sin esto: {topics}. Con ello, la búsqueda terminó sin escenario ni demostración."
  reads: "La regla de {place} lee {predicate} de un modo que ninguna demostración cubre; solo puede mostrarse que difiere."
  numbers: "La regla de {place} usa un número. Ninguna demostración lo cubre, pues la búsqueda numera las cosas a su manera."
  order: "La regla de {place} podría distinguir los dos órdenes, y ninguna demostración sobre órdenes la cubre."
  never_fires: "La regla de {place} no puede aplicarse en ninguna mesa de este alcance. Revisa sus condiciones o amplía el alcance."
  shape: "Las reglas de {place} podrían llevar a un estado ajeno al juego, como una carta en una zona desconocida. Ninguna demostración lo cubre."

witness:
  minimal: El escenario (el solucionador descartó todos los menores en este alcance)
  unproved: El escenario (puede haber uno menor; no se ha demostrado que sea mínimo)
  own: El escenario
  cast: "Lo mismo con cartas reales (se volvió a jugar; no se cuenta el maná)"
  no_cards: "No se encontraron cartas reales que se jueguen justo así."
  needs_none: "No hace falta ninguna carta."
  bundled: "Los candidatos del solucionador fallaron, así que esta es una historia incluida, con cartas reales."

compare:
  title: "{one} frente a {other}: {verdict}"
  different: {one: "{count} diferencia.", many: "{count} diferencias."}
  same: Iguales dentro de este alcance.
  same_here: Iguales en este escenario.
  undecided: Sin decidir. No se halló ninguna diferencia, pero la búsqueda no la descartó.
  clause: "{labels} ({topic})"
  supporting: Una regla auxiliar
  kind:
    outcome: "{clause}: el resultado difiere."
    gap: "{clause}: un texto responde y el otro calla."
  only: "Solo en {edition}:"
  outcomes: Lado a lado
  silent_on: calla sobre
  under: "Con {edition}"
  open: Sin decidir (ni mostrado ni descartado)
  harmless: Redactado de otro modo, pero igual dentro de este alcance
  harmless_here: Redactado de otro modo, pero igual en este escenario

history:
  open: "Sin decidir: {clause}"
  witness: "Se ve con {sizes}: {events}"
  cards: "Con cartas reales: {cards}."
  contrast: "{subject}, {what}: antes {was}, ahora {now}."
  changes: {one: "La respuesta cambió una vez.", many: "La respuesta cambió {count} veces."}
  relabelled:
    all: "Los números de regla son los de {edition}: {moves}."
    one: "{then} es hoy {now}"
  only_gaps: "El resultado es el mismo con todas las redacciones oficiales, pero no todas lo establecen."
  constant: La respuesta es la misma con todas las redacciones oficiales.
  period: {one: "{first}", many: "De {first} a {last} ({count} redacciones)"}
  impossible: Esta mesa no puede darse.
  silent: "El texto calla ({topics}), así que se supone una respuesta posterior."
  stated: El texto responde aquí a todo.

find:
  found: Sí, puede ocurrir.
  none_in_scope: Ninguno en este alcance.
  undecided: Sin decidir. No se halló ningún escenario, pero la búsqueda no lo descartó.
  any_length: Dentro de este alcance, eso vale para juegos de cualquier duración.
  bounded: "Vale para escenarios de hasta {events}, con {then_events} más bajo `then`."

audit:
  title: "Auditoría de {edition}: {verdict}"
  findings: {one: "{count} hallazgo.", many: "{count} hallazgos."}
  clean: Ningún hallazgo dentro de este alcance.
  unfinished: Ningún hallazgo por ahora, pero quedan comprobaciones sin decidir.
  invariants: Esto se cumple dentro de este alcance
  check:
    example_contradicts_rule: ejemplo
    omitted_clause: subregla omitida
    gap: laguna
    conflict: conflicto
    broken_invariant: invariante
    redundant: redundancia

finding:
  example_contradicts_rule: "El ejemplo «{about}» contradice la regla que ilustra."
  claim: "{subject}, {what}: el ejemplo dice {claimed}, y la regla da {found}."
  omitted_clause: "Falta una subregla de {about}, la redacción que este texto traduce: {topic}."
  gap: "Laguna ({topic}): un juego puede plantear una pregunta que el texto no responde."
  conflict: "Conflicto: {about} dan a una misma cosa destinos distintos."
  broken_invariant: "Esto puede fallar: {about}"
  redundant: "Redundante dentro de este alcance: ningún resultado cambia sin {about}."
  no_clause: ninguna subregla concreta

invariant:
  departed_owns_nothing: Quien se fue no es propietario de nada en el juego fuera de la zona de apuesta.
  departed_controls_nothing: Quien se fue no controla nada.
  departed_has_no_priority: Quien se fue no tiene la prioridad.
  departed_has_no_role: Quien se fue no es el monarca ni el controlador planar, ni tiene la iniciativa.
  departed_has_no_triggers: Quien se fue no tiene habilidades disparadas en la pila.
  departed_takes_no_turn: Quien se fue no empieza ningún turno.
  one_controller: Cada permanente tiene exactamente un controlador.
