# Model-written.

status: {passed: correcto, failed: FALLO, error: ERROR, skipped: omitido}
not_a_scenario: "Es un manifiesto, una consulta o un esquema, no un escenario."
entry: "{table} de {name}"
mismatch: "{entry}: se esperaba {expected}, se obtuvo {found}"
disagreement: "{entry}: las ediciones discrepan"
silence: "gaps: las ediciones callan sobre subreglas distintas"
passed: {one: "{count} correcto", many: "{count} correctos"}
failed: {one: "{count} fallo", many: "{count} fallos"}
agreed: {one: "{count} sin discrepancias", many: "{count} sin discrepancias"}
disagreed: {one: "{count} en el que las ediciones discrepan", many: "{count} en los que las ediciones discrepan"}
errors: {one: "{count} error", many: "{count} errores"}
interrupted: Interrumpido. Los demás escenarios no se comprobaron.
progress: "Comprobados: {count} (fallos: {failed}, errores: {errors})"
working:
  busy: "Trabajando ({seconds} s)"
  playing: "Jugando el evento {event} de {events}; posibilidades: {count} ({seconds} s)"
  searching: "Buscando; resueltos: {count} de {total} ({seconds} s)"
written: "Escenarios escritos en {file}: {count} de {total}"
