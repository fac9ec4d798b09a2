"""Data that stands in for what a user did not write, such as a card's. Its faults point at what the user did write."""

import re
from collections.abc import Mapping
from typing import Any

from pyengine.files.tree import Map, Text, line_of


def placed(node: Any, at: object, values: Mapping[str, str] | None = None) -> Any:
    """A copy on the line of `at`, with each of the placeholders in `values` filled in."""
    line = line_of(at)
    if isinstance(node, Mapping):
        keys = {placed(str(key), at): placed(value, at, values) for key, value in node.items()}
        if line is None:
            return keys
        mapping = Map(keys)
        mapping.line = line
        return mapping
    if isinstance(node, list | tuple):
        return [placed(item, at, values) for item in node]
    if not isinstance(node, str):
        return node
    filled = re.sub(r"\$\w+", lambda found: values[found[0]], node) if values else node
    if line is None:
        return filled
    text = Text(filled)
    text.line, text.plain = line, False
    return text
