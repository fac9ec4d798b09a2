"""The shapes that a value can have. Each reads a node and gives its own JSON Schema, so the two cannot drift apart."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias

from pyengine.files.hints import either, fold
from pyengine.model.keywords import NONE
from pyengine.model.scenario import YOU
from pyengine.scenario.reader import Reader

Schema: TypeAlias = dict[str, Any]
Fields: TypeAlias = dict[str, Any]  # the keys that were given; the value of a faulty one is None

SCALAR: Schema = {"type": ["string", "number", "boolean"]}  # an editor takes `007` for a number, and `no` for false


class Shape(ABC):
    @abstractmethod
    def read(self, reader: Reader, node: object, what: str) -> Any:
        """The value, or None after a fault. `what` is how a message speaks of it."""

    @abstractmethod
    def schema(self) -> Schema: ...


Keys: TypeAlias = Mapping[str, tuple[Shape, str]]  # key -> its shape, and its description


class Plain(Shape):
    """A value that one function reads."""

    def __init__(self, read: Callable[[Reader, object, str], Any], schema: Schema | Callable[[], Schema] = SCALAR):
        self._read, self._schema = read, schema

    def read(self, reader: Reader, node: object, what: str) -> Any:
        return self._read(reader, node, what)

    def schema(self) -> Schema:
        return self._schema() if callable(self._schema) else self._schema


class Word(Shape):
    def __init__(self, *words: str) -> None:
        self.words = words

    def read(self, reader: Reader, node: object, what: str) -> str | None:
        return reader.keyword(node, self.words, what)

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


class Name(Shape):
    """The name of something that the scenario defines, or one of `words`."""

    def __init__(self, *kinds: str, words: tuple[str, ...] = (YOU,)) -> None:
        self.kinds = kinds
        self.words = tuple(word for word in words if word != YOU or "player" in kinds)

    def read(self, reader: Reader, node: object, what: str) -> str | None:
        return reader.refer(node, self.kinds, what, self.words)

    def schema(self) -> Schema:
        return SCALAR


class ListOf(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item

    def read(self, reader: Reader, node: object, what: str) -> tuple[Any, ...]:
        values = [self.item.read(reader, item, what) for item in reader.items(node)]
        return tuple(value for value in values if value is not None)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": self.item.schema()}, self.item.schema()]}


class MapOf(Shape):
    def __init__(self, key: Shape, value: Shape) -> None:
        self.key, self.value = key, value

    def read(self, reader: Reader, node: object, what: str) -> dict[str, Any]:
        found = {}
        for key, value in reader.mapping(node, what).items():
            name = self.key.read(reader, key, f"a key of {what}")
            if name in found:
                reader.fault(f"'{name}' is given twice", key)
            elif name is not None:
                found[name] = self.value.read(reader, value, what)
        return found

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": {"anyOf": [self.value.schema(), {"type": "null"}]}}


class Record(Shape):
    """A mapping with known keys. A key whose value is null, or `none` where that is allowed, counts as not given."""

    def __init__(self, keys: Keys, required: Collection[str] = ()) -> None:
        self.keys, self.required = keys, required

    def read(self, reader: Reader, node: object, what: str) -> Fields:
        before = len(reader.faults)
        given = reader.keys(node, self.keys, what)
        return self.fields(reader, given, node, what, misspelt=len(reader.faults) > before)

    def fields(self, reader: Reader, given: Mapping[str, object], at: object, what: str, misspelt: bool) -> Fields:
        """After a misspelt key, no key is reported missing: it is most likely the same fault."""
        fields = {}
        for key, node in given.items():
            if not reader.is_null(node):
                shape = self.keys[key][0]
                value = shape.read(reader, node, f"`{key}`")
                if value != NONE or not isinstance(shape, Name):
                    fields[key] = value
        for key in self.required:
            if key not in fields:
                fields[key] = None
                if not misspelt:
                    reader.fault(f"{what} needs `{key}`", at)
        return fields

    def schema(self) -> Schema:
        properties = {key: {"description": about, **shape.schema()} for key, (shape, about) in self.keys.items()}
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": properties, **required, "additionalProperties": False}


class OneOf(Shape):
    """A bare keyword, or a mapping with one key. It reads as the keyword or key, and the key's value."""

    def __init__(self, bare: Collection[str], keys: Keys) -> None:
        self.bare, self.keys = bare, keys
        self.words = dict.fromkeys((*bare, *keys))

    def read(self, reader: Reader, node: object, what: str) -> tuple[str, Any] | None:
        key, value = node, None
        if isinstance(node, dict | Mapping):
            if len(node) != 1:
                found = f", not {' and '.join(f'`{key}`' for key in list(node)[:3])}" if node else ""
                reader.fault(f"{what} takes exactly one key{found}; check the dashes and the indentation", node)
                return None
            [(key, value)] = node.items()
        word = reader.keyword(key, self.words, what)
        if word is None:
            return None
        if word in self.bare and (reader.is_null(value) or value == {}):
            return word, None
        if word not in self.keys:
            if value is True or (isinstance(value, str) and fold(value) == "true"):
                return word, None
            reader.fault(f"`{word}` takes no value", key)
        elif reader.is_null(value):
            shape = self.keys[word][0]
            example = f": {either(shape.words)}" if isinstance(shape, Word) else ""
            reader.fault(f"`{word}` needs a value{example}", key)
        elif (read := self.keys[word][0].read(reader, value, f"`{word}`")) is not None:
            return word, read
        return None

    def schema(self) -> Schema:
        keyed = {**Record(self.keys).schema(), "minProperties": 1, "maxProperties": 1}
        return {"anyOf": [{"enum": list(self.bare)}, keyed]} if self.bare else keyed


def defined(name: str) -> Schema:
    """A pointer to one of the schema's definitions."""
    return {"$ref": f"#/$defs/{name}"}


TEXT = Plain(Reader.text)
LABEL = Plain(Reader.name)
FLAG = Plain(Reader.flag, {"type": "boolean"})
PLAYER = Name("player")
OBJECT = Name("object")
