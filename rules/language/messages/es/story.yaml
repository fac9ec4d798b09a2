# Model-written. Sentences avoid agreement with a name, whose gender is unknown.

list:
  separator: ", "
  space: " "
  comma: "{others}, {last}"
  and: "{others} y {last}"
  or: "{others} o {last}"
  more: "{names} y {count} más"

change:
  unknown: "{subject}: {table} pasa a ser {value}."
  unknown_flag: "{subject}: {table}."
  player:
    left_game: "{subject} abandona el juego."
  zone:
    battlefield: "{subject} entra al campo de batalla."
    stack: "{subject} va a la pila."
    hand: "{subject} va a la mano de su propietario."
    library: "{subject} va a la biblioteca de su propietario."
    graveyard: "{subject} va al cementerio de su propietario."
    exile: "{subject} va al exilio."
    command: "{subject} va a la zona de mando."
    ante: "{subject} va a la zona de apuesta."
    left_game: "{subject} abandona el juego."
    ceased: "{subject} deja de existir."
    not_created: "{subject} no se crea."
  stays:
    some: "{subject} permanece donde está ({value})."
  keeps:
    some: "{subject} no puede volver a un jugador que ya se fue, así que sigue bajo el control de {value}."
  controller:
    some: "{value} pasa a controlar a {subject}."
    back: "{subject} vuelve al control de {value}."
    none: "Ya nadie controla a {subject}."
  lets_go:
    some: "{subject} deja de dar el control a {value}."
  attached_to:
    some: "{subject} se anexa a {value}."
    none: "{subject} se desanexa."
  protector:
    some: "{value} pasa a proteger a {subject}."
    none: "{subject} se queda sin protector."
  phased:
    in: "{subject} entra en fase."
    out: "{subject} sale de fase."
  face_up:
    some: "{subject} se pone boca arriba."
  added:
    some: "Se crea el efecto {subject}."
  effect:
    active: "El efecto {subject} empieza a aplicarse."
    ended: "El efecto {subject} termina."
    not_started: "El efecto {subject} no llega a empezar."
  outlasts:
    some: "El efecto {subject} sigue hasta cuando le habría tocado el turno a {value}."
  triggered:
    some: "{subject} se dispara bajo el control de {value}."
  trigger:
    on_stack: "La habilidad disparada {subject} se pone en la pila."
    resolved: "La habilidad disparada {subject} se resuelve."
    not_put_on_stack: "La habilidad disparada {subject} no se pone en la pila."
    ceased: "La habilidad disparada {subject} deja de existir."
    left_game: "La habilidad disparada {subject} abandona el juego."
  attacking:
    none: "{subject} no está atacando."
  damage:
    assigned: "{subject} asigna su daño de combate."
    dealt: "{subject} hace su daño de combate."
    not_assigned: "{subject} no asigna daño de combate."
    not_dealt: "El daño de combate de {subject} no se hace."
  damage_waits:
    some: "El daño de combate de {subject} permanece en la pila."
  answer:
    some: "{subject}: la respuesta es {value}."
    decides: "{subject}: decide {value}."
    not_paid: "{subject}: el coste no se paga."
    none: "{subject}: no hay respuesta."
  turn:
    some: "Empieza el turno de {value}."
  skips_turn:
    some: "El turno de {subject} no empieza."
  step:
    some: "El juego avanza: {value}."
  active_player:
    none: "El turno continúa sin jugador activo."
  passes:
    some: "{subject} pasa la prioridad."
  priority:
    some: "{value} recibe la prioridad."
  monarch:
    some: "{value} se convierte en el monarca."
    none: "Ya no hay monarca."
  initiative:
    some: "{value} toma la iniciativa."
    none: "Ya nadie tiene la iniciativa."
  planar_controller:
    some: "{value} se convierte en el controlador planar."
    none: "Ya no hay controlador planar."
  winner:
    some: "{value} gana el juego."
    draw: "El juego termina en empate."

event:
  leave:
    one: "{players} abandona el juego."
    many: "{players} abandonan el juego a la vez."
  resolve:
    top: "Se resuelve el objeto superior de la pila."
    all: "Se resuelve toda la pila."
  advance_to: "Se sigue jugando hasta: {step}."
  end_turn:
    one: "Se sigue jugando hasta el siguiente turno."
    many: "Se sigue jugando durante {count} turnos."
  pass_priority: "Quien tiene la prioridad pasa."
  move: "Un efecto movería a {object} ({zone})."
  move_under: "Un efecto movería a {object} ({zone}, bajo el control de {player})."
  create: "Un efecto crearía {object} para {player}."
  add_effect: "Un efecto nuevo: {effect}."
  add_control: "Un efecto nuevo, {effect}, le daría a {player} el control de {thing}."
  end_effect: "Se pone fin al efecto {effect}."
  combat_damage: "Se asigna y se hace el daño de combate."
  assign_damage: "Se asigna el daño de combate."
  deal_damage: "Se hace el daño de combate asignado."
  happen: "Ocurre esto: {label}."
  take_role:
    monarch: "Un efecto convertiría a {player} en el monarca."
    initiative: "Un efecto le daría la iniciativa a {player}."
  together: "A la vez: {events}"
  checkpoint: "Un punto de comprobación."
  ask:
    object: "{by} requiere una decisión de {player} ({name})."
    object_cost: "{by} pregunta si {player} paga un coste ({name})."
    rule: "Una regla requiere una decisión de {player} ({name})."
    rule_cost: "Una regla pregunta si {player} paga un coste ({name})."
  look_up:
    info: "Un efecto pide un dato de {player}: {label} ({name})."
    this_turn: "Un efecto pregunta si {player} hizo esto en este turno: {label} ({name})."
    last_turn: "Un efecto pregunta si {player} hizo esto en su último turno: {label} ({name})."
    cards_in: "Un efecto cuenta las cartas de {player} en una zona: {label} ({name})."

choice:
  unknown: "{subject}: {kind} es {option}"
  top_of_stack: "{option} queda encima y se resuelve primero"
  protector: "se elige a {option} para proteger a {subject}"
  commander: "el propietario de {subject} le elige esta zona: {option}"
  stand_in: "se elige a {option} para decidir {subject}"
  claimant: "los efectos se aplican en un orden que da {subject} a {option}"
  which_fate: "el conflicto sobre {subject} se zanja así: {option}"
branch: "Si {choices}:"

caution:
  unknown: "{subject}: {kind}."
  conflict: "Dos disposiciones dan a {subject} destinos distintos, y el texto no dice cuál prevalece. Se siguen ambas."
  aura_without_host: "El Aura {subject} entra sin anexarse a nada, porque el escenario no dice qué encanta."
  split_damage: "Algo ocurre entre que {subject} asigna su daño y lo hace. En esta edición eso no es posible."
  silent_on_ante: "El texto no dice si un efecto corriente puede sacar a {subject} de la zona de apuesta. Se queda allí."
  already_added: "{subject} se añade cuando aún está en vigor, así que empieza de nuevo. En una partida real habría dos efectos: da a cada uno su propio nombre."
  host_gone_while_out: "{subject} pierde aquello a lo que estaba anexado mientras está fuera de fase. Se supone que salió de fase directamente y que volverá; si hubiera salido de fase junto con su portador, no volvería nunca (702.26g)."
  left_behind_while_out: "{subject} sigue fuera de fase mientras su portador entra en fase. Se supone que salió de fase directamente y que podrá volver; si hubiera salido de fase junto con su portador, no podría volver por su cuenta (702.26g)."
  host_in_graveyard: "El Aura {subject} entraría anexada a una carta de un cementerio. Se supone que solo encanta permanentes, así que no entra (303.4i). Si puede encantar esa carta, ponla en la pila con esa carta como objetivo."
  already_created: "{subject} ya se creó, así que no se crea por segunda vez. Da a cada objeto nuevo su propio nombre."
  doubtful_type: "Las reglas no conocen el tipo «{subject}», así que no cambia nada. Un hechizo que no es instant ni sorcery se convierte en permanente. ¿Está mal escrito?"
  silent_on_stand_in: "{subject}: quien elegiría al sustituto también se ha ido, y el texto no dice quién decide entonces."
  younger_rule: "Este resultado se apoya en la regla {rule}, conocida desde {since}, que es posterior a esta edición: {says}"

table:
  zone: zona
  controller: controlador
  owner: propietario
  attached_to: anexado a
  protector: protector
  phased: cambio de fase
  effect: efecto
  trigger: habilidad disparada
  damage: daño de combate
  answer: respuesta
  player: jugador
  game: juego
  turn: turno
  step: paso
  active_player: jugador activo
  priority: prioridad
  monarch: monarca
  initiative: iniciativa
  planar_controller: controlador planar
  winner: ganador
  gaps: lagunas

value:
  none: ninguno
  "true": sí
  "false": "no"
  zone:
    battlefield: campo de batalla
    stack: pila
    hand: mano
    library: biblioteca
    graveyard: cementerio
    exile: exilio
    command: zona de mando
    ante: zona de apuesta
    left_game: abandonó el juego
    ceased: dejó de existir
    not_created: sin crear
  phased: {in: en fase, out: fuera de fase}
  effect: {active: activo, ended: terminado, not_started: sin empezar}
  trigger:
    idle: sin disparar
    waiting: a la espera de la pila
    on_stack: en la pila
    resolved: resuelta
    not_put_on_stack: no se puso en la pila
    ceased: dejó de existir
    left_game: abandonó el juego
  damage: {dealt: hecho, assigned: asignado, not_assigned: no asignado, not_dealt: no hecho}
  answer: {not_paid: no se paga}
  player: {in_game: en el juego, left_game: abandonó el juego}
  winner: {draw: empate}
  step:
    untap: paso de enderezar
    upkeep: paso de mantenimiento
    draw: paso de robar
    main: primera fase principal
    combat: fase de combate
    second_main: segunda fase principal
    end: paso final
    cleanup: paso de limpieza
  kind: {card: carta, token: ficha, copy: copia, ability: habilidad, emblem: emblema}

clause:
  leaving: abandonar el juego
  no_control: sin control para quien se fue
  orphan: objetos sin nadie a quien volver
  no_creation: nada nuevo para quien se fue
  combat_damage: daño de combate
  costs: costes
  object_choice: decisiones que requiere un objeto
  rule_choice: decisiones que requiere una regla
  information: información sobre quien se fue
  turn_continues: el turno de quien se va
  turn_skipped: el siguiente turno de quien se fue
  durations: efectos ligados al turno de quien se fue
  ante: apuesta
  planar_controller: el controlador planar

cite:
  borrowed: "{label} de {edition}"
  assumed: "supuesto: {rule}"
