"""Lines of choices. Each is played from the start, and given up where it meets one that was played before."""

from tests.reference.state import Firing


class Rejoined(Exception):
    """All that could follow has been, or will be, played on other lines."""


class Line:
    """Follows its script, then takes first options, leaving a script in `untried` for each option passed over."""

    def __init__(self, script, untried, visited):
        self.script, self.untried, self.visited = script, untried, visited
        self.taken = []
        self.place = None  # with the game, this must settle what is left to play

    def choose(self, options):
        if len(options) == 1:
            return options[0]
        if len(self.taken) < len(self.script):
            self.taken.append(self.script[len(self.taken)])
        else:
            self.untried.extend((*self.taken, other) for other in range(1, len(options)))
            self.taken.append(0)
        return options[self.taken[-1]]

    def pause(self, game):
        """For when the game has settled. Until the script runs out, a line is only retracing the one that left it."""
        if self.taken and len(self.taken) >= len(self.script):
            position = self.place, _fingerprint(game)
            if position in self.visited:
                raise Rejoined
            self.visited.add(position)


def _fingerprint(game):
    """All of the state, except that of the clock's readings only the order counts."""
    state = vars(game) | dict.fromkeys(("scenario", "seating", "line", "sightings", "clock"))
    state["latest_firing"] = set(game.latest_firing)
    state["effects"] = [
        vars(effect) | {"timestamp": None} for effect in sorted(game.effects.values(), key=lambda e: e.timestamp)
    ]
    state["stack"] = [
        (item.spec.name, vars(item) | {"spec": None, "moment": item.moment == game.latest_firing[item.spec.name]})
        if isinstance(item, Firing)
        else item.name
        for item in game.stack
    ]
    return repr([_in_order(part) for part in state.values()])


def _in_order(part):
    return sorted(part.items()) if isinstance(part, dict) else sorted(part) if isinstance(part, set) else part
