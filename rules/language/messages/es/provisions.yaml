# Model-written paraphrases; the English ones are in rules/provisions.yaml.

game_continues: Un juego multijugador puede seguir aunque alguien se retire.
owned_leave: Todo lo que pertenece a quien se va se marcha con ese jugador.
control_ends: "Terminan los efectos que dan a quien se va el control de un objeto."
player_control_ends: "Terminan los efectos que dan a quien se va el control de un jugador."
spells_cease: Los hechizos y habilidades de quien se va desaparecen de la pila, cartas incluidas.
noncards_cease: Lo que quien se va tiene en la pila desaparece, salvo que sea una carta.
rest_leave: Lo que quien se va aún controle sale también del juego.
rest_exiled: Lo que quien se va aún controle va al exilio.
unowned_removed: Un objeto sobrante que pertenece a otro acaba en el exilio.
leaving_not_state_based: El procedimiento queda fuera de las acciones basadas en estado.
leaving_at_once: El procedimiento se aplica en el momento de irse.
priority_passes: Quien se va con la prioridad la cede al siguiente de los que quedan.
stacked_damage_unaffected: El daño de combate que ya está en la pila sigue allí cuando alguien se va.
no_control_change: Ningún objeto pasa a un jugador que ya se fue.
no_token: No hay fichas nuevas para un jugador que ya se fue.
stays_in_zone: Un objeto que iría al campo de batalla o a la pila para quien ya se fue no se mueve.
no_player_control: "Quien ya se fue no puede controlar a otro jugador."
orphan_by_entry: Cuando acaba el último efecto por el que un jugador presente retiene un permanente, y este entró con alguien que ya se fue, va al exilio.
orphan_by_default: Cuando acaba el último efecto por el que un jugador presente retiene un permanente, y su controlador por defecto ya se fue, va al exilio.
orphan_spell: Cuando acaba el último efecto por el que un jugador presente retiene un hechizo, y su controlador por defecto ya se fue, va al exilio.
orphan_by_ownership: Cuando acaba un efecto que hacía a un jugador presente propietario de un objeto, y el jugador al que volvería ya se fue, va al exilio.
orphan_not_state_based: Ese exilio queda fuera de las acciones basadas en estado.
orphan_at_once: Ese exilio llega en el momento en que el efecto acaba.
created_leaves: Un objeto de quien ya se fue, destinado a cualquier zona, sale del juego en su lugar.
trigger_leaves: Una habilidad de quien ya se fue sale del juego en vez de ir a la pila.
not_created: No se crea nada que fuera a pertenecer a quien ya se fue.
trigger_not_stacked: Una habilidad disparada de quien ya se fue nunca llega a la pila.
damage_not_dealt: A quien ya se fue no se le hace daño de combate.
damage_not_assigned: A quien ya se fue no se le asigna daño de combate.
cost_unpaid: Un coste que un objeto pide a quien ya se fue queda sin pagar.
any_choice_reassigned: Si un objeto pide una decisión a quien ya se fue, su controlador nombra a un sustituto.
other_choice_reassigned: Si un objeto pide a quien ya se fue una decisión ajena a un coste, su controlador nombra a un sustituto.
opponent_preferred: El sustituto de un oponente es otro oponente, si lo hay.
next_player_chooses: Una decisión que una regla pide a quien ya se fue recae en el siguiente asiento.
last_known_information: Los datos de quien ya se fue son los que tenía al irse.
past_actions_found: Lo que hizo quien ya se fue aún puede consultarse.
last_turn_expires: El último turno de quien ya se fue se olvida cuando le habría vuelto a tocar.
turn_continues: Un turno cuyo jugador se va se juega entero, sin nadie activo.
priority_skips_absent: La prioridad destinada al jugador activo ausente va al siguiente asiento, o el juego avanza.
turn_skipped: El turno de quien ya se fue nunca empieza.
lasts_until_skipped_turn: Un efecto ligado al siguiente turno de quien ya se fue acaba cuando le habría tocado.
neither_cut_nor_endless: Un efecto así ni se acorta ni se vuelve eterno.
ante_stays: Lo que quien se va ha apostado se queda.
ante_is_exception: Eso prevalece sobre la subregla de abandonar el juego.
ante_see_also: Una remisión a las reglas de la apuesta.
planar_control_passes: Justo antes de irse el controlador planar, lo releva el siguiente jugador que se queda.
planar_next_seat: Justo antes de irse el controlador planar, lo releva el siguiente jugador, aunque también se vaya.
planar_see_also: Una remisión a las reglas de los planos.
steps_in_written_order: Los pasos unidos en una frase ocurren en el orden escrito.
steps_at_once: Los pasos unidos en una frase ocurren a la vez.
aura_lets_go: Un Aura de control que quien se va controla sin ser su propietario deja de dar el control antes de que se exilie nada.
aura_holds_on: Un Aura de control sirve a quien se va hasta que se exilia, así que lo que retiene se exilia con ella.
stranded_exiled: Un objeto no puede volver a un controlador por defecto que ya se fue, así que sigue con quien se va y corre la suerte de sus sobrantes.
stranded_reverts: Un objeto que retenía quien se va vuelve a su controlador por defecto, que ya se fue, y ninguna frase lo retira.
next_from_leaver: El siguiente jugador se cuenta desde el asiento de quien se va.
next_from_turn: El siguiente jugador se cuenta desde el asiento que tiene el turno.
crown_from_turn: Para el monarca y la iniciativa, el siguiente jugador se cuenta desde el asiento que tiene el turno.
crown_from_leaver: Para el monarca y la iniciativa, el siguiente jugador se cuenta desde el asiento de quien se va.
replacement_ends: Un efecto que hace entrar criaturas bajo el control de quien se va cuenta como efecto de control, así que termina.
replacement_lingers: Un efecto que hace entrar criaturas bajo el control de quien se va continúa, así que esas criaturas no pueden entrar.
leaving_restarts_passes: Cuando alguien se va, todos deben volver a pasar la prioridad.
passes_stand: Los pases hechos antes de que alguien se vaya siguen contando.
absent_turn_is_nobodys: Un turno cuyo jugador se ha ido no es el turno de ningún oponente.
absent_turn_is_opponents: Un turno cuyo jugador se ha ido sigue siendo el turno de un oponente.
absent_choice_passes: Una decisión que una regla pide al jugador activo ausente se toma igualmente.
absent_choice_lapses: Sin jugador activo, la regla no tiene a quién pedir la decisión.
zone_count_is_live: Para contar las cartas de quien ya se fue en una zona se mira la zona como está ahora.
zone_count_is_frozen: El número de cartas de quien ya se fue en una zona es el que había al irse.
token_owned_by_maker: Una ficha pertenece al controlador del efecto que la creó.
token_owned_by_recipient: "Una ficha pertenece al jugador para el que se creó."
damage_uses_stack: El daño de combate espera en la pila, y se hace aunque su fuente ya no esté.
damage_is_immediate: El daño de combate se hace justo después de asignarse.
only_zone_changes_trigger: Un permanente que sale del juego no dispara habilidades de dejar el campo de batalla.
leaving_game_triggers: Un permanente que se va con su propietario dispara las habilidades de dejar el campo de batalla.
entry_is_default: El controlador por defecto de un permanente es aquel con quien entró, aunque fuera robado como hechizo.
caster_is_default: Un permanente robado como hechizo tiene por controlador por defecto a quien lo lanzó.
scenario: Lo dice el escenario.
player_leaves: Quien pierde o concede queda fuera del juego.
last_player_wins: Gana el último jugador en pie.
all_lose: Si todos pierden a la vez, hay empate.
game_has_ended: En un juego terminado ya no ocurre nada.
newest_effect: Prevalece el efecto de control más reciente.
dependent_effects: Un efecto de control espera a los que cambian quién controla su fuente.
back_to_default: "Sin efecto de control, a un objeto lo controla su controlador por defecto."
own_decisions: Un jugador solo está controlado mientras un efecto lo diga.
controlled_decisions: Quien controla a un jugador toma sus decisiones.
static_ability: Una habilidad estática funciona mientras su fuente esté ahí.
new_object: Un objeto que cambia de zona es un objeto nuevo, libre de efectos anteriores.
nothing_to_affect: Un efecto de control necesita que su objeto o jugador esté ahí.
as_long_as: Un efecto que dura mientras un jugador controle algo termina cuando deja de hacerlo.
duration_never_starts: Un efecto cuya duración ya pasó no hace nada.
duration_over: Un efecto dura lo que dice.
cleanup: Los efectos de este turno terminan en su paso de limpieza.
awaited_turn: Un efecto que espera el turno de un jugador empieza con ese turno.
entry_replaced: "Un efecto puede cambiar bajo el control de quién entra una criatura."
token_cannot_return: Una ficha que dejó el campo de batalla ya no se mueve más.
stays_in_command: "Los emblemas, los planos, los planes y las vanguardias se quedan en la zona de mando."
never_a_permanent: Un instantáneo o conjuro no puede estar en el campo de batalla.
ante_out_of_reach: Los efectos corrientes no sacan cartas de la apuesta.
exile_ends: Una carta exiliada hasta que algo ocurra vuelve en cuanto ocurre.
aura_needs_host: Un Aura no puede entrar anexada a algo que no está.
enters_unattached: Una criatura o una batalla no puede entrar anexada a nada.
host_gone: "Lo anexado se desanexa cuando desaparece aquello que lo llevaba."
token_ceases: Una ficha fuera del campo de batalla deja de existir.
copy_ceases: Una copia en una zona indebida deja de existir.
aura_falls: Un Aura sin nada que encantar va al cementerio.
only_auras_on_players: Solo un Aura puede seguir anexada a un jugador.
first_protector: El controlador de una batalla elige a su protector cuando esta entra.
protector_gone: Quien ya se fue no protege ninguna batalla.
new_protector: Una batalla sin protector válido recibe uno, o va al cementerio.
commander_goes_home: El propietario de un comandante puede llevarlo a la zona de mando.
ability_triggers: "Controla una habilidad disparada quien controlaba su fuente al dispararse."
losing_triggers: Las habilidades que vigilan una derrota ven irse a cualquier jugador.
losing_looks_back: "Una habilidad que vigila una derrota la ve aunque su fuente se marche con ese jugador."
trigger_stacked: "Las habilidades disparadas en espera van a la pila tras las acciones basadas en estado."
no_target_to_choose: Una habilidad disparada sin objetivo posible se retira de la pila.
no_legal_target: Sin ninguno de sus objetivos, no se resuelve.
illegal_target: Un objetivo ilegal no se ve afectado.
resolution: Se resuelve lo de arriba de la pila.
permanent_resolves: "Un hechizo de permanente entra bajo el control de quien lo controlaba."
priority_passed: Quien pasa cede la prioridad al siguiente.
play_moves_on: Un paso termina cuando la pila está vacía y todos han pasado.
next_turn: A un turno le sigue otro.
phases_in: Un permanente entra en fase en el paso de enderezar del jugador con quien salió de fase.
phases_in_late: Si ese jugador se fue, entra en fase en el primer paso de enderezar después de cuando le habría tocado.
phases_in_along: Lo anexado entra en fase con aquello que lo lleva.
phased_out_is_absent: Los efectos no alcanzan a un permanente fuera de fase.
removed_from_combat: Una criatura que cambia de controlador deja de atacar.
not_attacking_player: Una criatura solo puede entrar atacando para el jugador activo, y no después del combate.
only_creatures_fight: "Solo una criatura que no sea una batalla puede entrar atacando o bloqueando."
nobody_to_attack: Una criatura solo puede entrar atacando a un oponente que siga en el juego o a una batalla que uno proteja.
attacking_nothing: Una criatura que no ataca a nada no asigna daño.
damage_assigned: Los atacantes asignan su daño.
damage_dealt: El daño asignado se hace.
recipient_gone: El daño necesita algo que lo reciba.
monarch_passes: Al monarca que se va le sucede el jugador activo o, si no, el siguiente que pueda.
initiative_passes: La iniciativa de quien se va pasa al jugador activo o, si no, al siguiente.
planes_follow_turn: El jugador activo pasa a ser el controlador planar.
new_plane: Cuando el plano boca arriba se va, el controlador planar descubre otro.
phenomenon_stays: La habilidad de un fenómeno pasa al nuevo controlador planar.
own_choice: Quien sigue en el juego toma sus propias decisiones.
current_information: Un efecto lee el juego tal como está.
token_follows_entry: "Una ficha que un efecto desvía pertenece al jugador con el que entra."
token_stays_creators: "Una ficha que un efecto desvía sigue perteneciendo a quien la crea."
win_ousts_opponents: "Sin rango de influencia, un efecto que hace ganar a un jugador hace perder a sus oponentes en su lugar."
win_ends_game: "Un efecto que hace ganar a un jugador termina el juego."
every_mulligan_counts: "Cada mulligan cuesta una carta, jueguen cuantos jueguen."
first_mulligan_free: "Con más de dos jugadores, el primer mulligan de cada uno no cuesta ninguna carta."
commander_saved_from_death: "Un comandante puede ir a la zona de mando en vez de a un cementerio o al exilio."
commander_saved_from_all: "Un comandante puede ir a la zona de mando en vez de a un cementerio, al exilio, a una mano o a una biblioteca."
commander_dies_first: "Un comandante puede ir a la zona de mando en vez de a una mano o a una biblioteca, pero sí llega al cementerio o al exilio."
concession: "Se puede conceder en cualquier momento, y quien lo hace pierde."
told_to_lose: "Un efecto puede hacer perder a un jugador."
cannot_beats_can: "Un efecto que impide perder o ganar prevalece sobre lo que lo causaría."
no_life: "El jugador o equipo sin vidas pierde como acción basada en estado."
empty_library: "Quien tuvo que robar de una biblioteca vacía pierde como acción basada en estado."
poisoned: "Se pierde con diez contadores de veneno, o con quince en Gigante de dos cabezas."
commander_kills: "Se pierde con veintiún puntos de daño de combate de un mismo comandante."
game_drawn: "Un efecto puede abandonar el juego en empate para todos los que estén en su rango."
last_team_wins: "Gana el último equipo en pie, incluidos sus miembros que ya habían perdido."
life_lost: "Un efecto puede hacer perder vidas."
life_gained: "Un efecto puede hacer ganar vidas."
poison_added: "Un efecto puede dar contadores de veneno."
card_drawn: "Se roba la primera carta de la propia biblioteca."
draw_step: "El jugador activo roba en el paso de robar."
first_draw: "Quien empieza roba en su primer turno, salvo en un duelo y en Gigante de dos cabezas."
hand_limit: "En la limpieza, el jugador activo descarta hasta quedarse con siete cartas."
mulligan_taken: "En un duelo cada mulligan cuesta una carta."
impossible_part: "Una instrucción que no se refiere a nada ni a nadie se ignora."
intervening_if: "La condición de una habilidad debe cumplirse al dispararse y de nuevo al resolverse."
delayed_duration: "Una habilidad disparada demorada con duración se dispara hasta que esta acaba."
exile_already_over: "Una carta no se exilia hasta algo que ya ha ocurrido."
host_chosen: "Si nada dice qué encanta un Aura al entrar, lo elige su controlador."
nothing_to_enchant: "Un Aura sin nada que encantar no entra."
shown_on_leaving: "Quien se va muestra los permanentes y hechizos boca abajo de los que es propietario."
foretold_shown: "Las cartas profetizadas se muestran cuando su propietario se va y cuando termina el juego."
shown_on_moving: "Un permanente o hechizo boca abajo se muestra cuando va a otra parte."
shown_at_end: "Al terminar el juego, todos muestran sus permanentes y hechizos boca abajo."
arrives_face_up: "Una carta llega boca arriba a una zona pública."
attack_declared: "El jugador activo declara atacantes."
block_declared: "Un jugador defensor declara bloqueadoras."
no_power: "Una criatura con fuerza 0 o menos no asigna daño."
no_blocker_left: "Una criatura bloqueada que se queda sin bloqueadoras no asigna daño."
trample: "Con arrollar, lo que sobra tras las bloqueadoras pasa a lo atacado."
lifelink: "El daño de una fuente con vínculo vital da otras tantas vidas a su controlador."
damage_to_player: "El daño a un jugador le cuesta otras tantas vidas."
damage_marked: "El daño permanece en una criatura durante el turno."
no_toughness: "Una criatura con resistencia 0 o menos va al cementerio."
lethal_damage: "Una criatura con al menos tanto daño como resistencia es destruida."
deathtouch: "Cualquier daño de una fuente con toque mortal destruye a una criatura."
crown_taken: "El daño de combate al monarca da la corona al controlador del atacante."
crown_draws: "El monarca roba una carta en su paso final."
initiative_taken: "El daño de combate a quien tiene la iniciativa se la da al controlador del atacante."
target_out_of_range: "Nada fuera del rango puede ser objetivo."
nearest_chooses: "Si nadie dentro del rango puede decidir, lo hace el más cercano por la izquierda que pueda."
trigger_out_of_range: "Lo que ocurre fuera del rango no dispara ninguna habilidad."
aura_out_of_range: "Un Aura sobre algo fuera del rango va al cementerio."
host_out_of_range: "Un Aura no puede entrar anexada a algo fuera del rango."
equipment_out_of_range: "Un Equipo sobre algo fuera del rango se desanexa."
effect_out_of_range: "Un hechizo o habilidad no hace nada a lo que está fuera del rango."
win_in_range: "Con rango de influencia, ganar hace perder en su lugar a los oponentes dentro del rango."
shared_turns: "Un equipo juega sus turnos y tiene la prioridad como uno solo."
turn_marker: "Un marcador de turno pasa a la izquierda cuando su turno acaba."
marker_waits: "Un turno no puede empezar mientras haya otro marcador a tres asientos o menos por la izquierda."
marker_designated: "Si al irse alguien sobra un marcador, se retirará el que está a su derecha."
marker_removed: "Ese marcador se retira en cuanto no se juega ningún turno con él."
emperor_falls: "Un equipo comparte la derrota o el empate de su emperador."
giants_fall_together: "Un Gigante de dos cabezas pierde y concede como equipo."
shared_poison: "Un Gigante de dos cabezas comparte sus contadores de veneno."
planeswalking: "Al caminar por los planos, el plano boca arriba va al fondo de su mazo y se descubre otro."
planeswalk_called_off: "La habilidad de caminar por los planos desaparece si el plano abandona el juego."
phenomenon_over: "Acabada la habilidad de un fenómeno, el controlador planar camina por los planos."
scheme_in_motion: "El archienemigo pone en marcha un plan al empezar su primera fase principal."
scheme_finished: "Un plan que no sea un plan en curso va al fondo del mazo cuando acaban sus habilidades."
spell_cast: "Un hechizo que se lanza va a la pila, bajo el control de quien lo lanza."
ability_activated: "Una habilidad que se activa va a la pila, bajo el control de quien la activa."
cost_paid: "El coste de una habilidad se paga al activarla."
mode_chosen: "El modo se elige cuando el hechizo o la habilidad va a la pila."
target_chosen: "Los objetivos se eligen cuando el hechizo o la habilidad va a la pila."
choice_made: "Las demás elecciones se hacen cuando el efecto llega a ellas."
condition_checked: "Las instrucciones se siguen en orden, cada una con su condición."
indestructible: "Lo indestructible no se puede destruir."
only_permanents: "Solo un permanente se puede destruir o sacrificar."
sacrifice_own: "Un jugador solo sacrifica lo que está bajo su control."
only_spells: "Solo se contrarresta lo que está en la pila."
trigger_countered: "Una habilidad disparada que es contrarrestada deja la pila sin hacer nada."
flashback: "Un hechizo lanzado con retrospectiva se exilia al dejar la pila."
unlisted_cards: "Las cartas que toma un efecto pueden ser de las que el escenario solo cuenta."
attaching: "Un efecto puede anexar un Aura o un Equipo a otra cosa."
phases_out: "Un permanente que sale de fase cuenta como ausente."
phases_out_along: "Lo que lleva anexado también sale de fase."
phases_in_after: "Lo que sale de fase hasta que ocurra algo entra en fase en cuanto ocurre."
extra_turn_given: "Un turno adicional sigue a este, y el más reciente va primero."
delayed_trigger: "Controla una habilidad disparada demorada quien controlaba lo que la creó."
legend_rule: "De las leyendas de un jugador con un mismo nombre, todas salvo una van al cementerio."
