"""Which player, object, effect or ability a house rule means, as the conditions of an ASP rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pyengine import limits
from pyengine.files.hints import either, fold, hint, nearest, quote
from pyengine.house.statements import Statements, atom
from pyengine.house.vocabulary import Entry, listed, pooled, table, topics_of
from pyengine.model.keywords import KINDS, OTHER_TYPES, TYPES

PLAYER, OBJECT, EFFECT = "player", "object", "effect"
_SORTS = {PLAYER: "player", OBJECT: "object", EFFECT: "declared_effect"}
_VARIABLES = {PLAYER: "Someone", OBJECT: "Something", EFFECT: "Effect"}
_SAME_FILTERS = {"newcomer": OBJECT, "attacker": OBJECT}
_JOINERS = ("is", "not", "any_of", "all_of")
_CHOOSERS = ("first_of", "one_of")
_MEANT = {
    "you": "a house rule has no controller; `that_player` is the player whom it is about",
    "none": "for nobody to get a role, write `instead: nothing`",
    "nobody": "for nobody to get a role, write `instead: nothing`",
    "leaver": "the leaver is `that_player`",
    "permanent": "a permanent is `zone: battlefield`",
    "spell": "a spell is `zone: stack`",
    "next_player": "the next player is `{left_of: that_player}`",
}


@dataclass(frozen=True)
class Setting:
    """Where a filter stands. `given` are conditions that bind `variables`."""

    given: tuple[str, ...]
    variables: tuple[str, ...]
    subject: str | None  # the kind of the occasion's
    moment: str | None = None
    object: str | None = None  # the variable that `owner` and `controller` are about
    with_triggers: bool = False  # a trigger on the stack counts as an object


class Fit(NamedTuple):
    variable: str
    conditions: list[str]
    single: bool = False  # it fits one thing at most
    chosen: bool = False  # one of those that it fits is chosen


class Filters:
    def __init__(self, out: Statements, setting: Setting) -> None:
        self.out, self.checker, self.setting = out, out.checker, setting

    def thing(self, kind: str, node: object, variable: str | None = None) -> Fit:
        """A variable for whatever fits. `that_player` and its like are variables already."""
        if known := self._known(kind, node):
            return Fit(known, [], single=True)
        fit = self.describing(kind, node, variable or self.out.numbered(_VARIABLES[kind]))
        return fit._replace(conditions=[*fit.conditions, self._sort(kind, fit.variable)])

    def describing(self, kind: str, node: object, it: str) -> Fit:
        """What it takes for `it` to fit a word, all the keys of a mapping, or any item of a list."""
        kind = _SAME_FILTERS.get(kind, kind)
        if isinstance(node, list | tuple):
            fits = [self.describing(kind, item, it) for item in self._items(node)]
            return fits[0] if len(fits) == 1 else Fit(it, [self._either([f.conditions for f in fits], kind, it)])
        if not isinstance(node, Mapping):
            return self._word(kind, node, it)
        keys = [*(key for key, entry in self._entries(kind).items() if "takes" in entry), *_JOINERS]
        keys += (*_CHOOSERS, PLAYER) if kind == PLAYER else ()
        given = self.checker.keys(node, keys, f"a description of {_a(kind)}")
        if PLAYER in given:  # as in a trigger's `if`, the other keys are then about this player
            who = self.thing(PLAYER, given.pop(PLAYER))
            return Fit(it, [*who.conditions, *self.describing(PLAYER, given, who.variable).conditions])
        return _all_of(it, [self._key(kind, key, value, it) for key, value in given.items()])

    def amount(self, node: Mapping[object, object]) -> Fit:
        """A number that is taken from the board."""
        entries = table("filters")["amount"]
        given = self.checker.keys(node, entries, "`amount`")
        if len(node) != 1:
            self.checker.fault(f"`amount` is a number, or has one of the keys {either(entries)}", node)
        conditions = []
        for key, inner in given.items():
            counted = self.thing(entries[key]["takes"], inner)
            fits = ", ".join(counted.conditions) or f"{_SORTS[entries[key]['takes']]}({counted.variable})"
            if "#" in fits:  # one aggregate cannot hold another
                fits = self._either([counted.conditions], entries[key]["takes"], counted.variable)
            words = {"it": "Amount", "value": counted.variable, "any": self.out.numbered("Any"), "fits": fits}
            conditions.append(self.out.filled(entries[key]["is"], **words))
            self.out.use(entries[key].get("uses", ()))
        return Fit("Amount", conditions)

    def negated(self, conditions: list[str], kind: str, it: str) -> str:
        return f"not {self._either([conditions], kind, it)}"

    def _sort(self, kind: str, it: str) -> str:
        with_triggers = kind == OBJECT and self.setting.with_triggers
        return self.out.filled(f"${{own}}_thing({it})") if with_triggers else f"{_SORTS[kind]}({it})"

    def _is_an_object(self, node: object) -> bool:
        """Where a player or an object could stand."""
        keys = {fold(str(key)) for key in node} if isinstance(node, Mapping) else set()
        return bool(self._known(OBJECT, node) or keys & (self._entries(OBJECT).keys() - self._entries(PLAYER).keys()))

    def _known(self, kind: str, node: object) -> str | None:
        word, subject = fold(node) if isinstance(node, str) else None, self.setting.subject or ""
        if (kind, word) == (PLAYER, "that_player"):
            return "Player"
        return "Subject" if word == f"that_{kind}" and kind == _SAME_FILTERS.get(subject, subject) else None

    def _entries(self, kind: str) -> dict[str, Entry]:
        filters = table("filters")
        return {**filters.get(kind, {}), **(filters["game"] if kind == PLAYER else {})}

    def _items(self, node: object) -> Sequence[object]:
        if not (items := self.checker.items(node)):
            self.checker.fault("this list is empty", node)
        return items

    def _either(self, ways: list[list[str]], kind: str, it: str, stem: str = "fits") -> str:
        """A helper that holds if one of these does."""
        head = atom(self.out.label(stem), *self.setting.variables, it)
        sort = [] if it in self.setting.variables else [self._sort(kind, it)]
        for conditions in ways:
            self.out.add(head, (*self.setting.given, *conditions, *sort))
        return head

    def _word(self, kind: str, node: object, it: str) -> Fit:
        if known := self._known(kind, node):
            return Fit(it, [f"{it} = {known}"], single=True)
        word = fold(self.checker.name(node, f"a description of {_a(kind)}") or "")
        entries = self._entries(kind)
        words = [key for key, entry in entries.items() if "takes" not in entry]
        if word in words:
            return self._entry(kind, entries[word], it)
        if kind == PLAYER and word in ("owner", "controller") and self.setting.object:
            return Fit(it, [f"{word}({self.setting.object}, {it})"], single=True)
        if word:
            self.checker.fault(
                f"{quote(str(node))} does not describe {_a(kind)} here{_advice(kind, word, words)}", node
            )
        return Fit(it, [])

    def _key(self, kind: str, key: str, node: object, it: str) -> Fit:
        match key:
            case "is" | "any_of":
                return self.describing(kind, node, it)
            case "all_of":
                return _all_of(it, [self.describing(kind, item, it) for item in self._items(node)])
            case "not" if known := self._known(kind, node):
                return Fit(it, [f"{it} != {known}"])
            case "not":
                return Fit(it, [self.negated(self.describing(kind, node, it).conditions, kind, it)])
            case "one_of":
                return self.describing(kind, node, it)._replace(chosen=True)
            case "first_of":
                return self._first_of([self.describing(kind, item, it) for item in self._items(node)], it)
        entry = self._entries(kind)[key]
        takes = entry["takes"]
        if takes == "flag":
            conditions = self._entry(kind, entry, it).conditions
            return Fit(it, conditions if self.checker.flag(node, f"`{key}`") else [self.negated(conditions, kind, it)])
        if "or_object" in entry and self._is_an_object(node):
            entry, takes = {**entry, "is": entry["or_object"]}, OBJECT
        if takes in (PLAYER, OBJECT):
            inside = Filters(self.out, replace(self.setting, with_triggers=True)) if key == "something" else self
            value = inside.thing(takes, node)
            fit = self._entry(kind, entry, it, value.variable, before=value.conditions)
            return fit._replace(single=fit.single and value.single, chosen=fit.chosen or value.chosen)
        if isinstance(node, Mapping):
            inner = self.checker.keys(node, ["not"], f"`{key}`")
            ways = [self._key(kind, key, item, it).conditions for item in self.checker.items(inner.get("not"))]
            return Fit(it, [self.negated(conditions, kind, it) for conditions in ways])
        if takes == "number":
            return self._entry(kind, entry, it, str(number(self.out, node, key, -limits.AMOUNT)))
        if takes in ("type", "keyword"):
            other = {**entry, "is": entry.get("other_words", entry["is"])}
            named = (self._constant(one, takes) for one in self._items(node))
            return _all_of(it, [self._entry(kind, entry if word in TYPES else other, it, word) for word in named])
        words = [word for one in self._items(node) if (word := self.checker.keyword(one, takes, f"`{key}`"))]
        return self._entry(kind, entry, it, pooled(entry, words), words)

    def _entry(
        self, kind: str, entry: Entry, it: str, value: str = "", words: Sequence[str] = (), before: Sequence[str] = ()
    ) -> Fit:
        out = self.out
        names = {"it": it, "value": value, "any": out.numbered("Any"), "label": out.label("note")}
        forms = (
            entry.get(self.setting.moment or ""),
            entry.get("with_triggers") if self.setting.with_triggers else None,
            entry["is"],
        )
        ways = [[*before, out.filled(way, **names)] for way in listed(next(filter(None, forms)))]
        out.write_all(entry.get("needs"), **names)
        out.use(entry.get("uses", ()))
        out.topics.update(topics_of(entry, list(words)))
        return Fit(
            it, ways[0] if len(ways) == 1 else [self._either(ways, kind, it)], "single" in entry, "chosen" in entry
        )

    def _first_of(self, fits: list[Fit], it: str) -> Fit:
        """Those of the first item that fits anybody who is in the game."""
        ways: list[list[str]] = []
        nobody: list[str] = []
        for fit in fits:
            found = self._either([[*fit.conditions, self.out.filled(f"$here({it})")]], PLAYER, it)
            ways.append([found, *nobody])
            anybody = atom(self.out.label("found"), *self.setting.variables)
            self.out.add(anybody, [found])
            nobody.append(f"not {anybody}")
        single = all(fit.single for fit in fits)
        return Fit(it, [self._either(ways, PLAYER, it)], single, any(fit.chosen for fit in fits))

    def _constant(self, node: object, what: str) -> str:
        """Any word is a type or a keyword, so a slip would go unnoticed."""
        word = fold(self.checker.name(node, f"a {what}") or "other")
        if not (word.isascii() and word.isidentifier() and word[0].islower()) or word == "not":
            self.checker.fault(f"a {what} here is a word in the letters a to z, and {quote(word)} is not", node)
        elif what == "type" and (word in KINDS or word in _MEANT):
            self.checker.fault(f"{quote(word)} is no type; {_MEANT.get(word, f'write `kind: {word}`')}", node)
        elif what == "type" and word not in (*TYPES, *OTHER_TYPES) and nearest(word, TYPES, cutoff=85):
            self.checker.fault(f"{quote(word)} looks like a slip{hint(word, TYPES)}", node)
        return word

    def about(self, variable: str, given: Sequence[str]) -> "Filters":
        """For a player who is described in relation to this object."""
        variables = tuple(dict.fromkeys((*self.setting.variables, variable)))
        setting = replace(self.setting, given=(*self.setting.given, *given), variables=variables, object=variable)
        return Filters(self.out, setting)


def number(out: Statements, node: object, key: str, least: int = 0, most: int = limits.AMOUNT) -> int:
    found = out.checker.count(node, f"`{key}`", least) or 0
    if found > most:
        out.checker.fault(f"`{key}` passes the limit of {most:,}", node)
    return min(found, most)


def _all_of(it: str, fits: list[Fit]) -> Fit:
    conditions = [condition for fit in fits for condition in fit.conditions]
    return Fit(it, conditions, any(fit.single for fit in fits), any(fit.chosen for fit in fits))


def _a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


def _advice(kind: str, word: str, words: list[str]) -> str:
    if word in _MEANT:
        return f": {_MEANT[word]}"
    if word in ("owner", "controller", f"that_{kind}"):
        return f", where the rule is about no {'object' if kind == PLAYER else kind}"
    if kind == PLAYER:
        return hint(word, ["that_player", *words])
    return f"; give its keys, as in `{{{'timed_to: that_player' if kind == EFFECT else 'kind: token'}}}`"
