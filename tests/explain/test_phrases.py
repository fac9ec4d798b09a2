"""The table of phrases, the rules and the messages must fit together."""

from string import Formatter

import pytest

from pyengine.editions.catalogue import catalogue
from pyengine.explain.model import parts, signature
from pyengine.explain.phrases import first_atom, phrasebook
from pyengine.language.messages import section
from pyengine.solver.justify_rules import Holds, Variable, conditions
from pyengine.solver.rules import ability_rules, bundled_rules, inputs, played_inputs, shortcut_rules

BOOK = phrasebook()
PHRASES = [(name, one) for name, found in BOOK.sections.items() for listed in found.values() for one in listed]
INPUTS = {*played_inputs("board"), *played_inputs("state"), *inputs("edition")}
PREDICATES = INPUTS.union(*(rule.heads for rule in (*bundled_rules(), *ability_rules(), *shortcut_rules())))


def variables(written):
    terms = (
        term
        for condition in conditions(written)
        if not condition.negated
        for term in ([condition.atom] if isinstance(condition, Holds) else [condition.left])
    )
    return {part.name for term in terms for part in parts(term) if isinstance(part, Variable)}


def messages_of(name, phrase):
    return [f"{name}.{phrase.says}", *([f"other.{phrase.says}"] if phrase.ended == "beside" else [])]


def test_every_template_names_a_predicate_that_exists():
    bodies = [body for _, phrase in PHRASES for body in (phrase.when, *phrase.also)]
    bodies += [body for routes in BOOK.routes.values() for body in routes.values()]
    bodies += [body for listed in BOOK.setbacks.values() for body in listed]
    named = {signature(one.atom) for body in bodies for one in conditions(body) if isinstance(one, Holds)}
    assert len(named) > 100
    assert (named | BOOK.schedule | BOOK.obvious | BOOK.occasions | BOOK.sums) - PREDICATES == set()
    assert {name for _, phrase in PHRASES for name in phrase.covers} - {name for name, _ in PREDICATES} == set()


def test_every_citation_names_a_provision_that_exists():
    cited = {phrase.cites for _, phrase in PHRASES} | {name for routes in BOOK.routes.values() for name in routes}
    assert cited - set(catalogue()) == {None}


def test_every_phrase_has_a_message_and_every_message_a_phrase():
    used = {key for name, phrase in PHRASES if name != "changes" for key in messages_of(name, phrase)}
    assert used == {key for key in section("en", "why") if key.partition(".")[0] in ("holds", "absent", "other")}


def test_a_message_only_uses_what_its_phrase_binds():
    for name, phrase in PHRASES:
        wanted = {"Thing", "Value", "Cause"}
        if name != "changes":
            templates = (section("en", "why")[key] for key in messages_of(name, phrase))
            wanted = {field for template in templates for _, field, _, _ in Formatter().parse(template) if field}
        assert wanted <= variables(phrase.when), phrase.when


@pytest.mark.parametrize("name", ["holds", "changes"])
def test_no_phrase_is_for_a_predicate_that_is_never_told(name):
    told = {signature(first_atom(phrase.when)) for part, phrase in PHRASES if part == name}
    assert told & BOOK.schedule == set()
