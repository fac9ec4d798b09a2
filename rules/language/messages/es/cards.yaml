# Model-written.

show:
  both_names: "{printed} ({name})"
  types: "tipos: {value}"
  traits: "rasgos: {value}"
  size: "fuerza y resistencia: {value}"
  mana_value: "valor de maná: {value}"
  keywords: "palabras clave: {value}"
  other_faces: "otras caras: {value}"
  only_a_name: Los datos solo tienen el nombre de esta cara. `pyengine cards update` añade el resto.
  no_abilities: No tiene habilidades.
  ability: "{number}. {kind}: {status}"
  kind:
    keyword: Habilidad de palabra clave
    static: Habilidad estática
    triggered: Habilidad disparada
    activated: Habilidad activada
    mana: Habilidad de maná
    spell: Habilidad de hechizo
  status:
    modelled: modelada. Se juega todo lo que influye cuando alguien abandona el juego.
    partial: parcial. No se juega una parte que puede importar.
    irrelevant: irrelevante. Nada de ella influye cuando alguien abandona el juego.
    unmodelled: sin modelar. Su efecto no se juega y puede importar.
  skips: "Se entiende, pero se omite: {skips}."
  skip:
    combat: su efecto en el combate
    life: su efecto en los totales de vidas
    cards: ver y ordenar cartas
    nothing: lo que aquí no cambia ningún resultado (como el maná o los costes)
    traits: los colores y subtipos que otorga
  whole_text: "El texto importado, que no se corresponde con todas las habilidades anteriores:"
  text_date: "El texto es el de {date}."
  data:
    bundled: "Datos de cartas: el índice incluido, de {date}. {credit}."
    imported: "Datos de cartas: importados, de {date}. {credit}."
import:
  done: "Cartas importadas de {source}: {cards}. Caras nuevas: {new}."
  dated: "El archivo es de {date}. Cada carta se juega según su texto más reciente."
  undated: El archivo no tiene fecha, así que las cartas del índice incluido se juegan igual que antes.
  kept: "Tus datos de cartas están en {file}."
  unchanged: "Ya tienes el archivo de {source} de {date}, que es el más reciente."
doing: {downloading: Descargando, reading: Leyendo, compiling: Compilando}
coverage:
  column:
    kind: clase
    cards: cartas
    played: jugadas
    whole: del todo modeladas o irrelevantes
  abilities: "Habilidades, por estado:"
  method: Cada cara cuenta como una carta, y su texto decide sus clases. Jugada significa del todo o en parte.
  kind:
    core: las cinco siguientes juntas
    gain_control: gana el control
    put_under_you: pone en el campo de batalla bajo tu control
    exile_until: exilia hasta que deja el campo de batalla
    monarch: convierte en el monarca
    phase_out: hace salir de fase
    initiative: da la iniciativa
    goad: incita
    extra_turn: da un turno adicional
    win_or_lose: gana o pierde el juego
    destroy: destruye
    token: crea una ficha
    dies_trigger: se dispara al morir
    leaves_trigger: se dispara al dejar el campo de batalla
    all: todas las cartas
