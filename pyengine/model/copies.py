"""What is made anew each time, and the names of its copies: `X token`, `X token 2` and so on."""

import re

from pyengine.model.things import Effect, GameObject, Trigger


def repeats(thing: GameObject | Effect | Trigger) -> bool:
    match thing:
        case GameObject():
            return bool(thing.count)
        case Effect():
            return thing.repeats
    return not (thing.source or thing.controller or thing.holder)


def numbered_copy(name: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"(.+) ([2-9]|[1-9][0-9]{1,2})", name)
    return (found[1], int(found[2])) if found else None


def stem(name: str) -> str:
    return (numbered_copy(name) or (name,))[0]
