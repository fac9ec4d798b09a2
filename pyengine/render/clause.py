"""What `clause` prints."""

from collections.abc import Iterator, Mapping
from typing import Any

from pyengine.editions.clauses import Revision, encoding, provisions_of, revisions
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed
from pyengine.language.messages import Language
from pyengine.language.story import clause_name
from pyengine.render.notes import cited, reading_lines, wording
from pyengine.render.terminal import columns, indented, section


def label_text(clause: str, edition: Edition, language: Language) -> str:
    return edition.clauses.get(clause) or language.say("reports.clause.absent")


def order_text(order: tuple[tuple[str, ...], ...], language: Language) -> str:
    """The steps of the leaving procedure, sentence by sentence."""

    def step(name: str) -> str:
        return language.say(key) if language.has(key := f"reports.clause.step.{name}") else name

    sentences = (f"({number}) {language.join(map(step, steps), 'comma')}" for number, steps in enumerate(order, 1))
    return language.say("reports.clause.order", steps=" ".join(sentences))


def index_lines(edition: Edition, language: Language) -> Iterator[str]:
    yield language.say("reports.run.edition", edition=edition.name)
    yield from indented(columns((label, name, clause_name(name, language)) for name, label in edition.clauses.items()))


def clause_lines(clause: str, edition: Edition, language: Language, quotes: Mapping[str, str] | None) -> Iterator[str]:
    say = language.under("reports.clause")
    label = edition.clauses.get(clause)
    topic = clause_name(clause, language)
    yield say("title" if label else "lacking", label=label, clause=clause, topic=topic, edition=edition.name)
    says = dict.fromkeys(
        wording(name, edition, language, quotes) for name in provisions_of(clause, edition, "sentence")
    )
    yield from section(say("says" if quotes is None else "quoted"), says)
    assumed = [name for name in borrowed(edition) if edition.provision(name).clause == clause]
    for heading, names in (("assumed", assumed), ("variants", provisions_of(clause, edition, "variant"))):
        rows = ((cited(edition, name, language), language.provision(edition, name)) for name in names)
        yield from section(say(heading), columns(rows))
    readings = (reading_lines(name, edition, language) for name in provisions_of(clause, edition, "reading"))
    yield from section(say("readings"), (line for first, *rest in readings for line in (first, *indented(rest))))
    yield from section(say("history"), columns(row for one in revisions(clause) for row in _rows(one, language)))
    for source in encoding(clause, edition):
        yield from section(say("encoding", path=source.path), source.text.expandtabs().splitlines())


def _rows(revision: Revision, language: Language) -> Iterator[tuple[str, str, str]]:
    lines = [f"- {language.provision(None, name)}" for name in revision.dropped]
    lines += [f"+ {language.provision(None, name)}" for name in revision.added]
    lines += [order_text(revision.order, language)] if revision.order else []
    first, *rest = lines or [language.say("reports.clause.moved")]
    yield revision.edition.name, revision.label or language.say("reports.clause.absent"), first
    yield from (("", "", line) for line in rest)


def clause_data(clause: str, edition: Edition, language: Language, quotes: Mapping[str, str] | None) -> dict[str, Any]:
    def described(kind: str) -> list[dict[str, str | None]]:
        return [
            {"name": name, "says": language.provision(edition, name), "quote": (quotes or {}).get(name)}
            for name in provisions_of(clause, edition, kind)
        ]

    return {
        "clause": clause,
        "edition": edition.name,
        "label": edition.clauses.get(clause),
        "provisions": described("sentence"),
        "assumed": [name for name in borrowed(edition) if edition.provision(name).clause == clause],
        "readings": described("reading"),
        "variants": described("variant"),
        "history": [
            {"edition": r.edition.name, "label": r.label, "added": r.added, "dropped": r.dropped, "order": r.order}
            for r in revisions(clause)
        ],
        "encoding": [{"file": source.path, "text": source.text} for source in encoding(clause, edition)],
    }
