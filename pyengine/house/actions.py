"""One entry of a house rule's `instead` or `then`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pyengine import limits
from pyengine.files.hints import either, fold, quote
from pyengine.files.tree import line_of
from pyengine.house.filters import EFFECT, OBJECT, PLAYER, Filters, Fit, Setting, number
from pyengine.house.statements import Statements, atom
from pyengine.house.vocabulary import Entry, listed, table

_ONE_PLAYER = "one_player"


@dataclass(frozen=True)
class Written:
    """An action's word and what follows it, as the author gave them."""

    word: str
    value: object
    at: object


class Action:
    """`can` holds for each way in which it could be done in this setting."""

    def __init__(self, out: Statements, written: Written, occasion: Entry, setting: Setting) -> None:
        self.out, self.checker, self.written, self.setting = out, out.checker, written, setting
        self.entry: Entry = table("actions")[written.word]
        self.label = out.label("action")
        self.words = {"label": self.label}
        self.thing: Fit | None = None
        self.other: Fit | None = None
        self.amount: Fit | None = None
        self.is_choice = False
        self.kind: str | None = None
        self._read(self._keys(occasion))
        self.form: Entry = self.entry.get("on", {}).get(self.kind, self.entry)
        fits: dict[str, Fit | None] = {"Thing": self.thing, "Other": self.other, "Amount": self.amount}
        self.names = {name: fit.variable for name, fit in fits.items() if fit}
        slots = (slot for slot in fits if slot in self.names or slot in self.form.get("needs", ""))
        self.variables = (*setting.variables, *(self.names.get(slot, slot) for slot in slots))
        self.can = atom(f"{self.label}_can", *self.variables)
        needs = [self._filled(need) for need in listed(self.form.get("needs"))]
        described = (condition for fit in fits.values() if fit for condition in fit.conditions)
        out.add(self.can, (*setting.given, *described, *needs), written.at)
        out.use(self.form.get("uses", ()))
        out.topics.update(self.entry.get("topics", ()))

    @property
    def settles_subject(self) -> bool:
        return "settles" in self.entry and self.names.get("Thing") == "Subject"

    def perform(self, now: str | None = None) -> None:
        """In the step in which `now` holds, if not whenever it can be done."""
        out, at, does = self.out, self.written.at, self.can
        conditions = [*filter(None, [now]), self.can]
        if self.is_choice and self.other:
            depends = self.thing and re.search(r"owner|controller|that_object", str(self.written.value).lower())
            choice = f"picked({self.names['Thing'] if depends else 'Player'}, {self.label}), {self.other.variable}"
            out.add(f"option({choice})", conditions, at)
            conditions.append(f"chosen({choice})")
        if len(conditions) > 1:
            does = atom(f"{self.label}_does", *self.variables)
            out.add(does, conditions, at)
        if "afterwards" not in self.entry:
            for statement in listed(self.form["does"]):
                out.write(self._filled(statement, does=does), at)
            return
        for repeat in range(int(self.words.get(self.entry.get("repeats", ""), "1"))):
            self._afterwards(does, f"{self.label}_{repeat + 1}" if repeat else self.label)

    def _afterwards(self, does: str, label: str) -> None:
        slots = {"game": "game", "subject": self.out.words["subject"], OBJECT: self.names.get("Thing", "")}
        words = {"label": label, "thing": slots[self.entry["afterwards"]], "other": self.names["Other"]}
        self.out.write_all(table("helpers")["afterwards"], self.written.at, does=does, **words)
        self.out.write_all(self.form["does"], self.written.at, **self.words | words, does=f"{label}_now(Thing, Other)")

    def _filled(self, template: str, **words: str) -> str:
        renamed = re.sub(r"\b(Thing|Other)\b", lambda found: self.names.get(found[0], found[0]), template)
        return self.out.filled(renamed, **self.words, **words)

    def _keys(self, occasion: Entry) -> dict[str, object]:
        word, value, known = self.written.word, self.written.value, list(self.entry.get("keys", ()))
        known += ["under"] if word == "move" else []
        if self.checker.is_null(value):
            given = {}
        elif isinstance(value, Mapping) and any(fold(str(key)) in known for key in value):
            given = self.checker.keys(value, known, f"`{word}`")
        elif "amount" in known and str(value).isdigit():
            given = {"amount": value}
        elif known:
            given = {known[0]: value}
        else:
            given = {}
            self.checker.fault(f"`{word}` stands alone, with nothing after it", value)
        if word == "move" and isinstance(given.get("to"), str) and fold(str(given["to"])) == "battlefield":
            self.entry = table("actions")["_enter"]
        elif word == "move" and "under" in given:
            self.checker.fault("`under` is for a move to the battlefield", given["under"])
        present = {PLAYER: "that_player"} if "present" in occasion else {}
        return {**present, **self.entry.get("defaults", {}), **occasion.get("defaults", {}), **given}

    def _read(self, given: dict[str, object]) -> None:
        keys, word, subject = self.entry.get("keys", {}), self.written.word, self.setting.subject
        filters = Filters(self.out, self.setting)
        if self.entry.get("about", subject) != subject:
            occasions = [name for name, one in table("occasions").items() if word in one.get("settled_by", ())]
            self._fault(f"`{word}` is for a question to a departed player, as under `when: {occasions[0]}`")
        for key in sorted(keys, key=lambda key: keys[key] not in (OBJECT, EFFECT)):
            takes, node = keys[key], given.get(key)
            if takes in (OBJECT, EFFECT):
                self.thing = self._thing(filters, key, takes, node)
                filters = filters.about(self.thing.variable, self.thing.conditions) if takes == OBJECT else filters
            elif node is None:
                self._fault(f"`{word}` needs `{key}`")
                self.words[key], self.other = "0", self.other or Fit("Other", [])
            elif takes in (PLAYER, _ONE_PLAYER):
                self.other = filters.thing(PLAYER, node, "Other")
                self.is_choice = self.other.chosen or (takes == _ONE_PLAYER and not self.other.single)
            elif takes == "amount" and isinstance(node, Mapping):
                self.amount = Filters(self.out, self.setting).amount(node)
                self.words[key] = self.amount.variable
            elif takes in ("number", "amount"):
                most = limits.HOUSE_REPEATS if key == self.entry.get("repeats") else limits.AMOUNT
                self.words[key] = str(number(self.out, node, key, int(key == self.entry.get("repeats")), most))
            else:
                self.words[key] = takes.get(self.checker.keyword(node, takes, f"`{key}` of `{word}`"), "none")

    def _thing(self, filters: Filters, key: str, kind: str, node: object) -> Fit:
        subject, forms = self.setting.subject, self.entry["on"]
        if node is None or (isinstance(node, str) and fold(node) in ("that_object", "that_ability") and subject):
            if subject in forms:
                self.kind = subject
                return Fit("Subject", [], single=True)
            fitting = [
                word for word, one in table("actions").items() if subject in one.get("on", ()) and word[0] != "_"
            ]
            advice = f"; what the rule is about takes {either(map(quote, fitting))}" if fitting else ""
            self._fault(f"`{self.written.word}` needs `{key}` here, to say which it is for{advice}")
            node = {}
        self.kind = kind
        return filters.thing(kind, node, "Thing")

    def _fault(self, message: str) -> None:
        self.checker.fault(message, self.written.at if line_of(self.written.at) else self.written.value)
