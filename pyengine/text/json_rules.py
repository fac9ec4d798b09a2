"""Rules that a JSON file holds, as plain text in the order of their numbers."""

import json
import re
from collections.abc import Iterator

from pyengine.errors import Fault, InputError
from pyengine.text.cues import layout_words

_NUMBER = re.compile(r"(\d{3})(?:\.(\d{1,3})([a-z]{0,2}))?\.?")
_NUMBER_KEY = re.compile(r"(rule)?[_ -]?(number|num|no|id|label|key)|rule", re.I)
_TEXT_KEY = re.compile("text|body|content", re.I)
_MARKED = re.compile(rf"\W*(?:{layout_words('example')})\s*[:：]", re.I)
_PROSE = re.compile(r"\S\s+\S|。")


def rules_in_json(text: str, file: str) -> str | None:
    """None if it is not JSON. If no entry has a rule's number, its strings are taken as the lines of a text."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)  # a repeated key is kept
        entries = sorted(_entries(data, None), key=lambda entry: _place(entry[0]))
        lines = [f"{number} {body}" for number, body in entries] or list(_strings(data))
    except json.JSONDecodeError as error:
        if not re.match(r'[\s\[{]+"', text):  # wiki markup opens with brackets too
            return None
        raise InputError(Fault(f"this is not valid JSON: {error.msg}", file, error.lineno)) from None
    except RecursionError:
        raise InputError(Fault("this JSON is nested too deeply", file)) from None
    return "\n\n".join(lines).encode(errors="replace").decode()  # an escape can stand for half a character


def _place(number: str) -> tuple[int, int, int, str]:
    section, rule, letter = next(_NUMBER.finditer(number)).groups("")
    return int(section), int(rule or 0), len(letter), letter


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item[1] if isinstance(value, tuple) else item)


def _entries(value: object, number: str | None) -> Iterator[tuple[str, str]]:
    """Each rule's number and text. A mapping is a tuple of pairs; `number` is the key that it stands under."""
    if number and (lines := _lines(value)):
        yield number, "\n".join(lines)
    elif isinstance(value, list):
        for item in value:
            yield from _entries(item, number)
    elif isinstance(value, tuple):
        own = (v for key, v in value if isinstance(v, str) and _NUMBER_KEY.fullmatch(key) and _NUMBER.fullmatch(v))
        number = next(own, number)
        fields = [(key, item) for key, item in value if not _label(key, number)]
        if number and (body := _body(fields)):
            yield number, body
        for key, item in value:
            yield from _entries(item, _label(key, number))


def _label(key: str, above: str | None) -> str | None:
    if above and re.fullmatch("[a-z]", key):
        key = above.rstrip(".") + key
    return key if _NUMBER.fullmatch(key) else None


def _lines(value: object) -> list[str]:
    """A string, or a list of them."""
    items = value if isinstance(value, list) else [value]
    return list(filter(str.strip, _strings(items))) if all(isinstance(item, str) for item in items) else []


def _body(fields: list[tuple[str, object]]) -> str:
    """The fields that are named as its text, or else all its prose; then its examples."""
    examples = [line for key, item in fields if "example" in key.lower() for line in _strings(item) if line.strip()]
    others = [(key, line) for key, item in fields if "example" not in key.lower() for line in _lines(item)]
    text = [line for key, line in others if _TEXT_KEY.search(key)] or [ln for _, ln in others if _PROSE.search(ln)]
    return "\n".join([*text, *(line if _MARKED.match(line) else f"Example: {line}" for line in examples)])
