"""JSON text to a tree. The library judges the syntax; the tokens are then walked again, for their lines."""

import json
import re

from pyengine import limits
from pyengine.files.tree import Builder

DECODER = json.JSONDecoder(parse_int=str, parse_float=str)
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(_STRING + r'|[][{}\n]|[^][{}\s,:"]+')


def json_tree(text: str, line: int, builder: Builder) -> object:
    try:
        DECODER.decode(text)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}{_advice(error)}"
        raise builder.refuse(message, line + min(error.lineno - 1, text.rstrip().count("\n"))) from None
    except RecursionError:
        builder.check_depth(limits.NESTING + 1, line)
    if len(text) > limits.VALUES:
        builder.count_ahead = lambda: _count(text)
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token[0] == '"':
            builder.scalar(json.loads(token) if "\\" in token else token[1:-1], False, line)
        elif token == "\n":
            line += 1
        elif token in "[{":
            builder.open(line)
        elif token == "}":
            builder.close_mapping()
        elif token == "]":
            builder.close_list()
        else:
            builder.scalar("" if token == "null" else token, True, line)
    return builder.root()


def _count(text: str) -> int:
    """The values of valid JSON. All but the first follow a comma, a colon or an opening bracket."""
    bare = re.sub(_STRING, "0", text).encode().translate(None, b" \t\r\n")
    return 1 + sum(map(bare.count, b",:[{]}")) - bare.count(b"[]") - bare.count(b"{}")


def _advice(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 2]
    if rest.startswith(("//", "/*", "#")):
        return "; JSON has no comments"
    if before.endswith(",") and rest.startswith(("}", "]")):
        return "; take out the comma after the last item"
    if not before and re.match(r"\s*(---|\w+:)", error.doc):
        return "; if this is YAML, rename the file to end in .yaml"
    return "; text needs straight double quotes" if rest.startswith(tuple("'‘’“”„«")) else ""
