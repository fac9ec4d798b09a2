"""How one event has gone so far in one branch, to notice a play that may never end."""

from collections.abc import Mapping
from typing import NamedTuple

from pyengine import limits
from pyengine.solver.terms import State, Term


class Course(NamedTuple):
    """An item's generation is one more than that of the last to leave the stack before it was put there."""

    steps: int = 0
    since_resolving: int = 0  # steps since anything left the stack
    generation: int = 0
    generations: Mapping[Term, int] = {}
    landmark: State | None = None  # a state on the way
    has_chosen: bool = False  # since then
    is_back: bool = False  # at the landmark

    def chosen(self) -> "Course":
        return self._replace(has_chosen=True)

    def after(self, updates: State, state: State) -> "Course":
        if "cursor" in updates:
            return Course()
        heights = {
            thing: value for thing, value in updates.items() if isinstance(thing, tuple) and thing[0] == "height"
        }
        gone = [self.generations.get(thing, 0) for thing, value in heights.items() if value == "none"]
        generation, steps = max(gone, default=self.generation), self.steps + 1
        pushed: dict[Term, int] = {thing: generation + 1 for thing, value in heights.items() if value != "none"}
        generations = {**self.generations, **pushed} if pushed else self.generations
        going = Course(steps, 0 if gone else self.since_resolving + 1, generation, generations)
        if state != self.landmark and steps >= 8 and steps.bit_count() == 1:
            return going._replace(landmark=dict(state))
        return going._replace(landmark=self.landmark, has_chosen=self.has_chosen, is_back=state == self.landmark)

    @property
    def refusal(self) -> str | None:
        """Only a state that comes back is called a loop."""
        if self.is_back and self.has_chosen:
            return "play goes round in a loop, for as long as the players make the same choices"
        if self.is_back:
            return "play goes round in a loop that never ends"
        if self.generation > limits.TRIGGER_CHAIN:
            return f"a chain of triggers, each set off by the one before, passes the limit of {limits.TRIGGER_CHAIN}"
        if self.since_resolving > limits.STEPS_PER_EVENT:
            return f"one event, spell or ability passes the limit of {limits.STEPS_PER_EVENT} steps"
        return None
