"""The text is the one record of a table. An edit on the board is made to its tree, and then written back."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import yaml

from pyengine.errors import Fault, InputError
from pyengine.files.documents import Document, documents_in
from pyengine.files.hints import quote
from pyengine.files.tree import Text
from pyengine.model.scenario import SCENARIO
from pyengine.model.shapes import Record
from pyengine.scenario.dump import Dumper, laid_out
from pyengine.workbench.sheet.spelling import renaming, respelt
from pyengine.workbench.sheet.splicing import rewritten, spliced


class _AsTyped(Dumper):
    """To the reader every scalar is text, so `3` needs quotes only where the user gave it some."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        node = super().represent_str(str(data))
        tag = self.resolve(yaml.ScalarNode, data, (True, False))  # type: ignore[no-untyped-call]
        if getattr(data, "plain", True) and tag.endswith((":bool", ":int", ":float")):
            node.tag = tag
        return node


_AsTyped.add_representer(str, _AsTyped.represent_str)
_AsTyped.add_representer(Text, _AsTyped.represent_str)


def sheet(text: str, index: int, edits: Sequence[Mapping[str, Any]], shape: Record = SCENARIO) -> dict[str, Any]:
    """The text after these edits to its `index`th document, that document's tree, and the titles of them all."""
    found = list(documents_in(text))
    index = min(index, len(found) - 1)
    if edits:
        if converted := as_yaml(found):
            text, found = converted, list(documents_in(converted))
        text = _replaced(text, found, index, _edited(found[index], edits, shape))
        found = list(documents_in(text))
    tree = None
    with suppress(InputError):  # the answer reports it
        tree = _tree(found[index], shape)
    return {"text": text, "index": index, "tree": tree, "titles": list(map(_title, found)) if found[1:] else []}


def as_yaml(documents: Sequence[Document]) -> str | None:
    """None unless they are sound JSON."""
    with suppress(InputError):
        if all(document.is_json for document in documents):
            return "---\n".join(laid_out(_tree(document, SCENARIO), _AsTyped) for document in documents)
    return None


def _title(document: Document) -> str:
    with suppress(InputError):
        return str(_tree(document, SCENARIO).get("title") or "")
    return ""


def _tree(document: Document, shape: Record) -> dict[str, Any]:
    faults: list[Fault] = []
    tree = _copied(document.tree(faults))
    if faults or not isinstance(tree, dict):
        raise InputError(faults or "the text is not a mapping of `key: value`")
    found: dict[str, Any] = respelt(shape, tree)
    return found


def _copied(node: Any) -> Any:
    """An alias is the same node twice, and an edit is for one place."""
    if isinstance(node, dict):
        return {key: _copied(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_copied(item) for item in node]
    return None if isinstance(node, Text) and node.plain and node in ("", "~", "null", "Null", "NULL") else node


def _edited(document: Document, edits: Sequence[Mapping[str, Any]], shape: Record) -> str:
    before, after = _tree(document, shape), _tree(document, shape)
    for edit in edits:
        after = _renamed(after, shape, *edit["rename"]) if "rename" in edit else _applied(after, edit, list(shape.keys))
    old, new = document.text.rstrip("\n").split("\n"), laid_out(after, _AsTyped).rstrip("\n").split("\n")
    text, wanted = "\n".join(spliced(old, before, new, after)) + "\n", _tree(Document("\n".join(new)), shape)
    with suppress(InputError):
        if repr(_tree(Document(text), shape)) == repr(wanted):
            return text
    return "\n".join(rewritten(old, new)) + "\n"


def _replaced(text: str, found: Sequence[Document], index: int, part: str) -> str:
    start = end = 0
    for document in found[: index + 1]:
        if (start := text.find(document.text, end)) < 0:  # the reader has tidied the text
            parts = (part if place == index else one.text for place, one in enumerate(found))
            return "\n---\n".join(one.strip("\n") for one in parts) + "\n"
        end = start + len(document.text)
    return text[:start] + ("\n" if start and not re.match(r"\s", part) else "") + part + text[end:]


def _renamed(tree: dict[str, Any], shape: Record, old: str, new: str) -> dict[str, Any]:
    if repr(respelt(shape, tree, lambda name: f"{name}." if name == new else name)) != repr(tree):
        raise InputError(f"the name {quote(new)} is taken")
    found: dict[str, Any] = respelt(shape, tree, renaming(old, new))
    return found


def _applied(tree: dict[str, Any], edit: Mapping[str, Any], order: list[str]) -> dict[str, Any]:
    """An edit has a `path`, and one of `set`, `yaml` (to set), `insert`, `remove`, `move` (by so many) and `key`."""
    path: list[Any] = edit["path"]
    holder: Any = tree
    is_new = path[0] not in tree
    for part, following in zip(path, path[1:], strict=False):
        kind = list if isinstance(following, int) else dict
        if not isinstance(holder.get(part) if isinstance(holder, dict) else holder[part], kind):
            holder[part] = kind()
        holder = holder[part]
    _change(holder, path[-1], edit)
    if "remove" in edit and not tree.get(path[0]):
        tree.pop(path[0], None)
    if is_new and path[0] in tree and path[0] in order:
        later = [key for key in tree if key in order[order.index(path[0]) + 1 :]]
        _move(tree, path[0], list(tree).index(later[0]) - len(tree) + 1 if later else 0)
    return tree


def _change(holder: Any, key: Any, edit: Mapping[str, Any]) -> None:
    if "insert" in edit:
        holder.insert(key, edit["insert"])
    elif "remove" in edit:
        with suppress(LookupError):
            del holder[key]
    elif "move" in edit:
        _move(holder, key, edit["move"])
    elif "key" in edit:
        if edit["key"] in holder:
            raise InputError(f"{quote(edit['key'])} is there already")
        _refill(holder, [(edit["key"] if name == key else name, value) for name, value in holder.items()])
    else:
        holder[key] = _copied(Document(edit["yaml"]).tree([])) if "yaml" in edit else edit["set"]


def _move(holder: Any, key: Any, by: int) -> None:
    items = list(holder.items()) if isinstance(holder, dict) else holder
    place = list(holder).index(key) if isinstance(holder, dict) else key
    items.insert(max(place + by, 0), items.pop(place))
    if isinstance(holder, dict):
        _refill(holder, items)


def _refill(holder: dict[str, Any], items: list[tuple[str, Any]]) -> None:
    holder.clear()
    holder.update(items)
