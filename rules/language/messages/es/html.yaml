# Model-written.

masthead: Cuando un jugador deja un juego de varios jugadores
footer: Hecho con pyengine, un modelo no oficial de la regla. No es una resolución oficial. Las reglas están parafraseadas, salvo las citas de tu propio texto. La traducción la escribió un modelo.
compare: "{one} frente a {other}"
history: Qué cambió cada revisión
audit: "Auditoría de {edition}"
diff: Dos textos, cláusula por cláusula
lead: la introducción
unlisted: "Otras filas, que no se muestran aquí: {count}."

revision:
  before: "Antes"
  after: "Después"
  quoted: "(según la redacción de {edition})"

steps:
  start: Al principio
  event: "Evento {number}"
  all: Todo seguido
  why: ¿por qué?
  unexplained: Esta partida es grande, así que cada cambio solo indica su regla. `pyengine why` rastrea sus causas.

table:
  fact: "{what}: {value}"
  was: "antes ({facts})"
  open: depende de una decisión
  effect: efectos
  trigger: habilidades disparadas
  answer: respuestas
  unchanged: "Sin cambios: {count}"
  changed: afectado por los eventos mostrados
  differs: difiere entre las ediciones
  stripe: La franja de cada carta lleva el color de su propietario.
  team: "Equipo {name}"
  emperor: "emperador"
  short:
    life: "vidas"
    poison: "veneno"
    hand: "mano"
    library: "biblioteca"
  marked: "daño marcado: {value}"
  attacks_nothing: "no ataca a nada"
  perhaps: "{fact} (depende de una decisión)"

graph:
  title: De dónde viene el control
  after: "Tras el evento {number}"
  key: "Discontinua: controlador por defecto. Punteada: propietario. Continua: un efecto resuelto. Gruesa: una habilidad estática. Tenue: no prevalece."
  omitted: "Sin dibujar: {count} más. `pyengine graph --format svg --all` los dibuja."

timeline:
  title: Las cláusulas, de 2005 a hoy
  key: Cada celda lleva la letra de la cláusula en esa redacción.
  answer: La respuesta de este escenario
  state:
    absent: ausente
    held: dice lo mismo
    moved: numeración nueva
    revised: disposiciones revisadas
    outcome: cambia un resultado
    gap: un texto no dice nada
    undecided: sin decidir
    harmless: igual dentro del alcance
