"""From what a user types to an edition."""

import datetime
import os
import re
from collections.abc import Iterable, Mapping
from contextvars import Context, ContextVar
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from pyengine import limits
from pyengine.editions.bundled import FOLDER, aliases, bundled, official
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import with_provisions
from pyengine.editions.readings import listed, reading_names
from pyengine.errors import InputError
from pyengine.files.checker import Checker
from pyengine.files.encoding import path_from
from pyengine.files.hints import fold, hint, quote
from pyengine.lookup.examples import examples, find_example

EditionLike: TypeAlias = Edition | Mapping[str, Any] | str | PathLike[str]

_MANIFESTS = (".yaml", ".yml", ".json")

bundled_only = ContextVar("bundled_only", default=False)  # set where a name may come from a stranger: it is no path


def find_edition(wanted: EditionLike, readings: Iterable[str] = (), beside: Path | None = None) -> Edition:
    """A name, an alias, a date, a manifest's keys, or the path of a manifest or a rule text, starting from `beside`.

    Naming either reading of a pair, or the pair itself, takes the one that is not the default.
    """
    edition = wanted if isinstance(wanted, Edition) else _find(wanted, beside, ())
    checker = Checker()
    names = [checker.keyword(name, reading_names(), "a reading") for name in listed(readings)]
    checker.finish()
    others = [reading_names()[name] for name in names if name]
    return replace(edition, provisions=with_provisions(edition.provisions, others)) if others else edition


def _find(wanted: Mapping[str, Any] | str | PathLike[str], beside: Path | None, children: tuple[str, ...]) -> Edition:
    """`children` are the manifests that are waiting for this one as their parent."""
    if isinstance(wanted, Mapping):
        from pyengine.lookup.draft import read_draft

        return read_draft(wanted, lambda parent: _find(parent, beside, children), _bundled)
    text = os.fspath(wanted) if isinstance(wanted, PathLike) else str(wanted).strip()
    if not isinstance(wanted, PathLike) and (edition := _bundled(text)):
        return edition
    if bundled_only.get():
        return _bundled_draft(text)
    path = path_from(beside.parent if beside and os.path.isfile(beside) else beside or Path(), text)
    if path.suffix.lower() in _MANIFESTS and not _is_a_text_in_json(path):
        return _manifest(path, children)
    if os.path.isfile(path):
        from pyengine.text.edition import edition_of

        return edition_of(path)
    if not isinstance(wanted, PathLike) and not path.suffix and (draft := find_example(text, ("draft",))):
        return _manifest(draft.path, children)
    raise InputError(_unknown(text, path))


def _bundled_draft(text: str) -> Edition:
    if draft := find_example(text, ("draft",)):
        return Context().run(_manifest, draft.path, ())  # it may name the files beside it
    advice = hint(text, (*aliases(), *bundled(), *(draft.name for draft in examples(("draft",)))))
    raise InputError(f"no bundled edition is named {quote(text)}, and no file is read here{advice}")


def text_path(wanted: str | PathLike[str]) -> Path | None:
    """The rule text that `find_edition` would read for this, if it is one."""
    text = os.fspath(wanted) if isinstance(wanted, PathLike) else wanted.strip()
    path = path_from(Path(), text)
    if (not isinstance(wanted, PathLike) and _bundled(text)) or not os.path.isfile(path):
        return None
    return path if path.suffix.lower() not in _MANIFESTS or _is_a_text_in_json(path) else None


def _is_a_text_in_json(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not os.path.isfile(path):
        return False
    from pyengine.text.json_rules import holds_rules

    return holds_rules(path)


def _bundled(text: str) -> Edition | None:
    name = fold(text).replace("_", "-")
    if edition := bundled().get(aliases().get(name, name)):
        return edition
    found = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", name)
    if not found:
        return None
    try:
        date = datetime.date(*map(int, found.groups())).isoformat()
    except ValueError:
        raise InputError(f"{quote(text)} is no date; write year, month and day, such as 2014-03-01") from None
    in_force = [edition for edition in official() if edition.date <= date]
    if not in_force:
        raise InputError(f"on {date} there was no such rule; its first wording is of {official()[0].date}")
    return in_force[-1]


def _manifest(path: Path, children: tuple[str, ...]) -> Edition:
    from pyengine.lookup.draft import read_draft

    real = os.path.realpath(path) if os.path.isfile(path) else str(path)
    if Path(real).parent == FOLDER and path.stem in bundled():
        return bundled()[path.stem]
    if real in children:
        circle = " -> ".join(Path(file).name for file in (*children[children.index(real) :], real))
        raise InputError(f"a manifest cannot descend from itself: {circle}")
    if len(children) >= limits.PARENTS:
        raise InputError(f"the line of parents is longer than the limit of {limits.PARENTS} manifests")
    return read_draft(path, lambda parent: _find(parent, path.parent, (*children, real)), _bundled)


def _unknown(text: str, path: Path) -> str:
    if text and os.path.isdir(path):
        return f"{quote(text)} is a folder; an edition is a name, a date, a manifest or a rule text"
    if date := re.fullmatch(r"(?i:en-)([0-9]{4}-[0-9]{2}-[0-9]{2})", text):
        advice = f"; for the wording in force on that day, give just {date[1]}"
    elif re.fullmatch(r"[0-9][-0-9/. ]*", text):
        advice = "; write a date in full as year, month and day, such as 2014-03-01"
    elif manifest := next((text + s for s in _MANIFESTS if os.path.isfile(f"{path}{s}")), None):
        advice = f"; did you mean {quote(manifest)}?"
    else:
        advice = hint(text, (*aliases(), *bundled(), *(draft.name for draft in examples(("draft",)))))
        advice = advice or "; `pyengine editions` lists the names"
    return f"there is no edition or file named {quote(text)}{advice}"
