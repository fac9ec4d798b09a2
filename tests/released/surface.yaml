arguments:
  audit: [--effects None _StoreAction any, --events None _StoreAction any, --help 0 _HelpAction any, --html None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --objects None _StoreAction any, --out None _StoreAction
      any, --players None _StoreAction any, --reading None _AppendAction any, --time-limit None _StoreAction any, --triggers None _StoreAction any, -h 0 _HelpAction any, 0 + _StoreAction any]
  check: [--consistent 0 _StoreTrueAction any, --edition None _AppendAction any, --help 0 _HelpAction any, --jobs None _StoreAction any, --json 0 _StoreTrueAction any, --junit None _StoreAction any, --lang None _StoreAction any, --reading None
      _AppendAction any, --scheduler None _StoreAction any, --timeout None _StoreAction any, --verbose 0 _StoreTrueAction any, -h 0 _HelpAction any, -j None _StoreAction any, -v 0 _StoreTrueAction any, 0 + _StoreAction any]
  clause: [--edition None _StoreAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --text None _StoreAction any, -h 0 _HelpAction any, '0 ? _StoreAction any']
  compare: [--effects None _StoreAction any, --events None _StoreAction any, --help 0 _HelpAction any, --html None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --objects None _StoreAction any, --out None _StoreAction
      any, --players None _StoreAction any, --reading None _AppendAction any, --scenario None _StoreAction any, --time-limit None _StoreAction any, --triggers None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any, 1 None _StoreAction
      any]
  diff: [--encoding None _StoreAction any, --help 0 _HelpAction any, --html None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --store None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any, 1 None
      _StoreAction any]
  editions: [--help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --readings 0 _StoreTrueAction any, -h 0 _HelpAction any]
  examples: ['--copy ? _StoreAction any', --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, -h 0 _HelpAction any, '0 ? _StoreAction any']
  find: [--edition None _StoreAction any, --effects None _StoreAction any, --events None _StoreAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --objects None _StoreAction any, --out None _StoreAction
      any, --players None _StoreAction any, --reading None _AppendAction any, --time-limit None _StoreAction any, --triggers None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any]
  generate: [--count None _StoreAction any, --edition None _StoreAction any, --events None _StoreAction any, --force 0 _StoreTrueAction any, --help 0 _HelpAction any, --jobs None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction
      any, --objects None _StoreAction any, --out None _StoreAction any, --players None _StoreAction any, --reading None _AppendAction any, --scheduler None _StoreAction any, --seed None _StoreAction any, --timeout None _StoreAction any, -h 0
      _HelpAction any, -j None _StoreAction any]
  graph: [--after None _StoreAction any, --all 0 _StoreTrueAction any, --edition None _StoreAction any, --end 0 _StoreTrueAction any, --format None _StoreAction dot, --format None _StoreAction mermaid, --format None _StoreAction svg, --format
      None _StoreAction text, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --reading None _AppendAction any, --start 0 _StoreTrueAction any, -h 0 _HelpAction any, 0 None _StoreAction any]
  history: [--effects None _StoreAction any, --events None _StoreAction any, --help 0 _HelpAction any, --html None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --objects None _StoreAction any, --out None _StoreAction
      any, --players None _StoreAction any, --time-limit None _StoreAction any, --triggers None _StoreAction any, -h 0 _HelpAction any, '0 ? _StoreAction any']
  read: [--encoding None _StoreAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --manifest None _StoreAction any, --sentences 0 _StoreTrueAction any, --store None _StoreAction any, -h 0 _HelpAction
      any, 0 None _StoreAction any]
  record: [--accept 0 _StoreTrueAction any, --encoding None _StoreAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --name None _StoreAction any, --sentence None _AppendAction any, --store None _StoreAction any, -h 0 _HelpAction
      any, 0 None _StoreAction any]
  run: [--all 0 _StoreTrueAction any, --edition None _StoreAction any, --facts 0 _StoreTrueAction any, --help 0 _HelpAction any, --html None _StoreAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --reading None _AppendAction
      any, --text None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any]
  schema: [--help 0 _HelpAction any, --json 0 _StoreTrueAction any, -h 0 _HelpAction any]
  what-if: [--after None _StoreAction any, --all 0 _StoreTrueAction any, --edition None _StoreAction any, --end 0 _StoreTrueAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --reading None _AppendAction
      any, --start 0 _StoreTrueAction any, --text None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any]
  why: [--edition None _StoreAction any, --full 0 _StoreTrueAction any, --help 0 _HelpAction any, --json 0 _StoreTrueAction any, --lang None _StoreAction any, --not None _StoreAction any, --reading None _AppendAction any, --source 0 _StoreTrueAction
      any, --text None _StoreAction any, -h 0 _HelpAction any, 0 None _StoreAction any, 1 None _StoreAction any]
drafts:
  examples/drafts/creatures-only.yaml: {Elk: exile, Idol: battlefield, Own: left_game}
  examples/drafts/exile-first.yaml: {Elk: exile, Idol: exile, Own: left_game}
  examples/drafts/restated-leftovers.yaml: {Elk: exile, Idol: exile, Own: left_game}
keys:
  audit fr --players 3 --objects 1 --effects 0 --triggers 0 --events 1 --time-limit 0: [.edition, .findings, .findings.about, .findings.clause, .findings.kind, .findings.scenario, .findings.text, .invariants, .scope, .scope.effects, .scope.events,
    .scope.firings, .scope.objects, .scope.players, .scope.triggers, .undecided, .undecided.kind, .undecided.name]
  check examples/bribery.yaml --edition fr --edition current --consistent: [.consistent, .errors, .failed, .interrupted, .passed, .results, .results.disagreements, .results.disagreements.name, .results.disagreements.stances, .results.disagreements.stances.editions,
    .results.disagreements.stances.value, .results.disagreements.table, .results.edition, .results.faults, .results.file, .results.line, .results.mismatches, .results.status, .results.title, .skipped]
  check examples/bribery.yaml examples/missing.yaml --edition fr --edition current: [.consistent, .errors, .failed, .interrupted, .passed, .results, .results.disagreements, .results.edition, .results.faults, .results.faults.file, .results.faults.line,
    .results.faults.message, .results.file, .results.line, .results.mismatches, .results.status, .results.title, .skipped]
  clause orphan: [.assumed, .clause, .edition, .encoding, .encoding.file, .encoding.text, .history, .history.added, .history.dropped, .history.edition, .history.label, .history.order, .label, .provisions, .provisions.name, .provisions.quote,
    .provisions.says, .readings, .variants, .variants.name, .variants.quote, .variants.says]
  compare en-2011 current --players 3 --objects 1 --effects 0 --triggers 0 --events 1 --time-limit 0: [.differences, .editions, .harmless, .scope, .scope.effects, .scope.events, .scope.firings, .scope.objects, .scope.players, .scope.triggers,
    .undecided, .undecided.clause, .undecided.provisions, .verdict]
  compare fr current --scenario examples/bribery.yaml: [.differences, .differences.clause, .differences.contrasts, .differences.contrasts.name, .differences.contrasts.table, .differences.contrasts.values, .differences.kind, .differences.minimal,
    .differences.provisions, .differences.results, .differences.results.changes, .differences.results.changes.assumed, .differences.results.changes.branch, .differences.results.changes.event, .differences.results.changes.provision, .differences.results.changes.rule,
    .differences.results.changes.subject, .differences.results.changes.table, .differences.results.changes.text, .differences.results.changes.value, .differences.results.edition, .differences.results.gaps, .differences.results.outcome, .differences.results.readings,
    .differences.results.title, .differences.results.warnings, .differences.scenario, .editions, .harmless, .scope, .scope.scenarios, .undecided, .verdict]
  diff examples/texts/club-2024.txt examples/texts/club-2025.txt: [.a, .a.closest, .a.edition, .a.encoding, .a.file, .a.language, .a.warnings, .b, .b.closest, .b.edition, .b.encoding, .b.file, .b.language, .b.warnings, .clauses, .clauses.change,
    .clauses.clause, .clauses.examples, .clauses.examples.added, .clauses.examples.removed, .clauses.labels, .clauses.marks, .clauses.marks.kind, .clauses.marks.text, .clauses.provisions, .clauses.provisions.added, .clauses.provisions.removed,
    .clauses.reordered, .clauses.texts, .clauses.witness, .lead, .lead.change, .lead.clause, .lead.examples, .lead.examples.added, .lead.examples.removed, .lead.labels, .lead.marks, .lead.marks.kind, .lead.marks.text, .lead.provisions, .lead.provisions.added,
    .lead.provisions.removed, .lead.reordered, .lead.texts, .lead.witness]
  editions: [.editions, .editions.aliases, .editions.clauses, .editions.clauses.ante, .editions.clauses.combat_damage, .editions.clauses.costs, .editions.clauses.durations, .editions.clauses.information, .editions.clauses.leaving, .editions.clauses.no_control,
    .editions.clauses.no_creation, .editions.clauses.object_choice, .editions.clauses.orphan, .editions.clauses.planar_controller, .editions.clauses.rule_choice, .editions.clauses.turn_continues, .editions.clauses.turn_skipped, .editions.date,
    .editions.language, .editions.name, .editions.official, .editions.title, .editions.translates, .readings, .readings.default, .readings.name, .readings.passage, .readings.says]
  examples: [.examples, .examples.kind, .examples.name, .examples.title]
  examples bribery: [.copied, .kind, .name, .text, .title]
  find examples/queries/lose-a-card-to-exile.yaml --players 3 --objects 1 --effects 0 --triggers 0 --events 1: [.edition, .minimal, .result, .scenario, .scope, .scope.effects, .scope.events, .scope.firings, .scope.objects, .scope.players, .scope.steps,
    .scope.triggers, .title, .verdict]
  generate --count 1 --players 3 --objects 1 --events 1 --out suite.jsonl: [.errors, .file, .written]
  graph examples/mind-control.yaml: [.after, .chains, .edges, .edges.effect, .edges.kind, .edges.overridden, .edges.source, .edges.target, .edition, .hangs_on, .hangs_on.Alex, .hangs_on.Bianca, .hangs_on.Carlos, .loops, .nodes, .nodes.controller,
    .nodes.departed, .nodes.kind, .nodes.name, .title]
  history examples/bribery.yaml: [.periods, .periods.contrasts, .periods.contrasts.name, .periods.contrasts.table, .periods.contrasts.values, .periods.editions, .periods.gaps, .periods.outcome, .title]
  read examples/texts/club-2025.txt: [.clauses, .clauses.clause, .clauses.example_details, .clauses.examples, .clauses.label, .clauses.label_printed, .clauses.period, .clauses.period.match, .clauses.period.since, .clauses.period.until, .clauses.period.wordings,
    .clauses.sentences, .clauses.sentences.number, .clauses.sentences.provisions, .clauses.sentences.status, .clauses.sentences.text, .closest, .edition, .encoding, .file, .headings, .language, .lead, .lead.clause, .lead.example_details, .lead.examples,
    .lead.label, .lead.label_printed, .lead.period, .lead.sentences, .lead.sentences.number, .lead.sentences.provisions, .lead.sentences.status, .lead.sentences.text, .mixed, .number, .official, .period, .period.match, .period.since, .period.until,
    .period.wordings, .warning_details, .warning_details.clause, .warning_details.count, .warning_details.kind, .warning_details.label, .warning_details.printed, .warning_details.wording, .warnings]
  record examples/texts/club-2025.txt --accept --store again: [.edition, .file, .recorded]
  run examples/bribery.yaml --facts: [.edition, .program, .title]
  run examples/choices.yaml: [.changes, .changes.assumed, .changes.branch, .changes.branch.choice, .changes.branch.option, .changes.branch.subject, .changes.event, .changes.provision, .changes.rule, .changes.subject, .changes.table, .changes.text,
    .changes.value, .edition, .gaps, .outcome, .readings, .title, .warnings]
  schema: [.edition, .effects, .events, .expect, .expect_under, .extra_turns, .format, .info, .last_turn, .left, .objects, .players, .priority, .readings, .roles, .source, .step, .this_turn, .title, .triggers, .turn]
  what-if examples/bribery.yaml: [.after, .changes, .changes.assumed, .changes.branch, .changes.event, .changes.provision, .changes.rule, .changes.subject, .changes.table, .changes.text, .changes.value, .edition, .gaps, .outcome, .player, .readings,
    .title, .warnings]
  why examples/bribery.yaml 'Serra Angel' --not left_game: [.because, .because.assumed, .because.because, .because.because.assumed, .because.because.because, .because.because.because.assumed, .because.because.because.because, .because.because.because.because.assumed,
    .because.because.because.because.because, .because.because.because.because.event, .because.because.because.because.more, .because.because.because.because.provision, .because.because.because.because.quote, .because.because.because.because.rule,
    .because.because.because.because.says, .because.because.because.because.source, .because.because.because.because.text, .because.because.because.event, .because.because.because.more, .because.because.because.provision, .because.because.because.quote,
    .because.because.because.rule, .because.because.because.says, .because.because.because.source, .because.because.because.text, .because.because.event, .because.because.more, .because.because.provision, .because.because.quote, .because.because.rule,
    .because.because.says, .because.because.source, .because.because.text, .because.event, .because.more, .because.provision, .because.quote, .because.rule, .because.says, .because.source, .because.text, .cautions, .edition, .instead, .is_result,
    .lang, .name, .question, .title]
signatures:
  pyengine.batch.check:check: [consistent, consistent=, editions, editions=, editions@1, jobs, jobs=, paths, paths@0, readings, readings=, scheduler, scheduler=, timeout, timeout=]
  pyengine.batch.check:check_each: [consistent, consistent=, editions, editions=, editions@1, jobs, jobs=, paths, paths@0, progress, progress=, readings, readings=, scheduler, scheduler=, stop, stop=, timeout, timeout=]
  pyengine.batch.run:Workers: [.jobs, .progress, .scheduler, .stop, .timeout, jobs, jobs=, jobs@0, progress, progress=, progress@4, scheduler, scheduler=, scheduler@1, stop, stop=, stop@3, timeout, timeout=, timeout@2]
  pyengine.batch.suite:suite: [count, count@0, edition, edition=, edition@2, events, events=, objects, objects=, players, players=, readings, readings=, seed, seed@1, workers, workers=]
  pyengine.explain.why:reasons: [edition, edition=, edition@1, lang, lang=, lang@2, readings, readings=, scenario, scenario@0, text, text=]
  pyengine.explain.why:why: [edition, edition=, full, full=, instead, instead=, lang, lang=, name, name@1, readings, readings=, scenario, scenario@0, text, text=]
  pyengine.report.html:Shown: [._repr_html_, .lang, .subject, lang, lang=, lang@1, subject, subject@0]
  pyengine.report.html:write_page: [language, language=, language@2, path, path@0, subject, subject@1]
  pyengine:Audit: [._repr_html_, .edition, .findings, .invariants, .scope, .sources, .to_json, .undecided]
  pyengine:Comparison: [._repr_html_, .differences, .editions, .harmless, .scope, .sources, .to_json, .undecided, .verdict]
  pyengine:EngineError: []
  pyengine:InputError: []
  pyengine:Result: [._repr_html_, .cautions, .changes, .checkpoints, .edition, .gaps, .outcome, .provisions, .readings, .timeline, .title, .to_json]
  pyengine:Scenario: [.all_events, .edition, .effects, .events, .expect, .expect_under, .extra_turns, .file, .info, .key_lines, .last_turn, .left, .line, .objects, .players, .priority, .readings, .roles, .source, .step, .this_turn, .title, .triggers,
    .turn]
  pyengine:ScenarioHistory: [._repr_html_, .periods, .scenario, .sources, .to_json]
  pyengine:Scope: [.at_least, .effects, .events, .firings, .objects, .players, .to_json, .triggers, effects, effects=, effects@2, events, events=, events@4, objects, objects=, objects@1, players, players=, players@0, triggers, triggers=, triggers@3]
  pyengine:Search: [._repr_html_, .edition, .minimal, .result, .scenario, .scope, .sources, .steps, .title, .to_json, .verdict]
  pyengine:audit: [edition, edition@0, scope, scope=, time_limit, time_limit=]
  pyengine:check: [consistent, consistent=, editions, editions=, editions@1, jobs, jobs=, paths, paths@0, readings, readings=, scheduler, scheduler=, timeout, timeout=]
  pyengine:compare: [one, one@0, other, other@1, scenario, scenario=, scope, scope=, time_limit, time_limit=]
  pyengine:diff: [a, a@0, b, b@1, encoding, encoding=, store, store=]
  pyengine:find: [edition, edition=, edition@1, query, query@0, readings, readings=, scope, scope=, time_limit, time_limit=]
  pyengine:history: [scenario, scenario@0]
  pyengine:load: [path, path@0]
  pyengine:read: [encoding, encoding=, path, path@0, store, store=]
  pyengine:revisions: [scope, scope=, time_limit, time_limit=]
  pyengine:run: [edition, edition=, edition@1, readings, readings=, scenario, scenario@0, timeline, timeline=]
  pyengine:why: [edition, edition=, full, full=, instead, instead=, lang, lang=, name, name@1, readings, readings=, scenario, scenario@0, text, text=]
