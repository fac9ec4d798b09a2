"""Small random scenarios drawn from the vocabulary itself, with no regard for what a game would look like.

Whatever the reader or the engine refuses is cut out, so they reach every corner that those accept.
"""

from random import Random

from pyengine.errors import InputError
from pyengine.model.events import EVENT
from pyengine.model.keywords import TYPES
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
from pyengine.scenario.load import parse
from pyengine.solver.play import play

PLAYERS = ("Alex", "Bianca", "Carlos", "Dana")
_NOT_PLAYED = {"$schema", "format", "title", "source", "edition", "readings", "expect", "expect_under"}
_LIKELY = {"owner": 0.9, "under": 0.4, "control": 0.6, "to": 0.5, "source": 0.4, "types": 0.6, "zone": 0.4, "card": 0}


def _searched(keys):
    return {name: key for name, key in keys.items() if not key.ability}


class _Drawing:
    def __init__(self, dice, scope, events):
        self.dice, self.events, self.in_then = dice, events, False
        self.names = {"player": list(PLAYERS[: dice.randint(min(3, scope.players), scope.players)])}
        for key, thing in LISTS.items():
            most = getattr(scope, key)
            self.names[thing.kind] = [f"{thing.kind} {n}" for n in range(dice.randint(min(1, most), most))]
        self.unborn = {kind: self.names[kind][-1:] * (dice.random() < 0.5) for kind in ("object", "effect")}
        self.questions = 0

    def scenario(self):
        on_board = {
            key: [name for name in self.names[thing.kind] if name not in self.unborn.get(thing.kind, ())]
            for key, thing in LISTS.items()
        }
        skipped = _NOT_PLAYED | {"players", "events", *LISTS}
        data = self.record({name: key for name, key in SCENARIO.keys.items() if name not in skipped})
        data |= {key: {name: self.record(LISTS[key].record.keys) for name in on_board[key]} for key in LISTS}
        events = [self.event() for _ in range(self.dice.randint(1, self.events))]
        return {"players": self.names["player"], **data, "events": events}

    def record(self, keys):
        keys = _searched(keys)
        chosen = [name for name, key in keys.items() if key.required or self.dice.random() < _LIKELY.get(name, 0.2)]
        return {name: self.value(keys[name].shape) for name in chosen}

    def event(self):
        weights = {"leave": 6, "move": 3, "resolve": 4, "end_turn": 2}
        weights |= {word: 4 * len(self.unborn[kind]) for word, kind in (("create", "object"), ("add_effect", "effect"))}
        (word,) = self.dice.choices(words := list(_searched(EVENT.options)), [weights.get(word, 1) for word in words])
        return self.option(EVENT.options[word])

    def option(self, key):
        return key.name if key.shape is None or key.bare else {key.name: self.value(key.shape)}

    def value(self, shape):
        dice = self.dice
        match shape:
            case Name(kinds, words):
                described = ["you"] * 3 * (self.in_then and "player" in kinds)
                return dice.choice([*(name for kind in kinds for name in self.names[kind]), *words, *described, "none"])
            case NewName():
                self.questions += 1
                return f"question {self.questions}"
            case Word(words):
                return dice.choice((*words, words[0]))
            case Number(least):
                return dice.randint(least, 2)
            case Scalar("type"):
                return dice.choice((*TYPES, "creature", "aura", "other"))
            case Scalar():
                return dice.choice((True, False) if shape == FLAG else (1, 2) if shape == VALUE else ("one", "two"))
            case ListOf(item):
                return [self.value(item) for _ in range(dice.choice((1, 1, 2)))]
            case MapOf(key, value):
                return {self.value(key): self.value(value) for _ in range(dice.randint(1, 4))}
            case Record(keys):
                return self.record(keys)
            case OneOf(options):
                return self.option(dice.choice(list(_searched(options).values())))
            case Thing(kind, record):
                return {"name": self.unborn[kind].pop(), **self.record(record.keys)}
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


def any_scenario(seed, scope, edition, events=3):
    """A scenario within the scope's players and things, and its result under this edition."""
    dice = Random(seed)
    while True:
        data = _Drawing(dice, scope, events).scenario()
        for _ in range(40):
            try:
                scenario = parse(data)
                if scenario.events:
                    return scenario, play(scenario, edition)
                break
            except InputError as error:
                if not _cut(dice, data, error.faults[0].path):
                    break
