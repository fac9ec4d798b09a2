# Model-written.

status: {passed: réussi, failed: ÉCHEC, error: ERREUR, skipped: ignoré}
not_a_scenario: "C'est un manifeste, une requête ou un schéma, et non un scénario."
entry: "{table} de {name}"
mismatch: "{entry} : attendu {expected}, obtenu {found}"
disagreement: "{entry} : les éditions divergent"
silence: "gaps : les éditions se taisent sur des sous-règles différentes"
passed: {one: "{count} réussi", many: "{count} réussis"}
failed: {one: "{count} échec", many: "{count} échecs"}
agreed: {one: "{count} sans divergence", many: "{count} sans divergence"}
disagreed: {one: "{count} où les éditions divergent", many: "{count} où les éditions divergent"}
errors: {one: "{count} erreur", many: "{count} erreurs"}
interrupted: Interrompu. Les autres scénarios n'ont pas été vérifiés.
progress: "Vérifiés : {count} (échecs : {failed}, erreurs : {errors})"
working:
  busy: "En cours ({seconds} s)"
  playing: "Événement {event} sur {events} ; possibilités : {count} ({seconds} s)"
  searching: "Recherche ; réglés : {count} sur {total} ({seconds} s)"
written: "Scénarios écrits dans {file} : {count} sur {total}"
