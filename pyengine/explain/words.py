"""The solver's terms in a reader's words."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pyengine.editions.gaps import borrowed, citation
from pyengine.explain.model import is_ground
from pyengine.explain.phrases import Fit
from pyengine.explain.trace import Moment, Trace
from pyengine.language import story
from pyengine.language.messages import Language
from pyengine.language.names import capital, described_text, name_text
from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.keywords import INHERENT, YOU
from pyengine.model.outcome import Value
from pyengine.model.result import Change
from pyengine.model.shapes import Name
from pyengine.solver.branches import Path, settled_by
from pyengine.solver.justify_rules import ANY
from pyengine.solver.naming import branch_of, other_name, table_and_subject
from pyengine.solver.terms import Atom, Term, as_atom, text


class Words:
    def __init__(self, trace: Trace, language: Language) -> None:
        self.trace, self.language = trace, language
        self._labels = {number: label for label, number in trace.encoded.labels.items()}
        self._abilities = tuple(name_text(name, language) for name in INHERENT.values())

    def say(self, key: str, /, **arguments: object) -> str:
        """An inherent ability takes a capital where it starts the sentence, which a user's name never does."""
        said = self.language.say(f"why.{key}", **arguments)
        return capital(said) if said.startswith(self._abilities) else said

    def sentence(self, section: str, fit: Fit) -> str:
        known = {name: self._word(name, term) for name, term in fit.bindings.items() if is_ground(term)}
        return self.say(f"{section}.{fit.phrase.says}", **known)

    def name(self, name: Value) -> str:
        return name_text(str(name), self.language)

    def paraphrase(self, provision: str) -> str:
        return self.language.provision(self.trace.edition, provision)

    def event(self, moment: Moment | None, number: int) -> str:
        """Given a moment, `you` is the player that it means then, and a target or a note is what it holds."""
        event = self.trace.encoded.events[number]
        players = moment.model.find(("you", ANY)) if moment else []
        you = self.trace.encoded.names[players[0][1]] if players else self.say("its_controller")
        held: dict[str | Described, list[str]] = defaultdict(list)
        for _, _, written, thing in moment.model.find(("recollects", "resolution", ANY, ANY)) if moment else ():
            if (word := as_atom(written)[0]) in ("self", "target", "noted"):
                key = self._labels[written[1]] if word == "noted" else written[1]
                held[word if word == "self" else Described(word, key)].append(self.trace.encoded.names[thing])
        meant = {YOU: you, **{written: story.some_names(names, self.language) for written, names in held.items()}}
        return story.event_text(_spelt_out(event, meant), self.language, self.trace.encoded.numbers)

    def choices(self, path: Path) -> list[str]:
        return [story.choice_text(choice, self.language) for choice in branch_of(self.trace.encoded, path)]

    def _written(self, term: Term) -> str | Described:
        """A description as the scenario has it."""
        if isinstance(term, tuple):
            return Described(term[0], self._written(term[1]) if isinstance(DESCRIPTIONS[term[0]].of, Name) else term[1])
        return term if isinstance(term, str) else self.trace.encoded.names[term]

    def _word(self, variable: str, term: Term) -> str:
        match variable:
            case "Number" | "Limit":
                return text(term)
            case "Label" if isinstance(term, int):
                return self._labels[term].replace("_", " ")
            case "Role" | "Zone" | "Kind" | "Type" | "Keyword" | "Way" | "Whose" if isinstance(term, str):
                key = f"why.{variable.lower()}.{term}"
                return self.language.say(key) if self.language.has(key) else text(term).replace("_", " ")
            case "Written":
                return described_text(self._written(term), self.language)
            case "Step":
                return story.value_name("step", text(term), self.language)
        named = term[1] if isinstance(term, tuple) and term[0] == "firing" else term
        value = self.trace.encoded.value_of(named)
        return story.value_name("", value, self.language) if isinstance(value, bool) else self.name(value)


def change_of(moment: Moment, atom: Atom) -> Change:
    """The change that an atom of Thing, Value and Cause reports."""
    name, thing, value, cause = atom
    encoded, edition = moment.trace.encoded, moment.trace.edition
    table, subject = table_and_subject(encoded, thing)
    event = moment.noticing if name == "noticed" else moment.step.place
    rule, assumed = citation(edition, cause), cause in borrowed(edition)
    path = moment.path + settled_by(thing, moment.step.apart, moment.step.answer)
    branch, other = branch_of(encoded, path), other_name(encoded, thing)
    return Change(event, subject, table, encoded.value_of(value), cause, rule, assumed, branch, other)


def _spelt_out(part: Any, meant: Mapping[Any, str]) -> Any:
    if is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{key.name: _spelt_out(getattr(part, key.name), meant) for key in fields(part)})
    if name := next((name for written, name in meant.items() if written == part), None):
        return name
    if isinstance(part, Described):
        return Described(part.word, _spelt_out(part.of, meant))
    return tuple(_spelt_out(one, meant) for one in part) if isinstance(part, tuple) else part
