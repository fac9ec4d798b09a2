"""Cut a scenario down for as long as it still shows something."""

from pyengine.errors import InputError
from pyengine.scenario.dump import dump
from pyengine.scenario.load import parse


def shrink(scenario, still_shows):
    """A scenario of which `still_shows` is true, and from which no one key or list item can go."""
    data, shrunk = dump(scenario), True
    while shrunk:
        shrunk = False
        for path in sorted(_paths(data), key=len):  # the largest cuts first
            try:
                smaller = _without(data, path)
                candidate = parse(smaller)
            except (LookupError, InputError):
                continue
            if still_shows(candidate):
                data, scenario, shrunk = smaller, candidate, True
    return scenario


def _paths(node):
    """Last first, so that events go before what they name."""
    keys = list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in reversed(keys):
        if key != "title":
            yield (key,)
            yield from ((key, *rest) for rest in _paths(node[key]))


def _without(node, path):
    key, *rest = path
    if not isinstance(node, dict | list):
        raise LookupError(key)  # an earlier cut has moved something else here
    copy = node.copy()
    if rest:
        copy[key] = _without(node[key], rest)
    else:
        del copy[key]
    return copy
