"""Query files, compiled to conditions on a generated scenario and its outcome.

Each name in a query is a variable that the solver binds to a player, object, effect or trigger. Each line of the query
becomes a rule that derives `unmet` unless it holds of those bindings.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from os import PathLike

from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Source
from pyengine.files.checker import Checker
from pyengine.files.documents import only_document
from pyengine.files.hints import fold, quote
from pyengine.files.tree import line_of
from pyengine.model.events import DAMAGE_PARTS
from pyengine.model.keywords import KINDS, OUTCOME_STEPS, RESERVED, ROLES, STEPS, ZONES
from pyengine.model.things import OCCASIONS

PLAYER, OBJECT, EFFECT, TRIGGER, THING = "player", "object", "effect", "trigger", "player or object"
Kind = str | tuple[str, ...]  # a kind of name, or the keywords allowed
_SORTS = {PLAYER: "player", OBJECT: "object", EFFECT: "declared_effect", TRIGGER: "declared_trigger", THING: "nameable"}
_MOST_NAMES = 40

# key -> (what its value is, the atom that says so). {0} is the thing described, and {1} the value.
_OBJECT_KEYS: dict[str, tuple[Kind, str]] = {
    "owner": (PLAYER, "object_key({0}, belongs, {1})"),
    "zone": (ZONES, "object_key({0}, zone, {1})"),
    "kind": (KINDS, "kind({0}, {1})"),
    "types": (
        ("aura", "equipment", "instant", "sorcery", "creature", "battle", "siege", "plane", "phenomenon", "commander"),
        "type({0}, {1})",
    ),
    "under": (PLAYER, "object_key({0}, under, {1})"),
    "cast_by": (PLAYER, "object_key({0}, cast_by, {1})"),
    "effect_controller": (PLAYER, "object_key({0}, maker, {1})"),
    "attached_to": (THING, "object_key({0}, host, {1})"),
    "exiled_until_leaves": (OBJECT, "object_key({0}, until_leaves, {1})"),
    "phased_out_under": (PLAYER, "object_key({0}, phased_out, {1})"),
    "attacking": (THING, "object_key({0}, attacking, {1})"),
    "protector": (PLAYER, "object_key({0}, protector, {1})"),
    "targets": (THING, "target({0}, {1})"),
}
_EFFECT_KEYS: dict[str, tuple[Kind, str]] = {
    "control": (THING, "effect_key({0}, control, {1})"),
    "to": (PLAYER, "effect_key({0}, to, {1})"),
    "source": (OBJECT, "effect_key({0}, source, {1})"),
    "until": (("end_of_turn",), "effect_key({0}, until, {1})"),
}
_DURATIONS = {"next_turn": "effect_key({0}, until_turn, {1})", "end_of_next_turn": "effect_key({0}, through_turn, {1})"}
_TRIGGER_KEYS: dict[str, tuple[Kind, str]] = {
    "source": (OBJECT, "trigger_source({0}, {1})"),
    "controller": (PLAYER, "trigger_controller({0}, {1})"),
    "when": (tuple(OCCASIONS.options), "trigger_when({0}, {1})"),
    "targets": (THING, "target({0}, {1})"),
}
_THINGS = {"objects": (OBJECT, _OBJECT_KEYS), "effects": (EFFECT, _EFFECT_KEYS), "triggers": (TRIGGER, _TRIGGER_KEYS)}
_BOARD_KEYS: dict[str, tuple[Kind, str]] = {
    "players": (PLAYER, "player({1})"),
    "left": (PLAYER, "has_left({1})"),
    "turn": (PLAYER, "start(turn, {1})"),
    "step": (STEPS, "start(step, {1})"),
    "priority": (PLAYER, "start(priority_with, {1})"),
    "extra_turns": (PLAYER, "start(extra_turn(1), {1})"),
}
_EVENTS: dict[str, tuple[Kind, str]] = {
    "leave": (PLAYER, "event({0}, leave({1}))"),
    "resolve": (("top", "all"), "event({0}, resolve({1}))"),
    "advance_to": (STEPS, "event({0}, advance_to({1}))"),
    "end_effect": (EFFECT, "event({0}, end_effect({1}))"),
}
_MOVE_KEYS: dict[str, tuple[Kind, str]] = {
    "object": (OBJECT, "event({0}, move({1}))"),
    "to": (ZONES, "event({0}, to({1}))"),
    "under": (PLAYER, "event({0}, under({1}))"),
}
# What `only` and `without` can name, and the atom that finds such an event.
_EVENT_KINDS = {
    **{kind: f"does({{0}}, {kind})" for kind in (*_EVENTS, "end_turn", "move", "create", "add_effect", "happen")},
    **{kind: f"does({{0}}, {kind})" for kind in ("take_role", "ask", "look_up")},
    **{part: f"event({{0}}, damage({part}))" for part in DAMAGE_PARTS},
    "pass_priority": "does({0}, pass)",
}
_TABLES: dict[str, tuple[Kind, Kind]] = {
    "zone": (OBJECT, (*ZONES, "left_game", "ceased", "not_created")),
    "controller": (THING, PLAYER),
    "owner": (OBJECT, PLAYER),
    "attached_to": (OBJECT, THING),
    "protector": (OBJECT, PLAYER),
    "phased": (OBJECT, ("in", "out")),
    "effect": (EFFECT, ("active", "ended", "not_started")),
    "trigger": (TRIGGER, ("idle", "on_stack", "resolved", "not_put_on_stack", "ceased", "left_game")),
    "damage": (OBJECT, ("dealt", "assigned", "not_assigned", "not_dealt")),
    "player": (PLAYER, ("in_game", "left_game")),
}
_GAME: dict[str, Kind] = {
    "step": OUTCOME_STEPS,
    **dict.fromkeys(("turn", "active_player", "priority", "winner", *ROLES), PLAYER),
}
_KEYS = ("format", "title", "source", "edition", "board", "want", "because", "only", "without", "asp")


@dataclass(frozen=True)
class Query:
    title: str
    edition: str | None
    file: str | None
    names: tuple[str, ...]  # bound(N, Thing) binds names[N]
    kinds: tuple[str, ...]  # of each name
    on_the_end: str  # ASP about the cast and the outcome
    on_the_way: str  # ASP about the starting board and the events
    asp: Source | None  # an expert's own rules, which derive `wanted`

    def count(self, kind: str) -> int:
        """How many distinct things of this kind it needs at least."""
        return sum(k == kind and not name.startswith("$") for name, k in zip(self.names, self.kinds, strict=True))


def read_query(given: Mapping[str, object] | str | PathLike[str]) -> Query:
    if isinstance(given, Mapping):
        return _Compiler(None).query(given)
    compiler = _Compiler(str(given))
    return compiler.query(only_document(given).tree(compiler.faults))


class _Compiler(Checker):
    def __init__(self, file: str | None) -> None:
        super().__init__(file)
        self.kinds: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.rules: list[str] = []

    def query(self, node: object) -> Query:
        keys = self.keys(node, _KEYS, "a query")
        if "format" in keys:
            self.keyword(keys["format"], ("1",), "the format")
        self.board(keys.get("board"))
        self.event_kinds(keys)
        for cause in self.items(keys.get("because")):
            if name := self.keyword(cause, catalogue(), "a provision"):
                self.rules.append(f"unmet :- not ever_cited({name}).")
        on_the_way, self.rules = self.rules, []
        self.want(keys.get("want"))
        if not (self.rules or keys.get("because") or keys.get("asp")):
            self.fault("a query needs `want`, `because` or `asp`", node)
        if len(self.kinds) > _MOST_NAMES:
            self.fault(f"a query passes the limit of {_MOST_NAMES} names", node)
        title, edition, asp = (self.text(keys.get(key, ""), f"`{key}`") or "" for key in ("title", "edition", "asp"))
        self.finish()
        source = Source(self.file or "asp", "\n" * (line_of(keys["asp"]) or 0) + asp) if asp else None
        on_the_end = "\n".join((*self.bindings(), *self.rules))
        names, kinds = tuple(self.kinds), tuple(self.kinds.values())
        return Query(title, edition or None, self.file, names, kinds, on_the_end, "\n".join(on_the_way), source)

    def bindings(self) -> list[str]:
        """Plain names are all different things. A $name may be the same as any other."""
        rules = [f"{{ bound({n}, X) : {_SORTS[kind]}(X) }} = 1." for n, kind in enumerate(self.kinds.values())]
        plain = [number for number, name in enumerate(self.kinds) if not name.startswith("$")]
        return rules + [f":- bound({one}, X), bound({other}, X)." for one, other in combinations(plain, 2)]

    def term(self, node: object, kind: Kind) -> tuple[str, list[str]]:
        """A keyword, or the variable for a name and the condition that binds it."""
        if isinstance(kind, tuple):
            return self.keyword(node, kind, "a value here") or "none", []
        name = self.name(node, f"the name of a {kind}") or "none"
        if fold(name) in RESERVED:
            self.fault(f"{quote(name)} cannot be the name of a {kind}", node)
        if (first := self.spellings.setdefault(fold(name).rstrip("."), name)) != name:
            self.fault(f"{quote(name)} would be a different thing from {quote(first)}; is that a slip?", node)
        known = self.kinds.setdefault(name, kind)
        if known == THING and kind in (PLAYER, OBJECT):
            self.kinds[name] = kind
        elif known != kind and not (kind == THING and known in (PLAYER, OBJECT)):
            self.fault(f"{quote(name)} is used both as {known} and as {kind}", node)
        number = list(self.kinds).index(name)
        return f"N{number}", [f"bound({number}, N{number})"]

    def require(self, atom: str, subject: tuple[str, list[str]], node: object, kind: Kind) -> None:
        """Each value of a list must hold, and none under `not`. `none` means no value at all."""
        denied = isinstance(node, Mapping)
        for item in self.items(self.keys(node, ("not",), "a condition").get("not") if denied else node) or [None]:
            absent = self.is_null(item) or (isinstance(item, str) and fold(item) == "none")
            value, bound = ("_", []) if absent else self.term(item, kind)
            test = f"{'' if denied != absent else 'not '}{atom.format(subject[0], value)}"
            self.rules.append(f"unmet :- {', '.join((*subject[1], *bound, test))}.")

    def board(self, node: object) -> None:
        keys = self.keys(node, (*_BOARD_KEYS, *_THINGS, "roles", "events"), "a partial board")
        for key, (kind, atom) in _BOARD_KEYS.items():
            if key in keys:
                self.require(atom, ("", []), keys[key], kind)
        seats = [self.term(player, PLAYER) for player in self.items(keys.get("players"))]
        self.in_order(seats)
        for role, player in self.keys(keys.get("roles"), ROLES, "`roles`").items():
            self.require(f"start(role({role}), {{1}})", ("", []), player, PLAYER)
        for key, (sort, known) in _THINGS.items():
            things = self.mapping(keys.get(key), f"`{key}`")
            listed = [self.thing(name, sort, known, described) for name, described in things.items()]
            self.in_order(listed if key == "effects" else [])
        self.events(keys.get("events"))

    def in_order(self, terms: list[tuple[str, list[str]]]) -> None:
        for (one, first), (other, second) in zip(terms, terms[1:], strict=False):
            self.rules.append(f"unmet :- {', '.join((*first, *second))}, {one} >= {other}.")

    def thing(self, name: object, sort: str, known: dict[str, tuple[Kind, str]], node: object) -> tuple[str, list[str]]:
        subject = self.term(name, sort)
        if sort != TRIGGER:
            self.rules.append(f"unmet :- {subject[1][0]}, not on_board({subject[0]}).")
        for key, value in self.keys(node, known, f"a query's {sort}").items():
            if key == "until" and isinstance(value, Mapping) and "not" not in value:
                for duration, player in self.keys(value, _DURATIONS, "a query's duration").items():
                    self.require(_DURATIONS[duration], subject, player, PLAYER)
            else:
                self.require(known[key][1], subject, value, known[key][0])
        return subject

    def events(self, node: object) -> None:
        """Those listed come in this order, with any others between."""
        for index, event in enumerate(self.items(node)):
            slot = "Event", [f"listed({index}, Event)"]
            self.rules.append(f"{{ listed({index}, Event) : top_slot(Event), scripted(Event) }} = 1.")
            self.rules.append(f"unmet :- listed({index}, Event), listed({index - 1}, Before), Before >= Event.")
            if not isinstance(event, Mapping):
                self.require_kind(event, slot)
                continue
            for key, value in self.keys(event, (*_EVENTS, "move"), "a query's event").items():
                details = self.keys(value, _MOVE_KEYS, "a move") if key == "move" else {key: value}
                self.require_kind(key, slot)
                for detail, wanted in details.items():
                    kind, atom = {**_EVENTS, **_MOVE_KEYS}[detail]
                    self.require(atom, slot, wanted, kind)

    def require_kind(self, node: object, slot: tuple[str, list[str]]) -> None:
        if kind := self.keyword(node, _EVENT_KINDS, "a kind of event"):
            self.rules.append(f"unmet :- {slot[1][0]}, not {_EVENT_KINDS[kind].format(slot[0])}.")

    def event_kinds(self, keys: dict[str, object]) -> None:
        only, without = (
            {self.keyword(kind, _EVENT_KINDS, "a kind of event") for kind in self.items(keys.get(key))}
            for key in ("only", "without")
        )
        banned = [atom for kind, atom in _EVENT_KINDS.items() if kind in without or (only and kind not in only)]
        self.rules += (f"unmet :- {atom.format('_')}." for atom in banned)

    def want(self, node: object) -> None:
        for table, entries in self.keys(node, (*_TABLES, "game"), "`want`").items():
            if table == "game":
                for key, value in self.keys(entries, _GAME, "the `game` table").items():
                    if key == "winner" and isinstance(value, str) and fold(value) == "draw":
                        self.rules.append("unmet :- not outcome(game(winner), draw).")
                    else:
                        self.require(f"outcome(game({key}), {{1}})", ("", []), value, _GAME[key])
                continue
            for name, value in self.mapping(entries, f"the `{table}` table").items():
                self.require(
                    f"outcome({table}({{0}}), {{1}})", self.term(name, _TABLES[table][0]), value, _TABLES[table][1]
                )
