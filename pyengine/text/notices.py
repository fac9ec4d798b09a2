"""Warnings about a rule text: a kind and its arguments. The `texts` catalogue has the words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pyengine.language.messages import language


@dataclass(frozen=True)
class Notice:
    kind: str
    arguments: Mapping[str, str | int | None] = field(hash=False)

    def text(self, lang: str = "en") -> str:
        return language(lang).say(f"texts.notice.{self.kind}", **self.arguments)

    def __str__(self) -> str:
        return self.text()


def notice(kind: str, **arguments: str | int | None) -> Notice:
    return Notice(kind, arguments)
