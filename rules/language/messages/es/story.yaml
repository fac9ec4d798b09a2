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
    by:
      lethal_damage: "El daño letal destruye a {subject}, que va al cementerio de su propietario."
      deathtouch: "El toque mortal destruye a {subject}, que va al cementerio de su propietario."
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
    by:
      scheme_in_motion: "{subject} se pone en marcha."
  added:
    some: "Se crea el efecto {subject}."
  effect:
    active: "El efecto {subject} empieza a aplicarse."
    ended: "El efecto {subject} termina."
    not_started: "El efecto {subject} no llega a empezar."
  outlasts:
    some: "El efecto {subject} dura hasta el momento en que {value} habría empezado su siguiente turno."
  triggered:
    some: "{subject} se dispara bajo el control de {value}."
  trigger_times:
    some: "La habilidad disparada {subject} se resuelve {value} veces seguidas, que se narran juntas."
  trigger:
    on_stack: "La habilidad disparada {subject} se pone en la pila."
    resolved: "La habilidad disparada {subject} se resuelve."
    not_put_on_stack: "La habilidad disparada {subject} no se pone en la pila."
    ceased: "La habilidad disparada {subject} deja de existir."
    left_game: "La habilidad disparada {subject} abandona el juego."
    by:
      intervening_if: "La habilidad disparada {subject} no hace nada, porque su condición ya no se cumple."
  attacking:
    none: "{subject} no está atacando."
    some: "{subject} ataca a {value}."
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
    paid: "{subject}: el coste se da por pagado."
    not_paid: "{subject}: el coste no se paga."
    none: "{subject}: no hay respuesta."
  turn:
    by:
      shared_turns: "Empieza el turno del equipo {value}."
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
    by:
      last_team_wins: "El equipo {value} gana el juego, con todos sus miembros."
  face_down:
    some: "{subject} va boca abajo al fondo de su mazo."
  revealed:
    some: "Se muestra {subject}, que estaba boca abajo."
  inherent:
    on_stack: "{subject} se pone en la pila."
    resolved: "{subject} se resuelve."
    not_put_on_stack: "{subject} no se pone en la pila."
    ceased: "{subject} deja de existir."
    left_game: "{subject} abandona el juego."
  run_out:
    some: "Termina la duración de la habilidad disparada demorada {subject}."
  blocks:
    some: "{subject} pasa a ser una criatura bloqueadora."
  blocked:
    some: "{subject} pasa a ser una criatura bloqueada."
  marked:
    some: "El daño marcado sobre {subject} pasa a ser {value}."
  commander_damage:
    some: "El total de daño de combate que el comandante {other} ha hecho a {subject} pasa a ser {value}."
  life:
    some: "El total de vidas de {subject} pasa a ser {value}."
  poison:
    some: "El número de contadores de veneno de {subject} pasa a ser {value}."
  hand:
    some: "La mano de {subject} cambia (cartas sin nombrar: {value})."
    drawn: "{subject} roba una carta (cartas sin nombrar en la mano: {value})."
    by:
      hand_limit: "{subject} descarta hasta su tamaño máximo de mano (cartas sin nombrar: {value})."
    mulligan: "{subject} roba una mano nueva (cartas: {value})."
  library:
    some: "La biblioteca de {subject} cambia (cartas sin nombrar: {value})."
    drawn: "Se roba una carta de la biblioteca de {subject} (cartas sin nombrar que quedan: {value})."
  draws_nothing:
    some: "{subject} tiene que robar de una biblioteca vacía."
  skips_draw:
    some: "{subject} no roba en el primer turno del juego."
  result:
    lost: "{subject} pierde el juego."
    draw: "El juego es un empate para {subject}."
    because:
      lost: "{subject} pierde el juego ({way})."
      draw: "El juego es un empate para {subject} ({way})."
  default_controller:
    some: "{value} pasa a ser el controlador por defecto de {subject}."
  owner:
    some: "{value} pasa a ser el propietario de {subject}."
  plays_on:
    some: "{subject} sigue en el juego."
  concedes:
    some: "La concesión de {subject} surte efecto."
  not_triggered:
    some: "{subject} no se dispara."
  lasts:
    some: "El efecto {subject} continúa."
  is_to_win:
    some: "A {subject} le corresponde ganar el juego."
  is_drawn:
    some: "El juego se declara empatado."
  gets_extra_turn:
    some: "{subject} obtiene un turno adicional."
  turn_ends:
    some: "Se salta el resto del turno."
  survives:
    some: "{subject} no puede perder el juego, y sigue en él."
  denied_win:
    some: "{subject} no puede ganar el juego."
  unaffected:
    some: "{subject} está fuera del rango de influencia, y el efecto no le alcanza."
  enters_under:
    some: "{subject} entra bajo el control de {value}."
  recalled:
    life: "Se usa lo último que se supo de las vidas de {subject}."
    deeds: "Las vidas que {subject} perdió antes de irse siguen contando."
  nothing_meant:
    some: "Se ignora una instrucción, porque nada ni nadie encaja en su descripción."
  gets_marker:
    some: "{subject} recibe un marcador de turno."
  marker:
    to_be_removed: "El marcador de turno de {subject} queda designado para retirarse."
  marker_gone:
    some: "Se retira el marcador de turno de {subject}."
  waits:
    some: "El turno de {subject} debe esperar, porque hay otro marcador demasiado cerca a su izquierda."
  begins_turn:
    some: "También empieza el turno de {subject}, que no se sigue en detalle."
  followed:
    some: "El relato sigue ahora el turno de {subject}, desde su primera fase principal."
  targets:
    some: "{subject} hace objetivo a {value}."
  mode:
    some: "Se elige el modo {value} para {subject}."
  may:
    some: "{subject}: la respuesta es {value}."
  test:
    some: "La condición de {subject} {value}."
  picks:
    some: "Se elige a {value} para {subject}."
    nothing: "No se elige nada más para {subject}."
  armed:
    some: "Se crea la habilidad disparada demorada {subject}, controlada por {value}."
  gets_turn:
    some: "{subject} obtiene un turno adicional después de este."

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
  in_a_row: "Uno tras otro, sin acciones basadas en estado entre medias: {events}"
  numbered: "({number}) {event}"
  end_turn_of: "El turno de {player} se juega hasta el final."
  concede: "{player} concede."
  lose: "Un efecto dice que {player} pierde el juego."
  win: "Un efecto dice que {player} gana el juego."
  draw_game: "Un efecto controlado por {player} dice que el juego es un empate."
  lose_life: "{player} pierde vidas: {amount}."
  gain_life: "{player} gana vidas: {amount}."
  add_poison:
    one: "{player} obtiene {count} contador de veneno."
    many: "{player} obtiene {count} contadores de veneno."
  draw_card: "Un efecto hace que {player} robe una carta."
  mulligan: "{player} hace mulligan."
  attack: "Se declaran atacantes: {pairs}."
  attacker: "{name} contra {others}"
  block: "Se declaran bloqueadoras: {pairs}."
  blocker: "{name} bloquea a {others}"
  planeswalk: "El controlador planar camina por los planos."
  roll_planeswalk: "En el dado planar sale el símbolo de planeswalker."
  add_goad: "Un efecto nuevo, {effect}, haría que {player} incitara a {thing}."
  cast:
    plain: "Se lanza {object}."
    by: "{player} lanza {object}."
  activate:
    plain: "Se activa la habilidad activada {number} de {object}."
    by: "{player} activa la habilidad activada {number} de {object}."
  phase_out: "Un efecto haría salir de fase a {subject}."
  extra_turn: "Un efecto daría a {subject} un turno adicional."
  attach: "Un efecto anexaría {object} a {host}."
  damage: "Un efecto haría daño a {subject} ({amount})."
  equal_to:
    lose_life: "{player} pierde tantas vidas como {amount}."
    gain_life: "{player} gana tantas vidas como {amount}."
    add_poison: "{player} obtiene tantos contadores de veneno como {amount}."
  instruction:
    add_trigger: "Un efecto crea una habilidad disparada demorada."
    note: "Un efecto anota aquello de lo que hablará después."
    choose: "Un efecto hace que un jugador elija."
    may: "Un efecto deja a un jugador decir sí o no."
    if: "Un efecto comprueba una condición."
    for_each: "Un efecto hace algo por cada uno de varios, de uno en uno."
    modes: "Un efecto sigue el modo elegido."

choice:
  unknown: "{subject}: {kind} es {option}"
  picked: "se elige a {option}"
  top_of_stack: "{option} queda encima y se resuelve primero"
  protector: "se elige a {option} para proteger a {subject}"
  commander: "el propietario de {subject} elige para esa carta esta zona: {option}"
  stand_in: "se elige a {option} para decidir {subject}"
  claimant: "los efectos se aplican en un orden que da {subject} a {option}"
  which_fate: "el conflicto sobre {subject} se zanja así: {option}"
  commander_instead: "el propietario de {subject} hace que vaya a esta zona: {option}"
  first_firing: "{subject} se resuelve primero para {option}"
  occasion: "se elige que {subject} se dispare por {option}"
  host: "se elige que {subject} encante a {option}"
  hit_first: "{subject} asigna su daño primero a {option}"
  top_card: "{option} es la primera carta de la biblioteca de {subject}"
  heir:
    monarch: "{option} es el jugador activo que recibe la corona"
    initiative: "{option} es el jugador activo que recibe la iniciativa"
  described:
    active_player: "se elige a {option} como jugador activo"
    defending_player: "se elige a {option} como jugador defensor"
    opponent_chosen_by: "se elige a {option} como oponente"
  target: "{subject} hace objetivo a {option}"
  mode: "se elige el modo {option} para {subject}"
  may: "la respuesta para {subject} es {option}"
  pick: "se elige {option} para {subject}"
  test: "la condición de {subject}, que el escenario no decide, {option}"
  enters_under: "se elige que {subject} entre bajo el control de {option}"
  chosen_player: "{option} es el jugador elegido para {subject}"
  legend: "{option} es la leyenda que se conserva"
branch: "Si {choices}:"

caution:
  unknown: "{subject}: {kind}."
  conflict: "Dos disposiciones dan a {subject} destinos distintos, y el texto no dice cuál prevalece. Se siguen ambas."
  vague_leave: "`leave` no dice si {subject} concede o pierde, así que no se aplica una regla de la casa sobre una cosa u otra. Escribe `concede` o `lose`."
  life_not_compared: "Una regla de la casa mira los totales de vidas y el escenario no los da todos. Un jugador sin total no cumple ninguna condición sobre vidas."
  life_not_changed: "Una regla de la casa cambia el total de vidas de {subject}, que el escenario no da en `life`."
  poison_not_changed: "Una regla de la casa da contadores de veneno a {subject}, que el escenario no da en `poison`."
  cards_not_counted: "Una regla de la casa hace robar a {subject}, pero el escenario no le da `hand` ni `library`."
  aura_without_host: "El Aura {subject} entra sin anexarse a nada, porque el escenario no dice qué encanta."
  split_damage: "Algo ocurre entre que {subject} asigna su daño y lo hace. En esta edición eso no es posible."
  silent_on_ante: "El texto no dice si un efecto corriente puede sacar a {subject} de la zona de apuesta. Se queda allí."
  already_added: "{subject} se añade cuando aún está en vigor, así que empieza de nuevo. En una partida real habría dos efectos: da a cada uno su propio nombre."
  host_gone_while_out: "{subject} pierde aquello a lo que estaba anexado mientras está fuera de fase. Se supone que salió de fase directamente y que volverá; si hubiera salido de fase junto con su portador, no volvería nunca (702.26g)."
  left_behind_while_out: "{subject} sigue fuera de fase mientras su portador entra en fase. Se supone que salió de fase directamente y que podrá volver; si hubiera salido de fase junto con su portador, no podría volver por su cuenta (702.26g)."
  host_in_graveyard: "El Aura {subject} entraría anexada a una carta de un cementerio. Se supone que solo encanta permanentes, así que no entra (303.4i). Si puede encantar esa carta, ponla en la pila con esa carta como objetivo."
  already_created: "{subject} ya se creó, así que no se crea por segunda vez. Da a cada objeto nuevo su propio nombre."
  moved_twice: "Dos movimientos simultáneos se refieren a {subject}. Solo se juega el primero."
  doubtful_type: "Las reglas no conocen el tipo «{subject}», así que no cambia nada. Un hechizo que no es instantáneo (`instant`) ni conjuro (`sorcery`) se convierte en permanente. ¿Está mal escrito?"
  silent_on_stand_in: "{subject}: quien elegiría al sustituto también se ha ido, y el texto no dice quién decide entonces."
  younger_rule: "Este resultado se apoya en la regla {rule}, conocida desde {since}, que es posterior a esta edición: {says}"
  host_not_named: "El escenario no dice qué encanta el Aura {subject}, así que lo elige su controlador. Lo que puede encantar se juzga solo por `enchants`; sin esa clave vale cualquier permanente."
  older_rule: "Este resultado se apoya en la regla {rule}, sustituida antes de la siguiente redacción de 800.4 ({until}), así que una partida posterior puede ser distinta: {says}"
  next_of_a_team: "Los turnos son de los equipos, así que ninguna regla dice qué jugador de un equipo es el siguiente en el orden de turno. Se toma el asiento más cercano, que es el de {subject}."
  silent_on_heir: "Con turnos compartidos hay varios jugadores activos, y ninguna regla dice cuál hereda la corona o la iniciativa de quien se va. Se siguen todos los casos."
  usual_assignment: "El daño de combate de {subject} podría repartirse de otras formas. Solo se sigue la habitual: daño letal a cada criatura por orden, y el resto pasa si arrolla."
  power_not_given: "{subject} no tiene `power` en el escenario, así que su daño no tiene cantidad: no cambia ningún total ni destruye nada."
  toughness_not_given: "{subject} no tiene `toughness` en el escenario, así que solo el toque mortal puede destruir a esa criatura en combate, y sin él nada la arrolla."
  counters_not_tracked: "{subject} recibe daño, pero no se lleva la cuenta de la lealtad ni de la defensa. Sigue en el campo de batalla, aunque en una partida real podría dejarlo."
  keyword_not_played: "{subject} combate con una palabra clave que no se aplica, como dañar primero o infectar. En combate solo cuentan vínculo vital, arrollar, toque mortal e indestructible."
  goaded_stays_home: "{subject} es una criatura incitada y no ataca. Se supone que no podía; si podía atacar, tenía que hacerlo (701.15b)."
  departed_chooser: "{subject} ya abandonó el juego, pero se supone que elige un oponente. Se sigue el caso de cada oponente suyo, sin determinar quién tomaría en realidad esa decisión."
  library_order: "El escenario no dice dónde están las cartas nombradas en la biblioteca de {subject}. Se supone que están debajo de todas las demás."
  discard_choice: "{subject} tiene demasiadas cartas en la mano en el paso de limpieza, y podría descartar cartas nombradas. Solo se descartan cartas sin nombrar."
  one_turn_followed: "En Gran Melé se juegan varios turnos a la vez. Solo uno se juega en detalle, con una sola pila; de los demás solo se siguen los marcadores de turno."
  one_planar_controller: "En Gran Melé puede haber varios controladores planares (901.14). Solo se sigue a uno."
  no_plane_ahead: "El controlador planar debería caminar por los planos y dejar el fenómeno {subject} (704.6f), pero el escenario no pone ningún plano en su mazo. Sigue boca arriba."
  deck_not_listed: "{subject} camina por los planos, pero el escenario no pone ninguna carta en su mazo planar. En una partida real saldría un plano nuevo."
  range_of_static_effect: "El efecto {subject} se aplica sin tener en cuenta el rango de influencia. En una partida real no pasaría del rango de su controlador (801.10)."
  stand_in_out_of_range: "Ningún oponente dentro del rango puede decidir, así que decide {subject}, el más cercano por la izquierda (801.5c). El texto no dice si esa regla vale para el sustituto de quien se fue."
  controls_whole_team: "Con turnos compartidos, quien controla a {subject} controla a todo su equipo (805.8). Solo se sigue el control de {subject}."
  emperor_off_centre: "Se toma a {subject} por emperador, por estar en medio de la lista de su equipo, pero se sienta junto a un oponente (809.2). ¿Sigue la lista el orden de los asientos?"
  hand_modifier: "Se supone que el tamaño de mano de {subject} es siete. El modificador de mano de su vanguardia no se juega."
  schemes_stay_down: "{subject} tiene un mazo de planes, pero no se pone en marcha ninguno. Eso solo se juega para el equipo de un jugador en `variant: archenemy`."
  no_starting_plane: "El juego empieza sin ningún plano boca arriba. El plano inicial (901.5) no se voltea solo: ponlo sin `planar_deck`."
  you_is_one_head: "El «tú» de un plano se refiere también a {subject} (901.12c). Esta instrucción se juega solo para el controlador planar."
  defender_not_attacked: "Solo se toma como jugador defensor a quien es atacado. Nadie ataca a {subject}, pero también puede ser jugador defensor (802.2)."
  attack_as_written: "Se supone que {subject} ataca como dice la mesa, aunque los equipos, los rangos o los asientos no permitirían declarar ahora ese ataque."
  keyword_forbids: "{subject} ataca o bloquea como dice el escenario, aunque defensor, volar o amenaza lo impedirían salvo que otro efecto lo permita."
  keyword_guards: "Se supone que {subject} es un objetivo legal. Antimaleficio, velo, protección y rebatir no se juegan, y tiene una de esas habilidades."
  venture_not_played: "{subject} se adentraría en la mazmorra por la iniciativa (726.2). Las mazmorras no se juegan, así que las vidas y las manos pueden ser incorrectas."
  early_giant_start: "Antes de 2007, Gigante de dos cabezas tenía su propio mulligan y su propio primer robo, que no se modelan. Las manos y las bibliotecas pueden ser incorrectas."
  unplayed: "{subject} tiene una habilidad que podría importar aquí y no se juega por completo, así que esta respuesta puede ser errónea."
  types_not_given: "{subject} no tiene tipo de carta en el escenario, así que se supone que tiene el que pida una habilidad. Indica sus `types` o su `card`."
  traits_not_given: "Una habilidad pregunta por un color, subtipo o número de {subject} que no se conoce, así que se supone que no encaja."
  traits_presumed: "Una habilidad pregunta por un color, subtipo o número de {subject} que no se conoce, así que se supone que puede elegirse."
  cast_from_battlefield: "{subject} se lanza desde el campo de batalla, donde empieza si no tiene `zone`. Ponle `zone: hand` si no era la intención."
  target_not_possible: "Un objetivo que el escenario indica para {subject} no es legal en ese momento, y se pasa por alto."
  target_not_used: "Un objetivo indicado para {subject} no se ha usado."
  target_not_followed: "{subject} solo cambia totales de vidas y no se da ninguno, así que no se siguen sus objetivos. En una partida real no se resolvería si todos se hubieran ido."
  choice_not_possible: "Una respuesta que el escenario da para {subject} no es posible en ese momento, así que se siguen todas las posibles."
  choice_not_used: "Una respuesta dada para {subject} no se ha usado."
  mode_not_used: "{subject} no tiene modos que se jueguen, así que `mode` no hace nada."
  activated_elsewhere: "{subject} no está en el campo de batalla, y no se comprueba si su habilidad funciona desde donde está."
  activated_by_another: "Un jugador que no controla {subject} activa una de sus habilidades, cosa que pocas cartas permiten."
  only_makes_mana: "Esa habilidad de {subject} solo produce maná, así que no se juega nada. Para activar otra, indica su número en `ability`."
  only_listed_cards: "{subject} busca en una mano o una biblioteca, y solo puede encontrar las cartas que el escenario pone allí."
  two_claims: "{subject} entraría bajo el control de un oponente, y otro efecto también lo tomaría. Solo se sigue el otro efecto."
  amount_not_known: "No se conoce una cantidad que {subject} necesita, así que esa parte no hace nada."
  damage_without_toughness: "{subject} recibe daño, pero no se conoce su resistencia, así que no se destruye."
  once_for_all_players: "{subject} se dispararía una vez por cada jugador que recibe daño. Solo se sigue para uno de ellos."
  checked_once: "La condición de {subject} solo se comprueba en la resolución, así que puede mostrarse que la habilidad se dispara cuando no lo haría."
  loyalty_not_tracked: "No se lleva la cuenta de la lealtad, así que {subject} sigue en el campo de batalla cueste lo que cueste su habilidad."
  restriction_not_checked: "{subject} tiene una restricción que no se comprueba, como «girada» o un límite de X. Puede que no la cumpla lo que elige, lo que hace objetivo o lo que la dispara."
  nothing_to_sacrifice: "Lanzar {subject} exige un sacrificio y el escenario no incluye nada que sirva. Se supone que el coste se paga con otra cosa."
  split_second: "{subject} tiene fracción de segundo, así que nada podría lanzarse ni activarse mientras esté en la pila. La historia se juega tal como está escrita."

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
  result: "resultado"
  life: "vidas"
  poison: "contadores de veneno"
  hand: "cartas sin nombrar en la mano"
  library: "cartas sin nombrar en la biblioteca"
  blocked: "bloqueada"
  revealed: "mostrada"
  in_range: "dentro del rango"
  marker: "marcador de turno"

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
  answer: {not_paid: no se paga, paid: se paga}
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
    opening: "antes del primer turno"
  kind: {card: carta, token: ficha, copy: copia, ability: habilidad, emblem: emblema}
  result:
    playing: "sigue jugando"
    won: "ganó"
    lost: "perdió"
    draw: "empate"
  marker:
    held: "lo tiene"
    to_be_removed: "por retirar"
  variant:
    free_for_all: "Todos contra todos"
    team_vs_team: "Equipo contra equipo"
    two_headed_giant: "Gigante de dos cabezas"
    emperor: "Emperador"
    alternating_teams: "Equipos alternados"
    archenemy: "Archienemigo"
    grand_melee: "Gran Melé"
  option:
    attack_left: "atacar a la izquierda"
    attack_right: "atacar a la derecha"
    attack_multiple: "atacar a varios jugadores"
    deploy_creatures: "desplegar criaturas"
    shared_team_turns: "turnos de equipo compartidos"
  keyword:
    lifelink: "vínculo vital"
    trample: "arrollar"
    deathtouch: "toque mortal"
    indestructible: "indestructible"
    foretell: "profetizar"
    hexproof: "antimaleficio"
    shroud: "velo"
  may:
    accepts: "sí"
    declines: "no"
  test:
    holds: "se cumple"
    fails: "no se cumple"
  target:
    nothing: "nada más"
  pick:
    nothing: "nada más"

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

way_out:
  concession: "por conceder"
  told_to_lose: "lo dice un efecto"
  no_life: "sin vidas"
  empty_library: "por robar de una biblioteca vacía"
  poisoned: "por contadores de veneno"
  commander_kills: "por daño de combate de un mismo comandante"
  game_drawn: "lo dice un efecto"
  win_ousts_opponents: "un efecto dice que un oponente gana"
  win_in_range: "está dentro del rango de un oponente que ganaría"
  emperor_falls: "junto con su emperador"
  giants_fall_together: "junto con su compañero de equipo"

inherent:
  planeswalking_ability: "la habilidad de caminar por los planos"
  monarch_damage: "la habilidad de daño de combate del monarca"
  monarch_draw: "la habilidad de robar del monarca"
  initiative_damage: "la habilidad de daño de combate de la iniciativa"

description:
  you: "su controlador"
  that_player: "ese jugador"
  each_player: "cada jugador"
  each_opponent: "cada oponente"
  active_player: "quien es el jugador activo"
  defending_player: "quien es el jugador defensor"
  monarch: "quien es el monarca"
  left_of: "quien está a la izquierda de {of}"
  right_of: "quien está a la derecha de {of}"
  controller_of: "quien controla a {of}"
  owner_of: "quien es propietario de {of}"
  opponent_chosen_by: "un oponente elegido por {of}"
  that_object: "ese objeto"
  exiled_with: "cada carta exiliada con {of}"
  each_other_player: "cada uno de los demás jugadores"
  chosen_player: "quien es el jugador elegido"
  self: "su fuente"
  each: "cada objeto que describe"
  enchanted: "aquello a lo que está anexado"
  target: "su objetivo número {of}"
  noted: "lo que anotó antes"
  power_of: "la fuerza de {of}"
  toughness_of: "la resistencia de {of}"
  mana_value_of: "el valor de maná de {of}"
  life_of: "el total de vidas de {of}"
  life_at_turn_start: "el total de vidas de {of} al empezar el turno"
  number_of: "la cantidad de esto: {of}"
