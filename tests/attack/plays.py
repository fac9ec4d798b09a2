"""Small random scenarios, how they end today, and the smallest scope that holds each."""

from itertools import count, cycle

from pyengine import Scope
from pyengine.analysis.world import NUMBERS, TOTALS
from pyengine.generate import story
from pyengine.lookup.editions import find_edition
from pyengine.model.events import EVENT, Leave
from pyengine.model.keywords import VARIANTS
from pyengine.model.result import Result
from pyengine.model.scenario import LISTS, SCENARIO
from pyengine.model.topics import TOPIC_OF, TOPICS
from pyengine.scenario.dump import dump
from pyengine.solver.facts import encode
from pyengine.solver.play import play_many
from tests.analysis.any_scenario import any_scenario, variant_of

PLAIN = (Scope(3, 1, 1, 1), Scope(3, 2, 1, 0), Scope(3, 2, 2, 1), Scope(4, 1, 0, 1))
WIDER = (
    *(Scope(3, 1, 1, 1, topics=topic) for topic in TOPICS),
    *(Scope(4, 1, 1, 1, variant=variant) for variant in VARIANTS[1:]),
)
MOST = Scope(6, 3, 2, 1, events=4, then_events=2, labels=4)


def _written(data, path):
    """Each key and keyword, as the topics name them, with what follows it."""
    if isinstance(data, list):
        yield from (pair for item in data for pair in _written(item, path))
    elif isinstance(data, dict):
        for key, value in data.items():
            yield f"{path}.{key}", value
            if path == "game" and key in LISTS:
                yield from _written(list(value.values()), LISTS[key].kind)
            elif key in ("events", "then", "together"):
                yield from _written(value, "event")
            else:
                yield from _written(
                    value,
                    getattr(EVENT.options[key].shape, "kind", f"event.{key}") if path == "event" else f"{path}.{key}",
                )
    else:
        yield f"{path}.{data}", data


def scope_of(scenario):
    """None if that is larger than MOST, or if the scenario has numbers that no scope has."""
    told, written = encode(scenario), list(_written(dump(scenario), "game"))
    sizes = {f"{kind}s": len(told.named[kind]) for kind in ("player", "object", "effect", "trigger")}
    sizes |= {"events": len(told.places), "then_events": len(told.events) - len(told.places)}
    sizes |= {"labels": max(1, len(told.labels), len(told.values)), "extra_turns": len(scenario.extra_turns)}
    if told.has_abilities or not sizes["events"] or any(size > getattr(MOST, name) for name, size in sizes.items()):
        return None
    for path, value in written:
        kind, key, *_ = path.split(".")
        is_total = kind == "game" and SCENARIO.keys[key].start
        if type(value) is int and key not in ("info", "end_turn") and value not in (TOTALS if is_total else NUMBERS):
            return None
    topics = {TOPIC_OF[path] for path, _ in written if path in TOPIC_OF}
    for name, event, *_ in told.facts:
        if name == "describes":
            topics.add("descriptions")
        if name == "with_next" and not all(isinstance(one, Leave) for one in told.events[event : event + 2]):
            topics.add("moments")
        if name == "attacker" and {"monarch", "initiative"} & {part for path, _ in written for part in path.split(".")}:
            topics.add("combat")
    return Scope(**sizes, variant=variant_of(scenario), topics=tuple(topics))


def plays(seed, number):
    """Stories, which look like games; whatever the reader takes; and the same with a topic or a variant, in turn."""
    today = find_edition("current")

    def drawn(scopes):
        return (any_scenario(f"{seed}/{n}", scope, today, 2)[0] for n, scope in enumerate(cycle(scopes)))

    told = (story(seed, index, players=(3, 4), objects=(1, 3), events=(1, 3)) for index in count())
    sources = cycle([filter(scope_of, source) for source in (told, drawn(PLAIN), drawn(WIDER))])
    scenarios = [next(next(sources)) for _ in range(number)]
    return [pair for pair in zip(scenarios, play_many(scenarios, today), strict=True) if isinstance(pair[1], Result)]
