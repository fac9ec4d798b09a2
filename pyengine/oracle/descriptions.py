"""What has been spoken of, as a description that an event can take."""

from collections.abc import Callable
from typing import Any

from pyengine.oracle.draft import YOU, Draft, Mention, Unplayable


def as_it_was(draft: Draft, thing: Mention) -> Any:
    """For its controller, owner or numbers, which are the last known ones if it has moved."""
    is_group = isinstance(thing.description, dict) and not is_held(thing.description)
    return draft.note(thing.description) if is_group else thing.description


def current(mention: Mention) -> Any:
    return {"noted": mention.moved} if mention.moved else mention.description


def is_held(description: Any) -> bool:
    return isinstance(description, dict) and ("target" in description or "noted" in description)


def identity(draft: Draft, mention: Mention) -> Any:
    """An object as a filter's `is` names one."""
    description = describe(draft, mention)
    held = description in ("self", "enchanted", "that_object") or is_held(description)
    return description if held else draft.note(description)


def describe(draft: Draft, mention: Mention) -> Any:
    """Its description for an event that is about to be played. If it is still to be chosen, it is chosen now."""
    if mention.members:
        label = draft.label()
        for member in mention.members:
            draft.play("note", {"what": describe(draft, member), "as": label})
        return {"noted": label}
    if mention.description is None:
        if mention.pool is None or mention.pool == {"each": None}:
            raise Unplayable
        # One that was spoken of in another branch may be chosen only there
        draft.approximates |= mention.vague or (not mention.is_player and not draft.in_scope(mention.branch))
        label = draft.label()
        chooser = {} if draft.actor in (YOU, mention) else {"player": describe(draft, draft.actor)}
        draft.play("choose", {"among": mention.pool, "as": label, **chooser, **mention.choice})
        mention.description, mention.pool = {"noted": label}, None
    description = current(mention)
    if "target" in str(description) and not draft.in_scope(mention.branch):
        draft.approximates = True  # the sentence may belong to the branch that named it
    if description == "self" and draft.source_gone:
        draft.approximates = True
    return description


def one_by_one(draft: Draft, mention: Mention, play: Callable[[Any], None]) -> None:
    """For an event that takes one object or player."""
    description = describe(draft, mention)
    if not mention.several:
        play(description)
        return
    label = draft.label()
    with draft.branch() as events:
        play({"noted": label})
    draft.play("for_each", {"of": description, "as": label, "then": events})
