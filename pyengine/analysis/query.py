"""Query files, compiled to conditions on a generated scenario and its outcome.

Each name in a query is a variable that the solver binds to a thing. Each line becomes a rule that derives
unmet_PART unless it holds of those bindings.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from os import PathLike

from pyengine.analysis.conditions import NO_SUBJECT, Conditions, Subject
from pyengine.analysis.open_keys import GAME, KeyPath, is_open, topic_of
from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Source
from pyengine.files.documents import only_document
from pyengine.files.hints import fold
from pyengine.files.tree import line_of
from pyengine.model.events import DAMAGE_PARTS, EVENT
from pyengine.model.keywords import NONE, VARIANTS
from pyengine.model.outcome import GAME as GAME_TABLE
from pyengine.model.outcome import TABLES, Value
from pyengine.model.scenario import HEADER, LISTS, SCENARIO
from pyengine.model.shapes import PLAYER, VALUE, Key, ListOf, MapOf, Name, OneOf, Record, Script, Shape, Thing
from pyengine.scenario import values
from pyengine.scenario.query_cards import described
from pyengine.scenario.seating import respelt

BOARD, EVENTS, END = "board", "events", "end"  # the parts of a query. A proof can use all but the events
_TOPIC_OF_TABLE = dict.fromkeys(("life", "poison", "hand", "library"), "totals")
_TOPIC_OF_TABLE |= {"blocked": "combat", "revealed": "descriptions", "in_range": "options"}
_MOST_NAMES = 40
_ABOUT = ("title", "source", "edition", "readings", *HEADER)
_KEYS = (*_ABOUT, "board", "want", "because", "only", "without", "asp")


@dataclass(frozen=True)
class Query:
    title: str
    edition: str | None
    readings: tuple[str, ...]
    file: str | None
    names: tuple[Value | None, ...]  # bound(N, Thing) binds names[N]; None for one that the witness need not use
    types: Mapping[str | int, str]  # those that it names, by their terms
    least: Scope  # the smallest that has room for it
    variant: str | None  # if it names one
    numbers: frozenset[int]
    questions: int  # how many it names
    rules: Mapping[str, str]  # for each part
    because: Mapping[str, object]  # provision -> where it is written
    asp: Source | None  # an expert's own rules, which derive `wanted`


def read_query(given: Mapping[str, object] | str | PathLike[str]) -> Query:
    if isinstance(given, Mapping):
        return _Compiler(None).query(given)
    compiler = _Compiler(str(given))
    return compiler.query(only_document(given).tree(compiler.faults))


class _Compiler(Conditions):
    def __init__(self, file: str | None) -> None:
        super().__init__(file)
        self.listed = {"event": 0, "inner_event": 0}
        self.extra_turns = 0
        self.kind, self.variant = GAME, "free_for_all"
        self.named_variant: str | None = None

    def query(self, node: object) -> Query:
        keys = self.keys(node, _KEYS, "a query")
        with self.inside("board"):
            board = self.keys(keys.get("board"), SCENARIO.keys, "a partial board")
            self.part = BOARD
            self.board(board)
        given = {name: value for name, value in (board | keys).items() if name in _ABOUT}
        about = values.fields(self, {name: SCENARIO.keys[name] for name in _ABOUT}, given, node, "a query", True)
        self.event_kinds(keys)
        with self.inside("want"):
            self.part = END
            self.want(keys.get("want"))
        because = {fold(self.name(cause, "a provision") or NONE): cause for cause in self.items(keys.get("because"))}
        if not (self.rules[END] or because or keys.get("asp")):
            self.fault("a query needs `want`, `because` or `asp`", node)
        if len(self.variables) > _MOST_NAMES:
            self.fault(f"a query passes the limit of {_MOST_NAMES} names", node)
        asp = self.text(keys.get("asp", ""), "`asp`")
        self.finish()
        source = Source(self.file or "asp", "\n" * (line_of(keys["asp"]) or 0) + asp) if asp else None
        self.rules[BOARD] += self.bindings()
        return Query(
            about.get("title", ""),
            about.get("edition"),
            about.get("readings", ()),
            self.file,
            tuple(variable.name if variable.is_plain else None for variable in self.variables.values()),
            {term: word for word, term in self.types.items()},
            self.least(),
            self.named_variant,
            frozenset(self.numbers),
            sum(variable.kinds == {"question"} for variable in self.variables.values()),
            {part: "\n".join(self.rules[part]) for part in (BOARD, EVENTS, END)},
            because,
            source,
        )

    def least(self) -> Scope:
        plain = [variable.kinds for variable in self.variables.values() if variable.is_plain]
        players, objects, effects, triggers, labels, values, questions = (
            max(plain.count({kind}), any(variable.kinds == {kind} for variable in self.variables.values()))
            for kind in ("player", "object", "effect", "trigger", "label", "value", "question")
        )
        objects += plain.count({"object", "player"})  # such a name needs a slot of some kind
        players += plain.count({"player", "team"})
        return Scope(
            *(max(2, players), objects, effects, triggers, max(1, self.listed["event"], questions)),
            then_events=self.listed["inner_event"],
            labels=max(1, labels, values),
            extra_turns=self.extra_turns,
            variant=self.variant,
            topics=tuple(self.topics),
        )

    def bindings(self) -> list[str]:
        """Plain names are all different things. A $name may be the same as any other."""
        variables = list(self.variables.values())
        rules = [
            f"{{ bound({n}, X) : declared(({';'.join(sorted(v.kinds))}), X) }} = 1." for n, v in enumerate(variables)
        ]
        plain = [number for number, variable in enumerate(variables) if variable.is_plain]
        self.rules[EVENTS].append(f"unmet_{EVENTS} :- bound(_, Q), declared(question, Q), not puts(_, Q).")
        return rules + [f":- bound({one}, X), bound({other}, X)." for one, other in combinations(plain, 2)]

    def board(self, keys: dict[str, object]) -> None:
        if "variant" in keys:
            self.named_variant = self.keyword(keys["variant"], VARIANTS, "`variant`")
        self.variant = self.named_variant or ("team_vs_team" if keys.get("teams") else self.variant)
        keys = respelt(self, keys, tuple(map(str, self.items(keys.get("players")))) or ("$anybody",))
        if isinstance(teams := keys.get("teams"), Mapping) and isinstance(keys.get("turn"), str):
            keys["turn"] = next(iter(self.items(teams.get(keys["turn"]))), keys["turn"])
        with self.inside("players"):
            self.in_order([self.term(PLAYER, player) for player in self.items(keys.get("players"))])
        self.record(SCENARIO.keys, keys, Subject(GAME), KeyPath())
        lists = {key: dict(self.mapping(keys.get(key) or None, f"`{key}`")) for key in LISTS}
        self.add_cards(lists)
        for key, thing in LISTS.items():
            with self.inside(key):
                listed = [self.listed_thing(thing, name, node) for name, node in lists[key].items()]
            self.in_order(listed if key == "effects" else [])
        with self.inside("events"):
            self.script(keys.get("events"), None)

    def add_cards(self, lists: dict[str, dict[object, object]]) -> None:
        """A card asks for all that it would bring."""
        for name, node in list(lists["objects"].items()):
            if isinstance(node, Mapping):
                keys = {fold(str(key)): value for key, value in node.items()}
                for key, brought, its_keys in described(self, str(name), keys, True) if keys.get("card") else ():
                    own = lists[key].pop(brought, None)
                    merged = dict((*its_keys.items(), *self.mapping(own, f"`{key}`").items()))
                    lists[key] = {brought: merged, **lists[key]}

    def listed_thing(self, thing: Thing, name: object, node: object) -> Subject:
        with self.inside(str(name)):
            subject = self.term(Name((thing.kind,)), name)
            if thing.kind != "trigger":
                self.unless(f"on_board({subject.term})", subject)
            self.thing(thing, subject, self.keys(node, thing.record.keys, f"a query's {thing.kind}"))
        return subject

    def thing(self, thing: Thing, subject: Subject, keys: dict[str, object]) -> None:
        outside, self.kind = self.kind, thing.kind
        self.record(thing.record.keys, keys, subject, KeyPath())
        self.kind = outside
        if "then" in keys:
            with self.inside("then"):
                self.script(keys["then"], subject)

    def in_order(self, subjects: list[Subject]) -> None:
        for one, other in pairwise(subjects):
            self.unless(f"{one.term} < {other.term}", one, other)

    def record(self, known: Mapping[str, Key], keys: dict[str, object], subject: Subject, path: KeyPath) -> None:
        for name, node in keys.items():
            if name in known and known[name].ability:
                self.not_covered(name, node)
            elif name in known and is_open(known[name]):
                self.mention(path / name)
                with self.inside(name):
                    self.key(known[name], known[name].shape, node, subject, path / name)

    def mention(self, path: KeyPath) -> None:
        """The search covers whatever the query speaks of."""
        self.topics |= {topic_of(self.kind, path) or ""} - {""}
        if path.names[0] in ("attacking", *DAMAGE_PARTS):
            self.topics.add("combat")

    def key(self, key: Key, shape: Shape | None, node: object, subject: Subject, path: KeyPath) -> None:
        if self.denies(node, lambda inner: self.key(key, shape, inner, subject, path)):
            return
        match shape:
            case Record(known):
                self.record(known, self.keys(node, known, f"`{path.names[-1]}`"), subject, path)
            case MapOf(place, inner):
                for name, row in self.mapping(node, f"`{key.name}`").items():
                    at = self.term(place, name)
                    self.key(key, inner, row, subject.beside(at), path.at(at.term))
            case ListOf(item, ordered=True):
                self.extra_turns = len(self.items(node)) if key.name == "extra_turns" else self.extra_turns
                for number, one in enumerate(self.items(node) or [None], 1):
                    self.key(key, item, one, subject, path.at(number))
            case Thing():
                self.made(shape, node, subject, path)
            case _ if self.is_absent(node, key.absent):
                self.unless(f"not {path.atom(subject.term, '_')}", subject)
            case OneOf(options):
                for one in self.items(node):
                    self.option(options, one, subject, path)
            case _:
                single = shape.item if isinstance(shape, ListOf) else shape
                self.each_value(path.atom(subject.term, "{}", "says"), single, node, subject)

    def option(self, options: Mapping[str, Key], node: object, subject: Subject, path: KeyPath) -> None:
        """A keyword alone stands for any value of it."""
        alone = not isinstance(node, Mapping) or (len(node) == 1 and self.is_null(next(iter(node.values()))))
        loose = {word: replace(option, bare=True) for word, option in options.items()} if alone else options
        if chosen := values.option(self, loose, node, f"a query's {f'`{path.names[-1]}`' if path.names else 'event'}"):
            word, value = chosen
            if options[word].ability:
                self.not_covered(word, node)
                return
            self.mention(path / word)
            self.unless(path.atom(subject.term, word), subject)
            if value is not None and (options[word].names_its_value or isinstance(options[word].shape, Record)):
                with self.inside(word):
                    self.key(options[word], options[word].shape, value, subject, path / word)

    def made(self, thing: Thing, node: object, event: Subject, path: KeyPath) -> None:
        keys = self.keys(node, values.with_name(thing).keys, f"a query's {thing.kind}")
        name = keys.pop("name", f"${len(self.variables)}")
        if keys.get("card"):
            keys = {**next((own for _, _, own in described(self, str(name), keys, False)), {}), **keys}
        subject = self.term(Name((thing.kind,)), name)
        self.unless(path.atom(event.term, subject.term), event, subject)
        self.thing(thing, subject, keys)

    def script(self, node: object, owner: Subject | None) -> None:
        """Those listed come in this order, with any others between."""
        outside = self.part, self.in_then, self.kind
        self.part, self.in_then, self.kind = EVENTS, owner is not None, "event"
        if owner and self.is_absent(node):
            self.unless(f"not first_event({owner.term}, _)", owner)
        else:
            self.in_order(self.listed_events(node, owner))
        self.part, self.in_then, self.kind = outside

    def listed_events(self, node: object, owner: Subject | None) -> list[Subject]:
        found = []
        for index, event in enumerate(self.items(node)):
            word, value = next(iter(event.items())) if isinstance(event, Mapping) and len(event) == 1 else (event, None)
            option = EVENT.options.get(fold(word) if isinstance(word, str) else "")
            with self.inside(index):
                if option and isinstance(option.shape, Script):
                    found += (members := self.listed_events(value, owner))
                    for first, last in [] if owner else pairwise(members):
                        self.unless(f"joined(E) : top_slot(E), {first.term} <= E, E < {last.term}", first, last)
                    continue
                repeats = (
                    option and option.name == "end_turn" and not self.is_null(value) and not isinstance(value, Mapping)
                )
                for _ in range(min(self.count(value, "`end_turn`") or 1, 99) if repeats else 1):
                    found.append(slot := self.slot(owner))
                    self.option(EVENT.options, event, slot, KeyPath())
                if option and option.name in ("ask", "look_up") and isinstance(value, Mapping):
                    self.question(option.name, {k: v for k, v in value.items() if not isinstance(v, Mapping)})
        return found

    def question(self, word: str, keys: Mapping[str, object]) -> None:
        """One event puts it. So a proof, which knows no list of events, may take any event that does for that one."""
        if isinstance(name := keys.get("name"), str) and not self.is_absent(name) and not self.faults:
            asked, self.part = self.term(Name(("question",)), name), BOARD
            putting = Subject("E", (*asked.binding, f"has_key(E, (ask(name); look_up(name)), {asked.term})"))
            self.option(EVENT.options, {word: keys}, putting, KeyPath())
            self.part = EVENTS

    def slot(self, owner: Subject | None) -> Subject:
        kind, number = "inner_event" if owner else "event", sum(self.listed.values())
        self.listed[kind] += 1
        self.rules[EVENTS].append(f"{{ listed({number}, E) : slot_of({kind}, E), scripted(E) }} = 1.")
        slot = Subject(f"E{number}", (f"listed({number}, E{number})",))
        if owner:
            self.unless(f"in_then_of({owner.term}, {slot.term})", owner, slot)
        return slot

    def event_kinds(self, keys: dict[str, object]) -> None:
        only, without = (
            {self.keyword(kind, EVENT.options, "a kind of event") for kind in self.items(keys.get(key))}
            for key in ("only", "without")
        )
        self.kind = "event"
        for kind in filter(None, only):
            if EVENT.options[kind].ability:
                self.not_covered(kind, keys.get("only"))
            self.mention(KeyPath((kind,)))
        for kind in EVENT.options:
            if kind in without or (only and kind not in (*only, "together")):
                self.unless("not joined(_)" if kind == "together" else f"not does(_, {kind})")

    def want(self, node: object) -> None:
        for table, entries in self.keys(node, (*TABLES, "game"), "`want`").items():
            what = f"the `{table}` table"
            self.topics |= {_TOPIC_OF_TABLE[table]} if table in _TOPIC_OF_TABLE else set()
            for name, value in (
                self.keys(entries, GAME_TABLE, what) if table == "game" else self.mapping(entries, what)
            ).items():
                with self.inside(table), self.inside(str(name)):
                    if table == "game":
                        self.each_value(f"outcome(game({name}),{{}})", GAME_TABLE[str(name)], value, NO_SUBJECT)
                    else:
                        subject = self.term(Name(TABLES[table].kinds), name)
                        atom = f"outcome({table}({subject.term}),{{}})"
                        self.each_value(atom, VALUE if table == "answer" else TABLES[table].values, value, subject)
