# The words of `survey`.

title: The texts side by side
against: Each text is held against the first, {name}.
clause: Clause
unrecognised: not recognised
nothing: It has no such sentence.
faults: Faults
faults_of: Faults of {name}
no_plain_fault: "None in its examples. Gaps were not searched for."
no_fault: none found
limits: How far this goes
no_search: Nothing was searched. The boards are bundled ones.
first_unreviewed: There are no boards, as the first text, {name}, has sentences that are not known.
unsettled:
  one: '{count} change of meaning has no board, and is not known to be harmless.'
  many: '{count} changes of meaning have no board, and are not known to be harmless.'
audited:
  partly: The search for faults did not finish for {names}, so there may be more.
  not_searched: For {names}, only the examples and missing clauses were checked. Gaps, conflicts and redundancy were not searched for.
  unreviewed: Some sentences of {names} are not known, so nothing was played under them. `pyengine read` lists those sentences.
change:
  same: says the same
  moved: says the same
  editorial: other words or examples
  meaning: says differently
  added: has it
  removed: lacks it
  unreviewed: unreviewed
  absent: –
point:
  shown: A board on which it shows
  harmless: It changes no outcome within the scope.
  undecided: The search ended with neither a board nor a proof.
  not_searched: No bundled board shows it, and none was searched for.
fault:
  omitted: "It omits part of {original}, which it translates: {topics}."
  gap: 'It is silent on a question ({topic}) that another wording answers so: {says}'
  conflict: 'These give one thing different fates ({topic}): {says}'
  redundant: 'Within the scope, no outcome changes without this ({topic}): {says}'
example:
  other: An example.
  aura: 'Example: a control Aura goes with its owner, or falls off when the creature does.'
  borrowed: 'Example: a borrowed creature goes back when the borrower leaves.'
  bribery-2005: 'Example: a bribed creature goes out of the game, whichever of the two leaves.'
  bribery-2006: 'Example: a bribed creature goes with its owner, and is set aside if the briber leaves.'
  bribery-2009: 'Example: a bribed creature goes with its owner, and to exile if the briber leaves.'
  bribery-ja: 'Example: a bribed creature goes with the briber, and to exile if its owner leaves.'
  chamber-2005: 'Example: the tokens made while the leaver had their source go too.'
  chamber-2009: 'Example: only the tokens that entered under the leaver go too.'
  chamber-fr: 'Example: every token that the leaver''s permanent ever made goes too.'
  slide-2005: 'Example: a departed player''s delayed trigger goes out of the game.'
  slide-2008: 'Example: a departed player''s delayed trigger never reaches the stack.'
