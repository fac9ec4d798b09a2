"""What compare, history, find and audit print."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from pyengine.analysis.reports import (
    SUPPORTING,
    Audit,
    Comparison,
    Contrast,
    Difference,
    Finding,
    Period,
    Question,
    ScenarioHistory,
    Search,
)
from pyengine.analysis.scope import Scope
from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import Borrowed
from pyengine.language.messages import Language
from pyengine.language.story import clause_name, event_text, rule_text
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.render.clause import label_text, order_text
from pyengine.render.findings import contrast_row, finding_text, invariant_text, reason_text
from pyengine.render.narration import Narrator
from pyengine.render.notes import caveat_lines, cited
from pyengine.render.play import title_lines
from pyengine.render.terminal import columns, indented, section
from pyengine.scenario.dump import laid_out, to_yaml
from pyengine.text.quotes import quotations

_Pair = Sequence[Edition]
Witnessed = Difference | Search | Finding


def scope_text(scope: Scope, language: Language) -> str:
    kinds = ("players", "objects", "effects", "triggers", "firings", "extra_turns", "labels")
    sizes = language.join(language.count(f"reports.size.{kind}", getattr(scope, kind)) for kind in kinds)
    events, variant = (
        language.count("reports.size.events", scope.events),
        language.say(f"reports.variant_name.{scope.variant}"),
    )
    sentences = [language.say("reports.scope", variant=variant, sizes=sizes, events=events)]
    if left_out := [language.say(f"reports.topic.{topic}") for topic in scope.left_out]:
        sentences.append(language.say("reports.scope_leaves_out", topics="; ".join(left_out)))
    if {"totals", "combat", "options"} & set(scope.topics):
        sentences.append(language.say("reports.scope_numbers"))
    if "moments" in scope.topics:
        sentences.append(language.say("reports.scope_moments"))
    return language.sentences(sentences)


def length_text(search: Search, language: Language) -> str:
    """For how many events "none" holds."""
    bounds = {
        kind: language.count(f"reports.size.{kind}", getattr(search.scope, kind)) for kind in ("events", "then_events")
    }
    return language.say("reports.find.any_length" if search.steps is None else "reports.find.bounded", **bounds)


def verdict_text(comparison: Comparison, language: Language) -> str:
    """Whoever shows this shows `scope_text` with it."""
    if comparison.differences:
        return language.count("reports.compare.different", len(comparison.differences))
    if comparison.undecided:
        return language.say("reports.compare.undecided")
    return language.say("reports.compare.same" if comparison.scope else "reports.compare.same_here")


def minimality_text(minimal: bool | None, language: Language) -> str:
    return language.say(f"reports.witness.{'own' if minimal is None else 'minimal' if minimal else 'unproved'}")


def comparison_lines(comparison: Comparison, editions: _Pair, language: Language) -> Iterator[str]:
    one, other = pair_names(editions)
    yield language.say("reports.compare.title", one=one, other=other, verdict=verdict_text(comparison, language))
    if comparison.scope:
        yield scope_text(comparison.scope, language)
    for number, difference in enumerate(comparison.differences, 1):
        yield from ("", f"{number}. {difference_heading(difference, editions, language)}")
        yield from indented(_difference_lines(difference, editions, language), 3)
    for key, questions in (("open", comparison.undecided), ("harmless", comparison.harmless)):
        lines = (line for question in questions for line in _question_lines(question, editions, language))
        key = "harmless_here" if key == "harmless" and not comparison.scope else key
        yield from section(language.say(f"reports.compare.{key}"), lines)


def pair_names(editions: _Pair) -> tuple[str, str]:
    """Two readings of one text have one name, and still need telling apart."""
    one, other = (edition.name for edition in editions)
    return (one, other) if one != other else (f"{one} (A)", f"{other} (B)")


def clause_heading(clause: str, editions: _Pair, language: Language) -> str:
    if clause == SUPPORTING:
        return language.say("reports.compare.supporting")
    labels = " / ".join(dict.fromkeys(label_text(clause, edition, language) for edition in editions))
    return language.say("reports.compare.clause", labels=labels, topic=clause_name(clause, language))


def difference_heading(difference: Difference, editions: _Pair, language: Language) -> str:
    clause = clause_heading(difference.clause, editions, language)
    return language.say(f"reports.compare.kind.{difference.kind}", clause=clause)


def _question_lines(question: Question, editions: _Pair, language: Language) -> Iterator[str]:
    yield clause_heading(question.clause, editions, language)
    yield from indented(_provision_lines(question.provisions, editions, language))
    if question.reason:
        yield from indented([reason_text(question.reason, language)])


def _provision_lines(provisions: Sequence[Sequence[str]], editions: _Pair, language: Language) -> Iterator[str]:
    return columns(
        (language.say("reports.compare.only", edition=name), provision_text(provision, edition, language))
        for name, edition, held in zip(pair_names(editions), editions, provisions, strict=True)
        for provision in held
    )


def provision_text(name: str, edition: Edition, language: Language) -> str:
    if name == "order" and name not in edition.provisions:
        return order_text(edition.order, language)
    rule = cited(edition, name, language)
    return language.provision(edition, name) + (f"  [{rule}]" if rule else "")


def _difference_lines(difference: Difference, editions: _Pair, language: Language) -> Iterator[str]:
    names = pair_names(editions)
    yield from _provision_lines(difference.provisions, editions, language)
    if difference.minimal is not None:
        yield from section(minimality_text(difference.minimal, language), written(difference))
    gaps = [gaps_text(result, language) for result in difference.results]
    rows = [contrast_row(contrast, language) for contrast in difference.contrasts if contrast.table != "gaps"]
    rows += [("", language.say("reports.compare.silent_on"), gaps[0], gaps[1])] if gaps[0] != gaps[1] else []
    yield from section(language.say("reports.compare.outcomes"), _side_by_side(rows, names, language))
    for name, edition, result in zip(names, editions, difference.results, strict=True):
        heading = language.say("reports.compare.under", edition=name)
        yield from section(heading, _story(difference.scenario, result, language, edition))
    if difference.minimal is not None:
        yield from _casting_lines(difference, language)


def _side_by_side(rows: Iterable[Sequence[str]], names: Sequence[str], language: Language) -> Iterator[str]:
    return columns(rows, [*(language.say(f"reports.run.columns.{key}") for key in ("name", "what")), *names])


def gaps_text(result: Result, language: Language) -> str:
    return language.join(clause_name(clause, language) for clause in result.gaps) or "-"


def _is_cast(found: Witnessed) -> bool:
    return bool(found.scenario and any(one.printed for one in found.scenario.objects))


def written(found: Witnessed) -> list[str]:
    """Its scenario in YAML. One that has real cards only names them."""
    if found.real_cards and _is_cast(found):
        return laid_out(found.real_cards).splitlines()
    return to_yaml(found.scenario).rstrip("\n").split("\n") if found.scenario else []


def casting(found: Witnessed, language: Language) -> tuple[str, list[str]]:
    """What there is to say of a witness and real cards, and the story with them unless it has been shown."""
    if not found.real_cards:
        return language.say("reports.witness.no_cards"), []
    if "objects" not in found.real_cards:
        return language.say("reports.witness.needs_none"), []
    if _is_cast(found):
        return language.say("reports.witness.bundled"), []
    return language.say("reports.witness.cast"), laid_out(found.real_cards).rstrip("\n").split("\n")


def _casting_lines(found: Witnessed, language: Language) -> list[str]:
    said, story = casting(found, language)
    return section(said, story) or ["", said]


def _story(scenario: Scenario, result: Result, language: Language, edition: Edition | None = None) -> Iterator[str]:
    yield from Narrator(result, language).story(scenario.events)
    yield from caveat_lines(result, edition, language)


def revision_lines(
    comparison: Comparison, editions: _Pair, language: Language, texts: Mapping[str, Mapping[str, str]] | None = None
) -> Iterator[str]:
    """`texts` has the sentences of the user's own files, under each one's edition."""
    yield from ("", f"{editions[1].name}  {language.title(editions[1])}")
    scope = scope_text(comparison.scope, language) if comparison.scope and not comparison.differences else ""
    lines = [language.sentences((verdict_text(comparison, language), scope))]
    for difference in comparison.differences:
        lines.append(difference_heading(difference, editions, language))
        lines += indented(_brief_lines(difference, editions, language, texts or {}))
    for question in comparison.undecided:
        clause = clause_heading(question.clause, editions, language)
        lines.append(language.say("reports.history.open", clause=clause))
    yield from indented(lines)


def _brief_lines(
    difference: Difference, editions: _Pair, language: Language, texts: Mapping[str, Mapping[str, str]]
) -> Iterator[str]:
    for sign, edition, names in zip("-+", editions, difference.provisions, strict=True):
        yield from (f"{sign} {provision_text(name, edition, language)}" for name in names)
        for text, source in quotations(names, edition.name, texts):
            quoted = language.say("reports.notes.quotation", text=text)
            yield f"  {quoted} {language.say('html.revision.quoted', edition=source)}"
    scenario = difference.scenario
    counts = {"players": len(scenario.players), "objects": len(scenario.objects), "effects": len(scenario.effects)}
    counts["triggers"] = len(scenario.triggers)
    sizes = language.join(language.count(f"reports.size.{kind}", count) for kind, count in counts.items() if count)
    events = language.sentences(event_text(event, language) for event in scenario.events)
    yield language.say("reports.history.witness", sizes=sizes, events=events)
    yield from _then_and_now(difference.contrasts, language)
    if cards := [keys["card"] for keys in (difference.real_cards or {}).get("objects", {}).values()]:
        yield language.say("reports.history.cards", cards="; ".join(cards))
    else:
        yield casting(difference, language)[0]


def _then_and_now(contrasts: Iterable[Contrast], language: Language) -> Iterator[str]:
    for subject, what, was, now in (contrast_row(contrast, language) for contrast in contrasts):
        yield language.say("reports.history.contrast", subject=subject, what=what, was=was, now=now)


def history_lines(history: ScenarioHistory, language: Language) -> Iterator[str]:
    yield from filter(None, [history.scenario.title])
    pairs = list(pairwise(history.periods))
    if changes := sum(bool(now.contrasts) or None in (before.result, now.result) for before, now in pairs):
        yield language.count("reports.history.changes", changes)
    else:
        yield language.say(f"reports.history.{'only_gaps' if pairs else 'constant'}")
    for period in history.periods:
        first, last, count = period.editions[0], period.editions[-1], len(period.editions)
        heading = language.count("reports.history.period", count, first=first, last=last)
        yield from section(heading, _period_lines(history.scenario, period, language))


def _period_lines(scenario: Scenario, period: Period, language: Language) -> Iterator[str]:
    if period.result is None:
        yield language.say("reports.history.impossible")
        return
    yield from _then_and_now(period.contrasts, language)
    if period.result.gaps:
        yield language.say("reports.history.silent", topics=gaps_text(period.result, language))
    else:
        yield language.say("reports.history.stated")
    yield from _story(scenario, period.result, language)
    yield from filter(None, [relabelled_text(period, language)])


def relabelled_text(period: Period, language: Language) -> str:
    """A period is told under its first wording, whose letters may have moved since."""
    today, changes = official()[-1], period.result.changes if period.result else ()
    cited = ((one.rule, catalogue()[one.provision]) for one in changes)
    now = {rule: today.label(its.clause) for rule, its in cited if its.clause and not its.rule}
    moves = [
        language.say("reports.history.relabelled.one", then=rule_text(rule, language), now=label)
        for rule, label in now.items()
        if label != (rule.label if isinstance(rule, Borrowed) else rule)
    ]
    key = "reports.history.relabelled.all"
    return language.say(key, edition=period.editions[0], moves=language.join(moves)) if moves else ""


def search_lines(search: Search, language: Language) -> Iterator[str]:
    yield from title_lines(search.title, search.edition, language)
    yield language.say(f"reports.find.{search.verdict}")
    yield scope_text(search.scope, language)
    if search.verdict == "none_in_scope":
        yield length_text(search, language)
    if search.reason:
        yield reason_text(search.reason, language)
    if search.scenario:
        yield from section(minimality_text(search.minimal, language), written(search))
    if search.scenario and search.result:
        yield from section(language.say("reports.run.story"), _story(search.scenario, search.result, language))
        yield from _casting_lines(search, language)


def audit_lines(audit: Audit, edition: Edition, language: Language) -> Iterator[str]:
    if audit.findings:
        verdict = language.count("reports.audit.findings", len(audit.findings))
    else:
        verdict = language.say("reports.audit.unfinished" if audit.undecided else "reports.audit.clean")
    yield language.say("reports.audit.title", edition=audit.edition, verdict=verdict)
    yield scope_text(audit.scope, language)
    for number, finding in enumerate(audit.findings, 1):
        label = edition.clauses.get(finding.clause or "")
        yield from ("", f"{number}. {finding_text(finding, language)}" + (f"  [{label}]" if label else ""))
        yield from indented(_finding_lines(finding, edition, language), 3)
    yield from section(
        language.say("reports.audit.invariants"), (invariant_text(n, language) for n in audit.invariants)
    )
    rows = (
        (language.say(f"reports.audit.check.{kind}"), checked_text(kind, name, language))
        for kind, name in audit.undecided
    )
    reason = [reason_text(audit.reason, language)] if audit.reason else []
    yield from section(language.say("reports.compare.open"), (*columns(rows), *reason))
    yield ""


def checked_text(kind: str, name: str, language: Language) -> str:
    return invariant_text(name, language) if kind == "broken_invariant" else name


def _finding_lines(finding: Finding, edition: Edition, language: Language) -> Iterator[str]:
    if finding.kind in ("gap", "conflict", "redundant"):
        yield from columns(
            (name, says) for name in finding.about if (says := language.provision(edition, name)) != name
        )
    if finding.scenario:
        yield from section(language.say("reports.witness.own"), written(finding))
    if finding.scenario and finding.result:
        yield from section(
            language.say("reports.run.story"), _story(finding.scenario, finding.result, language, edition)
        )
    if finding.scenario and finding.kind != "example_contradicts_rule":
        yield from _casting_lines(finding, language)
