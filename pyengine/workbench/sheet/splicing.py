"""Carrying an edit into the user's text, so that their comments and the lines that did not change stay."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

_COMMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|[^#]|(?<=\S)#)*+(#.*)""")


@dataclass
class _Entry:
    """A key with its value, or an item of a list."""

    above: list[str]  # comments and blank lines
    lines: list[str]
    key: Any
    value: Any


def spliced(old: list[str], before: Any, new: list[str], after: Any) -> list[str]:
    """`old` reads as `before`, and `new` as `after`. It goes by indentation, so the caller must check the result."""
    (olds, below), (news, _) = _entries(old, before), _entries(new, after)
    if not olds or not news or isinstance(before, list) != isinstance(after, list):
        return rewritten(old, new)
    partners = _partners(olds, news)
    for entry, following in pairwise([*olds, _Entry(below, [], None, None)]):
        if not any(entry is partner for partner in partners):
            following.above[:0] = entry.above
    found, indent = [], _indent(olds[0].lines[0])
    for entry, partner in zip(news, partners, strict=True):
        lines = [" " * indent + line[_indent(entry.lines[0]) :] for line in entry.lines]
        found += [*partner.above, *_updated(partner, entry, lines)] if partner else lines
    return [*found, *below]


def rewritten(old: list[str], new: list[str]) -> list[str]:
    """The new lines, with the old ones' comments."""
    first, *others = [(found[1] if (found := _COMMENT.match(line)) else "") for line in old] or [""]
    beside = first and not old[0].lstrip().startswith("#")
    above = [" " * _indent(new[0]) + comment for comment in ([] if beside else [first]) + others if comment]
    return [*above, f"{new[0]}  {first}" if beside else new[0], *new[1:]]


def _updated(old: _Entry, new: _Entry, lines: list[str]) -> list[str]:
    if old.key == new.key and repr(old.value) == repr(new.value):  # the order of keys matters too
        return old.lines
    opens_a_block = re.fullmatch(r" *[^-\s].*:\s*(#.*)?", old.lines[0]) and lines[0].endswith(":")
    if opens_a_block and old.key == new.key and old.lines[1:]:
        return [old.lines[0], *spliced(old.lines[1:], old.value, lines[1:], new.value)]
    return rewritten(old.lines, lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _entries(lines: list[str], node: Any) -> tuple[list[_Entry], list[str]]:
    """With the comments that follow the last. There are none unless each starts a line of its own."""
    content = [number for number, line in enumerate(lines) if _has_content(line)]
    if not content or not isinstance(node, dict | list) or lines[content[0]].lstrip()[0] in "[{":
        return [], []
    start = re.compile(" " * _indent(lines[content[0]]) + (r"-(\s|$)" if isinstance(node, list) else r"[^\s\]}-]|-\S"))
    starts = [number for number in content if start.match(lines[number])]
    parts = list(node.items()) if isinstance(node, dict) else [(None, item) for item in node]
    if len(starts) != len(parts):
        return [], []
    found, done = [], 0
    for (first, following), part in zip(pairwise([*starts, len(lines)]), parts, strict=True):
        end = 1 + max(number for number in range(first, following) if _has_content(lines[number]))
        found.append(_Entry(lines[done:first], lines[first:end], *part))
        done = end
    return found, lines[done:]


def _partners(olds: list[_Entry], news: list[_Entry]) -> list[_Entry | None]:
    """For each new entry, the old one with its key or its value; or else, one that was renamed or changed in place."""
    waiting: dict[str, list[int]] = {}
    for place, entry in enumerate(olds):
        waiting.setdefault(repr(entry.key or entry.value), []).append(place)
    places = [same.pop(0) if (same := waiting.get(repr(entry.key or entry.value))) else None for entry in news]
    if len(olds) == len(news):
        taken = set(places)
        places = [own if place is None and own not in taken else place for own, place in enumerate(places)]
    return [None if place is None else olds[place] for place in places]
