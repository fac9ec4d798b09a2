# The words of `read` and `diff`.

summary: "{file}: {what}{closest} (language {language}, encoding {encoding})"
edition: "edition {name}"
no_edition: no edition until it is reviewed
closest: "; closest to {name}"
date: "Date: {period}"
mixed: it mixes periods
heading: "Heading, not read as a rule: {heading}"
warning: "warning: {text}"
unrecognised: not recognised
known: "{known}/{count} known"
example: "example {name}"
status: {known: known, likely: likely, unknown: unknown}

period:
  range: "{first} to {last}"
  since: "since {since}"
  between: "{since} to {until}"
  wording: "worded as {names}, in force {dates}"
  meaning: "means the same as {names}, in force {dates}"
  nearest: "nearest to {names}, in force {dates}"
  likely: "resembles {names}, in force {dates}"

change: {same: same, moved: moved, editorial: editorial, meaning: meaning, added: added, removed: removed, unreviewed: unreviewed}
diff:
  example: "the example {name}"
  only: "only in {side}: {names}"
  outcome: "an example's outcome differs; `pyengine audit FILE` checks a text's examples against its rule"
  steps: "steps in A: {a}. Steps in B: {b}"
  witness: "witness: {command}"

notice:
  other_language: 'There are no cues for this language ({language}): the clauses are split by their labels, and their meaning is not known.'
  two_languages: 'The text is in two languages. Only one ({language}) was read; the other ({other}) was not checked against it.'
  encoding_damage: 'Encoding damage: characters of the rule that became ? or a replacement mark: {count}.'
  encoding_repaired: 'Encoding damage: the file was once read in the wrong encoding; that has been undone.'
  several_copies: The file holds the rule {count} times; only the copy at line {line} was read.
  other_number: The rule is numbered {number} here, but {official} in {wording}.
  needs_review: 'Sentences that are not on record: {count}. A person should review them.'
  own_record: Some sentences are known only from your own record {name}.
  mixed_periods: 'The text mixes periods: {older} ({older_clause}) is worded as from {older_since} to {older_until}, and {newer} ({newer_clause}) as from {newer_since}.'
  may_mix_periods: 'The text may mix periods: {older} ({older_clause}) resembles the wording of {older_since} to {older_until}, and {newer} ({newer_clause}) that from {newer_since}.'
  extra_provision: '{label} ({clause}) matches no official wording: it states {provision}, which {wording} does not.'
  missing_provision: '{label} ({clause}) matches no official wording: it lacks {provision}, which {wording} has.'
  other_order: '{label} ({clause}) matches no official wording: its steps are not in the order of {wording}.'
  omitted_lead: The text lacks the opening sentence of {wording}.
  omitted_clause: The text lacks the {clause} clause, {label} in {wording}.
  unfound_clause: The {clause} clause, {label} in {wording}, is omitted or among the unknown sentences.
  repeated_clause: The {clause} clause appears {count} times.
  two_answers: The text states both {first} and {second}, which answer the same question.
  no_letters: 'Clauses with no printed letter: {count}. Their labels are those of {wording}.'
  miscounted_letter: Counting letters would make the {clause} clause {counted}; it is {label}, not {counted}.
  misleading_letter: The {clause} clause is labelled {printed} here, but {label} in {wording}.
  repeated_letter: The label {label} is used {count} times.
  new_reference: '{label} cites rule {cited}, where the reviewed sentence cites {reviewed}. It is taken as a renumbering.'
  rearranged_example: An example under {label} has known sentences in a combination that nobody has reviewed; it is tied to no bundled example.
  dangling_reference: Line {line} ({place}) refers to {reference}, which is no clause of this text.
  wrong_reference: Line {line} ({place}) refers to {reference}, the {clause} clause, but seems to mean {meant_label}, the {meant} clause.
