"""A whole house rule: when it applies, and what it does on each of its occasions."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pyengine.editions.edition import Source
from pyengine.files.checker import Checker
from pyengine.files.hints import either, fold, nearest, quote
from pyengine.house.actions import Action, Written
from pyengine.house.filters import OBJECT, PLAYER, Filters, Setting
from pyengine.house.statements import Statements, atom
from pyengine.house.vocabulary import Entry, listed, pooled, table, topics_of, words_of

WAIT = "wait_until"
IDLE = ("nothing", "stays", "goes_ahead")
_SORTS = {OBJECT: ["object(Subject)"], "effect": ["declared_effect(Subject)"], None: []}  # what can be waited on


class Compiled(NamedTuple):
    source: Source
    clause: str
    topics: tuple[str, ...]


class Occasion(NamedTuple):
    word: str  # as the author has it
    entry: Entry
    narrowed: list[str]


def compile_rule(name: str, keys: Mapping[str, object], at: object, checker: Checker) -> Compiled:
    """Faults go to the checker, and then what comes back is of no use."""
    out = Statements(name, at, checker)
    if "when" not in keys:
        checker.fault(f"a house rule needs `when`: one of {either(words_of('occasions'))}", at)
    if ("instead" in keys) == ("then" in keys):
        checker.fault("a house rule has either `instead` or `then`; for both, list all the actions under `instead`", at)
    replacing = "instead" in keys
    occasions = [one for node in checker.items(keys.get("when")) for one in _occasions(node, replacing, checker)]
    if "when" in keys and not any(checker.items(keys["when"])):
        checker.fault("`when` lists no occasion", keys["when"])
    actions = _actions(keys.get("instead" if replacing else "then"), checker)
    conceded = [one.word == "concedes" or one.narrowed == ["concession"] for one in occasions]
    if conceded and all(conceded) and "'eliminator'" in str({**keys, "says": ""}):
        checker.fault("nobody eliminates a player who concedes, so there is no `eliminator` here", keys["when"])
    for occasion in occasions:
        own = out.label("case") if len(occasions) > 1 else name
        _Case(out, own, occasion, keys).write(actions)
    return Compiled(out.source(), occasions[0].entry["clause"] if occasions else "leaving", tuple(sorted(out.topics)))


def _word_and_value(node: object, words: list[str], what: str, checker: Checker) -> Iterator[Written]:
    for key in node if isinstance(node, Mapping) else [node]:
        if isinstance(key, str) and fold(key) not in words and (advice := _advice(fold(key), words)):
            checker.fault(f"{quote(key)} is not valid in {what}; {advice}", key)
            return
    if isinstance(node, Mapping):
        places = {fold(str(key)): key for key in node}
        yield from (Written(word, value, places[word]) for word, value in checker.keys(node, words, what).items())
    elif word := checker.keyword(node, words, f"an entry of {what}"):
        yield Written(word, None, node)


def _advice(wrong: str, words: list[str]) -> str | None:
    """Where the nearest spelling would mislead, or there is none."""
    if WAIT in words and wrong in ("tap", "untap"):
        return "tapping is not modelled, so leave it out"
    if "concedes" in words and "conce" in wrong:
        return "did you mean 'concedes'?"
    return None if nearest(wrong, words) else f"expected {either(words)}"


def _actions(node: object, checker: Checker) -> list[Written]:
    words = [*words_of("actions"), WAIT, *IDLE]
    if node is not None and not (checker.items(node) and all(checker.items(node))):
        checker.fault("the rule lists no action; `nothing` is one", node)
    return [one for item in checker.items(node) for one in _word_and_value(item, words, "`instead` or `then`", checker)]


def _occasions(node: object, replacing: bool, checker: Checker) -> Iterator[Occasion]:
    occasions = table("occasions")
    for written in _word_and_value(node, words_of("occasions"), "`when`", checker):
        word, entry = written.word, occasions[written.word]
        if "takes" not in entry and checker.items(written.value):
            checker.fault(f"`{word}` stands alone; `about` and `if` narrow it", written.at)
            continue
        found = (checker.keyword(one, entry["takes"], f"a word after `{word}`") for one in checker.items(written.value))
        narrowed = list(filter(None, found))
        if not replacing and "for_then" in entry:
            ((other, way),) = entry["for_then"].items()
            yield Occasion(word, occasions[other], narrowed or [way])
        elif "stands_for" in entry:
            for name in entry["stands_for"]:
                its = [one for one in narrowed if entry["takes"][one] == name]
                if its or not narrowed:
                    yield Occasion(word, occasions[name], its if "takes" in occasions[name] else [])
        else:
            yield Occasion(word, entry, narrowed)


class _Case:
    """The rule on one occasion."""

    def __init__(self, out: Statements, own: str, occasion: Occasion, keys: Mapping[str, object]) -> None:
        self.out, self.checker, self.own, self.keys = out, out.checker, own, keys
        self.word, self.entry, narrowed = occasion
        self.replacing, self.kind = "instead" in keys, self.entry.get("subject")
        self.variables = ("Subject", "Player") if self.kind else ("Player",)
        self.atoms = {stem: atom(f"{own}_{stem}", *self.variables) for stem in ("arises", "applies", "ready", "acts")}
        which = pooled(self.entry, narrowed) if narrowed else "Which"
        out.words |= {"own": own, "subject": self.variables[0], "which": which, **self.atoms}
        out.topics.update(topics_of(self.entry, narrowed))
        self._at_moment(self.entry.get("moment"))
        out.use((*self.entry.get("uses", ()), *(self.entry.get("narrowed_uses", ()) if narrowed else ())))

    def _at_moment(self, moment: str | None) -> None:
        self.moment, going = moment, moment == "going"
        self.out.words |= {
            "here": "staying" if going else "in_game",
            "next": "next_staying" if going else "next_in_game",
        }

    def _setting(self, *given: str) -> Setting:
        about = "Subject" if self.kind in (OBJECT, "newcomer", "attacker") else None
        return Setting(given, self.variables, self.kind, self.moment, about)

    def write(self, written: list[Written]) -> None:
        out, atoms, when = self.out, self.atoms, self.keys["when"]
        doing = [one for one in written if one.word not in IDLE]
        first_wait = next((place for place, one in enumerate(doing) if one.word == WAIT), len(doing))
        at_once, later = doing[:first_wait], doing[first_wait:]
        if not self._is_sound(written, doing, later):
            return
        for way in listed(self.entry["arises"]):
            out.add(atoms["arises"], [out.filled(way)])
        conditions = [atoms["arises"], *self._conditions(later if not at_once else [])]
        decisive = at_once[:1] if self.replacing or "persists" in self.entry else []
        first = [Action(out, one, self.entry, self._setting(*conditions)) for one in decisive]
        out.add(atoms["applies"], [first[0].can] if first else conditions, when)
        wait = out.label("wait")
        self._write_timing(wait if later else None, is_idle=not doing)
        others = [Action(out, one, self.entry, self._setting(atoms["acts"])) for one in at_once[len(first) :]]
        for action in (*first, *others):
            action.perform(atoms["acts"] if action in first else None)
        if self.replacing:
            out.write_all(self.entry["stops"], when)
            settling = self.entry.get("settled_by", ())
            if not any(one.settles_subject or one.written.word in settling for one in (*first, *others)):
                self._leave_as_it_is(written)
        if later:
            self._write_later(later, atoms["acts"], wait)

    def _is_sound(self, written: list[Written], doing: list[Written], later: list[Written]) -> bool:
        fault, before, idle = self.checker.fault, len(self.checker.faults), self.entry.get("idle", ())
        if self.replacing and "stops" not in self.entry:
            fault(f"`{self.word}` has nothing to replace; write `then` for `instead`", self.keys["instead"])
            return False
        for one in (one for one in written if one.word in IDLE):
            if not self.replacing:
                fault(f"`{one.word}` belongs under `instead`", one.at)
            elif idle and one.word not in idle:
                fault(f"for `{self.word}`, the word is `{idle[0]}`", one.at)
        if "alone" in self.entry and doing:
            fault(f"`{self.word}` takes only `instead: {idle[0]}`", doing[0].at)
        elif later and self.kind not in _SORTS:
            fault(f"`{self.word}` is over at once, so it cannot wait", later[0].at)
        elif later and later[-1].word == WAIT and not (self.replacing and "usual" in self.entry):
            fault("list what is to happen after this `wait_until`", later[-1].at)
        return len(self.checker.faults) == before

    def _conditions(self, only_later: list[Written]) -> Iterator[str]:
        filters, keys = Filters(self.out, self._setting(self.atoms["arises"])), self.keys
        if "about" in keys and self.kind == "question":
            self.checker.fault("a question has no keys for `about`; `if` describes the player", keys["about"])
        elif "about" in keys:
            yield from filters.describing(self.kind or PLAYER, keys["about"], self.variables[0]).conditions
        if "if" in keys:
            yield from filters.describing(PLAYER, keys["if"], "Player").conditions
        # What would only wait for something that is so already is left alone.
        ripe = [one.value for one in only_later if len(only_later) == 1 and _waits_for(one.value) == "conditions"]
        for node in (*([keys["unless"]] if "unless" in keys else []), *ripe):
            yield filters.negated(filters.describing(PLAYER, node, "Player").conditions, PLAYER, "Player")
        if "once" in keys and self.checker.flag(keys["once"], "`once`"):
            self.out.use(["once"])
            yield f"not remembered({self.out.stem}_used, Player, Player)"

    def _write_timing(self, wait: str | None, is_idle: bool) -> None:
        out, atoms, ready = self.out, self.atoms, [self.atoms["applies"]]
        if "wakes" in self.entry:
            if is_idle:
                out.use(["told_once"])
                ready.append(f"not remembered({self.own}_told, Player, Player)")
            ready += [f"not remembered({wait}, Player, Player)"] if wait else []
            out.add(atoms["ready"], ready)
            out.write_all(self.entry["wakes"])
            ready = [atoms["ready"]]
        for now in listed(self.entry.get("now")) or [""]:
            out.add(atoms["acts"], [*ready, *filter(None, [now])])

    def _leave_as_it_is(self, written: list[Written]) -> None:
        if "otherwise" in self.entry:
            self.out.write_all(self.entry["otherwise"], self.keys["instead"])
            self.out.use(self.entry.get("otherwise_uses", ()))
        elif written:
            needed = self.entry.get("settled_by", ["give_control"])[0]
            self.checker.fault(f"`instead` needs `{needed}` for `{self.word}`", written[0].at)

    def _write_later(self, written: list[Written], starts: str, label: str) -> None:
        """The first is a `wait_until`."""
        self._at_moment(None)
        self.out.words["own"] = f"{self.own}_later"
        due = self._write_wait(written[0], starts, label)
        rest = written[1:] or [Written(self.entry["usual"], None, written[0].at)]
        for place, one in enumerate(rest):
            if one.word == WAIT:
                self._write_later(rest[place:], due, self.out.label("wait"))
                return
            Action(self.out, one, self.entry, self._setting(due)).perform()

    def _write_wait(self, written: Written, starts: str, label: str) -> str:
        out, node, helpers = self.out, written.value, table("helpers")
        waits, due = (atom(f"{label}_{stem}", *self.variables) for stem in ("waits", "due"))
        words = {"label": label, "waits": waits, "due": due, "starts": starts, "variables": ", ".join(self.variables)}
        player = "in_game(Player)" if "present" in self.entry else "player(Player)"
        out.add(waits, [f"remembered({label}, {self.variables[0]}, Player)", player, *_SORTS[self.kind]], written.at)
        filters, kind = Filters(out, self._setting(waits)), _waits_for(node)
        parts = ["waiting", f"waiting_for_{kind}"]
        parts += ["waiting_for_an_object"] if self.kind == OBJECT and "lasting" not in self.entry else []
        if kind == "next_turn":
            whose = filters.thing(PLAYER, self.checker.keys(node, [kind], f"`{WAIT}`")[kind])
            words |= {"whose": whose.variable, "ripe": ", ".join([*whose.conditions, player])}
        elif isinstance(node, Mapping):
            words["ripe"] = ", ".join([*filters.describing(PLAYER, node, "Player").conditions, player])
            self._stop_in_step(filters, {fold(str(key)): value for key, value in node.items()}, words, player)
        elif kind is None:
            message = f"`{WAIT}` takes `end_of_turn`, `{{next_turn: PLAYER}}`, or keys as under `if`"
            self.checker.fault(message, written.at)
            return due
        for part in parts:
            out.write_all(helpers[part], written.at, **words)
        return due

    def _stop_in_step(self, filters: Filters, given: dict[str, object], words: dict[str, str], player: str) -> None:
        """Play skips the steps in which nothing happens."""
        others = {key: value for key, value in given.items() if key not in ("step", "stack_empty")}
        ripe = ", ".join([*filters.describing(PLAYER, others, "Player").conditions, player])
        steps = table("filters")["game"]["step"]
        named = [fold(one) for one in self.checker.items(given.get("step")) if isinstance(one, str)]
        if "step" in str(given).lower():
            step = pooled(steps, [one for one in named if one in steps["takes"]] or list(steps["takes"]))
            ripe = ripe if named else player
            self.out.write_all(table("helpers")["waiting_for_a_step"], **words | {"step": step, "ripe": ripe})


def _waits_for(node: object) -> str | None:
    if isinstance(node, str) and fold(node) == "end_of_turn":
        return "end_of_turn"
    if not isinstance(node, Mapping):
        return None
    return "next_turn" if any(fold(str(key)) == "next_turn" for key in node) else "conditions"
