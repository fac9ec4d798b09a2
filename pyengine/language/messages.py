"""The message catalogues: a folder for each language, and in it a YAML file for each section.

The key `story.change.zone.exile` is found in `story.yaml`, under `change`, `zone` and `exile`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from pyengine.editions.bundled import bundled
from pyengine.editions.catalogue import bundled_yaml, catalogue
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.files.hints import either, fold, quote
from pyengine.paths import RULES

MESSAGES = RULES / "language" / "messages"
CODES = ("en", "es", "fr", "ja")
_SAYS_ITS_KIND = re.compile(r"\b(?:effect|trigger)\b", re.IGNORECASE)  # a name such as `Bear trigger 2`
_ECHOES = {  # how a message is reworded around such a name, so as not to say "the trigger Bear trigger"
    "effect": (
        (r"(?:[Tt]he effect|^Effect) {}", r"\1"),
        (r"(?<=[Ee]fecto ){}", r"«\1»"),
        (r"(?<=[Ee]ffet ){}", r"« \1 »"),
    ),
    "trigger": (
        (r"(?:[Tt]he (?:delayed )?trigger|^Trigger) {}", r"\1"),
        (r"{} triggers\b", r"\1 is set off"),
        (r"(?<=disparada ){}", r"«\1»"),
        (r"(?<=déclenchée ){}", r"« \1 »"),
    ),
}


class Language:
    """What it returns is plain text, users' names included: escaping is for whoever prints it."""

    def __init__(self, code: str) -> None:
        self.code = fold(code).partition("_")[0]
        if self.code not in CODES:
            raise InputError(f"there are no messages in {quote(code)}; expected {either(CODES)}")

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def has(self, key: str) -> bool:
        return self._template(key) is not None

    def say(self, key: str, /, **arguments: object) -> str:
        template = self._template(key)
        if template is None:
            raise KeyError(key)
        for field, name in arguments.items():
            if isinstance(name, str) and (kind := _SAYS_ITS_KIND.search(name)):
                for echo, plain in _ECHOES[kind[0].lower()]:
                    template = re.sub(echo.format(rf"(\{{{field}\}})"), plain, template)
        return template.format_map(arguments)

    def under(self, prefix: str) -> Callable[..., str]:
        """`say` for the keys beneath this one."""
        return lambda key, **arguments: self.say(f"{prefix}.{key}", **arguments)

    def count(self, key: str, count: int, /, **arguments: object) -> str:
        """The message `key.one` or `key.many`, with the number as `{count}`."""
        return self.say(f"{key}.{'one' if count == 1 else 'many'}", count=count, **arguments)

    def join(self, items: Iterable[str], word: str = "and") -> str:
        """A list in running text. `word` is `and`, `or`, or `comma` for neither."""
        *others, last = list(items) or [""]
        if not others:
            return last
        return self.say(f"story.list.{word}", others=self.say("story.list.separator").join(others), last=last)

    def sentences(self, items: Iterable[str]) -> str:
        """Whole sentences, one after another."""
        return self.say("story.list.space").join(filter(None, items))

    def provision(self, edition: Edition | None, name: str) -> str:
        """A provision's paraphrase. A user's own is in their words; one that has none goes by its name."""
        if own := next((p for p in (edition.own if edition else ()) if p.name == name), None):
            return own.says or name
        if name not in catalogue():
            return name
        return section(self.code, "provisions").get(name) or catalogue()[name].says

    def title(self, edition: Edition) -> str:
        """What is new in a bundled edition; or the title that a user gave to theirs."""
        bundled_title = edition.name in bundled() and bundled()[edition.name].title == edition.title
        return section(self.code, "editions").get(edition.name, edition.title) if bundled_title else edition.title

    def _template(self, key: str) -> str | None:
        name, _, rest = key.partition(".")
        found = section(self.code, name).get(rest)
        return section("en", name).get(rest) if found is None else found


@cache
def language(code: str = "en") -> Language:
    return Language(code)


@cache
def section(code: str, name: str) -> dict[str, str]:
    """One file's templates by their dotted keys. It is read when first needed."""
    path = MESSAGES / code / f"{name}.yaml"
    return dict(_flattened(bundled_yaml(path) or {})) if path.is_file() else {}


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
