# The words of `check` and `generate`.

status: {passed: passed, failed: FAILED, error: ERROR, skipped: skipped}
not_a_scenario: "It is a manifest, a query or a schema, and no scenario."
entry: "{table} of {name}"
mismatch: "{entry}: expected {expected}, found {found}"
disagreement: "{entry}: the editions disagree"
silence: "gaps: the editions are silent on different clauses"
passed: {one: "{count} passed", many: "{count} passed"}
failed: {one: "{count} failed", many: "{count} failed"}
agreed: {one: "{count} with no disagreement", many: "{count} with no disagreement"}
disagreed: {one: "{count} on which the editions disagree", many: "{count} on which the editions disagree"}
errors: {one: "{count} error", many: "{count} errors"}
interrupted: Interrupted. The other scenarios were not checked.
progress: "Checked: {count} (failed: {failed}, errors: {errors})"
working:
  busy: "Working ({seconds} s)"
  playing: "Playing event {event} of {events}; possibilities: {count} ({seconds} s)"
  searching: "Searching; settled: {count} of {total} ({seconds} s)"
written: "Scenarios written to {file}: {count} of {total}"
