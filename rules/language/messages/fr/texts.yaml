# Model-written.

summary: "{file} : {what}{closest} (langue {language}, encodage {encoding})"
edition: "édition {name}"
no_edition: aucune édition avant relecture
closest: " ; la plus proche est {name}"
date: "Date : {period}"
mixed: le texte mêle plusieurs époques
heading: "Titre, non lu comme une règle : {heading}"
warning: "avertissement : {text}"
unrecognised: non reconnu
known: "{known}/{count} connues"
example: "exemple {name}"
status: {known: connue, likely: probable, unknown: inconnue}

period:
  range: "{first} à {last}"
  since: "depuis le {since}"
  between: "du {since} au {until}"
  wording: "rédigé comme {names}, en vigueur {dates}"
  meaning: "de même sens que la rédaction {names}, en vigueur {dates}"
  nearest: "la rédaction la plus proche est {names}, en vigueur {dates}"
  likely: "ressemble à {names}, en vigueur {dates}"

change: {same: identique, moved: déplacé, editorial: de pure forme, meaning: sens modifié, added: ajouté, removed: retiré, unreviewed: non relu}
diff:
  example: "l'exemple {name}"
  only: "seulement dans {side} : {names}"
  outcome: "le résultat d'un exemple diffère ; `pyengine audit FICHIER` confronte les exemples d'un texte à sa règle"
  steps: "étapes dans A : {a}. Étapes dans B : {b}"
  witness: "témoin : {command}"

notice:
  other_language: "Il n'y a pas d'indices pour cette langue ({language}) : les alinéas sont séparés d'après leur numéro, et leur sens n'est pas connu."
  two_languages: 'Le texte est en deux langues. Une seule ({language}) a été lue ; l’autre ({other}) ne lui a pas été comparée.'
  encoding_damage: "Encodage abîmé : caractères de la règle devenus ? ou un signe de remplacement : {count}."
  encoding_repaired: "Encodage abîmé : le fichier a un jour été lu dans le mauvais encodage ; cela a été réparé."
  several_copies: "Le fichier contient la règle {count} fois ; seule la copie de la ligne {line} a été lue."
  other_number: "La règle porte ici le numéro {number}, mais {official} dans {wording}."
  needs_review: "Phrases non enregistrées : {count}. Une personne devrait les relire."
  own_record: "Certaines phrases ne sont connues que par votre propre enregistrement {name}."
  mixed_periods: "Le texte mêle plusieurs époques : {older} ({older_clause}) est rédigé comme du {older_since} au {older_until}, et {newer} ({newer_clause}) comme à partir du {newer_since}."
  may_mix_periods: "Le texte mêle peut-être plusieurs époques : {older} ({older_clause}) ressemble à la rédaction du {older_since} au {older_until}, et {newer} ({newer_clause}) à celle qui date du {newer_since}."
  extra_provision: "{label} ({clause}) ne correspond à aucune rédaction officielle : il énonce {provision}, contrairement à {wording}."
  missing_provision: "{label} ({clause}) ne correspond à aucune rédaction officielle : il lui manque {provision}, qui figure dans {wording}."
  other_order: "{label} ({clause}) ne correspond à aucune rédaction officielle : ses étapes ne suivent pas l'ordre de la rédaction {wording}."
  omitted_lead: "Il manque au texte la phrase d'ouverture de la rédaction {wording}."
  omitted_clause: "Il manque au texte l'alinéa {clause}, {label} dans {wording}."
  unfound_clause: "L'alinéa {clause}, {label} dans {wording}, est omis ou figure parmi les phrases inconnues."
  repeated_clause: "L'alinéa {clause} apparaît {count} fois."
  two_answers: "Le texte énonce à la fois {first} et {second}, qui répondent à la même question."
  no_letters: "Alinéas sans lettre imprimée : {count}. Leurs numéros sont ceux de la rédaction {wording}."
  miscounted_letter: "En comptant les lettres, l'alinéa {clause} serait {counted} ; c'est {label}, et non {counted}."
  misleading_letter: "L'alinéa {clause} porte ici le numéro {printed}, mais {label} dans {wording}."
  repeated_letter: "Le numéro {label} est employé {count} fois."
  new_reference: "{label} cite la règle {cited}, là où la phrase relue cite {reviewed}. C'est tenu pour une renumérotation."
  rearranged_example: "Un exemple sous {label} combine des phrases connues d'une façon que personne n'a relue ; il n'est rattaché à aucun exemple fourni."
  dangling_reference: "La ligne {line} ({place}) renvoie à {reference}, qui n'est pas un alinéa de ce texte."
  wrong_reference: "La ligne {line} ({place}) renvoie à {reference}, l'alinéa {clause}, mais semble viser {meant_label}, l'alinéa {meant}."
