"""The keys of a user's manifest that change its parent's provisions: drop, add, readings and provisions."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from pyengine.editions.catalogue import NAMESAKE, Provision, catalogue, clause_names, pair_of
from pyengine.editions.edition import Edition, Source
from pyengine.editions.readings import reading_names
from pyengine.files.checker import Checker
from pyengine.files.hints import either, fold, hint, nearest, quote

PROVISION_KEYS = ("clause", "says", "replaces", "step")
HOUSE_KEYS = ("when", "about", "if", "unless", "once", "instead", "then")


def official_steps() -> list[str]:
    """Those of the leaving procedure in every official wording."""
    return list(dict.fromkeys(p.step for p in catalogue().values() if p.step))


class ProvisionChanges:
    def __init__(self, checker: Checker, given: Mapping[str, object], parent: Edition) -> None:
        self.checker, self.given, self.parent = checker, given, parent
        self.sources: list[Source] = []  # of the house rules among `own`

    def _known(self) -> dict[str, Provision]:
        return {p.as_written: p for p in (*catalogue().values(), *self.parent.own) if p.kind != "supporting"}

    def _held(self, node: object, key: str, clauses: Collection[str] = ()) -> list[str]:
        """The parent's provision of this name, or else the sentences of its clause of this name."""
        name = self.checker.keyword(node, {**self._known(), **dict.fromkeys(clauses)}, f"an entry of `{key}`")
        if name is None:
            return []
        if held := [each for each in (name + NAMESAKE, name) if each in self.parent.provisions]:
            return held[:1]
        sentences = [p.name for p in self.parent.sentences(name)] if name in clauses else []
        if not sentences:
            lacking = self._known().get(name)
            kin = [p.name for p in self.parent.sentences(lacking.clause)] if lacking and lacking.clause else []
            advice = f"; in that clause it has {', '.join(kin)}" if kin else ""
            self.checker.fault(f"the parent, {self.parent.name or 'none'}, has no {quote(name)}{advice}", node)
        return sentences

    def dropped(self) -> list[str]:
        clauses = (*clause_names(), *self.parent.clauses)
        return [
            name for node in self.checker.items(self.given.get("drop")) for name in self._held(node, "drop", clauses)
        ]

    def added(self) -> tuple[str, ...]:
        known = self._known()
        dropped = {fold(node) for node in self.checker.items(self.given.get("drop")) if isinstance(node, str)}
        added: dict[str, object] = {}
        for node in self.checker.items(self.given.get("add")):
            if isinstance(node, str) and fold(node) in clause_names() and fold(node) not in known:
                sentences = (p.name for p in known.values() if p.kind == "sentence" and p.clause == fold(node))
                self.checker.fault(f"{quote(node)} is a clause; add its sentences, from {', '.join(sentences)}", node)
            elif name := self.checker.keyword(node, known, "an entry of `add`"):
                added[name] = node
        for node in self.checker.items(self.given.get("readings")):
            if name := self.checker.keyword(node, reading_names(), "a reading"):
                added[reading_names()[name]] = node
        for name, node in added.items():
            pair = [p.name for p in pair_of(known[name])] if known[name].kind != "sentence" else []
            if name in dropped:
                self.checker.fault(f"{quote(name)} is both added and dropped", node)
            elif pair and name == pair[1] and pair[0] in added:
                self.checker.fault(f"an edition has either {either(pair)}, not both", node)
        return tuple(known[name].name for name in added)

    def _identifier(self, node: object, what: str) -> str | None:
        name = self.checker.name(node, what)
        if name is None or (re.fullmatch("[a-z][a-z0-9_]*", name) and name != "not"):
            return name
        self.checker.fault(f"{what} is written like my_rule_2, in lower-case ASCII, and {quote(name)} is not", node)
        return None

    def own(self, dropped: list[str]) -> tuple[tuple[Provision, ...], list[str]]:
        """The user's provisions, and those of the parent that they replace."""
        own, replaced = [], []
        for key, node in self.checker.mapping(self.given.get("provisions"), "`provisions`").items():
            name = self._identifier(key, "the name of a provision")
            if name in self.parent.clauses or name in {
                p.as_written for p in (*self.parent.sentences(), *self.parent.own)
            }:
                self.checker.fault(f"the name {quote(name)} is taken; choose another, and use `replaces`", key)
            elif name:
                provision, its_replaced = self._provision(name, node, key, dropped)
                own.append(replace(provision, name=name + NAMESAKE * (name in catalogue())))
                replaced += its_replaced
        return tuple(own), replaced

    def _provision(self, name: str, node: object, at: object, dropped: list[str]) -> tuple[Provision, list[str]]:
        checker, faults_before = self.checker, len(self.checker.faults)
        keys = checker.keys(node, (*PROVISION_KEYS, *HOUSE_KEYS), f"the provision {quote(name)}")
        keys = {key: value for key, value in keys.items() if not checker.is_null(value)}
        if not keys.keys().isdisjoint(HOUSE_KEYS):
            return self._house_rule(name, keys, at), []
        replaced = [held for item in checker.items(keys.get("replaces")) for held in self._held(item, "replaces")]
        old = [self.parent.provision(held) for held in replaced]
        clause = self._clause(keys["clause"]) if "clause" in keys else _shared(p.clause for p in old)
        step = self._step(keys["step"]) if "step" in keys else _shared(p.step for p in old)
        says = checker.text(keys.get("says", ""), "`says`") or ""
        if any(p.kind != "sentence" for p in old):
            checker.fault("`replaces` takes sentences; a reading or a variant changes through `add`", keys["replaces"])
        if clause is None and len(checker.faults) == faults_before:
            checker.fault(f"the provision {quote(name)} needs a `clause`", at)
        old = old or [p for p in self.parent.sentences(clause) if p.name in dropped]
        answers = tuple(dict.fromkeys(question for p in old for question in p.answers))
        return Provision(name, "sentence", says, clause, answers, step), replaced

    def _house_rule(self, name: str, keys: Mapping[str, object], at: object) -> Provision:
        """It is cited by its name, unless it is given a clause."""
        from pyengine.house.rule import compile_rule

        for key in {"replaces", "step"} & keys.keys():
            self.checker.fault(f"a rule with `when` takes no `{key}`: it stands in only where it applies", keys[key])
        compiled = compile_rule(name, keys, at, self.checker)
        self.sources.append(compiled.source)
        says = self.checker.text(keys.get("says", ""), "`says`") or ""
        clause = self._clause(keys["clause"]) if "clause" in keys else None
        cited = None if clause else name
        return Provision(name, "sentence", says, clause or compiled.clause, rule=cited, reads=compiled.topics)

    def _clause(self, node: object) -> str | None:
        """A new clause needs a letter, which tells it from a misspelt old one."""
        lettered = self.given.get("letters")
        new = [fold(key) for key in lettered if isinstance(key, str)] if isinstance(lettered, dict) else []
        known = dict.fromkeys((*clause_names(), *self.parent.clauses))
        text = self.checker.name(node, "`clause`")
        if text is None or fold(text) in known:
            return text and fold(text)
        if fold(text) in new or not nearest(text, known, cutoff=80):
            return self._identifier(node, "the name of a new clause")
        message = (
            f"there is no clause {quote(text)}{hint(text, known)} If it is a new one, give it a letter in `letters`"
        )
        self.checker.fault(message, node)
        return None

    def _step(self, node: object) -> str | None:
        if isinstance(node, str) and fold(node) in official_steps():
            return fold(node)
        return self._identifier(node, "the name of a step")


def _shared(values: Iterator[str | None]) -> str | None:
    """The one value among them, if there is just one."""
    distinct = set(values) - {None}
    return distinct.pop() if len(distinct) == 1 else None
