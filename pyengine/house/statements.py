"""The ASP of one house rule, as it is being written."""

import re
from collections import Counter
from collections.abc import Iterable
from string import Template

from pyengine.editions.catalogue import NAMESAKE, catalogue
from pyengine.editions.edition import Source
from pyengine.files.checker import Checker
from pyengine.files.tree import line_of
from pyengine.house.vocabulary import listed, table

_CONSTANTS_COMPARED = re.compile(r", ([a-z]\w*) (!?=) ([a-z]\w*)(?=[,.])")


def atom(name: str, *arguments: str) -> str:
    """A variable that is given twice stands once."""
    return f"{name}({', '.join(dict.fromkeys(arguments))})"


class Statements:
    def __init__(self, rule: str, at: object, checker: Checker) -> None:
        self.stem, self.checker = rule, checker
        self.rule = rule + NAMESAKE * (rule in catalogue())
        self.words = {"rule": self.rule, "stem": rule}  # what the $ words of the tables stand for just now
        self.topics: set[str] = set()
        self._line = line_of(at) or 1
        self._lines: dict[str, int] = {}
        self._used: Counter[str] = Counter()

    def numbered(self, stem: str) -> str:
        """A new variable or label."""
        self._used[stem] += 1
        return f"{stem}{self._used[stem]}"

    def label(self, stem: str) -> str:
        return self.numbered(f"{self.stem}_{stem}")

    def filled(self, template: str, **words: str) -> str:
        return Template(template).substitute(self.words | words)

    def add(self, head: str, body: Iterable[str], at: object = None) -> None:
        self.write(f"{head} :- {', '.join(body)}.", at)

    def write(self, statement: str, at: object = None) -> None:
        """Every rule has its provision for a condition. A comparison of two keywords is settled here."""
        compared = _CONSTANTS_COMPARED.findall(statement)
        if all((left == right) == (sign == "=") for left, sign, right in compared):
            guarded = _CONSTANTS_COMPARED.sub("", statement).replace(" :- ", f" :- provision({self.rule}), ", 1)
            self._lines.setdefault(guarded, line_of(at) or self._line)

    def write_all(self, templates: str | list[str] | None, at: object = None, **words: str) -> None:
        for template in listed(templates):
            self.write(self.filled(template, **words), at)

    def use(self, helpers: Iterable[str]) -> None:
        for helper in helpers:
            self.write_all(table("helpers")[helper])

    def source(self) -> Source:
        """Without the helpers that nothing reads."""
        lines = self._lines
        while unread := self._unread(lines):
            lines = {text: line for text, line in lines.items() if text not in unread}
        return Source(self.checker.file or "draft", "".join(f"{text}\n" for text in lines), tuple(lines.values()))

    def _unread(self, statements: Iterable[str]) -> set[str]:
        read = {name for text in statements for name in re.findall(r"(\w+)\(", text.partition(" :- ")[2])}
        helpers = {text: re.findall(r"\w+", text)[0] for text in statements if text.startswith(f"{self.stem}_")}
        return {text for text, name in helpers.items() if name not in read}
