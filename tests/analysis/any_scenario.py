"""Small random scenarios drawn from the vocabulary itself, with no regard for what a game would look like.

Whatever the reader or the engine refuses is cut out, so they reach every corner that those accept. They keep to a
scope's variant, topics and numbers.
"""

from random import Random

from pyengine.errors import InputError
from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.events import EVENT
from pyengine.model.keywords import KEYWORDS, TYPES
from pyengine.model.scenario import LISTS, SCENARIO
from pyengine.model.shapes import (
    FLAG,
    VALUE,
    Expectations,
    ListOf,
    MapOf,
    Name,
    NewName,
    Number,
    OneOf,
    Record,
    Scalar,
    Script,
    Thing,
    Word,
)
from pyengine.model.topics import TOPIC_OF
from pyengine.scenario.load import parse
from pyengine.solver.facts import encode
from pyengine.solver.play import play

PLAYERS = ("Alex", "Bianca", "Carlos", "Dana", "Emi", "Farid")
_NOT_PLAYED = {"$schema", "format", "title", "source", "edition", "readings", "expect", "expect_under"}
_TOTALS = (0, 1, 1, 2, 2, 9, 20, 20)
_LIKELY = {"owner": 0.9, "under": 0.4, "control": 0.6, "to": 0.5, "source": 0.4, "types": 0.6, "zone": 0.4, "card": 0}


def _searched(keys):
    return {name: key for name, key in keys.items() if not key.ability}


class _Drawing:
    def __init__(self, dice, scope, events):
        self.dice, self.scope, self.events, self.in_then = dice, scope, events, False
        seats = dice.randint(min(3, scope.players), scope.players) if scope.players < 6 else scope.players
        self.teams = self.seating(PLAYERS[:seats]) if scope.teams else {}
        self.names = {"player": list(PLAYERS[:seats]), "team": list(self.teams)}
        for key, thing in LISTS.items():
            most = getattr(scope, key)
            self.names[thing.kind] = [f"{thing.kind} {n}" for n in range(dice.randint(min(1, most), most))]
        self.unborn = {kind: self.names[kind][-1:] * (dice.random() < 0.5) for kind in ("object", "effect")}
        self.questions = 0

    def seating(self, players):
        """Side by side or in turns, with the teams in the order of their first seats."""
        count = self.dice.choice((2, 2, 3))
        places = [seat % count for seat in range(len(players))]
        places = self.dice.choice((places, sorted(places), sorted(places), [0, *[1] * (len(players) - 1)]))
        teams = {f"team {n}": [p for p, place in zip(players, places, strict=True) if place == n] for n in {*places}}
        return {name: self.dice.sample(members, len(members)) for name, members in teams.items()}

    def covers(self, path):
        return TOPIC_OF.get(path) in (None, *self.scope.topics)

    def scenario(self):
        on_board = {
            key: [name for name in self.names[thing.kind] if name not in self.unborn.get(thing.kind, ())]
            for key, thing in LISTS.items()
        }
        skipped = _NOT_PLAYED | {"players", "events", "variant", "teams", *LISTS}
        data = self.record({name: key for name, key in SCENARIO.keys.items() if name not in skipped}, "game")
        data |= {
            key: {name: self.record(one.record.keys, one.kind) for name in on_board[key]} for key, one in LISTS.items()
        }
        unsaid = self.scope.variant in ("free_for_all", "team_vs_team") and self.dice.random() < 0.7
        data |= {"variant": None if unsaid else self.scope.variant, "teams": self.teams}
        events = [self.event() for _ in range(self.dice.randint(1, self.events))]
        return {"players": self.names["player"], **data, "events": events}

    def record(self, keys, path):
        keys = _searched(keys)
        chosen = [name for name, key in keys.items() if key.required or self.dice.random() < _LIKELY.get(name, 0.2)]
        return {
            name: self.value(keys[name].shape, f"{path}.{name}") for name in chosen if self.covers(f"{path}.{name}")
        }

    def event(self):
        weights = {"leave": 6, "move": 3, "resolve": 4, "end_turn": 2}
        weights |= {word: 4 * len(self.unborn[kind]) for word, kind in (("create", "object"), ("add_effect", "effect"))}
        return self.option(EVENT.options, "event", weights)

    def option(self, options, path, weights):
        options = _searched(options)
        odds = [weights.get(word, 1) * self.covers(f"{path}.{word}") for word in options]
        (key,) = self.dice.choices(list(options.values()), odds)
        return key.name if key.shape is None or key.bare else {key.name: self.value(key.shape, f"{path}.{key.name}")}

    def described(self, kinds):
        """A search has one description inside another only for `you` and `that_object`."""
        if not self.in_then or "descriptions" not in self.scope.topics:
            return []
        inside = {"player": [*self.names["player"], "you"], "object": [*self.names["object"], "that_object"]}
        fitting = [(word, one.of) for word, one in _searched(DESCRIPTIONS).items() if one.kind in kinds]
        return [{word: self.dice.choice(inside[of.kinds[0]])} if of else word for word, of in fitting]

    def value(self, shape, path):
        dice = self.dice
        match shape:
            case Name(kinds, words):
                described = ["you"] * 3 * (self.in_then and "player" in kinds) + self.described(kinds)
                return dice.choice([*(name for kind in kinds for name in self.names[kind]), *words, *described, "none"])
            case NewName():
                self.questions += 1
                return f"question {self.questions}"
            case Word(words):
                return dice.choice((*words, words[0]))
            case Number(least):
                is_total = path.startswith("game.") and SCENARIO.keys[path.split(".")[1]].start
                return dice.choice(_TOTALS) if is_total else dice.randint(max(least, 0), 2)
            case Scalar("truth"):
                return dice.random() < 0.5
            case Scalar("keyword"):
                return dice.choice((*KEYWORDS, "other"))
            case Scalar("type"):
                return dice.choice((*TYPES, "creature", "aura", "other"))
            case Scalar():
                return dice.choice((True, False) if shape == FLAG else (1, 2) if shape == VALUE else ("one", "two"))
            case ListOf(item):
                return [self.value(item, path) for _ in range(dice.choice((1, 1, 2)))]
            case MapOf(key, value):
                return {str(self.value(key, path)): self.value(value, path) for _ in range(dice.randint(1, 4))}
            case Record(keys):
                return self.record(keys, path)
            case OneOf(options):
                return self.option(options, path, {})
            case Thing(kind, record):
                return {"name": self.unborn[kind].pop(), **self.record(record.keys, kind)}
            case Script(then):
                outside, self.in_then = self.in_then, self.in_then or then
                events = [self.event() for _ in range(dice.randint(1, 2))]
                self.in_then = outside
                return events
            case Expectations():
                return {}
        raise TypeError(f"no way to draw {shape}")


def _cut(dice, data, path):
    """Removes the field at fault or, where a whole thing is at fault, one of its keys. False if there is none."""
    holder, part = None, None
    for step in path:
        if not (step in data if isinstance(data, dict) else isinstance(data, list) and step in range(len(data))):
            break
        holder, part, data = data, step, data[step]
    if isinstance(data, dict) and data:
        holder, part = data, dice.choice(list(data))
    if holder is not None:
        del holder[part]
    return holder is not None


def variant_of(scenario):
    return scenario.variant or ("team_vs_team" if scenario.teams else "free_for_all")


def any_scenario(seed, scope, edition, events=3):
    """A scenario within the scope's players and things, and its result under this edition."""
    dice = Random(seed)
    while True:
        data = _Drawing(dice, scope, events).scenario()
        for _ in range(40):
            try:
                scenario = parse(data)
                if scenario.events and variant_of(scenario) == scope.variant and not encode(scenario).has_abilities:
                    return scenario, play(scenario, edition)
                break
            except InputError as error:
                path = error.faults[0].path
                if path[:1] in (("teams",), ("variant",), ("players",)) or not _cut(dice, data, path):
                    break
