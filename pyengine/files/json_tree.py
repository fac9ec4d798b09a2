"""JSON text to a tree. The library judges the syntax; the tokens are then walked again, for their lines."""

import json
import re

from pyengine import limits
from pyengine.files.tree import Builder

DECODER = json.JSONDecoder(parse_int=str, parse_float=str)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')


def json_tree(text: str, line: int, builder: Builder) -> object:
    try:
        DECODER.decode(text)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
        raise builder.refuse(message, line + min(error.lineno - 1, text.rstrip().count("\n"))) from None
    except RecursionError:
        builder.check_depth(limits.NESTING + 1, line)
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
